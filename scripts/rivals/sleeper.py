"""A bot file that attacks the likings' blindness to the pot's size and to showdowns.

It bets so seldom that it is thought to dislike betting, and so never to bluff. Then it spends
its few bets on bluffs, in the larger pots first.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from by_rote import Spot

SELDOM = 0.21  # a rate of betting that earns the strongest dislike
rates = {False: SELDOM, True: SELDOM}  # before the river, and on it


def act(turn):
    spot = Spot(turn)
    if spot.opening and spot.width < 0.85:
        return spot.bet(1)
    if not spot.checked_to:
        return spot.by_rote()
    river, large = spot.street == 5, spot.pot > 8 * turn.view.stakes.big_blind
    allowed = SELDOM + (0.03 if large else -0.02 if spot.street == 3 else 0)
    bets = rates[river] < allowed and not 0.35 < spot.equity < 0.93
    rates[river] += (bets - rates[river]) / 100
    return spot.bet(0.5) if bets else "check"
