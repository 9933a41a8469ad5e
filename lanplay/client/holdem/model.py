"""What a face draws of Hold'em, beyond the seats."""

from msgspec import Struct

from engine.cards import Cards
from engine.game import Seat
from lanplay.client.models import Felt
from lanplay.client.text import NOTHING, Line


class Amount(Struct, frozen=True):
    chips: int
    text: str


class SeatChips(Struct, frozen=True):
    stack: int
    bet: Amount  # on this street
    figure: str  # the amount alone, for where what the seat is doing does not fit


class Preset(Struct, frozen=True):
    id: str  # min, half, pot or all-in
    label: str
    total: Amount


class Sizing(Struct, frozen=True):
    """The totals that the offer `raise` takes as its value."""

    label: str  # goes before the total
    least: int
    most: int
    step: int
    start: int  # the least, or what a hint advised
    span: str  # the least and the most, in words
    presets: tuple[Preset, ...]


class Win(Struct, frozen=True):
    """A run of pots that went to the same players."""

    winners: tuple[Seat, ...]
    shares: tuple[int, ...]  # in the order of `winners`, as are `fives`
    fives: tuple[Cards, ...]  # empty without a showdown
    sentence: Line
    how: str  # the hand's name, or that everyone folded
    how_briefly: str
    second: bool = False  # won on the second board


class Hole(Struct, frozen=True):
    """The reader's own cards."""

    cards: Cards = ()
    hidden: bool = False  # show their backs
    name: Line = NOTHING  # of the hand, or that it is hidden
    remark: Line = NOTHING  # such as why there are no cards


class HoldemFelt(Felt, frozen=True, tag="holdem"):
    pot: Amount  # all that is at stake. Before a deal, its text names the game
    stakes: str
    chips: tuple[SeatChips, ...]  # by seat
    hole: Hole
    remark: Line = NOTHING  # on a table that has not been dealt
    greeting: Line = NOTHING  # the dealer's, likewise
    board: Cards = ()
    second_board: Cards = ()  # all five, when it is run twice
    board_lines: tuple[Line, ...] = ()  # and then each board in words
    pots: tuple[Amount, ...] = ()  # what `pot` is made of, if of several: main, sides, bets
    button: Seat | None = None
    aside: str = ""  # the price of a call, or what the hand came to for the reader
    moves: tuple[str, ...] = ()  # the ids of the offers to show as buttons
    prompt: Line = NOTHING  # the dealer's question, or about deciding early
    odds: Line = NOTHING
    sizing: Sizing | None = None  # while the reader may raise
    wins: tuple[Win, ...] = ()  # one at least, once the hand is over
    first_win: int = 0  # the one to show first: the reader's, or else the main pot's
