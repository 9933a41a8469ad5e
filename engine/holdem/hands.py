"""How strong a hand is.

A strength is six hexadecimal digits: the category, then up to five deciding ranks, each plus
one so that 0 can stand for none. Comparing two hands is comparing two integers.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import combinations

from engine.cards import PACK, RANKS, Card, Cards, rank_of, suit_of

ACE = RANKS.index("A")


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9


# Cards' keys add up to a tally: four bits count each suit, and above them three count each rank.
_KEYS = tuple([1 << 4 * suit_of(card) | 1 << 16 + 3 * rank_of(card) for card in PACK])
_EMPTY_TALLY = 0x3333  # each suit starts from three, so its fifth card sets its top bit
_FIVE_OF_A_SUIT = 0x8888

# Without a flush only the ranks matter. Filled as hands turn up, to under 74,000 entries.
_by_ranks: dict[int, int] = {}


def strength(cards: Sequence[Card]) -> int:
    """The worth of the best five of two to seven different cards. Higher wins; equal splits."""
    tally = _EMPTY_TALLY
    for card in cards:
        tally += _KEYS[card]
    if tally & _FIVE_OF_A_SUIT:
        return _suited(cards, (tally & _FIVE_OF_A_SUIT).bit_length() // 4 - 1)
    known = _by_ranks.get(tally >> 16)
    if known is None:
        known = _by_ranks[tally >> 16] = _unsuited(cards)
    return known


def category(strength: int) -> Category:
    return Category(strength >> 20)


def deciding_ranks(strength: int) -> tuple[int, ...]:
    """The ranks that break a tie, in order and once each. A straight has only its top.

    >>> from engine.cards import parse_cards
    >>> [RANKS[rank] for rank in deciding_ranks(strength(parse_cards("Kd Ks Ah 9c 7d 4s 2s")))]
    ['K', 'A', '9', '7']
    """
    digits = [strength >> shift & 15 for shift in (16, 12, 8, 4, 0)]
    return tuple([digit - 1 for digit in digits if digit])


def best_five(cards: Sequence[Card]) -> Cards:
    """The cards that count, as one would lay them out. Of equal cards, the earlier is taken."""
    five = max(combinations(cards, min(5, len(cards))), key=strength)
    ranks = deciding_ranks(strength(five))
    if len(ranks) == 1:  # a straight runs down from its top, which puts a low ace last
        return tuple(sorted(five, key=lambda card: (ranks[0] - rank_of(card)) % len(RANKS)))
    return tuple(sorted(five, key=lambda card: ranks.index(rank_of(card))))


def _suited(cards: Sequence[Card], suit: int) -> int:
    """Seven cards with a flush have no room for a full house or four of a kind."""
    ranks = sorted([card >> 2 for card in cards if card & 3 == suit], reverse=True)
    top = _straight_top(ranks)
    if top is None:
        return _pack(Category.FLUSH, ranks[:5])
    return _pack(Category.ROYAL_FLUSH if top == ACE else Category.STRAIGHT_FLUSH, [top])


def _unsuited(cards: Sequence[Card]) -> int:
    held = sorted([card >> 2 for card in cards], reverse=True)
    ranks = list(dict.fromkeys(held))
    top = _straight_top(ranks)
    if top is not None:
        return _pack(Category.STRAIGHT, [top])
    groups = sorted(ranks, key=held.count, reverse=True)
    match list(map(held.count, groups[:2])):
        case [4, *_]:
            kind, made, kickers = Category.FOUR_OF_A_KIND, groups[:1], 1
        case [3, 2 | 3]:
            kind, made, kickers = Category.FULL_HOUSE, groups[:2], 0
        case [3, *_]:
            kind, made, kickers = Category.THREE_OF_A_KIND, groups[:1], 2
        case [2, 2]:
            kind, made, kickers = Category.TWO_PAIR, groups[:2], 1
        case [2, *_]:
            kind, made, kickers = Category.PAIR, groups[:1], 3
        case _:
            kind, made, kickers = Category.HIGH_CARD, [], 5
    return _pack(kind, made + [rank for rank in ranks if rank not in made][:kickers])


def _straight_top(ranks: list[int]) -> int | None:
    """`ranks` are all different, highest first."""
    row = [*ranks, -1] if ACE in ranks else ranks
    for place in range(len(row) - 4):
        if row[place] - row[place + 4] == 4:
            return row[place]
    return None


def _pack(kind: Category, ranks: list[int]) -> int:
    digits = int(kind)
    for rank in ranks:
        digits = digits << 4 | rank + 1
    return digits << 4 * (5 - len(ranks))
