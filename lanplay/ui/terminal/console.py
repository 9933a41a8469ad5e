"""Windows's console at its whole width. prompt_toolkit spares the last column, lest it wrap."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.data_structures import Size
from prompt_toolkit.output import Output

_STD_OUTPUT_HANDLE = -11
_ENABLE_WRAP_AT_EOL_OUTPUT = 2


@contextmanager
def whole_width(output: Output) -> Iterator[None]:
    if sys.platform == "win32" and hasattr(output, "get_win32_screen_buffer_info"):
        from ctypes import byref, windll, wintypes

        kernel, mode = windll.kernel32, wintypes.DWORD()
        console = wintypes.HANDLE(kernel.GetStdHandle(_STD_OUTPUT_HANDLE))
        kernel.GetConsoleMode(console, byref(mode))
        kernel.SetConsoleMode(console, mode.value & ~_ENABLE_WRAP_AT_EOL_OUTPUT)
        output.get_size = _size  # type: ignore[method-assign]
        try:
            yield
        finally:
            kernel.SetConsoleMode(console, mode)
    else:
        yield


def _size() -> Size:
    columns, rows = os.get_terminal_size()
    return Size(rows, columns)
