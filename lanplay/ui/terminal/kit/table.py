"""What a game's table implements, and the pieces that every table draws."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import ClassVar, NamedTuple

from lanplay.client.models import Model, SeatModel, Table
from lanplay.client.text import Line
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, Span, Text, cut, shorten, width_of
from lanplay.ui.terminal.kit.keys import Hints, UseOffer
from lanplay.ui.terminal.kit.spans import spans


class TableView(ABC):
    """One game's table. It lasts as long as the game is played, so it can keep a cursor.

    The frame draws the header and the footer, and takes the keys in ROOM_KEYS. Between rounds it
    also takes Enter, and covers the canvas's last row. In a replay the page is a ReplayModel.
    """

    KEYS: ClassVar[Mapping[str, str]]
    """The key for each of the game's offers."""
    KEY_HELP: ClassVar[Sequence[tuple[str, str]]]
    """For the help: keys and their meaning, which is marked with N_."""

    HOW: ClassVar[str] = ""
    """For the teacher: how a move is made with the keys. It is marked with N_."""

    def __init__(self, use: UseOffer) -> None:
        self.use = use

    @property
    def typing(self) -> bool:
        """Whether a box is open, to which every character and any paste must go."""
        return False

    def spells_move(self, text: str) -> bool:
        """Whether a player may have typed these characters in one go, to make one move."""
        return False

    def update(self, model: Model, table: Table) -> None:  # noqa: B027
        """Hear of each new model, even under a panel, and even from within `use`."""

    @abstractmethod
    def draw(self, canvas: Canvas, model: Model, table: Table) -> None:
        """Draw on a canvas of the table's own, at least 79 by 21, dealt or not.

        That includes the note while a round is in play, and a question about a move.
        """

    @abstractmethod
    def key(self, key: str, model: Model, table: Table) -> None:
        """A character in lower case (Space is " "), or a name: enter, escape, tab, s-tab,
        backspace, delete, left, right, up, down, home, end, wheel-up, wheel-down.
        """

    def paste(self, text: str) -> None:  # noqa: B027
        """Only while `typing`."""

    def mouse(self, mouse: Mouse, model: Model, table: Table) -> None:  # noqa: B027
        """A click or a drag on a region whose target is not a key."""

    @abstractmethod
    def footer(self, model: Model, table: Table) -> Hints:
        """Keys and what they do, most useful first. A single key can be clicked."""

    def spans(self, line: Line) -> list[Span]:
        return spans(line, self.KEYS)


def view_of(game: str) -> type[TableView]:
    """A game's folder is loaded when it is first needed."""
    view: type[TableView] = import_module(f"lanplay.ui.terminal.{game}.table").TABLE
    return view


def text_margin(canvas: Canvas) -> int:
    """On a wide screen, text and buttons stay near the cards."""
    return max(1, (canvas.width - 120) // 2)


def draw_chat(canvas: Canvas, y: int, table: Table) -> None:
    """The quotes keep what a player types from passing for the dealer's word."""
    if table.chat:
        left = text_margin(canvas)
        said = shorten(str(table.chat), canvas.width - 2 * left - 2)
        end = canvas.put(left, y, f"“{said}”", "strong")
        canvas.region(Rect(left, y, end - left, 1), "/")


class Place(NamedTuple):
    """Where another player's details go."""

    seat: int
    rect: Rect
    side: str  # left, top or right


# How many others sit to the left, at the top and to the right.
_SIDES = ((0, 1, 0), (1, 0, 1), (1, 1, 1), (1, 2, 1), (1, 3, 1), (2, 2, 2), (2, 3, 2), (2, 4, 2),
          (2, 5, 2))  # fmt: skip


def lay_table(
    area: Rect, seats: int, me: int | None, top_rows: int, side_rows: int = 4
) -> tuple[Rect, list[Place]]:
    """The felt, and the other seats clockwise round it from my left. I sit below `area`.

    A spectator sees every seat placed.
    """
    others = list(range(seats)) if me is None else [(me + n) % seats for n in range(1, seats)]
    left, top, right = _SIDES[len(others) - 1]
    if len(others) == 1 and not top_rows:
        left, top = 1, 0
    margin = max(18, area.width // 5)
    felt = Rect(area.x + margin, area.y + top_rows, area.width - 2 * margin, area.height - top_rows)
    lefts = _stack(area.x + 1, margin - 2, felt, left, side_rows)[::-1]
    rights = _stack(felt.right + 1, margin - 2, felt, right, side_rows)
    rects = lefts + _spread(area, top_rows, top) + rights
    sides = ["left"] * left + ["top"] * top + ["right"] * right
    return felt, list(map(Place, others, rects, sides))


def _stack(x: int, width: int, felt: Rect, count: int, rows: int) -> list[Rect]:
    share = felt.height // max(count, 1)
    height = min(share, rows)
    top = felt.y + (share - height) // 2
    return [Rect(x, top + n * share, width, height) for n in range(count)]


def _spread(area: Rect, rows: int, count: int) -> list[Rect]:
    share = min(area.width // max(count, 1), 40)
    left = area.x + (area.width - share * count) // 2
    return [Rect(left + n * share, area.y, share - 1, rows) for n in range(count)]


def draw_felt(canvas: Canvas, felt: Rect) -> Rect:
    """Returns the cloth inside the rim."""
    canvas.fill(felt, "felt")
    canvas.box(felt, "rim")
    return felt.inset(1, 1)


def draw_place(canvas: Canvas, place: Place, lines: Sequence[Text]) -> None:
    """Write a seat's lines, hugging the felt, as many as fit."""
    rect = place.rect
    for y, line in zip(range(rect.y, rect.bottom), lines, strict=False):
        if place.side == "top":
            canvas.centre(rect, y, line)
        elif place.side == "left":
            canvas.put_right(rect.right, y, cut(line, rect.width))
        else:
            canvas.put(rect.x, y, cut(line, rect.width))


def name_tag(seat: SeatModel, width: int) -> list[Span]:
    """A name within so many cells, marked if it is a bot's, absent or to act."""
    mark = "▸ " if seat.to_act else ""
    room, least = width - len(mark), width_of(seat.name) if seat.bot else 3
    roomy = width_of(seat.name + seat.long_note) + 3 <= width  # to act or not
    note = seat.long_note if roomy and seat.long_note else seat.note
    note = f" {note}" if note and least + 1 + width_of(note) <= room else ""
    name = shorten(seat.name, room - width_of(note))
    return [(mark + name, "accent" if seat.to_act else "strong"), (note, "dim")]
