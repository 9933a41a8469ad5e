"""Inside a room: it shows the lobby or a game's table, and decides which part gets a key."""

from functools import partial

from msgspec.structs import replace

from lanplay.client.models import Model, RoomModel, Table
from lanplay.client.text import literal
from lanplay.i18n import N_, _
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, unstyled
from lanplay.ui.terminal.kit.keys import ROOM_KEYS, Hints, UseOffer, button_width
from lanplay.ui.terminal.kit.page import Page, draw_footer, draw_header
from lanplay.ui.terminal.kit.spans import log_spans, spans
from lanplay.ui.terminal.kit.table import TableView, text_margin, view_of
from lanplay.ui.terminal.room import frame
from lanplay.ui.terminal.room.chat import ChatBar
from lanplay.ui.terminal.room.lobby import LobbyView
from lanplay.ui.terminal.room.side import draw_side
from lanplay.ui.terminal.room.teacher import SKIP_KEY, Teacher

TABLE_COLUMNS = 80
SIDE_COLUMNS = 32
_KEYS = ROOM_KEYS | {"skip_lessons": SKIP_KEY}
_HINTS = {
    "want_seat": N_("sit down"), "just_watch": N_("just watch"), "standings": N_("scores"),
    "phones": N_("phones"), "log": N_("log"), "react": N_("react"), "back": N_("return"),
    "break": N_("sit out"),
}  # fmt: skip


class Room(Page[RoomModel]):
    def __init__(self, use: UseOffer) -> None:
        super().__init__(use)
        self._lobby, self._chat, self._teacher = LobbyView(use), ChatBar(use), Teacher(use)
        self._views: dict[str, TableView] = {}  # only that of the game in play

    @property
    def _view(self) -> TableView:
        if (game := self.page.table.game) not in self._views:
            self._views = {game: view_of(game)(self.use)}
        return self._views[game]

    def update(self, model: Model) -> None:
        super().update(model)
        self._chat.update(model)
        if self.page.lobby:
            self._lobby.update(model)
        else:
            self._view.update(model, self.page.table)

    # Keys

    @property
    def _boxed(self) -> bool:
        """Whether the table has a box open."""
        return not (self._chat.mode or self.page.lobby) and self._view.typing

    @property
    def _setting(self) -> bool:
        """Whether a value is being typed in the lobby."""
        return bool(self.page.lobby and self._lobby.menu.field and not self._chat.mode)

    @property
    def typing(self) -> bool:
        return self._chat.mode == "say" or self._boxed or self._setting

    @property
    def chatting(self) -> bool:
        return bool(self._chat.mode)

    def spells(self, text: str) -> bool:
        if self._chat.mode or self._setting:
            return self.typing
        if self.page.lobby and self._lobby.menu.takes(text[:1]):
            return True
        if text.startswith("/") and not self._boxed:
            return self.model.offer("say") is not None and "/" not in text[1:]
        return not self.page.lobby and self._view.spells_move(text.lower())

    def paste(self, text: str) -> None:
        (self._lobby.menu if self._setting else self._view if self._boxed else self._chat).paste(
            text
        )

    def key(self, key: str) -> None:
        room, offer = self.page, self.offered(_KEYS, key)
        step = room.paused or room.step
        if self._chat.mode:
            self._chat.key(key)
        elif self._setting:
            self._lobby.key(key)
        elif self._boxed and key not in ("?", "=", "/"):
            self._view.key(key.lower(), self.model, room.table)
        elif offer and offer.id in ("say", "react"):
            self._chat.open(offer.id)
        elif offer:
            self.take(offer)
        elif key == "enter" and step:
            if step.offers:
                self.take(step.offers[0])
        elif room.lobby:
            self._lobby.key(key)
        else:
            self._view.key(key, self.model, room.table)

    def mouse(self, mouse: Mouse) -> None:
        self._view.mouse(mouse, self.model, self.page.table)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        model, room = self.model, self.page
        draw_header(canvas, room.table.title.upper(), *frame.heading(room, canvas.width))
        hints = self._lobby.footer() if room.lobby else self._table_hints()
        chat = [("/", _("chat"))] if model.offer("say") else []
        draw_footer(canvas, hints, [*chat, ("u", _("menu")), ("?", _("help"))])
        in_play = room.phase == "playing" and not room.trouble
        noted = room.lobby or in_play or model.panel  # each of these draws the note itself
        remark = spans(room.remark.toned("accent") if noted or not model.note else model.note)
        frame.draw_remark(canvas, remark, room.verdict, warning=bool(model.offer("warning")))
        if room.lobby:
            self._lobby.draw(canvas)
        else:
            self._draw_table(canvas)
        if room.trouble:
            frame.draw_trouble(canvas, room.trouble, model.offer("wait"))
        frame.draw_headlines(canvas, room.headlines, partial(self.use, "dismiss"))
        if room.alarm:
            frame.draw_alarm(canvas, room.alarm)
        if not (room.lobby or model.panel or model.question):
            self._teacher.draw(canvas, model, room, self._view)
        if self._chat.mode:
            self._chat.draw(canvas)

    def _draw_table(self, canvas: Canvas) -> None:
        room = self.page
        if not room.place and self.model.offer("settings"):
            label = _("Settings")
            canvas.button(canvas.width - button_width(",", label) - 1, 0, ",", label)
        side = SIDE_COLUMNS if canvas.width >= TABLE_COLUMNS + SIDE_COLUMNS else 0
        cloth = Canvas(canvas.width - side, canvas.height - 3, canvas.look)
        self._view.draw(cloth, self.model, self._table())
        if room.step:
            last = cloth.area.rows(cloth.height - 1)
            cloth.fill(last)
            frame.draw_step(cloth, last.inset(text_margin(cloth), 0), room.step)
        if room.paused:
            frame.draw_pause(cloth, room.paused)
        canvas.paste(0, 1, cloth)
        if side:
            draw_side(canvas, Rect(cloth.width + 1, 1, side - 1, cloth.height), room)

    def _table(self) -> Table:
        """Chat that has faded comes back while a reply is typed."""
        room = self.page
        said = (entry for entry in reversed(room.log) if entry.kind == "chat")
        if self._chat.mode and (latest := next(said, None)):
            return replace(room.table, chat=literal(unstyled(log_spans(latest))))
        return room.table

    def _table_hints(self) -> Hints:
        model = self.model
        own = [(ROOM_KEYS[id], _(label)) for id, label in _HINTS.items() if model.offer(id)]
        return [*self._view.footer(model, self.page.table), *own, ("c-c", _("leave"))]


PAGE = Room
