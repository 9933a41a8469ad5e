"""The first screen: learn, practise, host, or join a room nearby."""

from functools import partial

from msgspec.structs import replace

from lanplay.client.models import HomeModel, Model
from lanplay.client.offers import Offer, nothing
from lanplay.i18n import _
from lanplay.ui.terminal.home.logo import LETTERED_ROWS, LOGO_ROWS, SMALL_LOGO_ROWS, draw_logo
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of, wrap
from lanplay.ui.terminal.kit.keys import UseOffer, button_width
from lanplay.ui.terminal.kit.menu import Menu, Row
from lanplay.ui.terminal.kit.page import Page, draw_footer, draw_header

COLUMNS = 72
ROW_MARGINS = 11  # the marker, the key and the gaps
GAME_ROWS = 3
NOTE_ROWS = 2
_KEYS = {"rename": "n", "preferences": "p", "standings": "=", "history": "l", "rules": "?"}


class Home(Page[HomeModel]):
    """Up and Down pass through every row, column by column. Left and Right cross over."""

    def __init__(self, use: UseOffer) -> None:
        super().__init__(use)
        self._menu = Menu(use)

    def update(self, model: Model) -> None:
        super().update(model)
        self._above = [Row(offer, ink="accent") for offer in self.page.ways_back]
        self._menu.columns = [[Row(offer) for offer in game] for game in self.page.games]
        looking = Offer("", "   " + _("Looking… A friend's room appears here."), nothing)
        self._below = list(map(_room_row, self.page.rooms)) or [Row(looking, ink="dim")]
        self._below += [Row(offer, "j") for offer in model.offers if offer.id == "join_by"]
        games = [row for column in self._menu.columns for row in column]
        self._menu.rows = self._above + games + self._below

    def key(self, key: str) -> None:
        focused, rooms = self._menu.focused, self.page.rooms
        if offer := self.offered(_KEYS, key):
            self.take(offer)
        elif key == "w" and focused and focused.offer.id == "join":
            self.use("watch", focused.offer.arg)
        elif key == "w" and len(rooms) == 1:
            self.use("watch", rooms[0].arg)
        else:
            self._menu.key(key)

    def draw(self, canvas: Canvas) -> None:
        page = self.page
        self._draw_frame(canvas)
        column = canvas.area.inset(0, 1).centred(COLUMNS, min(canvas.height - 3, 26))
        message = str(self.model.note) or page.message
        notes = wrap(message or self._help(), column.width - 4)[: 4 if message else NOTE_ROWS]
        listed, above = len(self._below), len(self._above) + bool(self._above)
        spare = column.height - GAME_ROWS - max(len(notes), NOTE_ROWS) - 4 - bool(page.missions)
        spare -= above
        gap = int(LOGO_ROWS + listed <= spare)  # the blank row under the logo is the first to go
        spare += 1 - gap
        logo_rows = min(LOGO_ROWS, spare - listed)
        if logo_rows < LETTERED_ROWS:
            logo_rows = SMALL_LOGO_ROWS
        draw_logo(canvas, column.rows(0, logo_rows))
        self._menu.draw(canvas, column.rows(logo_rows + gap, above), self._above)
        games = column.rows(logo_rows + gap + above, GAME_ROWS)
        self._menu.draw_columns(canvas, games)
        canvas.put(column.x + 2, games.bottom + 1, _("Rooms nearby"), "strong")
        rooms = games.rows(GAME_ROWS + 2, min(listed, spare - logo_rows))
        self._draw_rooms(canvas, rooms)
        under = rooms.inset(2, 0).rows(rooms.height + 1, len(notes))
        canvas.put_lines(under, notes, "accent" if message else "dim")
        if page.missions:
            last = column.rows(column.height - 1)
            canvas.put_lines(last.inset(2, 0), [page.missions], "good")
            canvas.region(last, "=")

    def _help(self) -> str:
        row = self._menu.focused
        joins = row and row.offer.id == "join" and row.offer.primary
        return self._menu.help + (" " + _("Press Enter to play, or w to watch.") if joins else "")

    def _draw_rooms(self, canvas: Canvas, rect: Rect) -> None:
        for row, line in self._menu.draw(canvas, rect, self._below):
            if row.offer.id == "join":
                x = canvas.put_right(line.right - 1, line.y, _("[watch]"), "dim")
                watch = partial(self.use, "watch", row.offer.arg)
                canvas.region(Rect(x, line.y, line.right - x, 1), watch)

    def _draw_frame(self, canvas: Canvas) -> None:
        draw_header(canvas, "lanplay", [], "")
        x = canvas.width - button_width("n", _("change name")) - 2
        canvas.put(canvas.button(x, 0, "n", _("change name")), 0, " ")
        you = _("You are {name}").format(name=self.page.name)
        canvas.put_right(x, 0, f" {shorten(you, canvas.width // 2)} ")
        hints = [("?", _("rules")), ("p", _("preferences"))]
        if self.model.offer("history"):
            hints += [("=", _("leaderboard")), ("l", _("past rounds"))]
        hints += [("enter", _("choose")), ("↑↓", _("move"))]
        draw_footer(canvas, hints, [("c-c", _("quit"))])


def _room_row(room: Offer) -> Row:
    facts = f"{room.value} " + " " * width_of(_("[watch]"))
    title = shorten(room.label, COLUMNS - ROW_MARGINS - width_of(facts))
    key = room.arg if len(room.arg) == 1 else ""
    return Row(replace(room, label=title, value=facts), key, "plain" if room.primary else "bad")


PAGE = Home
