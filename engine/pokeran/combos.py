"""The combinations, and which is stronger under a table's order of suits, straights and bombs."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards import PACK, RANKS, SUITS, Card, Cards, rank_of, suit_of
from engine.game import IllegalAction
from engine.speed import memoised

Straights: TypeAlias = Literal["no_twos", "two_high", "two_low"]
Bombs: TypeAlias = Literal["four", "five", "none"]

TWO = RANKS.index("2")
ACE = RANKS.index("A")

_PLAIN_ROWS = ("34567", "45678", "56789", "6789T", "789TJ", "89TJQ", "9TJQK", "TJQKA")
ROWS: dict[Straights, tuple[str, ...]] = {
    "no_twos": _PLAIN_ROWS,
    "two_high": (*_PLAIN_ROWS, "JQKA2"),
    "two_low": ("A2345", "23456", *_PLAIN_ROWS),
}
"""The ranks that make a straight. The last of each is its top."""

# Five ranks in a row, even through the 2, so that such a straight gets its own refusal.
_ANY_ROW = {frozenset((low + step) % 13 for step in range(5)) for low in range(13)}


class Kind(IntEnum):
    """STRAIGHT to ROYAL_FLUSH are the Paketan, weakest first."""

    SINGLE = 1
    PAIR = 2
    THREE_OF_A_KIND = 3
    DOUBLE_PAIR = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10
    BOMB = 11


TRUMPS: dict[Bombs, tuple[Kind, ...]] = {
    "four": (Kind.BOMB,),
    "five": (Kind.FOUR_OF_A_KIND, Kind.STRAIGHT_FLUSH, Kind.ROYAL_FLUSH),
    "none": (),
}
"""The kinds that go on a play of any kind, and reopen the trick."""


class Combo(Struct, frozen=True, gc=False):
    kind: Kind
    cards: Cards  # weakest first
    top: Card  # the highest of the cards that count: a full house's three, not its pair
    power: bytes  # of two plays that may meet, the greater wins
    trumps: bool
    bombs: int  # how many of four cards were laid at once; 0 for any other kind
    twos: int


def by_rank(cards: Cards) -> dict[int, Cards]:
    groups: dict[int, Cards] = {}
    for card in cards:
        rank = card >> 2
        groups[rank] = groups[rank] + (card,) if rank in groups else (card,)
    return groups


def bombs_needed(combo: Combo) -> int:
    """Bombs take as many bombs. Every 2 takes a bomb of its own; anything else takes one."""
    return combo.bombs or combo.twos or 1


class Ranking:
    def __init__(self, suits: str, straights: Straights, bombs: Bombs) -> None:
        self.rows = [tuple(map(RANKS.index, row)) for row in ROWS[straights]]
        self.trumps = TRUMPS[bombs]
        self._tops = {frozenset(row): row[-1] for row in self.rows}
        self.strength = tuple(
            (rank_of(card) - 1) % 13 * 4 + suits.index(SUITS[suit_of(card)]) for card in PACK
        ).__getitem__
        """By card: 0 for the lowest 3, up to 51 for the highest 2."""
        self.classify = memoised(self._classify)
        self.power = memoised(self._power)

    def in_order(self, cards: Iterable[Card]) -> Cards:
        """Weakest first: the order of every hand and play."""
        return tuple(sorted(cards, key=self.strength))

    def ranked(self, plays: list[Cards]) -> list[Cards]:
        """Each play once, weakest first."""
        return sorted(dict.fromkeys(plays), key=self.power) if len(plays) > 1 else plays

    def _power(self, cards: Cards) -> bytes:
        return self.classify(cards).power

    def _classify(self, cards: Cards) -> Combo:
        """The combination that these cards make, in any order, or IllegalAction."""
        cards = self.in_order(cards)
        groups = by_rank(cards)
        kind, deciding = self._kind(cards, list(groups.values()))
        all_suits = kind is Kind.FOUR_OF_A_KIND and len(set(deciding)) == 4
        power = bytes([kind, all_suits, *map(self.strength, reversed(deciding))])
        bombs, twos = len(cards) // 4 if kind is Kind.BOMB else 0, len(groups.get(TWO, ()))
        return Combo(kind, cards, deciding[-1], power, kind in self.trumps, bombs, twos)

    def _kind(self, cards: Cards, groups: list[Cards]) -> tuple[Kind, Cards]:
        """The kind, and the cards that it is compared by."""
        bombs_count = Kind.BOMB in self.trumps
        if bombs_count and groups and all(map(_is_bombs, groups)):
            return Kind.BOMB, cards
        match sorted(map(len, groups)):
            case [1]:
                return Kind.SINGLE, cards
            case [2]:
                return Kind.PAIR, cards
            case [3]:
                return Kind.THREE_OF_A_KIND, cards
            case [2, 2]:
                return Kind.DOUBLE_PAIR, groups[-1]
            case [2, 3]:
                return Kind.FULL_HOUSE, max(groups, key=len)
            case [1, 4] | [5]:
                return Kind.FOUR_OF_A_KIND, _best_four(max(groups, key=len))
            case [4]:
                raise IllegalAction("bomb_needs_all_suits" if bombs_count else "four_needs_a_fifth")
        if len(cards) == 5:
            return self._straight_or_flush(cards)
        raise IllegalAction("not_a_combination", count=len(cards))

    def _straight_or_flush(self, cards: Cards) -> tuple[Kind, Cards]:
        ranks = frozenset(map(rank_of, cards))
        suited = len(set(map(suit_of, cards))) == 1
        if (top := self._tops.get(ranks)) is not None:
            flush = Kind.ROYAL_FLUSH if top == ACE else Kind.STRAIGHT_FLUSH
            return flush if suited else Kind.STRAIGHT, by_rank(cards)[top]
        if suited:
            return Kind.FLUSH, cards
        if ranks in _ANY_ROW:
            raise IllegalAction("two_in_straight")
        raise IllegalAction("not_a_combination", count=len(cards))


ranking_of = cache(Ranking)  # so that tables with the same rules share what it remembers
USUAL = ranking_of(SUITS, "no_twos", "four")


def _is_bombs(group: Cards) -> bool:
    """Every suit of the rank once, or with two decks twice."""
    return len(set(group)) == 4 and len(group) in (4, 8)


def _best_four(group: Cards) -> Cards:
    suits = tuple(dict.fromkeys(group))
    return suits if len(suits) == 4 else group[-4:]
