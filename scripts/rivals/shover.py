"""A bot file that attacks the counting of all overbets as one deed, however large.

It keeps the pot small until the river. There it bets just over twice the pot with anything, until
that is taken for a habit. Then it goes all-in with its good hands, and is called as if it held any
two cards. It knows what is thought of it by keeping the same count.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot
from msgspec.structs import replace

from engine.holdem.bots.habits import observe
from engine.holdem.bots.reads import leanings_of

OVERBET_POTS, PATIENCE = 2.05, 3
seen = [None]  # its own habits


def watch(view):
    seen[0] = observe((seen[0], seen[0]), view)[view.seat]


def thought_wild(view):
    leanings = leanings_of((seen[0], seen[0]), replace(view, seat=1 - view.seat), PATIENCE)[5]
    return any(
        each.habit for each in leanings if (each.facing, each.deed) == ("nothing", "overbet")
    )


def act(turn):
    spot = Spot(turn)
    if spot.opening:
        return "call"
    if spot.street < 5:
        return spot.call_or_fold() if spot.call else "check"
    if spot.call or turn.view.stacks[turn.view.seat] < OVERBET_POTS * spot.pot:
        return spot.by_rote()
    if not thought_wild(turn.view):
        return spot.bet(OVERBET_POTS)
    return (
        "all-in"
        if spot.equity > 0.78
        else spot.bet(OVERBET_POTS)
        if spot.equity > 0.55
        else "check"
    )
