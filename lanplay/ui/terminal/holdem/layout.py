"""How the table uses the room it has."""

from typing import NamedTuple

from lanplay.client.models import Table
from lanplay.ui.terminal.kit.canvas import Canvas, Rect
from lanplay.ui.terminal.kit.cards import HUGE, LARGE, MEDIUM, SMALL, Size
from lanplay.ui.terminal.kit.table import Place, lay_table, text_margin

TEXT_ROWS = 3  # of a seat: the name, the stack and the last move
_LOWER_ROWS = 5  # the dealer, the chat, the rule, guidance and buttons
_WIDEST = 130


class Layout(NamedTuple):
    size: Size
    felt: Rect
    places: list[Place]
    mine: Rect  # my cards, with my stack and my hand's name either side
    lower: Rect


def lay_out(canvas: Canvas, table: Table, lower_rows: int = _LOWER_ROWS) -> Layout:
    """The felt shrinks, as far as it can, to give the text below it `lower_rows`."""
    size = LARGE if canvas.height >= 24 else MEDIUM
    if canvas.width >= 100 and canvas.height >= 37:
        size = HUGE
    seat_rows = TEXT_ROWS + (SMALL.height if canvas.height >= 33 else 0)
    seats = len(table.seats)
    top_rows = 0 if seats - (table.me is not None) == 2 else seat_rows
    my_rows = size.height if table.me is not None else 1
    spare = canvas.height - top_rows - (size.height + 3) - my_rows
    lower_rows = max(_LOWER_ROWS, min(lower_rows, spare))
    lower = Rect(0, canvas.height - lower_rows, canvas.width, lower_rows)
    height = min(lower.y, top_rows + 2 * size.height + 5 + my_rows)
    block = Rect(0, 0, canvas.width, lower.y).centred(min(canvas.width, _WIDEST), height)
    upper = block._replace(height=height - my_rows)
    felt, places = lay_table(upper, seats, table.me, top_rows, seat_rows)
    mine = block._replace(y=upper.bottom, height=my_rows)
    return Layout(size, felt, places, mine, lower.inset(text_margin(canvas), 0))
