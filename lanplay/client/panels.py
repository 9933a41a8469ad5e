"""A panel opens over a page: a menu, a form, or something to read. One drawing serves them all."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards import Cards
from lanplay.client.offers import Offer
from lanplay.client.text import NOTHING, Line, Tone


class Example(Struct, frozen=True, tag="example"):
    cards: Cards
    caption: str


class Controls(Struct, frozen=True, tag="controls"):
    """Here a face explains its own keys, commands or gestures."""

    of: Literal["game", "room"]
    game: str
    lacks: tuple[str, ...] = ()  # offers that this table never makes


class GridRow(Struct, frozen=True):
    rank: str
    name: str
    figures: tuple[str, ...]  # the last matters most; a narrow face drops those just before it
    tone: Tone = "plain"  # of the last figure
    mine: bool = False
    tag: str = ""  # follows the name, and is never cut off


class Grid(Struct, frozen=True, tag="grid"):
    heading: GridRow
    rows: tuple[GridRow, ...]


class Curve(Struct, frozen=True):
    name: str
    scores: tuple[int, ...]  # before the first round, then at even steps up to the last


class Chart(Struct, frozen=True, tag="chart"):
    curves: tuple[Curve, ...]  # the reader's first, then people before bots: drop from the end
    first_round: int
    rounds: int


class Progress(Struct, frozen=True, tag="progress"):
    label: str
    done: int
    goal: int
    reward: str


class Link(Struct, frozen=True, tag="link"):
    url: str
    squares: tuple[str, ...]  # its QR code, a row each, with 1 for dark and no quiet zone


Block: TypeAlias = Line | Example | Controls | Grid | Chart | Progress | Link


class Entry(Struct, frozen=True):
    """A line to type. It is the value with which the panel's first button is used."""

    text: str
    limit: int


class Panel(Struct, frozen=True):
    """Its offer `close` is the last button. Using a menu's row closes it too."""

    id: str
    title: str
    blocks: tuple[Block, ...] = ()
    rows: tuple[Offer, ...] = ()
    buttons: tuple[Offer, ...] = ()
    tabs: tuple[Offer, ...] = ()
    entry: Entry | None = None
    note: Line = NOTHING  # without one, a face shows the help of the row in focus
    from_end: bool = False  # it grows, and the latest matters most
    pending: bool = False  # it is being filled in, and its note says how far
    unasked: bool = False  # it opened by itself, so a stray key must not answer it
