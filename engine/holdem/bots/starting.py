"""Which hole cards are good.

A width is a share of all starting hands, counted from the best: 0.1 is the best tenth.
"""

from functools import cache
from itertools import combinations

from engine.cards import PACK, RANKS, Cards, rank_of, suit_of
from engine.holdem.hands import ACE
from engine.holdem.view import Seats

# Best first, with chips left to bet after the flop. The rest follow by their high cards.
_PLAYABLE = """
    AA KK QQ AKs JJ AKo AQs TT AJs KQs 99 AQo ATs KJs 88 KTs QJs A5s KQo AJo QTs JTs 77 A9s A4s
    A8s T9s 66 K9s A7s A3s ATo A6s KJo 55 Q9s J9s 98s A2s K8s QJo 87s 44 T8s KTo 76s K7s 65s A9o
    33 K6s QTo JTo Q8s 22 J8s 97s 54s K5s A8o 86s K4s T7s A5o Q7s Q6s 75s K3s A7o J7s K9o T9o K2s
    Q5s 96s 64s Q9o J9o A4o A6o Q4s 53s T6s J6s 85s 98o Q3s J5s A3o K8o 43s 74s Q2s T8o J4s A2o
    87o K7o J8o Q8o 95s J3s T5s 63s 76o J2s T4s 84s 52s K6o 97o 65o T3s K5o 42s T2s 73s Q7o 86o
    T7o J7o 94s 32s 54o K4o 93s Q6o 62s 92s 75o K3o 83s Q5o 82s 96o K2o 64o 72s Q4o T6o J6o 85o
    Q3o J5o 53o Q2o J4o 74o 43o 95o J3o T5o
"""
_OPENING = (0.3, 0.42, 0.43, 0.28, 0.215, 0.175, 0.145, 0.125, 0.11)  # by the players behind
_OPENING_HEADS_UP = 0.82


def name_of(hand: Cards) -> str:
    """As players write it: QQ, AKs for one suit, AKo for two."""
    high, low = RANKS[rank_of(max(hand))], RANKS[rank_of(min(hand))]
    return high + low + ("" if high == low else "s" if _suited(hand) else "o")


def width_of(hand: Cards, all_in: bool = False) -> float:
    """The narrowest width that holds this hand."""
    return _widths(all_in)[name_of(hand)]


@cache
def best_first(all_in: bool = False) -> list[Cards]:
    hands = sorted(combinations(PACK, 2), key=lambda hand: (-_showdown_worth(hand), name_of(hand)))
    places = {} if all_in else {name: place for place, name in enumerate(_PLAYABLE.split())}
    return sorted(hands, key=lambda hand: places.get(name_of(hand), len(places)))


def opening_width(dealt: Seats, big_blind: int, seat: int) -> float:
    """What is worth a first raise: the fewer players behind, the more."""
    behind = (dealt.index(big_blind) - dealt.index(seat)) % len(dealt)
    return _OPENING_HEADS_UP if behind and len(dealt) == 2 else _OPENING[min(behind, 8)]


@cache
def _widths(all_in: bool) -> dict[str, float]:
    hands = best_first(all_in)
    return {name_of(hand): place / len(hands) for place, hand in enumerate(hands, 1)}


def _showdown_worth(hand: Cards) -> float:
    """With no betting to come, pairs and aces count for more, and close ranks for less."""
    low, high = sorted(map(rank_of, hand))
    if low == high:
        return 26 + 1.6 * high
    return 1.7 * high + low + 3 * (high == ACE) + 3.5 * _suited(hand) - min(high - low - 1, 4) / 2


def _suited(hand: Cards) -> bool:
    return suit_of(hand[0]) == suit_of(hand[1])
