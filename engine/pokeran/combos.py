"""The combinations, and which is stronger."""

from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct

from engine.cards import PACK, RANKS, Card, Cards, rank_of, suit_of
from engine.game import IllegalAction
from engine.speed import memoised

TWO = RANKS.index("2")
ACE = RANKS.index("A")

STRENGTH = tuple([(card - 4) % 52 for card in PACK])
"""By card: 0 for the 3 of diamonds, up to 51 for the 2 of spades."""

strength = STRENGTH.__getitem__

# Five ranks in a row, even through the 2, so that such a straight gets its own refusal.
_ROWS = {frozenset((low + step) % 13 for step in range(5)) for low in range(13)}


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


class Combo(Struct, frozen=True, gc=False):
    kind: Kind
    cards: Cards  # weakest first
    top: Card  # the highest of the cards that count: a full house's three, not its pair
    power: bytes  # of two plays that may meet, the greater wins
    bombs: int  # how many were laid at once; 0 for any other kind
    twos: int


def in_order(cards: Iterable[Card]) -> Cards:
    """Weakest first: the order of every hand and play."""
    return tuple(sorted(cards, key=strength))


def by_rank(cards: Cards) -> dict[int, Cards]:
    groups: dict[int, Cards] = {}
    for card in cards:
        rank = card >> 2
        groups[rank] = groups[rank] + (card,) if rank in groups else (card,)
    return groups


def bombs_needed(combo: Combo) -> int:
    """Bombs take as many bombs. Every 2 takes a bomb of its own; anything else takes one."""
    return combo.bombs or combo.twos or 1


@memoised
def classify(cards: Cards) -> Combo:
    """The combination that these cards make, in any order, or IllegalAction."""
    cards = in_order(cards)
    groups = by_rank(cards)
    kind, deciding = _kind(cards, list(groups.values()))
    all_suits = kind is Kind.FOUR_OF_A_KIND and len(set(deciding)) == 4
    power = bytes([kind, all_suits, *map(strength, reversed(deciding))])
    bombs = len(cards) // 4 if kind is Kind.BOMB else 0
    return Combo(kind, cards, deciding[-1], power, bombs, len(groups.get(TWO, ())))


@memoised
def power(cards: Cards) -> bytes:
    return classify(cards).power


def ranked(plays: list[Cards]) -> list[Cards]:
    """Each play once, weakest first."""
    return sorted(dict.fromkeys(plays), key=power) if len(plays) > 1 else plays


def _kind(cards: Cards, groups: list[Cards]) -> tuple[Kind, Cards]:
    """The kind, and the cards that it is compared by."""
    if groups and all(map(_is_bombs, groups)):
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
            raise IllegalAction("bomb_needs_all_suits")
    if len(cards) == 5:
        return _straight_or_flush(cards)
    raise IllegalAction("not_a_combination", count=len(cards))


def _is_bombs(group: Cards) -> bool:
    """Every suit of the rank once, or with two decks twice."""
    return len(set(group)) == 4 and len(group) in (4, 8)


def _best_four(group: Cards) -> Cards:
    suits = in_order(set(group))
    return suits if len(suits) == 4 else group[-4:]


def _straight_or_flush(cards: Cards) -> tuple[Kind, Cards]:
    ranks = frozenset(map(rank_of, cards))
    suited = len(set(map(suit_of, cards))) == 1
    in_a_row = ranks in _ROWS
    if in_a_row and TWO not in ranks:
        if not suited:
            return Kind.STRAIGHT, cards[-1:]
        return Kind.ROYAL_FLUSH if ACE in ranks else Kind.STRAIGHT_FLUSH, cards[-1:]
    if suited:
        return Kind.FLUSH, cards
    if in_a_row:
        raise IllegalAction("two_in_straight")
    raise IllegalAction("not_a_combination", count=len(cards))
