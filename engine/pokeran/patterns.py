"""Quick searches of a hand, which rely on its running weakest card first.

The tables and caches that Pokeran's speed needs are here, and the rules are not.
"""

import re
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from engine.cards import PACK, SUITS, Card, Cards, rank_of, suit_of
from engine.pokeran.combos import ACE, TWO, by_rank, ranked, strength
from engine.speed import appended, memoised

_ROWS = {0b11111 << low: range(low, low + 5) for low in range(TWO + 1, ACE - 3)}  # by rank bits
_RANK_BITS = [1 << rank_of(card) for card in PACK]
# By the card to beat, then by card: that card as a play if it is higher, or else nothing.
_IF_HIGHER = {
    low: [(card,) * (low is None or strength(card) > strength(low)) for card in PACK]
    for low in (None, *PACK)
}
# With a letter for each card's suit, a hand can be searched as quickly as text.
_SUIT_LETTERS = bytes([ord(SUITS[suit_of(card)]) for card in PACK]).ljust(256)
_EVERY_SUIT = re.compile(b"dc+h+s")


class Sets(Struct, gc=False):
    """The cards that are all of one rank. The lists are cached, so nobody may change them."""

    pairs: list[Cards]
    threes: list[Cards]
    fours: list[Cards]
    bombs: list[Cards]  # twice, if two decks give every suit twice


def higher_singles(low: Card | None, hand: Cards) -> list[Cards]:
    found, if_higher, last = [], _IF_HIGHER[low], -1
    for card in hand:
        if (single := if_higher[card]) and card != last:
            found.append(single)
            last = card
    return found


def may_hold_a_bomb(hand: Cards) -> bool:
    """Seldom true without one, and never false with one."""
    return len(hand) >= 4 and _EVERY_SUIT.search(bytes(hand).translate(_SUIT_LETTERS)) is not None


@lru_cache(maxsize=32)  # a hand is looked at again after every pass
def sets(hand: Cards) -> Sets:
    groups: dict[int, Cards] = {}
    last = len(PACK)
    for card in hand:
        if card ^ last < 4:  # the same rank
            groups[card >> 2] = appended(groups.get(card >> 2, (last,)), card)
        last = card
    found = Sets([], [], [], [])
    for group in groups.values():
        if len(group) == 2:
            found.pairs.append(group)
        else:
            more = _sets_of_one_rank(group)
            found.pairs += more.pairs
            found.threes += more.threes
            found.fours += more.fours
            found.bombs += more.bombs
    return found


@memoised
def _sets_of_one_rank(group: Cards) -> Sets:
    bomb = PACK[rank_of(group[0]) * 4 :][:4]
    return Sets(
        pairs=ranked(list(combinations(group, 2))),
        threes=ranked(list(combinations(group, 3))),
        fours=list(dict.fromkeys(combinations(group, 4))),
        bombs=[bomb] * min(map(group.count, bomb)),
    )


def straights(hand: Cards) -> list[Cards]:
    ranks = 0
    for card in hand:
        ranks |= _RANK_BITS[card]
    found: list[Cards] = []
    if rows := _rows_among(ranks):
        groups = by_rank(tuple(dict.fromkeys(hand)))
        for row in rows:
            found += product(*map(groups.__getitem__, row))
    return found


@memoised
def _rows_among(ranks: int) -> list[range]:
    return [row for bits, row in _ROWS.items() if ranks & bits == bits]


def flushes(hand: Cards) -> list[Cards]:
    suits: tuple[list[Card], ...] = [], [], [], []
    for card in hand:
        suits[card & 3].append(card)
    found: list[Cards] = []
    for suited in suits:
        if len(suited) >= 5:
            found += combinations(suited, 5)
    return found
