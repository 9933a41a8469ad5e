"""A grid of terminal cells to draw on, and what the mouse and some keys do in that picture.

Text is never markup. Whatever falls outside the grid is cut off.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from wcwidth import wcwidth

from lanplay.ui.terminal.kit.theme import TO_ASCII, Ground, Ink, Look

Span: TypeAlias = tuple[str, Ink]
Text: TypeAlias = str | list[Span]

ROUND, SQUARE, DOUBLE = "╭╮╰╯─│", "┌┐└┘─│", "╔╗╚╝═║"

# Terminals disagree on the width of flags and skin tones. A flag becomes its country's letters.
_STEADY_WIDTH = {
    **{0x1F1E6 + letter: chr(ord("A") + letter) for letter in range(26)},
    **dict.fromkeys(range(0x1F3FB, 0x1F400), ""),
}


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """The first column past it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row past it."""
        return self.y + self.height

    def inset(self, columns: int, rows: int) -> "Rect":
        width, height = self.width - 2 * columns, self.height - 2 * rows
        return Rect(self.x + columns, self.y + rows, width, height)

    def centred(self, width: int, height: int) -> "Rect":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def rows(self, skipped: int, height: int = 1) -> "Rect":
        return Rect(self.x, self.y + skipped, self.width, height)

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Mouse(NamedTuple):
    """A click on a region, or a step in dragging it. A drag ends in a drop, never in a click."""

    kind: Literal["click", "drag", "drop"]
    target: object  # of the region where the button went down
    over: object  # of the region under the pointer now, or None


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self.area = Rect(0, 0, width, height)
        # The second cell of a wide character holds "".
        self.chars = [[" "] * width for _row in range(height)]
        self.inks: list[list[Ink]] = [["plain"] * width for _row in range(height)]
        self.grounds: list[list[Ground]] = [["page"] * width for _row in range(height)]
        self._regions: list[tuple[Rect, object]] = []
        self.keys: dict[str, Callable[[], object]] = {}  # whose effect depends on the layout

    def put(
        self, x: int, y: int, text: Text, ink: Ink = "plain", ground: Ground | None = None
    ) -> int:
        """Write one line, by default on the ground already there. Returns the column after it."""
        if not isinstance(text, str):
            for part, part_ink in text:
                x = self.put(x, y, part, part_ink, ground)
            return x
        cells = _cells(text, self.look.ascii)
        start, end = max(x, 0), min(x + len(cells), self.width)
        if 0 <= y < self.height and start < end:
            self._write(start, end, y, cells, x)
            self.inks[y][start:end] = [ink] * (end - start)
            if ground:
                self.grounds[y][start:end] = [ground] * (end - start)
        return x + len(cells)

    def _write(self, start: int, end: int, y: int, cells: Sequence[str], x: int) -> None:
        """Replace cells, blanking any wide character that would be left in halves."""
        row = self.chars[y]
        if not row[start]:
            row[start - 1] = " "
        if end < self.width and not row[end]:
            row[end] = " "
        row[start:end] = cells[start - x : end - x]
        if not row[start]:
            row[start] = " "
        if end - x < len(cells) and not cells[end - x]:
            row[end - 1] = " "

    def put_lines(self, rect: Rect, lines: Iterable[Text], ink: Ink = "plain") -> None:
        """As many as fit, each cut to fit."""
        for y, line in zip(range(rect.y, rect.bottom), lines, strict=False):
            self.put(rect.x, y, cut(line, rect.width), ink)

    def put_wrapped(self, rect: Rect, text: Text, ink: Ink = "plain") -> None:
        spans = [(text, ink)] if isinstance(text, str) else text
        self.put_lines(rect, wrap_spans(spans, rect.width))

    def centre(self, within: Rect, y: int, text: Text, ink: Ink = "plain") -> int:
        """Write on row `y`, midway between the sides of `within` and cut to fit."""
        text = cut(text, within.width)
        return self.put(within.x + (within.width - width_of(text)) // 2, y, text, ink)

    def put_right(self, right: int, y: int, text: Text, ink: Ink = "plain") -> int:
        """Write so as to end just before column `right`. Returns the column where it starts."""
        x = right - width_of(text)
        self.put(x, y, text, ink)
        return x

    def fill(
        self, rect: Rect, ground: Ground = "page", char: str = " ", ink: Ink = "plain"
    ) -> None:
        for y in range(rect.y, rect.bottom):
            self.put(rect.x, y, char * rect.width, ink, ground)

    def box(self, rect: Rect, ink: Ink = "edge", lines: str = ROUND, title: str = "") -> None:
        """Draw an outline, leaving the inside as it is."""
        across = lines[4] * (rect.width - 2)
        self.put(rect.x, rect.y, lines[0] + across + lines[1], ink)
        for y in range(rect.y + 1, rect.bottom - 1):
            self.put(rect.x, y, lines[5], ink)
            self.put(rect.right - 1, y, lines[5], ink)
        self.put(rect.x, rect.bottom - 1, lines[2] + across + lines[3], ink)
        if title:
            self.put(rect.x + 2, rect.y, cut(f" {title} ", rect.width - 4), "strong")

    def region(self, rect: Rect, target: object) -> None:
        """Make an area answer the mouse. Later regions cover earlier ones.

        A target that is a string is a key, which a click presses. Any other comes back in a Mouse.
        """
        self._regions.append((rect, target))

    def target_at(self, x: int, y: int) -> object:
        return next((target for rect, target in reversed(self._regions) if rect.holds(x, y)), None)

    def button(
        self, x: int, y: int, key: str, label: str, *, primary: bool = False, enabled: bool = True
    ) -> int:
        """Draw `[key label]`, which presses the key when clicked. Returns the column after it.

        One that is not enabled has round brackets, so that it differs without colour.
        """
        if enabled:
            spans: list[Span] = [("[", "plain"), (key_name(key), "key"), (f" {label}]", "plain")]
            end = self.put(x, y, spans, ground="primary" if primary else "button")
        else:
            end = self.put(x, y, f"({key_name(key)} {label})", "dim")
        self.region(Rect(x, y, end - x, 1), key)
        return end

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        """Lay a smaller canvas, and its regions, wholly within this one."""
        end = x + other.width
        for row in range(other.height):
            self._write(x, end, y + row, other.chars[row], x)
            self.inks[y + row][x:end] = other.inks[row]
            self.grounds[y + row][x:end] = other.grounds[row]
        for rect, target in other._regions:
            self.region(rect._replace(x=rect.x + x, y=rect.y + y), target)

    def recede(self) -> None:
        """Grey out all that is drawn, and deafen it, behind a dialog."""
        self.inks = [["edge"] * self.width for _row in range(self.height)]
        self.grounds = [["page"] * self.width for _row in range(self.height)]
        self._regions.clear()
        self.keys.clear()

    def char_at(self, x: int, y: int) -> str:
        return self.chars[y][x] if self.area.holds(x, y) else " "

    def lines(self) -> list[str]:
        return ["".join(row) for row in self.chars]


def key_name(key: str) -> str:
    """A key as it is printed on the keyboard."""
    names = {"escape": "Esc", "s-tab": "Shift-Tab", "c-c": "Ctrl-C", " ": "Space"}
    return names.get(key, key if len(key) == 1 else key.capitalize())


@lru_cache(maxsize=1024)
def _cells(text: str, ascii_only: bool = False) -> Sequence[str]:
    if ascii_only:
        text = text.translate(TO_ASCII)
    if text.isascii() and text.isprintable():
        return tuple(text)
    cells: list[str] = []
    for char in text.translate(_STEADY_WIDTH):
        width = 1 if "─" <= char <= "▟" else wcwidth(char)
        if width > 0 and ascii_only and not char.isascii():
            bare = unicodedata.normalize("NFD", char)[0]
            cells += (bare if bare.isascii() else "?") * width
        elif width > 0:
            cells += (char, "")[:width]
        elif width == 0 and cells and char.isprintable() and not ascii_only:
            cells[-1 if cells[-1] else -2] += char
    return cells


def width_of(text: Text) -> int:
    if isinstance(text, str):
        return len(_cells(text))
    return sum(width_of(part) for part, _ink in text)


def cut(text: Text, width: int) -> Text:
    """Fit text into so many cells, ending in an ellipsis if any is lost."""
    if isinstance(text, str):
        return shorten(text, width)
    kept: list[Span] = []
    for part, ink in text:
        kept.append((shorten(part, width), ink))
        width -= width_of(part)
    return kept


def padded(text: str, width: int) -> str:
    """Exactly so many cells."""
    text = shorten(text, width)
    return text + " " * (width - width_of(text))


def unstyled(text: Text) -> str:
    return text if isinstance(text, str) else "".join(part for part, _ink in text)


def shorten(text: str, width: int) -> str:
    """`cut`, for a plain string.

    >>> shorten("小麦小麦", 6)
    '小麦…'
    """
    if width_of(text) <= width:
        return text
    return _head(text, width - 1) + "…" if width > 0 else ""


def _head(text: str, width: int) -> str:
    cells = _cells(text)
    split_in_half = 0 < width < len(cells) and not cells[width]
    return "".join(cells[: width - split_in_half])


def wrap(text: str, width: int) -> list[str]:
    """Break a paragraph into lines of at most so many cells."""
    return [unstyled(line) for line in wrap_spans([(text, "plain")], width)]


def wrap_spans(text: list[Span], width: int) -> list[list[Span]]:
    """`wrap`, keeping the inks."""
    if (plain := unstyled(text)).split(" ") == plain.split() and width_of(text) <= width:
        return [text]
    lines: list[list[Span]] = []
    used = 0
    for word in _words(text, max(width, 2)):
        cells = width_of(word)
        if lines and used + 1 + cells <= width:
            lines[-1] += [(" ", lines[-1][-1][1]), *word]
            used += 1 + cells
        else:
            lines.append(word)
            used = cells
    return lines


def _words(text: Iterable[Span], width: int) -> Iterator[list[Span]]:
    """What stands between blanks, in whatever inks. One that is too wide comes in pieces."""
    word: list[Span] = []
    for part, ink in text:
        for piece in re.findall(r"\s+|\S+", part):
            if piece.isspace() or width_of(word) + width_of(piece) > width:
                yield from filter(None, [word])
                word = []
            piece = "".join(_cells(piece.strip()))  # so that a head is a prefix of it
            while width_of(piece) > width:
                yield [(head := _head(piece, width), ink)]
                piece = piece[len(head) :]
            if piece:
                word.append((piece, ink))
    yield from filter(None, [word])
