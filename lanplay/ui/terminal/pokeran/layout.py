"""How the table uses the room it has, and the lines of text between its parts."""

from math import ceil

from lanplay.client.models import Table
from lanplay.client.text import SUIT_GLYPHS
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import (
    Canvas,
    Rect,
    Span,
    shorten,
    unstyled,
    width_of,
    wrap_spans,
)
from lanplay.ui.terminal.kit.cards import HUGE, LARGE, MEDIUM, TIGHTEST_STEP, Size, step_for
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import draw_chat, text_margin
from lanplay.ui.terminal.kit.theme import SUIT_INKS

ADVICE_ROWS = 2
_MOST_ROWS_ROUND_CARDS = 18


def card_size(canvas: Canvas, deal_size: int) -> Size:
    """The largest that the screen has room for, with the whole deal readable in two rows."""
    for size, columns, rows in ((HUGE, 120, 36), (LARGE, 80, 26)):
        readable = step_for(ceil(deal_size / 2), canvas.width, size) >= TIGHTEST_STEP
        if readable and canvas.width >= columns and canvas.height >= rows:
            return size
    return MEDIUM


def draw_news(canvas: Canvas, rule: int, table: Table, size: Size) -> Rect:
    """Write the latest news and chat above the rule. Returns the area for the table."""
    y = rule - 1 - bool(table.chat)
    draw_chat(canvas, rule - 1, table)
    if table.news:
        draw_text(canvas, y, spans(table.news[0].toned("plain")), rows=1)
    above = Rect(0, 0, canvas.width, y)
    return above.centred(above.width, min(above.height, size.height + _MOST_ROWS_ROUND_CARDS))


def draw_text(canvas: Canvas, top: int, text: list[Span], rows: int = ADVICE_ROWS) -> None:
    left = text_margin(canvas)
    width = canvas.width - 2 * left
    lines = wrap_spans(text, width)
    if len(lines) > rows:
        rest = " ".join(map(unstyled, lines[rows - 1 :]))
        lines[rows - 1 :] = [[(shorten(rest, width), text[-1][1])]]
    canvas.put_lines(Rect(left, top, width, rows), lines)


def draw_suit_order(canvas: Canvas, x: int, y: int, suits: tuple[int, ...]) -> None:
    """A reminder at the end of a row, as much of it as fits after column `x`."""
    order: list[Span] = []
    for suit in suits:
        order += [("< ", "dim"), (SUIT_GLYPHS[suit] + " ", SUIT_INKS[suit])]
    worded: list[Span] = [(_("low") + " ", "dim"), *order[1:], (_("high"), "dim")]
    for legend in (worded, order[1:]):
        if x + width_of(legend) <= canvas.width - text_margin(canvas):
            canvas.put_right(canvas.width - text_margin(canvas), y, legend)
            break
