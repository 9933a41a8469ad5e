"""Offers as a list to choose from, or as a form whose values turn with the arrow keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from lanplay.client.offers import TYPED_CHARS, Offer
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.keys import MOVES, UseOffer
from lanplay.ui.terminal.kit.theme import Ink


class Row(NamedTuple):
    """An offer with no id is a heading."""

    offer: Offer
    key: str = ""
    ink: Ink = "plain"

    @property
    def id(self) -> tuple[str, str]:
        return self.offer.id, self.offer.arg

    @property
    def turns(self) -> bool:
        return bool(self.offer.choices and self.offer.enabled and not self.key)

    @property
    def typed(self) -> str:
        return self.offer.typed if self.offer.enabled else ""


class Menu:
    """Keeps the focus on the same row while others come and go."""

    def __init__(self, use: UseOffer) -> None:
        self.rows: Sequence[Row] = ()
        self.columns: Sequence[Sequence[Row]] = ()  # of those rows that stand side by side
        self._use = use
        self._focus = ("", "")
        self._typing: tuple[tuple[str, str], Field] | None = None  # into which row

    @property
    def _live(self) -> list[Row]:
        return [row for row in self.rows if row.offer.id]

    @property
    def focused(self) -> Row | None:
        live = self._live
        return next((row for row in live if row.id == self._focus), live[0] if live else None)

    @property
    def help(self) -> str:
        if not (row := self.focused):
            return ""
        if self.field:
            return _("Enter takes it, and Esc cancels.") + " " + row.offer.help
        ways = {"number": _("Or type a number."), "text": _("Press Space to type."), "": ""}
        return f"{row.offer.help} {ways[row.typed]}".strip()

    @property
    def field(self) -> Field | None:
        """Open while a value is typed into the row in focus."""
        row, typing = self.focused, self._typing
        return typing[1] if row and row.typed and typing and typing[0] == row.id else None

    def takes(self, key: str) -> bool:
        """Whether the key is part of a typed value, and so no shortcut."""
        return bool(self.field or (self.focused and self.focused.typed and key.isdecimal()))

    def paste(self, text: str) -> None:
        if self.field:
            self.field.paste(text)

    def _open(self, row: Row, text: str) -> Field:
        self._typing = row.id, Field(text, TYPED_CHARS)
        return self._typing[1]

    def _type(self, row: Row, key: str) -> None:
        field = self.field or self._open(row, "")
        if key in ("enter", "escape"):
            self._typing = None
        if key == "enter" and field.text.strip():
            self._use(row.offer.id, field.text)
        field.key(key)

    def focus(self, row: Row) -> None:
        self._focus, self._typing = row.id, None

    def key(self, key: str) -> None:
        live, focused = self._live, self.focused
        if focused is None:
            return
        if self.takes(key):
            self._type(focused, key)
        elif key in MOVES:
            self.focus(live[(live.index(focused) + MOVES[key]) % len(live)])
        elif key == " " and focused.typed == "text":
            self._open(focused, focused.offer.choice)
        elif key in ("enter", " "):
            self._take(focused)
        elif key in ("left", "right") and focused.turns:
            self._take(focused, -1 if key == "left" else 1)
        elif key in ("left", "right"):
            self._cross(focused, -1 if key == "left" else 1)
        elif row := next((row for row in live if row.key == key), None):
            self._take(row)

    def _cross(self, focused: Row, step: int) -> None:
        columns = [[row for row in column if row.offer.id] for column in self.columns]
        for place, column in enumerate(columns):
            if focused in column:
                other = columns[(place + step) % len(columns)]
                self.focus(other[min(column.index(focused), len(other) - 1)])

    def _take(self, row: Row, step: int = 1) -> None:
        self.focus(row)
        offer, ids = row.offer, [choice.id for choice in row.offer.choices]
        if row.turns:
            place = ids.index(offer.choice) + step if offer.choice in ids else 0
            self._use(offer.id, ids[place % len(ids)])
        elif row.typed:
            self._open(row, offer.choice)
        else:
            self._use(offer.id, offer.arg)

    def draw_columns(self, canvas: Canvas, rect: Rect) -> None:
        step = (rect.width + 2) // len(self.columns)
        for place, rows in enumerate(self.columns):
            self.draw(canvas, rect._replace(x=rect.x + place * step, width=step - 2), rows)

    def draw(self, canvas: Canvas, rect: Rect, rows: Sequence[Row]) -> list[tuple[Row, Rect]]:
        """Returns the line of each row that shows."""
        focused = self.focused
        top = first_shown(rows.index(focused) if focused in rows else 0, len(rows), rect.height)
        shown = [(row, rect.rows(y)) for y, row in enumerate(rows[top : top + rect.height])]
        for row, line in shown:
            _draw_row(canvas, line, row, row is focused, self._take)
            if row is focused and self.field:
                label = min(width_of(row.offer.label) + 3, line.width // 2)
                self.field.draw(canvas, line._replace(x=line.x + label, width=line.width - label))
        draw_scroll_marks(canvas, rect, top, len(rows))
        return shown


def _draw_row(
    canvas: Canvas, line: Rect, row: Row, in_focus: bool, take: Callable[[Row, int], None]
) -> None:
    offer, x = row.offer, line.x + 2
    if in_focus:
        draw_focus(canvas, line)
    if row.key:
        x = canvas.put(x, line.y, row.key + "  ", "key")
    room = line.right - x - 1
    value = shorten(offer.value, max(room - width_of(offer.label) - 5, room // 2))
    value = f"‹ {value} ›" if row.turns else value
    ink: Ink = "plain" if in_focus else row.ink
    canvas.put(x, line.y, shorten(offer.label, room - width_of(value) - 1), ink)
    start = canvas.put_right(line.right - 1, line.y, value, ink)
    if offer.id:
        canvas.region(line, partial(take, row, 1))
    if row.turns:
        canvas.region(Rect(start - 1, line.y, 3, 1), partial(take, row, -1))


def draw_focus(canvas: Canvas, line: Rect) -> None:
    canvas.fill(line, "primary")
    canvas.put(line.x, line.y, "▸")


def first_shown(focus: int, count: int, height: int) -> int:
    """A long list scrolls to keep its focus in the middle."""
    return max(0, min(focus - height // 2, count - height))


def draw_scroll_marks(canvas: Canvas, rect: Rect, top: int, total: int) -> None:
    """Arrows just right of a list, where there is more of it above or below."""
    if top > 0:
        canvas.put(rect.right, rect.y, "▲", "accent")
        canvas.region(Rect(rect.right, rect.y, 1, 1), "up")
    if top + rect.height < total:
        canvas.put(rect.right, rect.bottom - 1, "▼", "accent")
        canvas.region(Rect(rect.right, rect.bottom - 1, 1, 1), "down")
