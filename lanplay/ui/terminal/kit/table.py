"""What a game's table implements, and the pieces that every table draws."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lanplay.i18n import _
from lanplay.store.preferences import Preferences
from lanplay.ui.terminal.kit.canvas import Canvas, Mouse, Rect, Text, cut, shorten, width_of
from lanplay.client.characters import kind_of_bot
from lanplay.ui.terminal.kit.status import draw_rule, next_tick
from lanplay.client.scenes import Intent
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.words import log_text
from protocol.messages import Chat, Player
from protocol.seen import Seen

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
        """Seconds until the table changes by itself. `now` is on the monotonic clock.

        It is called after every repaint, even under a dialog, so timed moves are sent here.
        """
        return None if self.replaying else next_tick(seen, now)

    def draw_rule(
        self, canvas: Canvas, y: int, seen: Seen, right: str = "", label: str = ""
    ) -> None:
        draw_rule(canvas, y, seen, None if self.replaying else time.monotonic(), right, label)


def short_names(seen: Seen) -> tuple[str, ...]:
    """Names to put in a sentence that has one or two lines to fit in."""
    return tuple(shorten(name, NAME_CELLS) for name in seen.names)


def text_margin(canvas: Canvas) -> int:
    """On a wide screen, text and buttons stay near the cards."""
    return max(1, (canvas.width - 120) // 2)


def news(seen: Seen) -> Iterator[str]:
    """The log's sentences without the chat, latest first."""
    entries = (entry for entry in reversed(seen.log) if not isinstance(entry, Chat))
    return filter(None, (log_text(entry) for entry in entries))


def latest_chat(seen: Seen) -> str:
    entries = (entry for entry in reversed(seen.log) if isinstance(entry, Chat))
    return next(filter(None, (log_text(entry) for entry in entries)), "")


def draw_chat(canvas: Canvas, y: int, seen: Seen) -> None:
    """The quotes keep what a player types from passing for the dealer's word."""
    if said := latest_chat(seen):
        left = text_margin(canvas)
        end = canvas.put(left, y, f"“{shorten(said, canvas.width - 2 * left - 2)}”", "strong")
        canvas.region(Rect(left, y, end - left, 1), "/")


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
    if len(others) == 1 and not top_rows:
        left, top = 1, 0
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
    if player.bot and least + width_of(kind_of_bot(player)) + 5 <= width:  # to act or not
        note = f"({kind_of_bot(player)})"
    note = f" {note}" if note and least + 1 + width_of(note) <= room else ""
    name = shorten(player.name, room - width_of(note))
    return [(mark + name, "accent" if to_act else "strong"), (note, "dim")]


def _note(player: Player) -> str:
    if player.bot:
        return _("(bot)")
    if not player.connected:
        return _("(offline)")
    return {"here": "", "sitting_out": _("(away)"), "bot_plays": _("(auto)")}[player.presence]
