"""How the table uses the room it has, and the lines of text between its parts."""

from math import ceil

from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, shorten, width_of, wrap
from lanplay.ui.terminal.kit.cards import HUGE, LARGE, MEDIUM, TIGHTEST_STEP, Size, step_for
from lanplay.client.pokeran.advice import Advice
from lanplay.ui.terminal.kit.table import draw_chat, latest_chat, news, text_margin
from lanplay.ui.terminal.kit.theme import SUIT_INKS
from lanplay.client.words import SUIT_GLYPHS
from protocol.seen import Seen

ADVICE_ROWS = 2
_MOST_ROWS_ROUND_CARDS = 18


def card_size(canvas: Canvas, deal_size: int) -> Size:
    """The largest that the screen has room for, with the whole deal readable in two rows."""
    for size, columns, rows in ((HUGE, 120, 36), (LARGE, 80, 26)):
        readable = step_for(ceil(deal_size / 2), canvas.width, size) >= TIGHTEST_STEP
        if readable and canvas.width >= columns and canvas.height >= rows:
            return size
    return MEDIUM


def draw_news(canvas: Canvas, rule: int, seen: Seen, size: Size) -> Rect:
    """Write the latest news and chat above the rule. Returns the area for the table."""
    latest = next(news(seen), "")
    left = text_margin(canvas)
    y = rule - 1 - bool(latest_chat(seen))
    draw_chat(canvas, rule - 1, seen)
    canvas.put(left, y, shorten(latest, canvas.width - 2 * left))
    above = Rect(0, 0, canvas.width, y)
    return above.centred(above.width, min(above.height, size.height + _MOST_ROWS_ROUND_CARDS))


def draw_advice(canvas: Canvas, y: int, said: Advice) -> None:
    left = text_margin(canvas)
    width = canvas.width - 2 * left
    first, *rest = wrap(said.text, width) or [""]
    canvas.put(left, y, first, said.ink)
    canvas.put(left, y + 1, shorten(" ".join(rest), width), said.ink)


def draw_suit_order(canvas: Canvas, x: int, y: int) -> None:
    """A reminder at the end of a row, as much of it as fits after column `x`."""
    order: list[Span] = []
    for glyph, ink in zip(SUIT_GLYPHS, SUIT_INKS, strict=True):
        order += [("< ", "dim"), (glyph + " ", ink)]
    worded: list[Span] = [(_("low") + " ", "dim"), *order[1:], (_("high"), "dim")]
    for legend in (worded, order[1:]):
        if x + width_of(legend) <= canvas.width - text_margin(canvas):
            canvas.put_right(canvas.width - text_margin(canvas), y, legend)
            break
