"""Before the first deal: how to get in, who is here, and what will be played."""

from collections.abc import Callable

from lanplay.i18n import N_, _
from lanplay.nearby import NearbyPlayer
from lanplay.ui.canvas import Canvas, Rect, Span, cut, shorten, width_of, wrap
from lanplay.ui.catalog import words_for
from lanplay.ui.scenes import Intent, Invite, RoomScene
from lanplay.ui.settings import SettingsForm
from lanplay.ui.table import draw_felt
from lanplay.ui.widgets.banner import banner
from lanplay.ui.widgets.menu import Menu, Row
from lanplay.ui.widgets.page import draw_footer
from lanplay.ui.words import refusal_text
from protocol.messages import Configure, Deal, Player, Settings

_INVITED = {"sent": N_("invited"), "declined": N_("declined"), "failed": N_("no answer")}


class Lobby:
    def __init__(self, scene: RoomScene, send: Callable[[Intent], None]) -> None:
        self._scene, self._send = scene, send
        self._settings = scene.seen.room.settings  # ahead of the room's, while a change travels
        self._menu = Menu(self._rows)
        self._first_nearby = 0
        self._listed: dict[str, NearbyPlayer] = {}  # by key, as last drawn

    def update(self, scene: RoomScene) -> None:
        if scene.seen.room.settings != self._scene.seen.room.settings or scene.seen.refused:
            self._settings = scene.seen.room.settings
        self._scene = scene

    def _rows(self) -> list[Row]:
        return SettingsForm(
            self._settings, self._change if self._scene.seen.hosting else None
        ).rows()

    def _change(self, settings: Settings) -> None:
        self._settings = settings
        self._send(Configure(settings))

    def key(self, key: str) -> None:
        if not self._scene.seen.hosting:
            return
        if key == "enter":
            self._send(Deal())
        elif key in self._listed:
            self._send(Invite(self._listed[key]))
        elif key == "m":
            self._first_nearby += len(self._listed)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        scene, seen = self._scene, self._scene.seen
        area = canvas.area.inset(0, 1).centred(
            min(canvas.width - 2, 100), min(canvas.height - 3, 28)
        )
        self._draw_way_in(canvas, draw_felt(canvas, area._replace(height=5)).inset(2, 0))
        left = Rect(area.x, area.y + 5, area.width * 9 // 20, area.height - 8)
        right = Rect(left.right + 1, left.y, area.width - left.width - 1, left.height)
        if seen.hosting and not scene.practice:
            self._draw_seats(canvas, left._replace(height=len(seen.room.seats) + 2))
            y = min(left.y + len(seen.room.seats) + 2, left.bottom - 3)  # they may share an edge
            self._draw_nearby(canvas, left._replace(y=y, height=left.bottom - y))
        else:
            self._draw_seats(canvas, left)
        canvas.box(right, title=_("Settings"))
        self._menu.draw(canvas, right.inset(1, 1))
        self._draw_start(canvas, Rect(area.x + 1, right.bottom, area.width - 2, 3))
        hints = [("↑↓", _("move")), ("←→", _("change"))] if seen.hosting else []
        if seen.hosting and not scene.practice:
            hints.append(("t", _("rename the room")))
        draw_footer(canvas, hints, [("?", _("rules")), ("c-c", _("leave"))])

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
        inside = box.inset(2, 1)
        for number, player in enumerate(self._scene.seen.room.seats[: inside.height], 1):
            name: Span = (player.name, "dim" if player.bot else "strong")
            line = inside._replace(y=box.y + number, height=1)
            _draw_entry(canvas, line, (str(number), "dim"), name, self._role(player))

    def _role(self, player: Player) -> str:
        seen = self._scene.seen
        if player.bot:
            return _("bot") if self._scene.practice else _("bot, seat is free")
        if player.id == seen.me:
            return _("you")
        if not player.connected:
            return _("offline")
        return _("host") if player.id == seen.room.host else ""

    def _draw_nearby(self, canvas: Canvas, box: Rect) -> None:
        canvas.box(box, title=_("Players nearby"))
        inside, nearby = box.inset(2, 1), self._scene.nearby
        if self._first_nearby >= len(nearby):
            self._first_nearby = 0
        shown = nearby[self._first_nearby :][: min(inside.height, 9)]
        self._listed = {str(number): player for number, player in enumerate(shown, 1)}
        for y, (key, player) in enumerate(self._listed.items(), inside.y):
            status = self._scene.invited.get(player.id)
            note = _(_INVITED[status]) if status else _("[invite]")
            line = inside._replace(y=y, height=1)
            _draw_entry(canvas, line, (key, "key"), (player.name, "plain"), note)
            canvas.region(line, key)
        if len(shown) < len(nearby):
            canvas.button(inside.x, inside.bottom, "m", _("more"))
        if not nearby:
            text = _("Friends with lanplay open appear here.")
            for y, part in enumerate(wrap(text, inside.width)[: inside.height], inside.y):
                canvas.put(inside.x, y, part, "dim")

    def _draw_start(self, canvas: Canvas, rect: Rect) -> None:
        seen, focused = self._scene.seen, self._menu.focused
        trouble = self._scene.message
        if seen.refused:
            trouble = refusal_text(seen.room.settings.game, seen.refused.refusal)
        note = trouble or (focused.help if focused else "")
        for y, line in enumerate(wrap(note, rect.width)[:2], rect.y):
            canvas.put(rect.x, y, line, "bad" if trouble else "dim")
        if seen.hosting:
            canvas.button(rect.x, rect.bottom - 1, "enter", _("Start the game"), primary=True)
        else:
            waiting = _("Waiting for {name} to start the game…").format(name=seen.host_name)
            canvas.put(rect.x, rect.bottom - 1, waiting, "accent")


def _draw_entry(canvas: Canvas, line: Rect, number: Span, name: Span, note: str) -> None:
    x = canvas.put(line.x, line.y, [number]) + 2
    edge = canvas.put_right(line.right, line.y, note, "dim")
    canvas.put(x, line.y, shorten(name[0], edge - x - 1), name[1])
