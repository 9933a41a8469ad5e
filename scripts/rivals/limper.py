"""A bot file that attacks the reading of a limp as any two cards.

It limps with its best hands, to raise again or to be underrated after the flop. It opens with
the rest, which are then overrated.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot


def act(turn):
    spot = Spot(turn)
    if spot.opening:
        return "call" if spot.width < 0.3 else spot.bet(0.5) if spot.width < 0.9 else "fold"
    return spot.by_rote()
