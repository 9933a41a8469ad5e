"""Past rounds: listing them, stepping through one on its game's table, and exporting them."""

from lanplay.ui.replay.history import History
from lanplay.ui.replay.page import ReplayPage

__all__ = ["History", "ReplayPage"]
