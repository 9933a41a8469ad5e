"""A link's QR code, dark on light on every terminal."""

from itertools import product
from typing import NamedTuple

from lanplay.client.panels import Link
from lanplay.ui.terminal.kit.canvas import Canvas, Rect

_QUIET_ZONES = 4, 2  # in squares: the standard's, then the least that cameras are sure to read


class QrCode(NamedTuple):
    """A cell holds two squares. ASCII has no half block, so there a square takes two cells."""

    link: Link
    quiet: int
    width: int
    height: int

    def draw(self, canvas: Canvas, left: int, top: int) -> None:
        for y, x in product(range(self.height), range(self.width)):
            if canvas.look.ascii:
                upper = lower = self._is_dark(x // 2, y)
            else:
                upper, lower = self._is_dark(x, 2 * y), self._is_dark(x, 2 * y + 1)
            # The ground does all that it can, since fonts leave gaps round their blocks.
            char = " " if upper == lower else "▄"
            canvas.put(left + x, top + y, char, ground="black" if upper else "white")

    def _is_dark(self, x: int, y: int) -> bool:
        squares, x, y = self.link.squares, x - self.quiet, y - self.quiet
        return 0 <= x < len(squares) and 0 <= y < len(squares) and squares[y][x] == "1"


def fitted(link: Link, within: Rect, *, ascii: bool) -> QrCode | None:
    """None if it cannot be drawn whole."""
    for quiet in _QUIET_ZONES:
        side = len(link.squares) + 2 * quiet
        width, height = (2 * side, side) if ascii else (side, (side + 1) // 2)
        if width <= within.width and height <= within.height:
            return QrCode(link, quiet, width, height)
    return None
