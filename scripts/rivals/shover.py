"""A bot file that attacks the counting of overbets from two to five pots as one deed.

It keeps the pot small until the river. There it bets just over twice the pot with anything, until
its own count says that this is taken for a habit. Then it bets five pots with its good hands.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot
from msgspec.structs import replace

from engine.holdem.bots.habits import observe
from engine.holdem.bots.reads import leanings_of

POTS, PATIENCE = 2.05, 3


class Shover:
    def __init__(self, street):
        self.street, self.habits = street, ()

    def watch(self, view):
        self.habits = (observe(self.habits, view)[view.seat],) * 2  # its own, in either seat

    def thought_wild(self, view):
        leanings = leanings_of(self.habits, replace(view, seat=1 - view.seat), PATIENCE)
        habits = [(each.facing, each.deed) for each in leanings[self.street] if each.habit]
        return ("nothing", "overbet") in habits

    def act(self, turn):
        spot, view = Spot(turn), turn.view
        if spot.opening:
            return "call"
        if spot.street < self.street:
            return spot.call_or_fold() if spot.call else "check"
        if spot.street > self.street or spot.call or view.stacks[view.seat] < POTS * spot.pot:
            return spot.by_rote()
        if not self.thought_wild(view):
            return spot.bet(POTS)
        return spot.bet(5) if spot.equity > 0.7 else "check"  # teaching is dear once believed


shover = Shover(street=5)
act, watch = shover.act, shover.watch
