"""What the shell shows: a page, and perhaps a dialog over it that takes the keys."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, key_name, shorten, width_of

Hints = Sequence[tuple[str, str]]


class Dialog(ABC):
    closed = False

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def key(self, key: str) -> None:
        """A character as it was typed, or the name of a key."""

    def paste(self, text: str) -> None:  # noqa: B027
        """Only text fields take a paste: anywhere else it would act as a burst of keys."""

    def repaint_in(self, now: float) -> float | None:
        return None


class Page(ABC):
    _dialog: Dialog | None = None

    @property
    def dialog(self) -> Dialog | None:
        return None if self._dialog is None or self._dialog.closed else self._dialog

    def open(self, dialog: Dialog | None) -> None:
        self._dialog = dialog

    @property
    def typing(self) -> bool:
        """While true, characters reach `key` as they were typed."""
        return False

    def paste(self, text: str) -> None:  # noqa: B027
        """Only text being typed takes a paste."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def key(self, key: str) -> None:
        """A character in lower case, or the name of a key."""

    @abstractmethod
    def interrupt(self) -> None:
        """Ctrl-C, which works whatever is open."""

    def mouse(self, mouse: Mouse) -> None:  # noqa: B027
        """For regions whose target is neither a key nor a function to call."""

    def repaint_in(self, now: float) -> float | None:
        return self.dialog.repaint_in(now) if self.dialog else None


def draw_header(canvas: Canvas, title: str, details: Sequence[str], right: str) -> None:
    canvas.put(0, 0, "─" * canvas.width, "edge")
    x = canvas.put(1, 0, f" {title} ", "accent")
    right = f" {shorten(right, canvas.width // 2)} " if right else ""
    edge = canvas.put_right(canvas.width - 1, 0, right)
    parts = [f"· {detail} " for detail in details]
    while len(parts) > 1 and width_of("".join(parts)) >= edge - x:
        parts.pop()
    canvas.put(x, 0, shorten("".join(parts), edge - x - 1))


def draw_footer(canvas: Canvas, hints: Hints, always: Hints = ()) -> None:
    """A rule and a line of keys. `hints` are dropped from the end to leave room for `always`."""
    y = canvas.height - 1
    canvas.put(0, y - 1, "─" * canvas.width, "edge")
    edge = canvas.width - sum(map(_hint_width, always)) + 1
    draw_hints(canvas, Rect(1, y, edge - 1, 1), hints)
    draw_hints(canvas, Rect(edge, y, canvas.width - edge + 1, 1), always)


def draw_hints(canvas: Canvas, line: Rect, hints: Hints) -> None:
    x = line.x
    for key, label in hints:
        width = _hint_width((key, label))
        if x + width > line.right:
            return
        canvas.put(x, line.y, [(key_name(key), "key"), (f" {label}", "dim")])
        canvas.region(Rect(x, line.y, width - 2, 1), key if len(key) == 1 else key.lower())
        x += width


def _hint_width(hint: tuple[str, str]) -> int:
    return width_of(key_name(hint[0])) + width_of(hint[1]) + 3
