"""What lanplay's second processes have in common."""

import os
import signal
import sys
from pathlib import Path

HOME = Path(__file__).parents[2]  # where a second process finds this lanplay, and no stray module


def module_command(module: str) -> list[str]:
    return [sys.executable, "-m", module]


def stand_back() -> None:
    """In a second process: Ctrl-C and the best of the processor are the first one's."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
