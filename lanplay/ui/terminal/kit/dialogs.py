"""Boxes that ask something: a choice, or a line of text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, wrap
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.page import Dialog

WIDTH = 60
MARGIN = 3


class Choice(NamedTuple):
    key: str
    label: str
    action: Callable[[], None] | None = None


def draw_panel(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """Clear and frame the middle of the screen. Returns the inside, `height` rows if they fit."""
    rect = canvas.area.centred(width, min(height + 3, canvas.height - 2))
    canvas.fill(rect.inset(-1, 0))
    canvas.box(rect, "accent", title=title)
    return Rect(rect.x + MARGIN, rect.y + 2, rect.width - 2 * MARGIN, rect.height - 3)


class Choosing(Dialog):
    """A dialog with a row of buttons. Enter takes the first and Esc the last; any closes it."""

    def __init__(self, *choices: Choice) -> None:
        self.choices: Sequence[Choice] = choices

    def key(self, key: str) -> None:
        keyed = {"enter": self.choices[0], "escape": self.choices[-1]}
        keyed |= {choice.key: choice for choice in self.choices}
        if choice := keyed.get(key.lower()):
            self.closed = True
            if choice.action:
                choice.action()

    def draw_choices(self, canvas: Canvas, inside: Rect) -> None:
        x = inside.x
        for choice in self.choices:
            first = choice is self.choices[0]
            x = canvas.button(x, inside.bottom - 1, choice.key, choice.label, primary=first) + 2


class Question(Choosing):
    def __init__(self, title: str, text: str, *choices: Choice) -> None:
        super().__init__(*choices)
        self._title, self._text = title, text

    def draw(self, canvas: Canvas) -> None:
        self._draw_with_room(canvas, 0)

    def _draw_with_room(self, canvas: Canvas, spare_rows: int) -> Rect:
        paragraphs = (wrap(part, WIDTH - 2 * MARGIN) for part in self._text.split("\n"))
        lines = [line for paragraph in paragraphs for line in ("", *paragraph)][1:]
        inside = draw_panel(canvas, self._title, WIDTH, len(lines) + spare_rows + 2)
        for y, line in enumerate(lines, inside.y):
            canvas.put(inside.x, y, line)
        self.draw_choices(canvas, inside)
        return inside


class Prompt(Question):
    """Asks for a line of text, which may not be blank."""

    def __init__(
        self,
        title: str,
        text: str,
        field: Field,
        submit: Callable[[str], None],
        cancel: Callable[[], None] | None = None,
    ) -> None:
        accept = Choice("enter", _("OK"), lambda: submit(field.text.strip()))
        super().__init__(title, text, accept, Choice("escape", _("Cancel"), cancel))
        self._field = field

    def draw(self, canvas: Canvas) -> None:
        inside = self._draw_with_room(canvas, 2)
        self._field.draw(canvas, Rect(inside.x, inside.bottom - 3, inside.width, 1))

    def key(self, key: str) -> None:
        if key == "escape" or (key == "enter" and self._field.text.strip()):
            super().key(key)
        else:
            self._field.key(key)

    def paste(self, text: str) -> None:
        self._field.paste(text)
