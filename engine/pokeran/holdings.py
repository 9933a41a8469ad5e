"""Every combination in a hand: each once, however many copies make it, and weakest first.

Hands and plays run weakest card first, which the searches rely on.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from engine.cards import PACK, SUITS, Card, Cards, rank_of, suit_of
from engine.memo import memoised
from engine.pokeran.combos import ACE, TWO, by_rank, in_order, power, strength

_ROWS = [range(low, low + 5) for low in range(TWO + 1, ACE - 3)]
# With a byte for each card's rank or suit, a hand can be searched as quickly as text.
_RANKS = bytes(map(rank_of, PACK)).ljust(256)
_SUIT_LETTERS = bytes([ord(SUITS[suit_of(card)]) for card in PACK]).ljust(256)
# By the card to beat, then by card: that card as a play if it is higher, or else nothing.
_IF_HIGHER = [[(card,) * (strength(card) > strength(low)) for card in PACK] for low in PACK]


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


def leads(hand: Cards, decks: int) -> list[Cards]:
    """All that may open a trick, kind by kind."""
    if len(hand) == 1:
        return [hand]
    sets = _sets(hand)
    found = singles(hand, decks) + sets.pairs + sets.threes
    if decks == 2:
        found += double_pairs(hand)
    found += paketan(hand)
    return found + bombs(hand, 1) if sets.bombs else found


def answers_to_single(low: Card, hand: Cards, decks: int) -> list[Cards]:
    """Most turns ask for these, so they have a short way of their own."""
    found, if_higher = [], _IF_HIGHER[low]
    for card in hand if decks == 1 else dict.fromkeys(hand):
        if single := if_higher[card]:
            found.append(single)
    if len(hand) >= 4 and (decks == 2 or bytes(hand).translate(_SUIT_LETTERS).count(b"dchs")):
        found += bombs(hand, 1)
    return found


def singles(hand: Cards, decks: int) -> list[Cards]:
    return [*zip(hand if decks == 1 else dict.fromkeys(hand))]


def pairs(hand: Cards) -> list[Cards]:
    return _sets(hand).pairs


def threes(hand: Cards) -> list[Cards]:
    return _sets(hand).threes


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
    return _ranked(found) if len(found) > 1 else found


def bombs(hand: Cards, count: int) -> list[Cards]:
    """The ways of laying `count` bombs at once."""
    held = _sets(hand).bombs
    if len(held) < count:
        return []
    return _ranked(in_order(sum(chosen, ())) for chosen in combinations(held, count))


@lru_cache(maxsize=32)  # a hand is looked at again after every pass
def _sets(hand: Cards) -> _Sets:
    pairs, threes, fours, bombs = [], [], [], []
    ranks, start = bytes(hand).translate(_RANKS), 0
    while start < len(hand) - 1:
        end = start + 1
        if ranks[end] == ranks[start]:
            end = ranks.rfind(ranks[start]) + 1
            sets = _sets_of_one_rank(hand[start:end])
            pairs += sets.pairs
            threes += sets.threes
            fours += sets.fours
            bombs += sets.bombs
        start = end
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
    if rows := _rows_among(tuple(set(bytes(hand).translate(_RANKS)))):
        groups = by_rank(tuple(dict.fromkeys(hand)))
        for row in rows:
            found += product(*map(groups.__getitem__, row))
    return found


@memoised
def _rows_among(ranks: tuple[int, ...]) -> tuple[range, ...]:
    return tuple(filter(set(ranks).issuperset, _ROWS))


def _flushes(hand: Cards) -> list[Cards]:
    suits = bytes(hand).translate(_SUIT_LETTERS)
    found: list[Cards] = []
    for letter in b"dchs":
        if suits.count(letter) >= 5:
            found += combinations([card for card in hand if _SUIT_LETTERS[card] == letter], 5)
    return found


def _ranked(plays: Iterable[Cards]) -> list[Cards]:
    return sorted(dict.fromkeys(plays), key=power)
