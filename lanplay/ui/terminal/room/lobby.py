"""Before the first deal: how to get in, who is here, and what will be played."""

from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.net.nearby import NearbyPlayer
from lanplay.ui import audit, guests
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, shorten, width_of, wrap
from lanplay.client.catalog import words_for
from lanplay.ui.terminal.room.chat import chat_backwards
from lanplay.ui.terminal.room.frame import draw_latest
from lanplay.ui.invitations import invite_status
from lanplay.client.scenes import Intent, Invite, RoomScene
from lanplay.ui.seating import role
from lanplay.ui.settings import SettingsForm
from lanplay.ui.switching import crowding
from lanplay.ui.terminal.kit.table import draw_felt
from lanplay.client.room.trouble import is_host
from lanplay.ui.terminal.kit.banner import banner
from lanplay.ui.terminal.kit.menu import Menu, Row
from lanplay.ui.terminal.kit.page import Hints
from protocol.messages import Configure, Deal, Player, Settings
from protocol.room.roster import people_seated

CHAT_ROWS = 3


class Lobby:
    def __init__(self, scene: RoomScene, send: Callable[[Intent], None]) -> None:
        self._scene, self._send = scene, send
        self._settings = scene.seen.room.settings  # ahead of the room's, while a change travels
        self._menu = Menu(self._rows)
        self._crowding = ""  # why the last change was not made
        self._first_nearby = 0
        self._listed: dict[str, NearbyPlayer] = {}  # by key, as last drawn

    def update(self, scene: RoomScene) -> None:
        if scene.seen.room.settings != self._scene.seen.room.settings or scene.seen.refused:
            self._settings = scene.seen.room.settings
        self._scene = scene

    @property
    def _people(self) -> int:
        return len(people_seated(self._scene.seen.room))

    def _rows(self) -> list[Row]:
        change = self._change if is_host(self._scene.seen) else None
        return SettingsForm(
            self._settings, self._people, change, practice=self._scene.practice
        ).rows()

    def _change(self, settings: Settings) -> None:
        self._crowding = crowding(settings, self._people)
        if not self._crowding:
            self._settings = settings
            self._send(Configure(settings))

    def key(self, key: str) -> None:
        self._crowding = ""
        if key == "enter" and is_host(self._scene.seen):
            self._send(Deal())
        elif key in self._listed:
            self._send(Invite(self._listed[key]))
        elif key == "g" and is_host(self._scene.seen) and not self._scene.practice:
            self._change(replace(self._settings, guests=not self._settings.guests))
        elif key == "m":
            self._first_nearby += len(self._listed)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas, refusal: str) -> None:
        scene, seen = self._scene, self._scene.seen
        area = canvas.area.inset(0, 1).centred(
            min(canvas.width - 2, 100), min(canvas.height - 3, 28)
        )
        self._draw_way_in(canvas, draw_felt(canvas, area._replace(height=5)).inset(2, 0))
        if disclosure := audit.disclosure(scene):
            canvas.centre(area.inset(1, 0), area.y + 4, f" {disclosure} ", "accent")
        ssh = guests.way_in(seen)
        for y, line in enumerate(ssh, area.y + 5):
            canvas.centre(area, y, line)
        left = Rect(area.x, area.y + 5 + len(ssh), area.width * 9 // 20, area.height - 8 - len(ssh))
        right = Rect(left.right + 1, left.y, area.width - left.width - 1, left.height)
        if is_host(seen) and not scene.practice and len(seen.room.seats) + 4 <= left.height:
            self._draw_seats(canvas, left._replace(height=len(seen.room.seats) + 2))
            y = min(left.y + len(seen.room.seats) + 2, left.bottom - 3)  # they may share an edge
            self._draw_nearby(canvas, left._replace(y=y, height=left.bottom - y))
        else:
            self._draw_seats(canvas, left)
        talk = list(
            islice(chat_backwards(seen, right.width - 4), max(CHAT_ROWS, right.height - 14))
        )
        settings = right._replace(height=right.height - len(talk) - 2) if talk else right
        canvas.box(settings, title=_("Settings"))
        self._menu.draw(canvas, settings.inset(1, 1))
        if talk:
            chat = right._replace(y=settings.bottom, height=len(talk) + 2)
            draw_latest(canvas, chat, _("Chat"), talk, "/")
        self._draw_start(canvas, Rect(area.x + 1, right.bottom, area.width - 2, 3), refusal)

    def footer(self) -> Hints:
        scene = self._scene
        if not is_host(scene.seen):
            return [("↑↓", _("move")), ("e", _("react")), ("=", _("scores")), ("c-c", _("leave"))]
        company = [] if scene.practice else [("g", _("guests")), ("t", _("rename"))]
        hints = [("↑↓", _("move")), ("←→", _("change")), ("s", _("seats")), *company]
        return [*hints, ("=", _("scores")), ("c-c", _("leave"))]

    def _draw_way_in(self, canvas: Canvas, cloth: Rect) -> None:
        room = self._scene.seen.room
        if self._scene.practice:
            canvas.centre(cloth, cloth.y, _("Practice"), "accent")
            canvas.centre(cloth, cloth.y + 2, _(words_for(room.settings.game).blurb))
            return
        lines: list[list[Span]] = [
            [(_("Friends run lanplay and pick") + " ", "dim"), (room.settings.title, "strong")],
            [(_("Room code") + " ", "dim"), (room.code, "accent")]
            if room.code
            else [(_("The room is open: it needs no code."), "dim")],
        ]
        if code := self._scene.return_code:
            lines = [
                [(room.settings.title, "strong")],
                [(_("Your return code") + " ", "dim"), (code, "accent")],
                [(_("If you drop, connect again with it as the password."), "dim")],
            ]
        if room.locked:
            lines[0] = [(_("The room is locked: nobody new can come in."), "bad")]
        if self._scene.addresses:
            command = f"lanplay join {self._scene.addresses[0]}"
            lines.append([(_("Not listed?") + " ", "dim"), (command, "strong")])
        large = banner(room.code) if room.code and not canvas.look.ascii else []
        x = cloth.x
        if large and len(large[0]) + 3 + max(map(width_of, lines[1:])) <= cloth.width:
            for y, row in enumerate(large, cloth.y):
                x = canvas.put(cloth.x, y, row, "accent") + 3
        for y, line in enumerate(lines, cloth.y):
            canvas.put(x, y, cut(line, cloth.right - x))

    def _draw_seats(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, title=_("Seats"))
        canvas.region(box, "s")
        inside = box.inset(2, 1)
        for number, player in enumerate(self._scene.seen.room.seats[: inside.height], 1):
            name: Span = (player.name, "dim" if player.bot else "strong")
            line = inside._replace(y=box.y + number, height=1)
            _draw_entry(canvas, line, (str(number), "dim"), name, self._role(player))

    def _role(self, player: Player) -> str:
        free = player.bot and not self._scene.practice
        return _("bot, seat is free") if free else role(self._scene.seen, player)

    def _draw_nearby(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, title=_("Players nearby"))
        inside, nearby = box.inset(2, 1), self._scene.nearby
        if self._first_nearby >= len(nearby):
            self._first_nearby = 0
        shown = nearby[self._first_nearby :][: min(inside.height, 9)]
        self._listed = {str(number): player for number, player in enumerate(shown, 1)}
        for y, (key, player) in enumerate(self._listed.items(), inside.y):
            note = invite_status(self._scene, player)
            line = inside._replace(y=y, height=1)
            _draw_entry(canvas, line, (key, "key"), (player.name, "plain"), note)
            canvas.region(line, key)
        if len(shown) < len(nearby):
            canvas.button(inside.x, inside.bottom, "m", _("more"))
        if not nearby:
            text = _("Friends with lanplay open appear here.")
            for y, part in enumerate(wrap(text, inside.width)[: inside.height], inside.y):
                canvas.put(inside.x, y, part, "dim")

    def _draw_start(self, canvas: Canvas, rect: Rect, refusal: str) -> None:
        seen, focused = self._scene.seen, self._menu.focused
        trouble = self._crowding or refusal or self._scene.message
        note = trouble or (focused.help if focused else "")
        for y, line in enumerate(wrap(note, rect.width)[:2], rect.y):
            canvas.put(rect.x, y, line, "bad" if trouble else "dim")
        if is_host(seen):
            canvas.button(rect.x, rect.bottom - 1, "enter", _("Start the game"), primary=True)
        else:
            waiting = _("Waiting for {name} to start the game…").format(
                name=shorten(seen.host_name, 20)
            )
            canvas.put(rect.x, rect.bottom - 1, waiting, "accent")


def _draw_entry(canvas: Canvas, line: Rect, number: Span, name: Span, note: str) -> None:
    x = canvas.put(line.x, line.y, [number]) + 2
    edge = canvas.put_right(line.right, line.y, note, "dim")
    canvas.put(x, line.y, shorten(name[0], edge - x - 1), name[1])
