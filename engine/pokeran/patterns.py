"""Quick searches of a hand, which rely on its running weakest card first.

The tables and caches that Pokeran's speed needs are here, and the rules are not.
"""

import re
from functools import lru_cache
from itertools import combinations, product

from msgspec import Struct

from engine.cards import PACK, Card, Cards, rank_of
from engine.pokeran.combos import TWO, Kind, Ranking, by_rank
from engine.speed import appended, memoised

_RANK_BITS = [1 << rank_of(card) for card in PACK]
_EVERY_SUIT = re.compile(b"ab+c+d")


class Sets(Struct, gc=False):
    """The cards that are all of one rank. The lists are cached, so nobody may change them."""

    pairs: list[Cards]
    threes: list[Cards]
    fours: list[Cards]
    bombs: list[Cards]  # twice, if two decks give every suit twice


def higher_singles(low: Card | None, hand: Cards, ranking: Ranking) -> list[Cards]:
    found, if_higher, last = [], _if_higher(ranking)[low], -1
    for card in hand:
        if (single := if_higher[card]) and card != last:
            found.append(single)
            last = card
    return found


@memoised
def _if_higher(ranking: Ranking) -> dict[Card | None, list[Cards]]:
    """By the card to beat, then by card: that card as a play if it is higher, or else nothing."""
    strength = ranking.strength
    return {
        low: [(card,) * (low is None or strength(card) > strength(low)) for card in PACK]
        for low in (None, *PACK)
    }


def may_hold_trumps(hand: Cards, ranking: Ranking) -> bool:
    """Never false with one. With bombs of four cards, seldom true without."""
    if len(hand) < 4:
        return False
    if letters := _suit_letters(ranking):
        return _EVERY_SUIT.search(bytes(hand).translate(letters)) is not None
    return bool(ranking.trumps)


@memoised
def _suit_letters(ranking: Ranking) -> bytes:
    """With a letter for each card's suit, a hand can be searched for bombs as quickly as text."""
    letters = bytes([b"abcd"[ranking.strength(card) % 4] for card in PACK]).ljust(256)
    return letters if Kind.BOMB in ranking.trumps else b""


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
    def ranked(size: int) -> list[Cards]:
        choices = dict.fromkeys(combinations(group, size))
        return sorted(choices, key=lambda cards: [group.index(card) for card in reversed(cards)])

    suits = tuple(dict.fromkeys(group))
    bombs: list[Cards] = [suits] * min(map(group.count, suits)) if len(suits) == 4 else []
    return Sets(ranked(2), ranked(3), ranked(4), bombs)


def straights(hand: Cards, ranking: Ranking) -> list[Cards]:
    ranks = 0
    for card in hand:
        ranks |= _RANK_BITS[card]
    found: list[Cards] = []
    if rows := _rows_among((ranking, ranks)):
        groups = by_rank(tuple(dict.fromkeys(hand)))
        for row in rows:
            found += product(*map(groups.__getitem__, row))
    return found


@memoised
def _rows_among(key: tuple[Ranking, int]) -> list[list[int]]:
    """Each in the order of a hand, where a 2 comes last."""
    ranking, ranks = key
    held = (row for row in ranking.rows if all(ranks >> rank & 1 for rank in row))
    return [sorted(row, key=lambda rank: (rank == TWO, rank)) for row in held]


def flushes(hand: Cards) -> list[Cards]:
    suits: tuple[list[Card], ...] = [], [], [], []
    for card in hand:
        suits[card & 3].append(card)
    found: list[Cards] = []
    for suited in suits:
        if len(suited) >= 5:
            found += combinations(suited, 5)
    return found
