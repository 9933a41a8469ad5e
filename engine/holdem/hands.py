"""How strong a hand is.

A strength is six hexadecimal digits: the category, then up to five deciding ranks, each plus
one so that 0 can stand for none. Comparing two hands is comparing two integers.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import cache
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
_ALL_RANKS = 0o1111111111111  # a set of ranks has the lowest of each one's three bits


def strength(cards: Sequence[Card]) -> int:
    """The worth of the best five of two to seven different cards. Higher wins; equal splits."""
    tally = _EMPTY_TALLY
    for card in cards:
        tally += _KEYS[card]
    if tally & _FIVE_OF_A_SUIT:
        return _suited(cards, (tally & _FIVE_OF_A_SUIT).bit_length() // 4 - 1)
    return _unsuited(tally >> 16)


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
    ranks = sum([_KEYS[card] for card in cards if card & 3 == suit]) >> 16
    if top := _straight_top(ranks):
        royal = top >> 3 * ACE
        return _pack(Category.ROYAL_FLUSH if royal else Category.STRAIGHT_FLUSH, top, 1)
    return _pack(Category.FLUSH, ranks, 5)


@cache  # without a flush only the ranks matter, and they have under 74,000 mixtures
def _unsuited(counts: int) -> int:
    odd, paired, fours = counts & _ALL_RANKS, counts >> 1 & _ALL_RANKS, counts >> 2 & _ALL_RANKS
    ranks, threes = odd | paired | fours, odd & paired
    if top := _straight_top(ranks):
        return _pack(Category.STRAIGHT, top, 1)
    if fours:
        return _pack(Category.FOUR_OF_A_KIND, fours, 1, ranks, 1)
    if threes and paired.bit_count() > 1:
        return _pack(Category.FULL_HOUSE, threes, 1, paired, 1)
    if threes:
        return _pack(Category.THREE_OF_A_KIND, threes, 1, ranks, 2)
    if paired.bit_count() > 1:
        return _pack(Category.TWO_PAIR, paired, 2, ranks, 1)
    if paired:
        return _pack(Category.PAIR, paired, 1, ranks, 3)
    return _pack(Category.HIGH_CARD, ranks, 5)


def _straight_top(ranks: int) -> int:
    """The set of ranks that have the four below them too."""
    row = ranks << 3 | ranks >> 3 * ACE  # an ace also sits below the two
    return (row & row << 3 & row << 6 & row << 9 & row << 12) >> 3


def _pack(kind: Category, made: int, count: int, others: int = 0, kickers: int = 0) -> int:
    """The highest `count` ranks of `made`, then the highest of the `others` that are left."""
    digits = kind << 20
    for place in range(count + kickers):
        ranks = made if place < count else others
        if ranks:
            top = ranks.bit_length() - 1
            digits |= top // 3 + 1 << 16 - 4 * place
            made, others = made & ~(1 << top), others & ~(1 << top)
    return digits
