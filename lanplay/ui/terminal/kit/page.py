"""What the display stacks: a page, perhaps a panel over it, and a question over that."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar, cast

from lanplay.client.models import Model
from lanplay.client.offers import Offer
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, shorten, width_of
from lanplay.ui.terminal.kit.keys import TURNS, Hints, UseOffer, draw_hints, hints_width

PageT = TypeVar("PageT")


class Layer(ABC):
    def __init__(self, use: UseOffer) -> None:
        self.use = use

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def key(self, key: str) -> None:
        """A character in lower case, or the name of a key."""

    @property
    def typing(self) -> bool:
        """While true, characters reach `key` as they were typed, and a paste is taken."""
        return False

    def spells(self, text: str) -> bool:
        """Whether characters that arrived together may have been typed."""
        return self.typing

    def paste(self, text: str) -> None:  # noqa: B027
        """Only while `typing`."""

    def mouse(self, mouse: Mouse) -> None:  # noqa: B027
        """For regions whose target is neither a key nor a function to call."""


class Page(Layer, Generic[PageT]):
    """It outlasts its models, so it can keep a cursor."""

    model: Model
    page: PageT

    def update(self, model: Model) -> None:
        self.model, self.page = model, cast(PageT, model.page)

    @property
    def chatting(self) -> bool:
        return False

    def take(self, offer: Offer) -> None:
        self.use(offer.id, offer.arg)

    def offered(self, keys: dict[str, str], key: str) -> Offer | None:
        """The offer that a key stands for now. `keys` are by offer."""
        return next((each for each in self.model.offers if keys.get(each.id) == key), None)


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
    edge = canvas.width - hints_width(always) + 1
    draw_hints(canvas, Rect(1, y, edge - 1, 1), hints)
    draw_hints(canvas, Rect(edge, y, canvas.width - edge + 1, 1), always)


def draw_tabs(
    canvas: Canvas, line: Rect, tabs: Sequence[Offer], take: Callable[[Offer], None]
) -> None:
    """Tab and the arrows turn them, and a digit goes straight to one."""
    labels = [f"[{tab.label}]" if tab.chosen else f" {tab.label} " for tab in tabs]
    chosen, first = next((place for place, tab in enumerate(tabs) if tab.chosen), 0), 0
    while first < chosen and width_of("".join(labels[first : chosen + 2])) > line.width:
        first += 1
    x = line.x
    for tab, label in zip(tabs[first:], labels[first:], strict=True):
        shown = shorten(label, line.right - x)
        canvas.region(Rect(x, line.y, width_of(shown), 1), partial(take, tab))
        x = canvas.put(x, line.y, shown, "chosen" if tab.chosen else "dim")
    for key, step in TURNS.items():
        canvas.keys[key] = partial(take, tabs[(chosen + step) % len(tabs)])
    canvas.keys |= {str(number): partial(take, tab) for number, tab in enumerate(tabs, 1)}
