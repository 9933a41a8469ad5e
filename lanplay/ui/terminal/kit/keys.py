"""The keys that mean the same at every table, and the lines and buttons that show keys."""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from lanplay.client.offers import Offer
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, key_name, width_of

Hints: TypeAlias = Sequence[tuple[str, str]]

ROOM_KEYS = {
    "help": "?", "log": "l", "standings": "=", "menu": "u", "settings": ",", "say": "/",
    "react": "e", "warning": "!", "audit": "#", "wait": "w", "break": "z", "back": "z",
    "want_seat": "z", "just_watch": "z", "phones": "@", "show": "s", "rebuy": "$",
    "ledger": "%", "deal": ">",
}  # fmt: skip
MENU_KEYS = ROOM_KEYS | {
    "history": "r", "guests": "d", "seating": "s", "preferences": "o", "leave": "x", "pause": "p",
    "resume": "p", "switch": "g", "end_match": "n", "invite": "i", "lock": "k", "unlock": "k",
    "rename": "t", "replay": "a", "teach": "h", "skip_lessons": "h", "go_on": "c",
    "levels": "v", "costliest": "m",
}  # fmt: skip
STEPS = {"up": -1, "down": 1, "wheel-up": -3, "wheel-down": 3}
MOVES = {"up": -1, "s-tab": -1, "wheel-up": -1, "down": 1, "tab": 1, "wheel-down": 1}
ANSWERS = {"y": "yes", "enter": "yes", "n": "no", "escape": "no"}
TURNS = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}


class UseOffer(Protocol):
    def __call__(self, offer: str, value: str = "", /) -> None: ...


def scroll_keys(rows: int) -> dict[str, int]:
    """How far each key goes in a list that shows so many rows."""
    return STEPS | {"pageup": -rows, "pagedown": rows, "home": -(10**9), "end": 10**9}


def button_width(key: str, label: str) -> int:
    return width_of(key_name(key) + label) + 3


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
