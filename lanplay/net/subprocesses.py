"""What lanplay's second processes have in common."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

HOME = Path(__file__).parents[2]  # where a second process finds this lanplay, and no stray module

# Windows ends every process of a console that is closed.
OWN_CONSOLE: dict[str, Any] = {}
if sys.platform == "win32":
    OWN_CONSOLE["creationflags"] = subprocess.CREATE_NO_WINDOW


def module_command(module: str) -> list[str]:
    return [sys.executable, "-m", module]


def stand_back() -> None:
    """In a second process: Ctrl-C and the best of the processor are the first one's."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # more only slow down the solver's small arrays
    if sys.platform != "win32":
        os.nice(5)
