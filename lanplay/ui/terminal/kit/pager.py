"""Text to scroll through, on one page or several."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Text, cut, width_of
from lanplay.ui.terminal.kit.dialogs import draw_panel
from lanplay.ui.terminal.kit.menu import draw_scroll_marks
from lanplay.ui.terminal.kit.page import Dialog, draw_hints

WIDEST = 92


class Sheet(NamedTuple):
    title: str
    lines: Callable[[int], Sequence[Text]]  # for a width


class Pager(Dialog):
    def __init__(
        self, title: str, sheets: Sequence[Sheet], key: str, *, from_end: bool = False
    ) -> None:
        """The `key` that opened it closes it too. `from_end` follows text that grows."""
        self._title, self._sheets, self._key, self._from_end = title, sheets, key, from_end
        self._sheet = 0
        self._scrolled = 0  # rows away from where it opens
        self._rows = 1

    def key(self, key: str) -> None:
        rows = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3}
        rows |= {"pageup": -self._rows, "pagedown": self._rows, " ": self._rows}
        rows |= {"home": -(10**6), "end": 10**6}
        sheets = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}
        if key in rows:
            self._scrolled += -rows[key] if self._from_end else rows[key]
        elif key in sheets:
            self._turn_to((self._sheet + sheets[key]) % len(self._sheets))
        elif key.lower() in ("escape", "enter", self._key):
            self.closed = True

    def _turn_to(self, sheet: int) -> None:
        self._sheet, self._scrolled = sheet, 0

    def draw(self, canvas: Canvas) -> None:
        inside = draw_panel(canvas, self._title, min(canvas.width - 2, WIDEST), canvas.height)
        body = inside._replace(height=inside.height - 2)
        hints = [("escape", _("close")), ("↑↓", _("scroll"))]
        if len(self._sheets) > 1:
            self._draw_tabs(canvas, inside._replace(y=inside.y - 1, height=1))
            body = body._replace(y=body.y + 1, height=body.height - 1)
            hints.append(("tab", _("next page")))
        lines = self._sheets[self._sheet].lines(body.width)
        hidden = max(0, len(lines) - body.height)
        self._rows, self._scrolled = body.height - 1, max(0, min(self._scrolled, hidden))
        top = hidden - self._scrolled if self._from_end else self._scrolled
        for y, line in enumerate(lines[top : top + body.height], body.y):
            canvas.put(body.x, y, cut(line, body.width))
        draw_scroll_marks(canvas, body._replace(width=body.width + 1), top, len(lines))
        draw_hints(canvas, inside._replace(y=inside.bottom - 1, height=1), hints)

    def _draw_tabs(self, canvas: Canvas, line: Rect) -> None:
        tabs = [f" {sheet.title} " for sheet in self._sheets]
        first = 0
        while first < self._sheet and width_of("".join(tabs[first : self._sheet + 2])) > line.width:
            first += 1
        x = line.x - 1
        for number, tab in enumerate(tabs[first:], first):
            shown = cut(tab, line.right + 1 - x)
            canvas.region(Rect(x, line.y, width_of(shown), 1), partial(self._turn_to, number))
            x = canvas.put(x, line.y, shown, "chosen" if number == self._sheet else "dim")
