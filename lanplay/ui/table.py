"""What a game's table implements, and the pieces that every table draws."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lanplay.i18n import _
from lanplay.preferences import Preferences
from lanplay.ui.canvas import Canvas, Mouse, Rect, Text, cut, shorten, width_of
from lanplay.ui.scenes import Intent
from lanplay.ui.theme import Ink
from lanplay.ui.words import log_text
from protocol.messages import Player
from protocol.seen import Seen

CLOCK_CELLS = 10
HURRY_SECONDS = 5
NAME_CELLS = 14


class Table(ABC):
    """One game's table. It lasts as long as the match, so it can keep a selection.

    The frame draws the header and the footer, and takes `?`, `l`, `=`, `,`, `z`, Ctrl-L and Ctrl-C.
    Between rounds it also takes Enter, and covers the canvas's last row with its button.
    While `seen.view` is None it calls only `draw_undealt`.
    """

    preferences: Preferences = Preferences()
    """The frame keeps this up to date."""
    replaying: bool = False
    """A replay shows whose move it is, but no buttons, cursor, clock or call to act."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self.send = send

    @property
    def typing(self) -> bool:
        """Whether a number is being typed, so that the frame must leave `,` alone."""
        return False

    def draw_undealt(self, canvas: Canvas, seen: Seen) -> None:
        """Draw the table with no cards on it."""
        canvas.centre(canvas.area, canvas.height // 2, _("Waiting for the next deal…"), "dim")

    @abstractmethod
    def draw(self, canvas: Canvas, seen: Seen) -> None:
        """Draw on a canvas of the table's own, at least 80 by 21."""

    @abstractmethod
    def key(self, key: str, seen: Seen) -> None:
        """A character in lower case (Space is " "), or a name: enter, escape, tab, s-tab,
        backspace, delete, left, right, up, down, home, end, wheel-up, wheel-down.
        """

    def mouse(self, mouse: Mouse, seen: Seen) -> None:  # noqa: B027
        """A click or a drag on a region whose target is not a key."""

    @abstractmethod
    def update(self, seen: Seen) -> None:
        """Hear of a change, even while a dialog covers the table. Queued moves are sent here."""

    @abstractmethod
    def header(self, seen: Seen) -> list[str]:
        """What follows the game's title, such as "round 3" and "1 deck"."""

    @abstractmethod
    def footer(self, seen: Seen) -> list[tuple[str, str]]:
        """Keys and what they do, most useful first. A single key can be clicked."""

    def repaint_in(self, seen: Seen, now: float) -> float | None:
        """Seconds until the picture changes by itself. `now` is on the monotonic clock."""
        if seen.deadline is None or seen.deadline <= now:
            return None
        return (seen.deadline - now) % 1 or 1


def short_names(seen: Seen) -> tuple[str, ...]:
    """Names to put in a sentence that has one or two lines to fit in."""
    return tuple(shorten(name, NAME_CELLS) for name in seen.names)


def text_margin(canvas: Canvas) -> int:
    """On a wide screen, text and buttons stay near the cards."""
    return max(1, (canvas.width - 120) // 2)


def news(seen: Seen) -> Iterator[str]:
    """The log's sentences, latest first."""
    return filter(None, (log_text(seen.room.settings.game, entry) for entry in reversed(seen.log)))


class Place(NamedTuple):
    """Where another player's details go."""

    seat: int
    rect: Rect
    side: str  # left, top or right


# How many others sit to the left, at the top and to the right.
_SIDES = ((0, 1, 0), (1, 0, 1), (1, 1, 1), (1, 2, 1), (1, 3, 1), (2, 2, 2), (2, 3, 2), (2, 4, 2),
          (2, 5, 2))  # fmt: skip


def lay_table(
    area: Rect, seats: int, me: int | None, top_rows: int, side_rows: int = 4
) -> tuple[Rect, list[Place]]:
    """The felt, and the other seats clockwise round it from my left. I sit below `area`.

    A spectator sees every seat placed.
    """
    others = list(range(seats)) if me is None else [(me + n) % seats for n in range(1, seats)]
    left, top, right = _SIDES[len(others) - 1]
    margin = max(18, area.width // 5)
    felt = Rect(area.x + margin, area.y + top_rows, area.width - 2 * margin, area.height - top_rows)
    rects = [
        *[
            (rect, "left")
            for rect in reversed(_stack(area.x + 1, margin - 2, felt, left, side_rows))
        ],
        *[(rect, "top") for rect in _spread(area, top_rows, top)],
        *[(rect, "right") for rect in _stack(felt.right + 1, margin - 2, felt, right, side_rows)],
    ]
    return felt, [Place(seat, *spot) for seat, spot in zip(others, rects, strict=True)]


def _stack(x: int, width: int, felt: Rect, count: int, rows: int) -> list[Rect]:
    share = felt.height // max(count, 1)
    height = min(share, rows)
    top = felt.y + (share - height) // 2
    return [Rect(x, top + n * share, width, height) for n in range(count)]


def _spread(area: Rect, rows: int, count: int) -> list[Rect]:
    share = min(area.width // max(count, 1), 40)
    left = area.x + (area.width - share * count) // 2
    return [Rect(left + n * share, area.y, share - 1, rows) for n in range(count)]


def draw_felt(canvas: Canvas, felt: Rect) -> Rect:
    """Returns the cloth inside the rim."""
    canvas.fill(felt, "felt")
    canvas.box(felt, "rim")
    return felt.inset(1, 1)


def draw_place(canvas: Canvas, place: Place, lines: Sequence[Text]) -> None:
    """Write a seat's lines, hugging the felt, as many as fit."""
    rect = place.rect
    for y, line in zip(range(rect.y, rect.bottom), lines, strict=False):
        if place.side == "top":
            canvas.centre(rect, y, line)
        elif place.side == "left":
            canvas.put_right(rect.right, y, cut(line, rect.width))
        else:
            canvas.put(rect.x, y, cut(line, rect.width))


def name_tag(player: Player, to_act: bool, width: int) -> list[tuple[str, Ink]]:
    """A name within so many cells, marked if it is a bot's, absent or to act."""
    mark = "▸ " if to_act else ""
    note, room = _note(player), width - len(mark)
    least = width_of(player.name) if player.bot else 3
    note = f" {note}" if note and least + 1 + width_of(note) <= room else ""
    name = shorten(player.name, room - width_of(note))
    return [(mark + name, "accent" if to_act else "strong"), (note, "dim")]


def _note(player: Player) -> str:
    if player.bot:
        return _("(bot)")
    if not player.connected:
        return _("(offline)")
    return {"here": "", "sitting_out": _("(away)"), "bot_plays": _("(auto)")}[player.presence]


def draw_turn_rule(
    canvas: Canvas, y: int, seen: Seen, now: float, right: str = "", label: str = ""
) -> None:
    """The rule above my hand: doubled on my turn, with the clock. `label` replaces whose turn."""
    line = "═" if seen.my_turn else "─"
    ink: Ink = "accent" if seen.my_turn else "edge"
    canvas.put(0, y, line * canvas.width, ink)
    if not label and seen.my_turn:
        label = _("YOUR TURN")
    elif not label and seen.to_act is not None:
        label = _("Waiting for {name}").format(name=shorten(seen.names[seen.to_act], 16))
    x = canvas.put(1, y, f" {label} ", "accent" if seen.my_turn else "plain") if label else 1
    if seen.deadline is not None:
        x = canvas.put(x + 1, y, _clock(seen.deadline - now, seen.room.settings.clock))
    if right:
        canvas.put_right(canvas.width - 1, y, shorten(f" {right} ", canvas.width - x - 2))


def _clock(seconds_left: float, limit: float) -> list[tuple[str, Ink]]:
    seconds = max(0, math.ceil(seconds_left))
    full = math.ceil(CLOCK_CELLS * seconds / max(limit, seconds, 1))
    ink: Ink = "bad" if seconds <= HURRY_SECONDS else "accent"
    count = _("{seconds}s").format(seconds=seconds)
    return [(" " + "█" * full, ink), ("░" * (CLOCK_CELLS - full), "dim"), (f" {count} ", ink)]
