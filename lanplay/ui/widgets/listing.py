"""A dialog that is a list, with a note about it and some buttons underneath."""

from abc import abstractmethod
from collections.abc import Sequence

from lanplay.i18n import _
from lanplay.ui.canvas import Canvas, Span, key_name, width_of, wrap
from lanplay.ui.widgets.dialogs import MARGIN, WIDTH, Choice, draw_panel
from lanplay.ui.widgets.menu import Menu, Row
from lanplay.ui.widgets.page import Dialog

NOTE_ROWS = 2


class Listing(Dialog):
    """Esc closes it. Its other buttons leave it open."""

    def __init__(self, title: str) -> None:
        self._title = title
        self.menu = Menu(self.rows)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def buttons(self) -> Sequence[Choice]:
        return ()

    def note(self) -> Span:
        focused = self.menu.focused
        return (focused.help if focused else "", "dim")

    def key(self, key: str) -> None:
        key = key.lower()
        actions = {button.key: button.action for button in self.buttons()}
        if key == "escape":
            self.closed = True
        elif action := actions.get(key):
            action()
        else:
            self.menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        lines = _flowed([*self.buttons(), Choice("escape", _("Close"))], WIDTH - 2 * MARGIN)
        below = NOTE_ROWS + len(lines)
        inside = draw_panel(canvas, self._title, WIDTH, len(self.rows()) + 1 + below)
        self.menu.draw(canvas, inside._replace(height=inside.height - below))
        note, ink = self.note()
        for y, line in enumerate(wrap(note, inside.width)[:NOTE_ROWS], inside.bottom - below):
            canvas.put(inside.x, y, line, ink)
        for y, buttons in enumerate(lines, inside.bottom - len(lines)):
            x = inside.x
            for button in buttons:
                x = canvas.button(x, y, button.key, button.label) + 2


def _flowed(buttons: Sequence[Choice], width: int) -> list[list[Choice]]:
    lines: list[list[Choice]] = []
    left = 0
    for button in buttons:
        cells = width_of(f"[{key_name(button.key)} {button.label}]")
        if cells > left:
            lines.append([])
            left = width
        lines[-1].append(button)
        left -= cells + 2
    return lines
