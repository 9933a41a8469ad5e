"""A list to choose from, or a form whose values turn with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of
from lanplay.ui.terminal.kit.theme import Ink

_MOVES = {"up": -1, "s-tab": -1, "wheel-up": -1, "down": 1, "tab": 1, "wheel-down": 1}


class Row(NamedTuple):
    """A row with neither `choose` nor `turn` is only there to be read."""

    id: str
    label: str
    value: str = ""
    help: str = ""
    choose: Callable[[], None] | None = None
    turn: Callable[[int], None] | None = None  # to the next value, or the previous
    key: str = ""
    ink: Ink = "plain"


class Menu:
    """Keeps the focus on the same row while others come and go."""

    def __init__(self, rows: Callable[[], Sequence[Row]]) -> None:
        self._rows = rows
        self._focus = ""
        self._top = 0

    @property
    def focused(self) -> Row | None:
        live = self._live()
        return next((row for row in live if row.id == self._focus), live[0] if live else None)

    def focus(self, id: str) -> None:
        self._focus = id

    def _live(self) -> list[Row]:
        return [row for row in self._rows() if row.choose or row.turn]

    def key(self, key: str) -> None:
        live, focused = self._live(), self.focused
        if focused is None:
            return
        if key in _MOVES:
            ids = [row.id for row in live]
            self._focus = ids[(ids.index(focused.id) + _MOVES[key]) % len(ids)]
        elif key in ("enter", " "):
            self._use(focused)
        elif key in ("left", "right") and focused.turn:
            self._use(focused, -1 if key == "left" else 1)
        elif row := next((row for row in live if row.key == key), None):
            self._use(row)

    def _use(self, row: Row, step: int = 1) -> None:
        self._focus = row.id
        if row.turn:
            row.turn(step)
        elif row.choose:
            row.choose()

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rows, focused = self._rows(), self.focused
        place = [row.id for row in rows].index(focused.id) if focused else 0
        self._top = max(0, place + 2 - rect.height, min(self._top, place - 1))
        self._top = min(self._top, max(0, len(rows) - rect.height))
        for y, row in enumerate(rows[self._top : self._top + rect.height], rect.y):
            in_focus = focused is not None and row.id == focused.id
            self._draw_row(canvas, Rect(rect.x, y, rect.width, 1), row, in_focus)
        draw_scroll_marks(canvas, rect, self._top, len(rows))

    def _draw_row(self, canvas: Canvas, line: Rect, row: Row, in_focus: bool) -> None:
        if in_focus:
            canvas.fill(line, "primary")
            canvas.put(line.x, line.y, "▸")
        x = line.x + 2
        if row.key:
            x = canvas.put(x, line.y, row.key + "  ", "key")
        room = line.right - x - 1
        value = shorten(row.value, max(room - width_of(row.label) - 5, room // 2))
        value = f"‹ {value} ›" if row.turn else value
        ink: Ink = "plain" if in_focus else row.ink
        canvas.put(x, line.y, shorten(row.label, room - width_of(value) - 1), ink)
        start = canvas.put_right(line.right - 1, line.y, value, ink)
        if row.choose or row.turn:
            canvas.region(line, partial(self._use, row))
        if row.turn:
            canvas.region(Rect(start - 1, line.y, 3, 1), partial(self._use, row, -1))


def draw_scroll_marks(canvas: Canvas, rect: Rect, top: int, total: int) -> None:
    """Arrows just right of a list, where there is more of it above or below."""
    if top > 0:
        canvas.put(rect.right, rect.y, "▲", "accent")
        canvas.region(Rect(rect.right, rect.y, 1, 1), "up")
    if top + rect.height < total:
        canvas.put(rect.right, rect.bottom - 1, "▼", "accent")
        canvas.region(Rect(rect.right, rect.bottom - 1, 1, 1), "down")
