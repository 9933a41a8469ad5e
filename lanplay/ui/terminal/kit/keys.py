"""The keys that mean the same at every table, and the lines and buttons that show keys."""

from collections.abc import Sequence
from typing import TypeAlias

from lanplay.client.offers import Offer
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, key_name, width_of

Hints: TypeAlias = Sequence[tuple[str, str]]

ROOM_KEYS = {
    "help": "?", "log": "l", "standings": "=", "menu": ",", "break": "z", "back": "z", "say": "/",
    "switch": "g",
}  # fmt: skip


def offer_button(canvas: Canvas, x: int, y: int, key: str, offer: Offer) -> int:
    """Returns the column after it."""
    return canvas.button(x, y, key, offer.label, primary=offer.primary, enabled=offer.enabled)


def draw_hints(canvas: Canvas, line: Rect, hints: Hints) -> None:
    """As many as fit."""
    x = line.x
    for key, label in hints:
        width = hints_width([(key, label)])
        if x + width > line.right:
            return
        canvas.put(x, line.y, [(key_name(key), "key"), (f" {label}", "dim")])
        canvas.region(Rect(x, line.y, width - 2, 1), key if len(key) == 1 else key.lower())
        x += width


def hints_width(hints: Hints) -> int:
    return sum(width_of(key_name(key)) + width_of(label) + 3 for key, label in hints)
