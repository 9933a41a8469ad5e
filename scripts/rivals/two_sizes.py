"""A bot file that attacks the habits' blindness to a bet's size.

It checks only hopeless hands, and bets the least with most, so as to be taken for one who bets
without thinking. With a good hand it bets twice the pot, the most that counts as the same deed.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot


def act(turn):
    spot = Spot(turn, wider=2)  # its bets get no respect
    if spot.opening:
        return spot.bet(2 if spot.width < 0.15 else 0)
    if spot.checked_to:
        hopeless = spot.equity < 0.25 and not spot.drawing
        return "check" if hopeless else spot.bet(2 if spot.equity > 0.75 else 0)
    return spot.by_rote()
