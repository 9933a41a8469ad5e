"""Playing cards on a canvas: faces, backs, rows of them, and cards within a sentence."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.cards import Card, rank_of, suit_of
from lanplay.client.text import RANK_LABELS, SUIT_GLYPHS, card_text
from lanplay.ui.terminal.kit.canvas import DOUBLE, SQUARE, Canvas, Rect, Span
from lanplay.ui.terminal.kit.theme import SUIT_INKS, Ground


class Size(NamedTuple):
    width: int
    height: int


SMALL, MEDIUM, LARGE, HUGE = Size(4, 4), Size(5, 4), Size(7, 5), Size(9, 7)
TIGHTEST_STEP = 3
"""The columns of an overlapped card that must show for it to be read."""


def draw_card(
    canvas: Canvas, x: int, y: int, card: Card, size: Size = MEDIUM, ground: Ground = "face"
) -> Rect:
    """Draw a face. The grounds `picked` and `faded` make it stand out or recede."""
    rect = _blank(canvas, x, y, size, ground)
    rank, suit = RANK_LABELS[rank_of(card)], SUIT_GLYPHS[suit_of(card)]
    ink = SUIT_INKS[suit_of(card)]
    canvas.put(x + 1, y + 1, rank, ink)
    canvas.put(x + (2 if size == MEDIUM else 1), y + 2, suit, ink)
    if size.height > MEDIUM.height:
        canvas.put_right(rect.right - 1, rect.bottom - 2, rank, ink)
    if size.height > LARGE.height:
        canvas.put(x + size.width // 2, y + size.height // 2, suit, ink)
    return rect


def draw_winner(canvas: Canvas, x: int, y: int, card: Card, size: Size) -> None:
    """A face that stands out by its doubled edge, as well as by colour."""
    canvas.box(draw_card(canvas, x, y, card, size, "picked"), "accent", DOUBLE)


def draw_back(canvas: Canvas, x: int, y: int, size: Size = MEDIUM) -> Rect:
    rect = _blank(canvas, x, y, size, "face")
    canvas.fill(rect.inset(1, 1), "face", "▒", "back")
    return rect


def _blank(canvas: Canvas, x: int, y: int, size: Size, ground: Ground) -> Rect:
    rect = Rect(x, y, *size)
    canvas.fill(rect, ground)
    canvas.box(rect, "edge", SQUARE)
    return rect


def step_for(count: int, width: int, size: Size) -> int:
    """Columns from one card to the next so that a row fits: a gap if there is room."""
    return min(size.width + 1, (width - size.width) // max(count - 1, 1))


def row_width(count: int, step: int, size: Size) -> int:
    return (count - 1) * step + size.width if count else 0


def draw_overlapped(
    canvas: Canvas, x: int, y: int, card: Card, size: Size, step: int, ground: Ground = "face"
) -> Rect:
    """Draw a card of a row, left to right: its index stays in the `step` columns that show."""
    if size == MEDIUM and step < MEDIUM.width - 1:
        size = SMALL
    joins_row = canvas.char_at(x, y) + canvas.char_at(x, y + size.height - 1) in ("──", "┐┘")
    rect = draw_card(canvas, x, y, card, size, ground)
    if joins_row:
        canvas.put(x, y, "┬", "edge")
        canvas.put(x, rect.bottom - 1, "┴", "edge")
    return rect


def draw_row(
    canvas: Canvas, within: Rect, y: int, cards: Sequence[Card], size: Size = MEDIUM
) -> None:
    """Centre cards between the sides of `within`, overlapping them as much as is needed."""
    step = max(TIGHTEST_STEP, step_for(len(cards), within.width, size))
    x = within.x + (within.width - row_width(len(cards), step, size)) // 2
    for place, card in enumerate(cards):
        draw_overlapped(canvas, x + place * step, y, card, size, step)


def inline(cards: Iterable[Card]) -> list[Span]:
    """Cards as coloured text, each followed by a blank."""
    return [(card_text(card) + " ", SUIT_INKS[suit_of(card)]) for card in cards]
