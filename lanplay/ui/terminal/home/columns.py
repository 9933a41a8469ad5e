"""A menu with columns side by side, between a list above them and a list below."""

from collections.abc import Callable, Sequence
from itertools import chain

from lanplay.ui.terminal.kit.canvas import Canvas, Rect
from lanplay.ui.terminal.kit.menu import Menu, Row, draw_scroll_marks


class ColumnMenu(Menu):
    """Up and Down pass through every row, column by column. Left and Right cross over."""

    def __init__(
        self,
        above: Callable[[], Sequence[Row]],
        columns: Callable[[], Sequence[Sequence[Row]]],
        below: Callable[[], Sequence[Row]],
    ) -> None:
        super().__init__(lambda: [*above(), *chain(*columns()), *below()])
        self._above, self._columns, self._below = above, columns, below

    def key(self, key: str) -> None:
        if key not in ("left", "right"):
            super().key(key)
            return
        for across in zip(*self._columns(), strict=True):
            for place, row in enumerate(across):
                if self._has_focus(row):
                    self._focus = across[(place + (1 if key == "right" else -1)) % len(across)].id
                    return

    def _has_focus(self, row: Row) -> bool:
        return self.focused is not None and self.focused.id == row.id

    def draw_above(self, canvas: Canvas, rect: Rect) -> None:
        for y, row in enumerate(self._above(), rect.y):
            self._draw_row(canvas, rect._replace(y=y, height=1), row, self._has_focus(row))

    def draw_columns(self, canvas: Canvas, rect: Rect) -> None:
        columns = self._columns()
        step = (rect.width + 2) // len(columns)
        for place, column in enumerate(columns):
            for y, row in enumerate(column, rect.y):
                line = Rect(rect.x + place * step, y, step - 2, 1)
                self._draw_row(canvas, line, row, self._has_focus(row))

    def draw_below(self, canvas: Canvas, rect: Rect) -> dict[str, Rect]:
        """Returns the line of each row that shows, by its id."""
        rows = self._below()
        place = next((place for place, row in enumerate(rows) if self._has_focus(row)), 0)
        self._top = max(0, place + 2 - rect.height, min(self._top, place - 1))
        self._top = min(self._top, max(0, len(rows) - rect.height))
        lines = {}
        for y, row in enumerate(rows[self._top : self._top + rect.height], rect.y):
            lines[row.id] = rect._replace(y=y, height=1)
            self._draw_row(canvas, lines[row.id], row, self._has_focus(row))
        draw_scroll_marks(canvas, rect, self._top, len(rows))
        return lines
