"""All that can be done in a room besides playing cards, and the menu that lists it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.ui import audit, guests
from lanplay.ui.canvas import wrap
from lanplay.ui.invitations import InviteDialog
from lanplay.ui.leaderboard import Leaderboard
from lanplay.ui.preferences import PreferencesDialog
from lanplay.ui.scenes import Intent, RoomScene
from lanplay.ui.seating import SeatingDialog
from lanplay.ui.settings import SettingsDialog
from lanplay.ui.sheets import log_pager
from lanplay.ui.switching import crowding, next_game, switched
from lanplay.ui.trouble import interrupted, is_host
from lanplay.ui.widgets.dialogs import Choice, Prompt, Question
from lanplay.ui.widgets.field import Field
from lanplay.ui.widgets.listing import Listing
from lanplay.ui.widgets.menu import Row
from lanplay.ui.widgets.page import Dialog
from lanplay.ui.widgets.pager import Pager, Sheet
from lanplay.ui.words import game_title
from protocol import messages as m
from protocol.room.roster import people_seated
from protocol.seen import Seen
from protocol.text import TITLE_CHARS

MENU_KEY = "u"  # Hold'em has m


def player_in_match(seen: Seen) -> m.Player | None:
    """The reader, if seated and not knocked out."""
    room, seat = seen.room, seen.seat
    return None if seat is None or room.standings.knocked_out(seat) else room.seats[seat]


class Commands:
    def __init__(
        self,
        scene: Callable[[], RoomScene],
        send: Callable[[Intent], None],
        show: Callable[[Dialog], None],
    ) -> None:
        self._scene, self._send, self._show = scene, send, show

    def _seen(self) -> Seen:
        return self._scene().seen

    @property
    def _settings(self) -> m.Settings:
        room = self._seen().room
        return room.next_settings or room.settings

    def for_everyone(self) -> list[Row]:
        scene, seen = self._scene(), self._seen()
        rows = [_row("!", _("Read the warning"), self._warning)] if scene.message else []
        rows += [_row("=", _("Leaderboard"), self.standings), _row("l", _("Log"), self._log)]
        if scene.archive:
            rows.append(_row("r", _("Replay past rounds"), self._history))
        if seen.room.guests:
            rows.append(_row("d", _("Guest seats"), self._guests))
        if not (scene.practice or scene.return_code):
            rows.append(_row(audit.AUDIT_KEY, _("Shuffle check"), self._audit))
        if not interrupted(seen):
            rows += self._seat_rows(seen)
        if not is_host(seen):
            rows.append(_row("s", _("Seats and spectators"), self._seating))
        hint = _("Your own language, colours, bell and card order.")
        return [*rows, _row("o", _("Preferences"), self._preferences, hint)]

    def _seat_rows(self, seen: Seen) -> list[Row]:
        if seen.seat is None:
            wanted = seen.me not in seen.room.waiting
            label = _("Ask for a seat") if wanted else _("Just watch")
            return [_row("z", label, partial(self._send, m.WantSeat(wanted)))]
        if (me := player_in_match(seen)) and (seen.room.phase != "lobby" or me.presence != "here"):
            return [self._break_row(me)]
        return []

    def for_host(self) -> list[Row]:
        room = self._seen().room
        if not is_host(self._seen()):
            return []
        under_way = room.phase in ("playing", "between")
        rows = []
        if under_way:
            label = _("Resume the game") if room.paused else _("Pause the game")
            rows.append(_row("p", label, partial(self._send, m.Pause(not room.paused))))
        hint = _("Move players, add or remove bots, or remove someone.")
        rows += [
            _row("s", _("Seats and spectators"), self._seating, hint),
            _row(",", _("Settings"), self._change_settings, _("House rules, match length, clock.")),
            _row("g", self._switch_label(), self._switch, _("Everyone stays seated.")),
        ]
        if under_way and not room.last_round:
            hint = _("Show the final standings, then rematch or change game.")
            rows.append(_row("n", _("End the match"), self._end_match, hint))
        if not self._scene().practice:
            label = _("Unlock the room") if room.locked else _("Lock the room")
            lock = partial(self._send, m.Lock(not room.locked))
            rows += [
                _row("i", _("Invite friends"), self._invite),
                _row("k", label, lock, _("Nobody new can come into a locked room.")),
                _row("t", _("Rename the room"), self._rename),
            ]
        return rows

    def standings(self) -> None:
        seen = self._seen()
        choices = [Choice("escape", _("Back"))]
        if seen.room.phase == "over" and is_host(seen):
            rematch = Choice("enter", _("Rematch"), partial(self._send, m.Deal()))
            choices = [rematch, Choice("g", self._switch_label(), self._switch), *choices]
        self._show(Leaderboard(self._scene().archive, self._seen, *choices))

    def _warning(self) -> None:
        self._show(Question(_("Warning"), self._scene().message, Choice("escape", _("Close"))))

    def _audit(self) -> None:
        self._explain(_("Shuffle check"), lambda: audit.explanation(self._seen()), audit.AUDIT_KEY)

    def _guests(self) -> None:
        self._explain(_("Guest seats"), lambda: guests.explanation(self._scene()), "d")

    def _explain(self, title: str, paragraphs: Callable[[], list[str]], key: str) -> None:
        def lines(width: int) -> list[str]:
            return [line for text in paragraphs() for line in (*wrap(text, width), "")]

        self._show(Pager(title, [Sheet("", lines)], key))

    def _log(self) -> None:
        self._show(log_pager(self._seen))

    def _history(self) -> None:
        from lanplay.ui.replay import History

        if archive := self._scene().archive:
            self._show(History(archive))

    def _preferences(self) -> None:
        self._show(PreferencesDialog(self._scene().preferences, self._send))

    def _seating(self) -> None:
        self._show(SeatingDialog(self._seen, self._send, self._show))

    def _invite(self) -> None:
        self._show(InviteDialog(self._scene, self._send))

    def _change_settings(self) -> None:
        self._show(
            SettingsDialog(self._seen().room, self._configure, practice=self._scene().practice)
        )

    def _configure(self, settings: m.Settings) -> None:
        self._send(m.Configure(settings))

    def _rename(self) -> None:
        def retitle(title: str) -> None:
            self._configure(replace(self._settings, title=title))

        text = _("Friends see this title in their list of rooms.")
        field = Field(self._settings.title, TITLE_CHARS)
        self._show(Prompt(_("The room's title"), text, field, retitle))

    def _switch_label(self) -> str:
        game = next_game(self._settings.game)
        undoing = game == self._seen().room.settings.game
        label = _("Keep playing {game}") if undoing else _("Play {game}")
        return label.format(game=game_title(game))

    def _switch(self) -> None:
        room, label = self._seen().room, self._switch_label()
        people = len(people_seated(room))
        settings = switched(self._settings, next_game(self._settings.game), people)
        if trouble := crowding(settings, people):
            self._show(Question(label, trouble, Choice("escape", _("Close"))))
        elif room.phase in ("playing", "between") and settings.game != room.settings.game:
            text = _("This match ends once no round is in play. Everyone stays seated.")
            accept = Choice("y", label, partial(self._configure, settings))
            self._show(Question(_("Change game?"), text, accept, Choice("n", _("Cancel"))))
        else:
            self._configure(settings)
            if room.phase == "over":
                self._send(m.Deal())

    def _end_match(self) -> None:
        text = _("The scores become final once no round is in play. Everyone stays seated.")
        accept = Choice("y", _("End the match"), partial(self._send, m.EndMatch()))
        self._show(Question(_("End the match?"), text, accept, Choice("n", _("Play on"))))

    def _break_row(self, me: m.Player) -> Row:
        if me.presence != "here":
            return _row("z", _("Come back"), partial(self._send, m.SetPresence("here")))
        ways = [
            Choice("s", _("Sit out"), partial(self._send, m.SetPresence("sitting_out"))),
            Choice("b", _("Let a bot play"), partial(self._send, m.SetPresence("bot_plays"))),
        ]
        hint = " · ".join(way.label for way in ways)
        return _row("z", _("Take a break"), partial(self._ask_break, ways), hint)

    def _ask_break(self, choices: list[Choice]) -> None:
        text = _("Your seat and your score are kept while you are away.")
        self._show(Question(_("Take a break"), text, *choices, Choice("escape", _("Cancel"))))


class RoomMenu(Listing):
    def __init__(
        self, commands: Commands, react: Callable[[], None] | None, leave: Callable[[], None]
    ) -> None:
        super().__init__(_("Menu"))
        self._commands, self._react, self._leave = commands, react, leave

    def rows(self) -> list[Row]:
        rows = self._commands.for_everyone()
        if self._react:
            rows.append(_row("e", _("Quick reaction"), self._react))
        rows.append(_row("x", _("Leave the room"), self._leave))
        if hosts := self._commands.for_host():
            rows += [Row("", _("For the host"), ink="accent"), *hosts]
        return [
            row._replace(choose=partial(self._close_and, row.choose)) if row.choose else row
            for row in rows
        ]

    def _close_and(self, action: Callable[[], None]) -> None:
        self.closed = True
        action()

    def key(self, key: str) -> None:
        super().key("escape" if key.lower() == MENU_KEY else key)


def _row(key: str, label: str, action: Callable[[], None], hint: str = "") -> Row:
    return Row(key, label, help=hint, choose=action, key=key)
