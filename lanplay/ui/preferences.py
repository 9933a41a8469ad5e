"""The player's own preferences as a form. Each change takes effect at once."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from engine.cards import parse_cards
from lanplay.i18n import LANGUAGES, _
from lanplay.preferences import Preferences
from lanplay.ui.canvas import Canvas, wrap
from lanplay.ui.cards import MEDIUM, draw_back, draw_card
from lanplay.ui.scenes import Intent, SetPreferences
from lanplay.ui.widgets.dialogs import WIDTH, Choice, Choosing, draw_panel
from lanplay.ui.widgets.menu import Menu, Row

SAMPLE = parse_cards("Jd Qc Kh As")
HELP_ROWS = 2


class PreferencesDialog(Choosing):
    def __init__(self, preferences: Preferences, send: Callable[[Intent], None]) -> None:
        super().__init__(_done())
        self._preferences, self._send = preferences, send
        self._menu = Menu(self._rows)

    def _rows(self) -> list[Row]:
        switch = {True: _("on"), False: _("off")}
        automatic = {None: _("automatic")}
        return [
            self._row(
                "language",
                _("Language"),
                {**automatic, **LANGUAGES},
                _("For your screen only. Everyone at a table can read their own."),
            ),
            self._row(
                "four_colours",
                _("Four-colour deck"),
                switch,
                _("A colour for each suit, instead of red and black."),
            ),
            self._row(
                "ascii",
                _("Plain characters (ASCII)"),
                {**automatic, **switch},
                _("Turn this on if the suits or the lines look broken."),
            ),
            self._row(
                "colour",
                _("Colour"),
                {**automatic, False: switch[False], True: switch[True]},
                _("Everything can be played without colour."),
            ),
            self._row(
                "light",
                _("Light background"),
                {**automatic, **switch},
                _("Turn this on if this window is white and the text looks pale."),
            ),
            self._row(
                "mouse",
                _("Mouse"),
                switch,
                _("Turn this off to select and copy text. Everything also has a key."),
            ),
            self._row("bell", _("Bell"), switch, _("A sound when it is your turn.")),
            self._row(
                "sort",
                _("Sort cards"),
                {"rank": _("by rank"), "suit": _("by suit")},
                _("The order of your hand when it is dealt."),
            ),
            self._row(
                "auto_pass",
                _("Auto-pass"),
                switch,
                _("Passes when you have nothing to play, after a pause that keeps it secret."),
            ),
        ]

    def _row(self, field: str, label: str, choices: Mapping[Any, str], hint: str) -> Row:
        values, value = list(choices), getattr(self._preferences, field)
        place = values.index(value) if value in values else 0

        def turn(step: int) -> None:
            chosen = values[(place + step) % len(values)]
            self._preferences = replace(self._preferences, **{field: chosen})
            self._send(SetPreferences(self._preferences))

        return Row(field, label, choices[values[place]], hint, turn=turn)

    def key(self, key: str) -> None:
        if key == "escape":
            super().key(key)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        rows, focused = len(self._rows()), self._menu.focused
        inside = draw_panel(canvas, _("Preferences"), WIDTH, rows + 1 + HELP_ROWS + MEDIUM.height)
        self._menu.draw(canvas, inside._replace(height=rows))
        hint = wrap(focused.help if focused else "", inside.width)[:HELP_ROWS]
        for y, line in enumerate(hint, inside.y + rows + 1):
            canvas.put(inside.x, y, line, "dim")
        x, y = inside.right - MEDIUM.width, inside.bottom - MEDIUM.height
        draw_back(canvas, x, y)
        for place, card in enumerate(SAMPLE, -len(SAMPLE)):
            draw_card(canvas, x + place * (MEDIUM.width + 1), y, card)
        self.choices = [_done()]  # the language may have changed
        self.draw_choices(canvas, inside)


def _done() -> Choice:
    return Choice("escape", _("Done"))
