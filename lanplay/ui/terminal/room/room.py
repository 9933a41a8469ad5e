"""Inside a room: it shows the lobby or a game's table, and decides which part gets a key."""

from collections.abc import Callable
from functools import partial

from lanplay.i18n import N_, _
from lanplay.ui import audit, frame, guests
from lanplay.ui.terminal.room.alerts import WAIT_KEY, Halt, Headlines, draw_mismatch
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, width_of
from lanplay.client.catalog import table_for, words_for
from lanplay.ui.terminal.room.chat import ChatBar
from lanplay.ui.coach import soonest
from lanplay.ui.commands import MENU_KEY, Commands, RoomMenu, player_in_match
from lanplay.ui.countdown import Countdown
from lanplay.ui.leaderboard import Leaderboard
from lanplay.ui.terminal.room.lobby import Lobby
from lanplay.ui.terminal.kit.status import must_move
from lanplay.client.scenes import Intent, RoomScene
from lanplay.ui.sheets import help_pager
from lanplay.ui.terminal.kit.table import Table
from lanplay.client.room.trouble import interrupted, is_host, on_leaving
from lanplay.ui.terminal.kit.dialogs import Choice, Question
from lanplay.ui.terminal.kit.page import Hints, Page, draw_footer, draw_header
from lanplay.client.words import game_title, refusal_text
from protocol.messages import Deal, Leave, Pause, Refused
from protocol.seen import Seen

TABLE_COLUMNS = 80
SIDE_COLUMNS = 32
# The menu's keys that also work without opening it. The tables have the rest.
_AT_THE_TABLE = frozenset("=lz,!" + audit.AUDIT_KEY)
_IN_THE_LOBBY = _AT_THE_TABLE | {"s", "t"}


class Room(Page):
    def __init__(
        self, scene: RoomScene, send: Callable[[Intent], None], bell: Callable[[], None]
    ) -> None:
        self._scene, self._send, self._bell = scene, send, bell
        self._lobby = Lobby(scene, send)
        self._chat = ChatBar(send)
        self._halt, self._headlines = Halt(send), Headlines()
        self._countdown = Countdown()
        self._commands = Commands(lambda: self._scene, send, self.open)
        self._tables: dict[tuple[str, int], Table] = {}  # only the current match's
        self._rung_for: int | None = None
        self._over = False
        self._leaving: Question | None = None
        self._old_refusal: Refused | None = None  # a key has been pressed since

    @property
    def _seen(self) -> Seen:
        return self._scene.seen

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
        self._tables[match].preferences = self._scene.preferences
        return self._tables[match]

    def update(self, scene: RoomScene) -> None:
        self._scene, seen = scene, scene.seen
        self._lobby.update(scene)
        self._chat.update(seen)
        self._halt.update(seen)
        self._headlines.update(seen)
        self._countdown.update(seen)
        if self._table:
            self._table.update(seen)
        if must_move(seen) and seen.turn != self._rung_for:
            self._rung_for = seen.turn
            self._bell()
        # The standings would hide an interruption, and may have another host after it.
        was_over, self._over = self._over, seen.room.phase == "over" and not interrupted(seen)
        if self._over != was_over:
            self._countdown.to_standings = self._over
        if was_over and not self._over and isinstance(self.dialog, Leaderboard):
            self.open(None)
        self._open_standings_if_due()

    def _open_standings_if_due(self) -> None:
        if self._countdown.standings_due:
            self._countdown.to_standings = False
            if self.dialog is None and not self._chat.active:
                self._commands.standings()

    @property
    def typing(self) -> bool:
        return self._chat.typing

    def paste(self, text: str) -> None:
        self._chat.paste(text)

    def key(self, key: str) -> None:
        seen, table, company = self._seen, self._table, not self._scene.practice
        self._old_refusal = seen.refused
        self._countdown.to_standings = False  # whoever is busy with the table keeps it
        if self._chat.active:
            self._chat.key(key)
        elif key == "," and table and table.typing:
            table.key(key, seen)
        elif key == "/" and company:
            self._chat.start_typing()
        elif key == "e" and company:
            self._chat.start_reacting()
        elif key == WAIT_KEY and self._halt.lasting:
            self.open(self._halt.ask(seen))
        elif key == MENU_KEY:
            react = self._chat.start_reacting if company else None
            self.open(RoomMenu(self._commands, react, self.interrupt))
        elif key == "?":
            self.open(help_pager(seen.room.settings.game))
        elif command := self._shortcut(key):
            command()
        elif seen.room.phase != "lobby":
            self._table_key(key)
        elif key == "escape":
            self.interrupt()
        else:
            self._lobby.key(key)

    def _shortcut(self, key: str) -> Callable[[], None] | None:
        if key not in (_IN_THE_LOBBY if self._seen.room.phase == "lobby" else _AT_THE_TABLE):
            return None
        rows = self._commands.for_everyone() + self._commands.for_host()
        return next((row.choose for row in rows if row.key == key), None)

    def _table_key(self, key: str) -> None:
        seen, room = self._seen, self._seen.room
        if key == "enter" and room.phase == "over":
            self._commands.standings()
        elif key == "enter" and room.paused and not interrupted(seen):
            if is_host(seen):
                self._send(Pause(paused=False))
        elif key == "enter" and room.phase == "between":
            if frame.may_ask_for_deal(seen):
                self._send(Deal())
        elif self._table:
            self._table.key(key, seen)

    def interrupt(self) -> None:
        if self._leaving and self._leaving is self.dialog:
            self._leaving.key("y")
            return
        text = on_leaving(self._scene)
        leave = Choice("y", _("Leave"), partial(self._send, Leave()))
        self._leaving = Question(_("Leave the table?"), text, leave, Choice("n", _("Stay")))
        self.open(self._leaving)

    def mouse(self, mouse: Mouse) -> None:
        if self._table:
            self._table.mouse(mouse, self._seen)

    def repaint_in(self, now: float) -> float | None:
        table = self._table.repaint_in(self._seen, now) if self._table else None
        timed = (self._halt, self._headlines, self._countdown, self._chat)
        return soonest(table, *(part.repaint_in(now) for part in timed), super().repaint_in(now))

    def draw(self, canvas: Canvas) -> None:
        scene, seen, refusal = self._scene, self._seen, self._refusal()
        if self._halt.question_due and not (self.dialog or self._chat.active):
            self.open(self._halt.ask(seen))
        self._open_standings_if_due()
        title = game_title(seen.room.settings.game).upper()
        if seen.room.phase == "lobby":
            draw_header(canvas, title, [_("lobby")], frame.whose_room(scene))
            self._lobby.draw(canvas, refusal)
            hints, remark = self._lobby.footer(), frame.own_news(seen)
        else:
            details = self._table.header(seen) if self._table else []
            draw_header(canvas, title, details, frame.whose_room(scene))
            self._draw_table(canvas)
            hints = self._table_hints()
            remark = refusal or frame.table_news(seen) or scene.message
            remark = (
                remark or guests.news(seen) or frame.offline_news(seen) or frame.audit_news(scene)
            )
        self._halt.draw(canvas, seen)
        self._headlines.draw(canvas)
        if audit.mismatched(seen):
            draw_mismatch(canvas)
        if self._chat.active:
            self._chat.draw(canvas, refusal, my_turn=must_move(seen))
            return
        chat = [] if scene.practice else [("/", _("chat"))]
        draw_footer(canvas, hints, [*chat, (MENU_KEY, _("menu")), ("?", _("help"))])
        frame.draw_remark(canvas, remark, frame.verdict(scene), warning=bool(scene.message))

    def _draw_table(self, canvas: Canvas) -> None:
        seen = self._seen
        if self._scene.practice:
            label = _("Settings")
            canvas.button(canvas.width - width_of(label) - 5, 0, ",", label)
        side = SIDE_COLUMNS if canvas.width >= TABLE_COLUMNS + SIDE_COLUMNS else 0
        cloth = Canvas(canvas.width - side, canvas.height - 3, canvas.look)
        if self._table:
            self._table.draw(cloth, self._chat.faded(seen))
        else:
            self._match_table().draw_undealt(cloth, self._chat.faded(seen))
        if seen.room.phase != "playing":
            frame.draw_next_step(cloth, seen, self._countdown.text())
        if seen.room.paused and seen.room.phase != "over" and not interrupted(seen):
            frame.draw_pause(cloth, seen)
        canvas.paste(0, 1, cloth)
        if side:
            frame.draw_side(canvas, Rect(cloth.width + 1, 1, side - 1, cloth.height), seen)

    def _table_hints(self) -> Hints:
        seen, me = self._seen, player_in_match(self._seen)
        hints = [*(self._table.footer(seen) if self._table else [])]
        if seen.seat is None:
            hints.append(("z", _("just watch") if seen.me in seen.room.waiting else _("sit down")))
        recap = words_for(seen.room.settings.game).rounds.recap or N_("log")
        hints += [("=", _("scores")), ("l", _(recap).lower())]
        if not self._scene.practice:
            hints.append(("e", _("react")))
        if me:
            hints.append(("z", _("sit out") if me.presence == "here" else _("return")))
        return [*hints, ("c-c", _("leave"))]

    def _refusal(self) -> str:
        """The room's refusal of anything but a move, which is the table's to explain."""
        refused, me = self._seen.refused, player_in_match(self._seen)
        if refused is None or refused is self._old_refusal or refused.turn is not None:
            return ""
        if me and me.presence == "sitting_out" and refused.refusal.code == "cannot_deal":
            return ""
        return refusal_text(self._seen.room.settings.game, refused.refusal)
