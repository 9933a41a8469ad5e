"""How far a long job has come, on the terminal's last line."""

import sys

from lanplay.i18n import _

_BAR_CELLS = 30


class Progress:
    def __init__(self, total: int, *, wanted: bool = True) -> None:
        self._total = total
        self._wanted = wanted and sys.stderr.isatty()
        self._shares_terminal = sys.stdout.isatty()
        self._text = ""

    def show(self, done: int) -> None:
        if self._wanted:
            bar = "#" * (_BAR_CELLS * done // self._total)
            count = _("{done:,} of {total:,}").format(done=done, total=self._total)
            self._text = f"[{bar:-<{_BAR_CELLS}}] {count}"
            print(self._text, end="\r", file=sys.stderr, flush=True)

    def make_way(self) -> None:
        """Before a line of ordinary output."""
        if self._shares_terminal:
            self.clear()

    def clear(self) -> None:
        if self._text:
            print(" " * len(self._text), end="\r", file=sys.stderr, flush=True)
            self._text = ""
