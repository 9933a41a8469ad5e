"""Inside a room: the lobby, or the frame round a game's table."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from msgspec.structs import replace

from lanplay.i18n import N_, _
from lanplay.ui.canvas import Canvas, Mouse, Rect, shorten, width_of
from lanplay.ui.catalog import table_for, words_for
from lanplay.ui.lobby import Lobby
from lanplay.ui.scenes import Intent, RoomScene
from lanplay.ui.settings import SettingsDialog
from lanplay.ui.sheets import Leaderboard, help_pager, log_backwards, log_pager, standings_lines
from lanplay.ui.table import Table, text_margin
from lanplay.ui.widgets.dialogs import Choice, Prompt, Question
from lanplay.ui.widgets.field import Field
from lanplay.ui.widgets.page import Page, draw_footer, draw_header
from lanplay.ui.words import game_title, refusal_text
from protocol.messages import Configure, Deal, Leave, Player, Presence, SetPresence, Settings
from protocol.seen import Seen
from protocol.text import TITLE_CHARS

TABLE_COLUMNS = 80
SIDE_COLUMNS = 32


class Room(Page):
    def __init__(
        self, scene: RoomScene, send: Callable[[Intent], None], bell: Callable[[], None]
    ) -> None:
        self._scene, self._send, self._bell = scene, send, bell
        self._lobby = Lobby(scene, send)
        self._tables: dict[tuple[str, int], Table] = {}  # only the current match's
        self._rung_for: int | None = None
        self._over = False
        self._leaving: Question | None = None

    @property
    def _seen(self) -> Seen:
        return self._scene.seen

    @property
    def _me(self) -> Player | None:
        """The reader, if seated and still in the match."""
        room, seat = self._seen.room, self._seen.seat
        return None if seat is None or room.standings.knocked_out(seat) else room.seats[seat]

    @property
    def _table(self) -> Table | None:
        """The table, once it has cards on it."""
        dealt = self._seen.room.phase != "lobby" and self._seen.view is not None
        return self._match_table() if dealt else None

    def _match_table(self) -> Table:
        room = self._seen.room
        match = (room.settings.game, room.match)
        if match not in self._tables:
            self._tables = {match: table_for(room.settings.game, self._send)}
        return self._tables[match]

    def update(self, scene: RoomScene) -> None:
        self._scene, seen = scene, scene.seen
        self._lobby.update(scene)
        if self._table:
            self._table.update(seen)
        if seen.my_turn and seen.turn != self._rung_for:
            self._rung_for = seen.turn
            self._bell()
        was_over, self._over = self._over, seen.room.phase == "over"
        if self._over and not was_over and self.dialog is None:
            self._show_standings()
        elif was_over and not self._over and isinstance(self.dialog, Leaderboard):
            self.open(None)

    def key(self, key: str) -> None:
        seen, phase = self._seen, self._seen.room.phase
        if key == "," and self._table and self._table.typing:
            self._table.key(key, seen)
        elif key == "?":
            self.open(help_pager(seen.room.settings.game))
        elif key == "l":
            self.open(log_pager(lambda: self._seen))
        elif key == "=" or (key == "enter" and phase == "over"):
            self._show_standings()
        elif key == "," and seen.hosting:
            self.open(SettingsDialog(seen.room.settings, self._configure))
        elif phase == "lobby":
            self._lobby_key(key)
        elif key == "z" and self._me:
            self._ask_presence(self._me.presence)
        elif key == "enter" and phase == "between":
            if self._may_ask_for_deal():
                self._send(Deal())
        elif self._table:
            self._table.key(key, seen)

    def _lobby_key(self, key: str) -> None:
        if key == "escape":
            self.interrupt()
        elif key == "t" and self._seen.hosting and not self._scene.practice:
            field = Field(self._seen.room.settings.title, TITLE_CHARS)
            text = _("Friends see this title in their list of rooms.")
            self.open(Prompt(_("The room's title"), text, field, self._retitle))
        else:
            self._lobby.key(key)

    def _ask_presence(self, now: Presence) -> None:
        ways: dict[Presence, tuple[str, str]] = {
            "here": ("z", _("I'm back")),
            "sitting_out": ("s", _("Sit out")),
            "bot_plays": ("b", _("Let a bot play")),
        }
        choices = [
            Choice(key, label, partial(self._send, SetPresence(presence)))
            for presence, (key, label) in ways.items()
            if presence != now
        ]
        text = _("Your seat and your score are kept while you are away.")
        self.open(Question(_("Take a break"), text, *choices, Choice("escape", _("Cancel"))))

    def _retitle(self, title: str) -> None:
        self._configure(replace(self._seen.room.settings, title=title))

    def _configure(self, settings: Settings) -> None:
        self._send(Configure(settings))

    def _may_ask_for_deal(self) -> bool:
        return self._seen.seat is not None and self._seen.me not in self._seen.room.ready

    def _show_standings(self) -> None:
        choices = [Choice("escape", _("Back to the table"))]
        if self._over and self._seen.hosting:
            choices.insert(0, Choice("enter", _("Rematch"), partial(self._send, Deal())))
        self.open(Leaderboard(lambda: self._seen, *choices))

    def interrupt(self) -> None:
        if self._leaving and self._leaving is self.dialog:
            self._leaving.key("y")
            return
        if self._scene.practice:
            text = _("This practice match will end.")
        elif self._seen.hosting:
            text = _("You are the host: the room closes for everyone.")
        else:
            text = _("The others play on without you.")
        leave = Choice("y", _("Leave"), partial(self._send, Leave()))
        self._leaving = Question(_("Leave the table?"), text, leave, Choice("n", _("Stay")))
        self.open(self._leaving)

    def mouse(self, mouse: Mouse) -> None:
        if self._table:
            self._table.mouse(mouse, self._seen)

    def repaint_in(self, now: float) -> float | None:
        return self._table.repaint_in(self._seen, now) if self._table else None

    def draw(self, canvas: Canvas) -> None:
        seen, table = self._seen, self._table
        title = game_title(seen.room.settings.game).upper()
        if seen.room.phase == "lobby":
            draw_header(canvas, title, [_("lobby")], self._whose_room())
            self._lobby.draw(canvas)
            return
        draw_header(canvas, title, table.header(seen) if table else [], self._whose_room())
        if self._scene.practice:
            label = _("Settings")
            canvas.button(canvas.width - width_of(label) - 5, 0, ",", label)
        side = SIDE_COLUMNS if canvas.width >= TABLE_COLUMNS + SIDE_COLUMNS else 0
        cloth = Canvas(canvas.width - side, canvas.height - 3, canvas.look)
        if table:
            table.draw(cloth, seen)
        else:
            self._match_table().draw_undealt(cloth, seen)
        if seen.room.phase != "playing":
            self._draw_next_step(cloth)
        canvas.paste(0, 1, cloth)
        if side:
            self._draw_side(canvas, Rect(cloth.width + 1, 1, side - 1, cloth.height))
        hints = [*(table.footer(seen) if table else []), ("=", _("scores"))]
        hints += [("l", _(words_for(seen.room.settings.game).rounds.recap or N_("log")).lower())]
        hints += (
            [("z", _("sit out") if self._me.presence == "here" else _("return"))]
            if self._me
            else []
        )
        hints += [(",", _("settings"))] if seen.hosting else []
        draw_footer(canvas, [*hints, ("c-c", _("leave"))], [("?", _("help"))])
        if remark := self._remark():
            canvas.put(1, canvas.height - 2, shorten(f" {remark} ", canvas.width - 2), "accent")

    def _whose_room(self) -> str:
        if self._scene.practice:
            return ""
        room = self._seen.room
        parts = [_("host {name}").format(name=shorten(self._seen.host_name, 12))]
        if room.code and room.phase != "lobby":
            parts.append(_("code {code}").format(code=room.code))
        if room.watchers:
            parts.append(_("{count} watching").format(count=len(room.watchers)))
        return " · ".join(parts)

    def _remark(self) -> str | None:
        """News of the room rather than of the cards."""
        seen = self._seen
        refused = seen.refused.refusal if seen.refused and seen.refused.turn is None else None
        sitting_out = self._me and self._me.presence == "sitting_out"
        if refused and not (sitting_out and refused.code == "cannot_deal"):
            return refusal_text(seen.room.settings.game, refused)
        if sitting_out:
            return _("You are sitting out: z returns.")
        if seen.me in seen.room.waiting:
            return _("You take a seat at the next deal.")
        if self._me and self._me.presence == "bot_plays":
            return _("A bot is playing for you: z returns.")
        return None

    def _draw_next_step(self, cloth: Canvas) -> None:
        x, y = text_margin(cloth), cloth.height - 1
        cloth.fill(Rect(0, y, cloth.width, 1))
        if self._over:
            cloth.button(x, y, "enter", _("Final standings"), primary=True)
        elif self._may_ask_for_deal():
            deal = words_for(self._seen.room.settings.game).rounds.deal
            x = cloth.button(x, y, "enter", _(deal), primary=True)
            x = cloth.button(x + 3, y, "=", _("Leaderboard"))
            if self._seen.hosting:
                cloth.button(x + 3, y, ",", _("Settings"))
        else:
            cloth.put(x, y, _("Waiting for the next deal…"), "dim")

    def _draw_side(self, canvas: Canvas, side: Rect) -> None:
        scores = side._replace(height=len(self._seen.room.seats) + 2)
        canvas.box(scores, title=_("Leaderboard"))
        canvas.region(scores, "=")
        for y, line in enumerate(standings_lines(self._seen, side.width - 3), scores.y + 1):
            canvas.put(side.x + 1, y, line)
        log = side._replace(y=scores.bottom, height=side.height - scores.height)
        canvas.box(log, title=_("Log"))
        canvas.region(log, "l")
        inside = log.inset(2, 1)
        latest = log_backwards(self._seen.room.settings.game, self._seen.log, inside.width)
        lines = list(islice(latest, inside.height))
        for y, line in enumerate(reversed(lines), inside.y):
            canvas.put(inside.x, y, line)
