"""A bot file that attacks the counting of overbets as shover.py does, a street earlier.

A large bet gains less on the turn. But more hands get there, and in smaller pots, so the false
habit is cheaper to keep up.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

from shover import Shover

shover = Shover(street=4)
act, watch = shover.act, shover.watch
