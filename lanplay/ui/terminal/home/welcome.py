"""The first run, which asks for a name and nothing else."""

from lanplay.client.models import Model, WelcomeModel
from lanplay.i18n import _
from lanplay.ui.terminal.home.logo import LOGO_ROWS, draw_logo
from lanplay.ui.terminal.kit.canvas import Canvas, Rect
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.page import Page, draw_footer, draw_header
from protocol.text import NAME_CHARS

FORM_COLUMNS = 54


class Welcome(Page[WelcomeModel]):
    _suggested = True  # until it is touched, typing replaces the whole name

    @property
    def typing(self) -> bool:
        return True

    def update(self, model: Model) -> None:
        super().update(model)
        if self._suggested:
            self._field = Field(self.page.suggestion, NAME_CHARS)

    def key(self, key: str) -> None:
        if key == "enter":
            if name := self._field.text.strip():
                self.use("name", name)
            return
        if len(key) == 1 or key in ("backspace", "delete", "c-u"):
            self._drop_suggestion()
        elif key in ("left", "right", "home", "end"):
            self._suggested = False
        self._field.key(key)

    def paste(self, text: str) -> None:
        self._drop_suggestion()
        self._field.paste(text)

    def _drop_suggestion(self) -> None:
        if self._suggested:
            self._field, self._suggested = Field("", NAME_CHARS), False

    def draw(self, canvas: Canvas) -> None:
        draw_header(canvas, "lanplay", [], "")
        column = canvas.area.inset(0, 1).centred(72, 21)
        draw_logo(canvas, column._replace(height=LOGO_ROWS))
        x, y = column.centred(FORM_COLUMNS, 0).x, column.y + LOGO_ROWS + 1
        canvas.put(x, y, _("Welcome! What should friends call you?"), "strong")
        self._field.draw(canvas, Rect(x, y + 2, FORM_COLUMNS, 1))
        if self._suggested:
            canvas.put(x + 2, y + 2, self._field.text, "chosen")
        named = bool(self._field.text.strip())
        canvas.button(x, y + 4, "enter", _("Continue"), primary=True, enabled=named)
        message = str(self.model.note) or self.page.message
        note = message or _("Type any name you like. You can change it later.")
        canvas.put_wrapped(Rect(x, y + 6, FORM_COLUMNS, 5), note, "accent" if message else "dim")
        draw_footer(canvas, [], [("c-c", _("quit"))])


PAGE = Welcome
