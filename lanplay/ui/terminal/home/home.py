"""The first screen: learn, practise, host, or join a room nearby."""

from collections.abc import Callable
from functools import partial
from itertools import count

from msgspec.structs import replace

from lanplay.i18n import _
from lanplay.net.nearby import NearbyRoom
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of, wrap
from lanplay.client.catalog import FOLDERS, words_for
from lanplay.ui.terminal.home.logo import LETTERED_ROWS, LOGO_ROWS, SMALL_LOGO_ROWS, draw_logo
from lanplay.ui.preferences import PreferencesDialog
from lanplay.client.scenes import (
    AnswerInvitation,
    CancelJoin,
    GoBack,
    HomeScene,
    HostRoom,
    Intent,
    Join,
    Practise,
    Quit,
    Rename,
)
from lanplay.ui.sheets import help_pager
from lanplay.client.room.trouble import WAYS_BACK, way_back
from lanplay.ui.terminal.home.columns import ColumnMenu
from lanplay.ui.terminal.kit.dialogs import Choice, Prompt, Question
from lanplay.ui.terminal.kit.field import Field
from lanplay.ui.terminal.kit.menu import Row
from lanplay.ui.terminal.kit.page import Dialog, Page, draw_footer, draw_header
from lanplay.client.words import game_title
from protocol.messages import VERSION, RoomState
from protocol.text import NAME_CHARS

COLUMNS = 72
ROW_MARGINS = 11  # the marker, the key and the gaps
GAME_ROWS = 3
NOTE_ROWS = 2
TYPED_CHARS = 80


class Home(Page):
    def __init__(self, scene: HomeScene, send: Callable[[Intent], None]) -> None:
        self._scene, self._send = scene, send
        self._menu = ColumnMenu(
            self._ways_back, lambda: list(map(self._game_rows, FOLDERS)), self._room_rows
        )
        self._numbers: dict[str, int] = {}  # by room, so that a key never changes its meaning
        self._missions = ""
        self._asked: Dialog | None = None  # opened by the scene, rather than by the player
        self._asked_about: object = None

    def update(self, scene: HomeScene) -> None:
        self._scene = scene
        self._missions = _missions(scene)
        self._numbers = _numbered(self._numbers, [room.id for room in scene.rooms])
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

    def _ways_back(self) -> list[Row]:
        hint = _("This table was interrupted. Go on from where it stood.")
        return [
            Row(
                f"back {room.id}",
                way_back(room),
                _progress(room),
                hint,
                partial(self._send, GoBack(room.id)),
                ink="accent",
            )
            for room in self._scene.interrupted[:WAYS_BACK]
        ]

    def _room_rows(self) -> list[Row]:
        rooms = sorted(self._scene.rooms, key=lambda room: self._numbers[room.id])
        rows = [self._room_row(room, self._numbers[room.id]) for room in rooms]
        if not self._scene.rooms:
            rows.append(Row("none", "   " + _("Looking… A friend's room appears here."), ink="dim"))
        hint = _("For a room that is not listed. The host's screen shows its address.")
        return [
            *rows,
            Row("join", _("Join by title or address"), "", hint, self._ask_where, key="j"),
        ]

    def _game_rows(self, game: str) -> list[Row]:
        def row(label: str, hint: str, intent: Intent) -> Row:
            label = label.format(game=game_title(game))
            hint = f"{hint} {_(words_for(game).blurb)}"
            return Row(repr(intent), label, "", hint, partial(self._send, intent))

        return [
            row(_("Practise {game}"), _("Play against bots."), Practise(game)),
            row(_("Host {game}"), _("Open a room for friends on this network."), HostRoom(game)),
            row(_("Learn {game}"), _("Play a first round with a guide."), Practise(game, True)),
        ]

    def _room_row(self, room: NearbyRoom, number: int) -> Row:
        hint = _("Hosted by {host}. Press Enter to play, or w to watch.").format(host=room.host)
        if not room.reachable:
            state = _("unreachable")
            hint = _("This room is announced but does not answer. A firewall may be in the way.")
        elif room.version != VERSION:
            state = _("another version")
        else:
            state = _("playing") if room.playing else _("waiting")
        facts = f"{game_title(room.game)} · {room.players}/{room.seats} · {state} "
        facts += " " * width_of(_watch_label())
        return Row(
            room.id,
            shorten(room.title, COLUMNS - ROW_MARGINS - width_of(facts)),
            facts,
            hint,
            partial(self._send, Join(room)),
            key=str(number) if number < 10 else "",
            ink="plain" if room.reachable else "bad",
        )

    def _ask_where(self) -> None:
        text = _("Type the room's title, or the address on the host's screen.")
        field = Field("", TYPED_CHARS)
        self.open(Prompt(_("Join a room"), text, field, lambda where: self._send(Join(where))))

    def _ask_name(self) -> None:
        text, field = _("What should friends call you?"), Field(self._scene.name, NAME_CHARS)
        self.open(Prompt(_("Your name"), text, field, lambda name: self._send(Rename(name))))

    def _ask_which_rules(self) -> None:
        def show(game: str) -> None:
            self.open(help_pager(game))

        games = [
            Choice(str(number), game_title(game), partial(show, game))
            for number, game in enumerate(FOLDERS, 1)
        ]
        self.open(Question(_("Rules"), _("Which game?"), *games, Choice("escape", _("Cancel"))))

    def _watch(self) -> None:
        """The room in focus, or else the only one."""
        rooms, focused = self._scene.rooms, self._menu.focused
        for room in rooms:
            if len(rooms) == 1 or (focused and focused.id == room.id):
                self._send(Join(room, watch=True))

    def key(self, key: str) -> None:
        archive = self._scene.archive
        match key:
            case "n":
                self._ask_name()
            case "?":
                self._ask_which_rules()
            case "p":
                self.open(PreferencesDialog(self._scene.preferences, self._send))
            case "w":
                self._watch()
            case "=" if archive is not None:
                from lanplay.ui.leaderboard import Leaderboard

                self.open(Leaderboard(archive, None))
            case "l" if archive is not None:
                from lanplay.ui.replay import History

                self.open(History(archive))
            case _:
                self._menu.key(key)

    def interrupt(self) -> None:
        self._send(Quit())

    def draw(self, canvas: Canvas) -> None:
        self._ask_if_due()
        self._draw_frame(canvas)
        column = canvas.area.inset(0, 1).centred(COLUMNS, min(canvas.height - 3, 26))
        focused = self._menu.focused
        message = "" if self._scene.joining else self._scene.message
        notes = wrap(message or (focused.help if focused else ""), column.width - 4)
        notes = notes[: 4 if message else NOTE_ROWS]
        listed = len(self._room_rows())
        spare = column.height - GAME_ROWS - max(len(notes), NOTE_ROWS) - 4 - bool(self._missions)
        ways = len(self._ways_back())
        above = ways + bool(ways)
        spare -= above
        gap = int(LOGO_ROWS + listed <= spare)  # the blank row under the logo is the first to go
        spare += 1 - gap
        logo_rows = min(LOGO_ROWS, spare - listed)
        if logo_rows < LETTERED_ROWS:
            logo_rows = SMALL_LOGO_ROWS
        draw_logo(canvas, column._replace(height=logo_rows))
        self._menu.draw_above(canvas, column._replace(y=column.y + logo_rows + gap))
        games = column._replace(y=column.y + logo_rows + gap + above, height=GAME_ROWS)
        self._menu.draw_columns(canvas, games)
        canvas.put(column.x + 2, games.bottom + 1, _("Rooms nearby"), "strong")
        rooms = column._replace(y=games.bottom + 2, height=min(listed, spare - logo_rows))
        self._draw_rooms(canvas, rooms)
        for y, line in enumerate(notes, rooms.bottom + 1):
            canvas.put(column.x + 2, y, line, "accent" if message else "dim")
        if self._missions:
            missions = shorten(self._missions, column.width - 4)
            canvas.put(column.x + 2, column.bottom - 1, missions, "good")
            canvas.region(column._replace(y=column.bottom - 1, height=1), "=")

    def _draw_rooms(self, canvas: Canvas, rect: Rect) -> None:
        lines = self._menu.draw_below(canvas, rect)
        for room in self._scene.rooms:
            if line := lines.get(room.id):
                x = canvas.put_right(line.right - 1, line.y, _watch_label(), "dim")
                watch = partial(self._send, Join(room, watch=True))
                canvas.region(Rect(x, line.y, line.right - x, 1), watch)

    def _draw_frame(self, canvas: Canvas) -> None:
        draw_header(canvas, "lanplay", [], "")
        rename = _("change name")
        x = canvas.width - width_of(f"[n {rename}]") - 2
        canvas.put(canvas.button(x, 0, "n", rename), 0, " ")
        you = _("You are {name}").format(name=self._scene.name)
        canvas.put_right(x, 0, f" {shorten(you, canvas.width // 2)} ")
        hints = [("?", _("rules")), ("p", _("preferences"))]
        if self._scene.archive is not None:
            hints += [("=", _("leaderboard")), ("l", _("past rounds"))]
        hints += [("enter", _("choose")), ("↑↓", _("move"))]
        draw_footer(canvas, hints, [("c-c", _("quit"))])


def _numbered(numbers: dict[str, int], ids: list[str]) -> dict[str, int]:
    """A vanished room's number is given to another only once the digits have run out."""
    fits = len(numbers.keys() | ids) < 10
    kept = {id: number for id, number in numbers.items() if fits or id in ids}
    free = (number for number in count(1) if number not in kept.values())
    return kept | {id: next(free) for id in ids if id not in kept}


def _progress(room: RoomState) -> str:
    game = room.settings.game
    parts = [] if room.port is None else [game_title(game)]
    if room.settled:
        parts.append(words_for(game).rounds.count(room.settled))
    return " · ".join(parts)


def _watch_label() -> str:
    return _("[watch]")


def _missions(scene: HomeScene) -> str:
    if scene.archive is None:
        return ""
    from lanplay.ui.missions import mission_line

    return mission_line(scene.archive)
