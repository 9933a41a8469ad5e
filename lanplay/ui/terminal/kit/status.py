"""The rule above my hand: whose turn it is, the turn clock and the time bank."""

import math

from lanplay.client.models import Clock, Status
from lanplay.ui.terminal.kit.canvas import Canvas, Span, shorten, width_of
from lanplay.ui.terminal.kit.theme import Ink

CLOCK_CELLS = 10


def draw_status(canvas: Canvas, y: int, status: Status, right: str = "") -> None:
    """Doubled when I am to move."""
    mine = status.mine
    canvas.put(0, y, ("═" if mine else "─") * canvas.width, "accent" if mine else "edge")
    x = canvas.put(1, y, f" {status.text} ", "accent" if mine else "plain") if status.text else 1
    if status.clock:
        bar, count = _clock(status.clock)
        roomy = x + width_of(bar + count) + width_of(right) + 5 <= canvas.width
        x = canvas.put(x + 1, y, bar + count if roomy else count)
    if right:
        canvas.put_right(canvas.width - 1, y, shorten(f" {right} ", canvas.width - x - 2))


def _clock(clock: Clock) -> tuple[list[Span], list[Span]]:
    """A bar, and the same in words."""
    ink: Ink = "bad" if clock.urgent else "accent"
    full = math.ceil(CLOCK_CELLS * clock.seconds / max(clock.limit, clock.seconds, 1))
    bar: list[Span] = [(" " + "█" * full, ink), ("░" * (CLOCK_CELLS - full), "dim")]
    return bar, [(f" {clock.text} ", ink), (clock.bank and f"{clock.bank} ", "dim")]
