"""Every combination in a hand: each once, however many copies make it, and weakest first.

Hands and plays run weakest card first, which the searches rely on.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from engine.cards import PACK, RANKS, SUITS, Cards, rank_of, suit_of
from engine.memo import memoised
from engine.pokeran.combos import ACE, TWO, by_rank, in_order, power

# With a letter for each card's rank or suit, a hand can be searched as quickly as text.
_RANKS = bytes([ord(RANKS[rank_of(card)]) for card in PACK]).ljust(256)
_SUITS = bytes([ord(SUITS[suit_of(card)]) for card in PACK]).ljust(256)
_ROWS = [range(low, low + 5) for low in range(TWO + 1, ACE - 3)]
_has_a_row = re.compile("|".join("+".join(RANKS[row[0] :][:5]) for row in _ROWS).encode()).search
_has_four_alike = re.compile(rb"(.)\1\1\1").search


class _Sets(Struct, frozen=True, gc=False):
    """The combinations that are all of one rank."""

    pairs: list[Cards]
    threes: list[Cards]
    fours: list[Cards]
    bombs: list[Cards]  # twice, if two decks give every suit twice


def without(hand: Cards, cards: Cards) -> Cards:
    """The hand less one copy of each card. ValueError if one is not there."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def singles(hand: Cards, decks: int) -> list[Cards]:
    return [*zip(hand if decks == 1 else dict.fromkeys(hand))]


def pairs(hand: Cards) -> list[Cards]:
    return _sets(hand).pairs


def threes(hand: Cards) -> list[Cards]:
    return _sets(hand).threes


def leads(hand: Cards, decks: int) -> list[Cards]:
    """All that may open a trick, kind by kind."""
    sets = _sets(hand)
    found = singles(hand, decks) + sets.pairs + sets.threes
    if decks == 2:
        found += double_pairs(hand)
    found += paketan(hand)
    return found + bombs(hand, 1) if sets.bombs else found


def double_pairs(hand: Cards) -> list[Cards]:
    return _ranked(
        low + high for low, high in combinations(pairs(hand), 2) if low[0] >> 2 != high[0] >> 2
    )


def paketan(hand: Cards) -> list[Cards]:
    if len(hand) < 5:
        return []
    sets, found = _sets(hand), _straights(hand) + _flushes(hand)
    for three in sets.threes:
        found += [in_order(three + pair) for pair in sets.pairs if pair[0] >> 2 != three[0] >> 2]
    for four in sets.fours:
        found += [in_order((*four, card)) for card in without(hand, four)]
    return found and _ranked(found)


def bombs(hand: Cards, count: int) -> list[Cards]:
    """The ways of laying `count` bombs at once."""
    if len(hand) < 4 or not _has_four_alike(bytes(hand).translate(_RANKS)):
        return []
    held = _sets(hand).bombs
    return _ranked(in_order(sum(chosen, ())) for chosen in combinations(held, count))


@lru_cache(maxsize=32)  # a hand is looked at again after every pass
def _sets(hand: Cards) -> _Sets:
    pairs, threes, fours, bombs = [], [], [], []
    for group in by_rank(hand).values():
        if len(group) > 1:
            sets = _sets_of_one_rank(group)
            pairs += sets.pairs
            threes += sets.threes
            fours += sets.fours
            bombs += sets.bombs
    return _Sets(pairs, threes, fours, bombs)


@memoised
def _sets_of_one_rank(group: Cards) -> _Sets:
    bomb = PACK[rank_of(group[0]) * 4 :][:4]
    return _Sets(
        pairs=_ranked(combinations(group, 2)),
        threes=_ranked(combinations(group, 3)),
        fours=list(dict.fromkeys(combinations(group, 4))),
        bombs=[bomb] * min(map(group.count, bomb)),
    )


def _straights(hand: Cards) -> list[Cards]:
    found: list[Cards] = []
    if _has_a_row(bytes(hand).translate(_RANKS)):
        groups = by_rank(tuple(dict.fromkeys(hand)))
        for row in _rows_among(tuple(groups)):
            found += product(*map(groups.__getitem__, row))
    return found


@memoised
def _rows_among(ranks: tuple[int, ...]) -> list[range]:
    return [row for row in _ROWS if set(ranks).issuperset(row)]


def _flushes(hand: Cards) -> list[Cards]:
    suits = bytes(hand).translate(_SUITS)
    found: list[Cards] = []
    for letter in b"dchs":
        if suits.count(letter) >= 5:
            found += combinations([card for card in hand if _SUITS[card] == letter], 5)
    return found


def _ranked(plays: Iterable[Cards]) -> list[Cards]:
    return sorted(dict.fromkeys(plays), key=power)
