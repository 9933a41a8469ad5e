"""The first screen: practise, host, or join a room nearby."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.nearby import NearbyRoom
from lanplay.ui.canvas import SQUARE, Canvas, Rect, wrap
from lanplay.ui.catalog import FOLDERS, words_for
from lanplay.ui.scenes import (
    AnswerInvitation,
    CancelJoin,
    HomeScene,
    HostRoom,
    Intent,
    Join,
    Practise,
    Quit,
    Rename,
)
from lanplay.ui.table import draw_felt
from lanplay.ui.theme import SUIT_INKS
from lanplay.ui.widgets.dialogs import Choice, Prompt, Question
from lanplay.ui.widgets.field import Field
from lanplay.ui.widgets.menu import Menu, Row
from lanplay.ui.widgets.page import Dialog, Page, draw_footer, draw_header
from lanplay.ui.words import SUIT_GLYPHS, game_title
from protocol.messages import VERSION
from protocol.text import NAME_CHARS

LOGO = "LANPLAY"
TYPED_CHARS = 80


class Home(Page):
    def __init__(self, scene: HomeScene, send: Callable[[Intent], None]) -> None:
        self._scene, self._send = scene, send
        self._menu = Menu(self._rows)
        self._asked: Dialog | None = None  # opened by the scene, rather than by the player
        self._asked_about: object = None

    def update(self, scene: HomeScene) -> None:
        self._scene = scene
        if self.dialog is None:
            self._asked_about = None  # a wrong code can bring back the very same question

    def _ask_if_due(self) -> None:
        """The scene's question waits for any dialog that the player opened."""
        scene = self._scene
        about = (scene.joining, scene.needs) if scene.joining else scene.invitation
        if about != self._asked_about and self.dialog in (None, self._asked):
            self._asked, self._asked_about = self._question(), about
            self.open(self._asked)

    def _question(self) -> Dialog | None:
        scene = self._scene
        if scene.joining:
            return self._about_joining(scene.joining)
        if scene.invitation is None:
            return None
        room = scene.invitation.room
        text = _("{host} invites you to play {game} in “{room}”.")
        return Question(
            _("An invitation"),
            text.format(host=room.host, game=game_title(room.game), room=room.title),
            Choice("y", _("Sit down"), partial(self._send, AnswerInvitation(True))),
            Choice("n", _("No, thanks"), partial(self._send, AnswerInvitation(False))),
        )

    def _about_joining(self, join: Join) -> Dialog:
        title = join.where if isinstance(join.where, str) else join.where.title
        cancel = Choice("escape", _("Cancel"), partial(self._send, CancelJoin()))
        match self._scene.needs:
            case "code":
                return Prompt(
                    title,
                    self._scene.message or _("Type the room's code. It is on the host's screen."),
                    Field("", TYPED_CHARS),
                    lambda code: self._send(replace(join, code=code)),
                    cancel.action,
                )
            case "watch":
                watch = Choice("enter", _("Watch"), partial(self._send, replace(join, watch=True)))
                return Question(title, _("Every seat is taken. You can watch."), watch, cancel)
            case None:
                return Question(title, _("Connecting…"), cancel)

    def _rows(self) -> list[Row]:
        rows = [row for game in FOLDERS for row in self._game_rows(game)]
        rows += [Row("gap", ""), Row("nearby", _("Rooms nearby"), ink="strong")]
        rows += [self._room_row(room, number) for number, room in enumerate(self._scene.rooms, 1)]
        if not self._scene.rooms:
            rows.append(Row("none", "   " + _("Looking… A friend's room appears here."), ink="dim"))
        hint = _("For a room that is not listed. The host's screen shows its address.")
        return [
            *rows,
            Row("join", _("Join by title or address"), "", hint, self._ask_where, key="j"),
        ]

    def _game_rows(self, game: str) -> list[Row]:
        title, blurb = game_title(game), _(words_for(game).blurb)
        practise, host = partial(self._send, Practise(game)), partial(self._send, HostRoom(game))
        return [
            Row(
                f"play {game}",
                _("Practise {game}").format(game=title),
                _("against bots"),
                blurb,
                practise,
            ),
            Row(
                f"host {game}",
                _("Host {game}").format(game=title),
                _("for friends on this network"),
                blurb,
                host,
            ),
        ]

    def _room_row(self, room: NearbyRoom, number: int) -> Row:
        hint = _("Hosted by {host}.").format(host=room.host)
        if not room.reachable:
            state = _("unreachable")
            hint = _("This room is announced but does not answer. A firewall may be in the way.")
        elif room.version != VERSION:
            state = _("another version")
        else:
            state = _("playing") if room.playing else _("waiting")
        return Row(
            f"room {room.id}",
            room.title,
            f"{game_title(room.game)} · {room.players}/{room.seats} · {state}",
            hint,
            partial(self._send, Join(room)),
            key=str(number) if number < 10 else "",
            ink="plain" if room.reachable else "bad",
        )

    def _ask_where(self) -> None:
        text = _("Type the room's title, or the address on the host's screen.")
        field = Field("", TYPED_CHARS)
        self.open(Prompt(_("Join a room"), text, field, lambda where: self._send(Join(where))))

    def key(self, key: str) -> None:
        if key == "n":
            text, field = _("What should friends call you?"), Field(self._scene.name, NAME_CHARS)
            self.open(Prompt(_("Your name"), text, field, lambda name: self._send(Rename(name))))
        else:
            self._menu.key(key)

    def interrupt(self) -> None:
        self._send(Quit())

    def draw(self, canvas: Canvas) -> None:
        self._ask_if_due()
        draw_header(canvas, "lanplay", [], _("You are {name}").format(name=self._scene.name))
        column = canvas.area.inset(0, 1).centred(72, min(canvas.height - 3, 24))
        _draw_logo(canvas, column._replace(height=8))
        focused = self._menu.focused
        message = "" if self._scene.joining else self._scene.message
        notes = wrap(message or (focused.help if focused else ""), column.width - 4)[:4]
        rows = min(len(self._rows()), column.height - 10 - max(len(notes), 2))
        menu = Rect(column.x, column.y + 9, column.width, rows)
        self._menu.draw(canvas, menu)
        for y, line in enumerate(notes, menu.bottom + 1):
            canvas.put(column.x + 2, y, line, "accent" if message else "dim")
        hints = [("↑↓", _("move")), ("enter", _("choose")), ("n", _("change your name"))]
        draw_footer(canvas, hints, [("c-c", _("quit"))])


def _draw_logo(canvas: Canvas, rect: Rect) -> None:
    cloth = draw_felt(canvas, rect)
    left = cloth.centred(len(LOGO) * 6 + 1, 1).x
    for place, letter in enumerate(LOGO):
        in_play = place >= LOGO.index("P")
        card = Rect(left + place * 6 + 2 * in_play, cloth.y + (not in_play), 5, 4)
        canvas.fill(card, "picked" if in_play else "face")
        canvas.box(card, "edge", SQUARE)
        canvas.put(card.x + 1, card.y + 1, letter, SUIT_INKS[place % 4])
        canvas.put(card.x + 2, card.y + 2, SUIT_GLYPHS[place % 4], SUIT_INKS[place % 4])
    canvas.centre(cloth, cloth.bottom - 1, _("A card room for friends on one network"), "dim")
