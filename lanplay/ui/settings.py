"""The room's settings as a form, for the lobby and for the middle of a match."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.ui.canvas import Canvas, wrap
from lanplay.ui.catalog import FOLDERS, words_for
from lanplay.ui.switching import crowding, fitted, switched, table_sizes
from lanplay.ui.widgets.dialogs import WIDTH, Choice, Choosing, draw_panel
from lanplay.ui.widgets.menu import Menu, Row
from lanplay.ui.words import Option, game_title
from protocol.messages import RoomState, Settings
from protocol.room.roster import people_seated
from protocol.settings import game_options

ROUNDS = (1, 3, 5, 10, 20, 50)
USUAL_ROUNDS = 10
CLOCKS = (0.0, 15.0, 30.0, 60.0, 120.0)
PACES = (0.0, 0.5, 1.0, 2.0)


class SettingsForm:
    """Rows for `settings`, with so many `people` seated. Without `change` they are only read."""

    def __init__(
        self,
        settings: Settings,
        people: int,
        change: Callable[[Settings], None] | None,
        *,
        practice: bool = False,
    ) -> None:
        self._practice = practice
        self._settings, self._people, self._change = settings, people, change

    def rows(self) -> list[Row]:
        settings = self._settings
        levels = {"easy": _("easy"), "normal": _("normal"), "hard": _("hard")}
        clocks = {limit: _seconds(limit) for limit in sorted({*CLOCKS, settings.clock})}
        paces = {pause: _seconds(pause) for pause in sorted({*PACES, settings.pace})}
        dealing = {True: _("automatic"), False: _("on Enter")}
        sizes = table_sizes(settings)
        sizes_help = _("These options allow {least} to {most} seats. Bots hold the free ones.")
        switch = {True: _("on"), False: _("off")}
        guests_help = _("Lets friends with nothing installed sit down, using ssh.")
        audit_help = _("Opens each shuffle afterwards, to prove it fair. That uncovers every hand.")
        return [
            self._game_row(),
            self._row(
                "seats",
                _("Seats"),
                {size: str(size) for size in sizes},
                sizes_help.format(least=sizes[0], most=sizes[-1]),
            ),
            *[self._option_row(*item) for item in words_for(settings.game).options.items()],
            self._row("bots", _("Bots"), levels, _("How well the bots play.")),
            *self._length_rows(),
            self._row("aids", _("Aids"), switch, _("Hints, odds and the cards not yet seen.")),
            self._row("clock", _("Turn clock"), clocks, _("How long a player may think.")),
            self._row("pace", _("Pace"), paces, _("A pause that lets people follow each move.")),
            self._row("auto_deal", _("Next deal"), dealing, _("What starts the next round.")),
            *(
                []
                if self._practice
                else [
                    self._row("audit", _("Shuffle check"), switch, audit_help),
                    self._row("guests", _("Guests"), switch, guests_help),
                ]
            ),
        ]

    def _game_row(self) -> Row:
        def having(game: str) -> Settings:
            return switched(self._settings, game, self._people)

        row = Row("game", _("Game"), help=_("Everyone stays seated when the game changes."))
        games = {game: game_title(game) for game in FOLDERS}
        return self._turning(row, self._settings.game, games, having)

    def _length_rows(self) -> list[Row]:
        settings, words = self._settings, words_for(self._settings.game)

        def having(kind: str) -> Settings:
            rounds = USUAL_ROUNDS if kind == "rounds" else 0
            target = words.targets[len(words.targets) // 2] if kind == "target" else 0
            return replace(settings, rounds=rounds, target=target)

        kinds = {"": _("open-ended"), "rounds": _("fixed length"), "target": _("to a score")}
        kind = "target" if settings.target else "rounds" if settings.rounds else ""
        hint = _("When the match ends. The host can also end it from the menu.")
        rows = [self._turning(Row("match", _("Match"), help=hint), kind, kinds, having)]
        if settings.rounds:
            counts = {n: words.rounds.count(n) for n in sorted({*ROUNDS, settings.rounds})}
            hint = _("The match ends after this many.")
            rows.append(self._row("rounds", "  " + _("Length"), counts, hint))
        if settings.target:
            scores = {n: f"{n:+,}" for n in sorted({*words.targets, settings.target})}
            hint = _("The match ends when someone's score reaches this.")
            rows.append(self._row("target", "  " + _("Score to reach"), scores, hint))
        return rows

    def _row(self, field: str, label: str, choices: Mapping[Any, str], hint: str) -> Row:
        def having(value: object) -> Settings:
            return replace(self._settings, **{field: value})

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
            return row._replace(choose=lambda: None)  # so that its help can be read

        def turn(step: int) -> None:
            values = list(choices)[::step]
            after = values.index(value) + 1 if value in values else 0
            candidates = (fitted(having(other)) for other in values[after:] + values[:after])
            change(next(filter(None, candidates), self._settings))

        return row._replace(turn=turn)


class SettingsDialog(Choosing):
    """Nothing is sent until the host applies it, since a change can end the match."""

    def __init__(
        self, room: RoomState, apply: Callable[[Settings], None], *, practice: bool = False
    ) -> None:
        accept = Choice("enter", _("Apply"), lambda: apply(self._draft))
        super().__init__(accept, Choice("escape", _("Cancel")))
        self._room, self._people = room, len(people_seated(room))
        self._draft = room.next_settings or room.settings
        self._practice = practice
        self._menu = Menu(self._rows)

    def _rows(self) -> list[Row]:
        return SettingsForm(self._draft, self._people, self._change, practice=self._practice).rows()

    def _change(self, settings: Settings) -> None:
        # Coming back to the game in play restores its options, so that looking costs no match.
        back = self._draft.game != settings.game == self._room.settings.game
        self._draft = self._room.settings if back else settings

    def key(self, key: str) -> None:
        if key == "enter" and crowding(self._draft, self._people):
            return
        if key in ("enter", "escape"):
            super().key(key)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        inside = draw_panel(canvas, _("Settings"), WIDTH, len(self._rows()) + 5)
        self._menu.draw(canvas, inside._replace(height=inside.height - 5))
        focused, trouble = self._menu.focused, crowding(self._draft, self._people)
        note = trouble or (focused.help if focused else "")
        for y, line in enumerate(wrap(note, inside.width)[:2], inside.bottom - 4):
            canvas.put(inside.x, y, line, "bad" if trouble else "dim")
        canvas.put(inside.x, inside.bottom - 2, self._consequence(), "accent")
        self.draw_choices(canvas, inside)

    def _consequence(self) -> str:
        now, draft = self._room.settings, self._draft
        if self._room.phase == "lobby":
            return ""
        if (now.game, game_options(now)) != (draft.game, game_options(draft)):
            return _("This starts a new match, with fresh scores.")
        if self._room.phase == "playing" and now.seats != draft.seats:
            return _("The change takes effect when this round ends.")
        return ""


def _seconds(seconds: float) -> str:
    return _("{seconds}s").format(seconds=f"{seconds:g}") if seconds else _("off")
