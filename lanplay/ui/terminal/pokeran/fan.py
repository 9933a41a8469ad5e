"""The held cards on screen, in one row or two."""

from math import ceil

from lanplay.client.pokeran.model import PokeranFelt
from lanplay.ui.terminal.kit.canvas import Canvas, Rect
from lanplay.ui.terminal.kit.cards import (
    HUGE,
    LARGE,
    MEDIUM,
    SMALL,
    TIGHTEST_STEP,
    Size,
    draw_overlapped,
    row_width,
    step_for,
)
from lanplay.ui.terminal.kit.theme import Ground

_CLEAN_STEPS = {MEDIUM: (3,), LARGE: (3, 4), HUGE: (3, 4, 6)}
"""The overlaps that do not cut through a card's printing."""


def rows_for(count: int, width: int, size: Size) -> int:
    return 1 if step_for(count, width, size) >= TIGHTEST_STEP else 2


def height_for(rows: int, size: Size) -> int:
    """A line to lift cards into, and under a single row a line for the cursor."""
    return 1 + rows * size.height + (rows == 1)


def draw_hand(
    canvas: Canvas, area: Rect, felt: PokeranFelt, size: Size, cursor: int | None
) -> None:
    if not felt.hand:
        return
    rows = rows_for(len(felt.hand), area.width, size)
    per_row = ceil(len(felt.hand) / rows)
    step = step_for(per_row, area.width, size)
    if step < size.width - 1:
        step = max(clean for clean in _CLEAN_STEPS[size] if clean <= step)
        size = SMALL if size == MEDIUM else size
    left = area.x + (area.width - row_width(per_row, step, size)) // 2

    def corner(place: int) -> tuple[int, int]:
        row, column = divmod(place, per_row)
        return left + column * step, area.y + 1 + row * size.height

    for place, held in enumerate(felt.hand):
        x, y = corner(place)
        lifted = held.id in felt.picks
        ground: Ground = "picked" if lifted else "face"
        draw_overlapped(canvas, x, y - lifted, held.card, size, step, ground)
        beside_lifted = place % per_row and felt.hand[place - 1].id in felt.picks
        if beside_lifted and not lifted and step == size.width - 1:
            canvas.put(x, y, "├", "edge")
            canvas.put(x, y + size.height - 2, "┤", "edge")
        # The spot that a card was lifted from still answers, so a second click puts it back.
        canvas.region(Rect(x, y - lifted, size.width, size.height + lifted), held)
    if cursor is not None:
        x, y = corner(cursor)
        middle = min(step, size.width) // 2
        canvas.put(x + middle, y + size.height - (rows > 1), "^", "accent")
