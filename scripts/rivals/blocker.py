"""A bot file that attacks the buckets' blindness to blockers, with sizes that are off the menu.

Once the other player has checked on the turn or the river, it bets four pots: with the very best
hands, and with weak ones that hold a card which the best calls need.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot

from engine.holdem.bots.powers import powers

POTS = 4


def blocked(spot):
    """The share that this hand rules out, of the hands that must call."""
    wanted, calls, ruled_out = sum(spot.theirs.values()) / (1 + POTS), 0, 0
    for hand in sorted(spot.theirs, key=powers(spot.view.table).get, reverse=True):
        calls += spot.theirs[hand]
        ruled_out += spot.theirs[hand] * any(card in hand for card in spot.view.hand)
        if calls > wanted:
            break
    return ruled_out / calls


def act(turn):
    spot = Spot(turn)
    after_check = spot.checked_to and spot.street > 3 and turn.view.history[-1].kind == "check"
    if after_check and (spot.equity > 0.94 or (spot.equity < 0.4 and blocked(spot) > 0.11)):
        return spot.bet(POTS)
    return spot.by_rote()
