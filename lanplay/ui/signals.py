"""The ways in which a system asks a program to stop, so that every face leaves its room first."""

import signal
import sys
import time
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager

import trio

_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all


def open_signals(*others: str) -> AbstractContextManager[AsyncIterator[int]]:
    known = [getattr(signal, name) for name in (*_STOPS, *others) if hasattr(signal, name)]
    return trio.open_signal_receiver(*known)


if sys.platform == "win32":
    import ctypes

    _CTRL_CLOSE_EVENT = 2
    _CLOSING_SECONDS = 5  # all that Windows allows

    def _linger(event: int) -> bool:
        """When its window is closed, a program lives only until this returns."""
        if event != _CTRL_CLOSE_EVENT:
            return False
        signal.raise_signal(signal.SIGBREAK)
        time.sleep(_CLOSING_SECONDS)
        return True

    on_console_event = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(_linger)
    ctypes.windll.kernel32.SetConsoleCtrlHandler(on_console_event, True)
