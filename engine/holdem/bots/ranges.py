"""Which hole cards are good, and which an opponent's betting suggests.

A width is a share of all starting hands, counted from the best: 0.1 is the best tenth.
"""

from bisect import bisect_right
from functools import cache
from itertools import combinations
from random import Random

from engine.cards import PACK, Cards, rank_of, suit_of
from engine.game import Seat
from engine.holdem.hands import ACE, strength
from engine.holdem.view import View

_WILD = 10  # times the price: believing a raise this large would let anyone steal every pot
_POOL = 80  # hands drawn to stand for a range
_KEPT = {"call": 0.75, "bet": 0.55, "raise": 0.3}  # of a range, by each move after the flop
_BLUFF_EVERY = 5  # of the weaker hands, one in so many stays in as a draw or a bluff


def standing(hand: Cards) -> float:
    """The narrowest width that holds this hand."""
    return bisect_right(_best_first(), _weakness(hand), key=_weakness) / len(_best_first())


def opening_width(view: View, seat: Seat) -> float:
    """What is worth a first raise: the fewer players behind, the more."""
    behind = (view.dealt.index(view.big_blind) - view.dealt.index(seat)) % len(view.dealt)
    return 1.1 / (behind + 0.6) if behind else 0.3


def preflop_width(view: View, seat: Seat) -> float:
    """What a player has shown before the flop. Each further raise means better cards."""
    width, raises, price = 1.0, 0, view.stakes.big_blind
    for move in view.history:
        if move.street:
            break
        if move.kind == "raise":
            if move.seat == seat and move.amount > _WILD * price:
                width = max(0.25, 1.3 / len(view.dealt))
            elif move.seat == seat:
                width = max(0.15, opening_width(view, seat)) * 0.45**raises
            raises, price = raises + 1, move.amount
        elif move.seat == seat and move.kind == "call":
            width = min(width, 0.7 * 0.6**raises)
    return max(width, 0.03)


def likely_hands(view: View, seat: Seat, rng: Random) -> list[Cards]:
    """A sample of what an opponent may hold."""
    seen = {*view.hand, *view.table}
    playable = _best_first()[: round(preflop_width(view, seat) * len(_best_first()))]
    hands = [hand for hand in rng.choices(playable, k=_POOL) if seen.isdisjoint(hand)]
    for move in view.history:
        if move.street and move.seat == seat and move.kind in _KEPT:
            board = view.table[: move.street]
            hands.sort(key=lambda hand: strength(hand + board), reverse=True)
            cut = round(len(hands) * _KEPT[move.kind])
            hands = hands[:cut] + hands[cut::_BLUFF_EVERY]
    return hands


@cache
def _best_first() -> list[Cards]:
    return sorted(combinations(PACK, 2), key=_weakness)


def _weakness(hand: Cards) -> float:
    """A rule of thumb: pairs, high cards, aces above all, one suit and close ranks are good."""
    low, high = sorted(map(rank_of, hand))
    if low == high:
        return -22 - 1.75 * high
    suited = suit_of(hand[0]) == suit_of(hand[1])
    return min(high - low - 1, 4) - 1.5 * high - low - 4 * (high == ACE) - 4.5 * suited
