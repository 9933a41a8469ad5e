"""The room's settings as a form, for the lobby and for the middle of a match."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec import ValidationError
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.i18n import _
from lanplay.ui.canvas import Canvas, wrap
from lanplay.ui.catalog import FOLDERS, words_for
from lanplay.ui.widgets.dialogs import WIDTH, Choice, Choosing, draw_panel
from lanplay.ui.widgets.menu import Menu, Row
from lanplay.ui.words import Option, game_title
from protocol.messages import Settings
from protocol.room.match import changes_game
from protocol.settings import game_options

ROUNDS = (0, 1, 3, 5, 10, 20, 50)
CLOCKS = (0.0, 15.0, 30.0, 60.0, 120.0)
PACES = (0.0, 0.5, 1.0, 2.0)


class SettingsForm:
    """Rows for `settings`. Without `change` they can only be read."""

    def __init__(self, settings: Settings, change: Callable[[Settings], None] | None) -> None:
        self._settings, self._change = settings, change

    def rows(self) -> list[Row]:
        settings = self._settings
        games = {game: game_title(game) for game in FOLDERS}
        levels = {"easy": _("easy"), "normal": _("normal"), "hard": _("hard")}
        rounds = {
            count: _rounds(settings.game, count) for count in sorted({*ROUNDS, settings.rounds})
        }
        clocks = {limit: _seconds(limit) for limit in sorted({*CLOCKS, settings.clock})}
        paces = {pause: _seconds(pause) for pause in sorted({*PACES, settings.pace})}
        dealing = {True: _("automatic"), False: _("on Enter")}
        sizes = _table_sizes(settings)
        sizes_help = _("These options allow {least} to {most} seats. Bots hold the free ones.")
        rows = [
            self._row(
                "seats",
                _("Seats"),
                {size: str(size) for size in sizes},
                sizes_help.format(least=sizes[0], most=sizes[-1]),
            ),
            *[self._option_row(*item) for item in words_for(settings.game).options.items()],
            self._row("bots", _("Bots"), levels, _("How well the bots play.")),
            self._row("rounds", _("Match"), rounds, _("When the match ends.")),
            self._row("clock", _("Turn clock"), clocks, _("How long a player may think.")),
            self._row("pace", _("Pause"), paces, _("A pause that lets people follow each move.")),
            self._row("auto_deal", _("Next deal"), dealing, _("What starts the next round.")),
        ]
        return [self._row("game", _("Game"), games, ""), *rows] if len(games) > 1 else rows

    def _row(self, field: str, label: str, choices: Mapping[Any, str], hint: str) -> Row:
        def having(value: object) -> Settings:
            options = {} if field == "game" else self._settings.options
            return replace(self._settings, options=options, **{field: value})

        return self._turning(
            Row(field, label, help=hint), getattr(self._settings, field), choices, having
        )

    def _option_row(self, name: str, option: Option) -> Row:
        def having(value: bool | int | str) -> Settings:
            changes = {name: value, **(option.brings(value) if option.brings else {})}
            return replace(self._settings, options={**self._settings.options, **changes})

        row = Row(f"option {name}", _(option.label), help=_(option.help) if option.help else "")
        choices = {value: _(label) for value, label in option.choices.items()}
        return self._turning(row, getattr(game_options(self._settings), name), choices, having)

    def _turning(
        self, row: Row, value: object, choices: Mapping[Any, str], having: Callable[[Any], Settings]
    ) -> Row:
        row = row._replace(value=choices.get(value, str(value)))
        if (change := self._change) is None:
            return row

        def turn(step: int) -> None:
            values = list(choices)[::step]
            after = values.index(value) + 1 if value in values else 0
            candidates = (_fitted(having(other)) for other in values[after:] + values[:after])
            change(next(filter(None, candidates), self._settings))

        return row._replace(turn=turn)


class SettingsDialog(Choosing):
    """Nothing is sent until the host applies it, since a change can end the match."""

    def __init__(self, settings: Settings, apply: Callable[[Settings], None]) -> None:
        accept = Choice("enter", _("Apply"), lambda: apply(self._draft))
        super().__init__(accept, Choice("escape", _("Cancel")))
        self._before = self._draft = settings
        self._menu = Menu(self._rows)

    def _rows(self) -> list[Row]:
        return SettingsForm(self._draft, self._change).rows()

    def _change(self, settings: Settings) -> None:
        self._draft = settings

    def key(self, key: str) -> None:
        if key in ("enter", "escape"):
            super().key(key)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        inside = draw_panel(canvas, _("Settings"), WIDTH, len(self._rows()) + 5)
        self._menu.draw(canvas, inside._replace(height=inside.height - 5))
        focused = self._menu.focused
        for y, line in enumerate(wrap(focused.help if focused else "", inside.width)[:2]):
            canvas.put(inside.x, inside.bottom - 4 + y, line, "dim")
        if changes_game(self._before, self._draft):
            warning = _("This starts a new match, with fresh scores.")
            canvas.put(inside.x, inside.bottom - 2, warning, "accent")
        self.draw_choices(canvas, inside)


def _table_sizes(settings: Settings) -> range:
    return GAMES[settings.game].seats(game_options(settings))


def _fitted(settings: Settings) -> Settings | None:
    """With as near the same seats as the options allow, or None if the options clash."""
    try:
        sizes = _table_sizes(settings)
    except ValidationError:
        return None
    return replace(settings, seats=min(max(settings.seats, sizes[0]), sizes[-1]))


def _rounds(game: str, count: int) -> str:
    return words_for(game).rounds.count(count) if count else _("open-ended")


def _seconds(seconds: float) -> str:
    return _("{seconds}s").format(seconds=f"{seconds:g}") if seconds else _("off")
