"""Which hole cards look good to a beginner.

A width is a share of all starting hands, counted from the best: 0.1 is the best tenth.
"""

from functools import cache
from itertools import combinations

from engine.cards import PACK, RANKS, Cards, rank_of, suit_of
from engine.holdem.hands import ACE


def name_of(hand: Cards) -> str:
    """As players write it: QQ, AKs for one suit, AKo for two."""
    high, low = RANKS[rank_of(max(hand))], RANKS[rank_of(min(hand))]
    return high + low + ("" if high == low else "s" if _suited(hand) else "o")


def width_of(hand: Cards) -> float:
    """The narrowest width that holds this hand."""
    return _widths()[name_of(hand)]


@cache
def _widths() -> dict[str, float]:
    hands = sorted(combinations(PACK, 2), key=lambda hand: (-_showdown_worth(hand), name_of(hand)))
    return {name_of(hand): place / len(hands) for place, hand in enumerate(hands, 1)}


def _showdown_worth(hand: Cards) -> float:
    """With no betting to come, pairs and aces count for more, and close ranks for less."""
    low, high = sorted(map(rank_of, hand))
    if low == high:
        return 26 + 1.6 * high
    return 1.7 * high + low + 3 * (high == ACE) + 3.5 * _suited(hand) - min(high - low - 1, 4) / 2


def _suited(hand: Cards) -> bool:
    return suit_of(hand[0]) == suit_of(hand[1])
