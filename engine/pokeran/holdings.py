"""Every combination in a hand: each once, however many copies make it, and weakest first.

Hands and plays run weakest card first, which the searches rely on.
"""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from engine.cards import PACK, SUITS, Card, Cards, rank_of, suit_of
from engine.memo import memoised
from engine.pokeran.combos import (
    ACE,
    TWO,
    Combo,
    bombs_needed,
    by_rank,
    classify,
    in_order,
    power,
    strength,
)

_ROWS = {0b11111 << low: range(low, low + 5) for low in range(TWO + 1, ACE - 3)}  # by rank bits
_RANK_BITS = [1 << rank_of(card) for card in PACK]
# With a byte for each card's suit, a hand can be searched as quickly as text.
_SUIT_LETTERS = bytes([ord(SUITS[suit_of(card)]) for card in PACK]).ljust(256)
# By the card to beat, then by card: that card as a play if it is higher, or else nothing.
_IF_HIGHER = [[(card,) * (strength(card) > strength(low)) for card in PACK] for low in PACK]
_END = (len(PACK),)  # a card of no rank, to close the last group of a hand
_ALONE = [(card,) for card in PACK]


class _Sets(Struct, frozen=True, gc=False):
    """The combinations that are all of one rank."""

    pairs: list[Cards]
    threes: list[Cards]
    fours: list[Cards]
    bombs: list[Cards]  # twice, if two decks give every suit twice

    def __add__(self, higher: "_Sets") -> "_Sets":
        pairs = self.pairs + higher.pairs
        if not higher.threes:  # and so nothing larger
            return _Sets(pairs, self.threes, self.fours, self.bombs)
        return _Sets(
            pairs, self.threes + higher.threes, self.fours + higher.fours, self.bombs + higher.bombs
        )


_NO_SETS = _Sets([], [], [], [])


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
    sets, found = _sets(hand), singles(hand, decks)
    found += sets.pairs
    found += sets.threes
    if decks == 2:
        found += double_pairs(hand)
    if len(hand) >= 5:
        found += paketan(hand)
    return found + bombs(hand, 1) if sets.bombs else found


def answers(table: Cards, hand: Cards, decks: int) -> list[Cards]:
    """All that beat the table."""
    if len(table) > 1:
        return _beating(classify(table), hand)
    # Most turns answer a single, so that has a short way of its own.
    found, if_higher = [], _IF_HIGHER[table[0]]
    for card in hand if decks == 1 else dict.fromkeys(hand):
        if single := if_higher[card]:
            found.append(single)
    if len(hand) >= 4 and (decks == 2 or bytes(hand).translate(_SUIT_LETTERS).count(b"dchs")):
        found += bombs(hand, 1)
    return found


def _beating(target: Combo, hand: Cards) -> list[Cards]:
    found: list[Cards] = []
    if not target.bombs and len(hand) >= len(target.cards):
        found = _BY_SIZE[len(target.cards)](hand)
    if len(hand) >= 4 and _sets(hand).bombs:
        found = found + bombs(hand, bombs_needed(target))
    return found[bisect_right(found, target.power, key=power) :]


def singles(hand: Cards, decks: int) -> list[Cards]:
    return [_ALONE[card] for card in (hand if decks == 1 else dict.fromkeys(hand))]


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


_BY_SIZE = {2: pairs, 3: threes, 4: double_pairs, 5: paketan}


def bombs(hand: Cards, count: int) -> list[Cards]:
    """The ways of laying `count` bombs at once."""
    held = _sets(hand).bombs
    if len(held) < count:
        return []
    return _ranked(in_order(sum(chosen, ())) for chosen in combinations(held, count))


@lru_cache(maxsize=32)  # a hand is looked at again after every pass
def _sets(hand: Cards) -> _Sets:
    found = _NO_SETS
    start = rank = 0
    for end, card in enumerate(hand + _END):
        if card >> 2 != rank:
            if end - start > 1:
                sets = _sets_of_one_rank(hand[start:end])
                found = sets if found is _NO_SETS else found + sets
            start, rank = end, card >> 2
    return found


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
    ranks = 0
    for card in hand:
        ranks |= _RANK_BITS[card]
    if rows := _rows_among(ranks):
        groups = by_rank(tuple(dict.fromkeys(hand)))
        for row in rows:
            found += product(*map(groups.__getitem__, row))
    return found


@memoised
def _rows_among(ranks: int) -> tuple[range, ...]:
    return tuple([row for bits, row in _ROWS.items() if ranks & bits == bits])


def _flushes(hand: Cards) -> list[Cards]:
    suits: tuple[list[Card], ...] = [], [], [], []
    for card in hand:
        suits[card & 3].append(card)
    found: list[Cards] = []
    for suited in suits:
        if len(suited) >= 5:
            found += combinations(suited, 5)
    return found


def _ranked(plays: Iterable[Cards]) -> list[Cards]:
    return sorted(dict.fromkeys(plays), key=power)
