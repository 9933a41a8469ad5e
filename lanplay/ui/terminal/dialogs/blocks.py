"""A panel's blocks as lines of text, for the screen and for `lanplay rules` and `lanplay stats`."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from lanplay.client.panels import Block, Controls, Example, Grid, Progress
from lanplay.client.text import Line, literal
from lanplay.i18n import N_, _
from lanplay.ui.terminal.kit.canvas import Span, padded, width_of, wrap, wrap_spans
from lanplay.ui.terminal.kit.cards import inline
from lanplay.ui.terminal.kit.grid import grid_lines
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import view_of

WIDEST = 92
_BAR = 10
_ROOM_HELP = (
    ("?", N_("These pages")),
    ("u", N_("The menu: everything you can do in the room")),
    ("/", N_("Chat. Enter sends, and Esc goes back to the cards")),
    ("e", N_("A quick reaction")),
    ("l", N_("The log: everything that has happened")),
    ("=", N_("The leaderboard, the chart and today's missions")),
    ("%", N_("The ledger: everyone who has played, and their net")),
    ("z", N_("Sit out, let a bot play for you, or come back")),
    (",", N_("Change the settings, if you are the host")),
    ("#", N_("How each shuffle is checked, in a room with friends")),
    ("@", N_("The QR code for phones, in a room with friends")),
    ("Enter", N_("Between rounds, ask for the next deal")),
    ("Ctrl-L", N_("Redraw the screen")),
    ("Ctrl-C", N_("Leave the room. It asks first")),
)


class _Item(NamedTuple):
    """Of a list in two columns."""

    lead: list[Span]
    text: str


_Part: TypeAlias = Line | _Item | Grid | Progress


def block_lines(
    blocks: Sequence[Block], width: int, game: str = "", *, spaced: bool = True
) -> list[list[Span]]:
    """Charts and links are left out. An offer that is mentioned gets its key in that game."""
    parts = [part for block in blocks for part in _parts(block)]
    indent = max((width_of(part.lead) for part in parts if isinstance(part, _Item)), default=0) + 2
    rewards = max((width_of(each.reward) for each in parts if type(each) is Progress), default=0)
    keys = view_of(game).KEYS if game else {}
    lines: list[list[Span]] = []
    for before, part in zip([None, *parts], parts, strict=False):
        listed = isinstance(part, Progress) or type(before) is type(part) is _Item
        if spaced and before and not listed:
            lines.append([])
        match part:
            case Line():
                lines += wrap_spans(spans(part, keys), width)
            case Grid():
                lines += grid_lines(part, width)
            case Progress():
                lines.append(_progress(part, min(width - _BAR - rewards - 12, 36)))
            case _Item(lead, text):
                for piece in wrap(text, width - indent) or [""]:
                    lines.append([*lead, (" " * (indent - width_of(lead)) + piece, "plain")])
                    lead = []
    return lines


def _parts(block: Block) -> Iterator[_Part]:
    match block:
        case Example(cards, caption):
            yield _Item(inline(cards), caption)
        case Controls(of, game, lacks):
            unused = [view_of(game).KEYS[offer] for offer in lacks]
            for keys, meaning in _ROOM_HELP if of == "room" else view_of(game).KEY_HELP:
                if keys not in unused:
                    yield _Item([(keys, "accent")], _(meaning)) if keys else literal(_(meaning))
            if of == "room":
                yield literal(_("Every button and card can be clicked."))
        case Line() | Grid() | Progress() if block:
            yield block


def _progress(progress: Progress, room: int) -> list[Span]:
    done, filled = progress.done >= progress.goal, min(_BAR, _BAR * progress.done // progress.goal)
    return [
        ("✓ " if done else "  ", "good"),
        (padded(progress.label, room) + " ", "plain"),
        ("█" * filled, "good" if done else "accent"),
        ("░" * (_BAR - filled), "edge"),
        (f" {progress.done:>2}/{progress.goal:<2}   ", "plain"),
        (progress.reward, "good" if done else "dim"),
    ]
