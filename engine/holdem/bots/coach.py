"""The figures that a player may ask for. The same position always gives the same ones."""

from typing import NamedTuple

from engine.bots import rng_for
from engine.cards import PACK, Cards
from engine.holdem.bots.odds import equity, pot_odds
from engine.holdem.bots.ranges import likely_hands
from engine.holdem.choices import choices
from engine.holdem.hands import category, strength
from engine.holdem.view import View


class Odds(NamedTuple):
    outs: Cards  # on the flop and the turn: the next cards that make a better kind of hand
    equity: float  # the share of the pot to expect, against the hands that the betting suggests
    needed: float  # the equity at which a call breaks even; 0 with nothing to call


def odds(view: View) -> Odds:
    """All zero for a spectator, or after a fold."""
    seat = view.seat
    if seat is None or seat not in view.live or not view.hand:
        return Odds((), 0.0, 0.0)
    rng, call = rng_for((view.hand, view.table)), choices(view, seat).call
    ranges = [likely_hands(view, rival, rng) for rival in view.live if rival != seat]
    share = equity(view.hand, view.table, ranges, 600, rng) if ranges else 1.0
    return Odds(outs(view.hand, view.table), share, pot_odds(view, seat, call) if call else 0.0)


def outs(hand: Cards, board: Cards) -> Cards:
    """A card that helps everyone as much, by pairing the board, is no out."""
    if len(board) not in (3, 4):
        return ()

    def lead(cards: Cards) -> int:
        return category(strength(hand + cards)) - category(strength(cards))

    now = lead(board)
    return tuple([c for c in PACK if c not in hand + board and lead((*board, c)) > now])
