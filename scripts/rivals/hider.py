"""A bot file that attacks the learning of bluffs from showdowns alone.

At first its small bets on the flop and the turn are all strong hands, which it takes to a showdown.
Once they are believed it makes them with every weak hand. It folds those rather than show them,
even for free, so that nothing ever corrects the belief.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot

from engine.holdem.bots.habits import Count, observe
from engine.holdem.bots.powers import powers

BELIEVED = -2.2  # the shortfall of shown bluffs that earns about two of a liking's three steps
seen = [None]  # its own habits
bluffed = set()  # the flop of this hand, if it must not be shown


def watch(view):
    seen[0] = observe((seen[0], seen[0]), view)[view.seat]
    bluffed.clear()


def act(turn):
    spot, view = Spot(turn), turn.view
    if not spot.street:
        return spot.by_rote()
    believed = seen[0] and seen[0].bluffs.get("small", Count()).excess < BELIEVED
    if spot.checked_to and spot.street < 5:
        if not believed and powers(view.table)[tuple(sorted(view.hand))] > 0.86:
            return spot.bet(0.25)
        if believed and spot.equity < 0.45 and not spot.drawing:
            bluffed.add(view.table[:3])
            return spot.bet(0.35)
    if bluffed and spot.equity < 0.55 and (spot.call or spot.street == 5):
        return "fold"
    return spot.by_rote()
