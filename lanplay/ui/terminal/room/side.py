"""Beside a table, where there is room: the standings, the log and the chat."""

from collections.abc import Iterable, Iterator
from itertools import islice

from lanplay.client.models import RoomModel
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, wrap_spans
from lanplay.ui.terminal.kit.grid import grid_lines
from lanplay.ui.terminal.kit.spans import log_spans


def draw_side(canvas: Canvas, side: Rect, room: RoomModel) -> None:
    scores = side.rows(0, len(room.standings.rows) + 2)
    canvas.box(scores, title=_("Leaderboard"))
    canvas.region(scores, "=")
    canvas.put_lines(scores.inset(1, 1), grid_lines(room.standings, side.width - 3)[1:])
    log = side.rows(scores.height, side.height - scores.height)
    log = draw_talk(canvas, log, room, max(2, log.height // 3))
    _draw_latest(canvas, log, _("Log"), _backwards(room, log.width - 4, chat=False), "l")


def draw_talk(canvas: Canvas, rect: Rect, room: RoomModel, most_rows: int) -> Rect:
    """Any chat goes at the foot of `rect`. Returns what is left of it."""
    if not (talk := list(islice(_backwards(room, rect.width - 4, chat=True), most_rows))):
        return rect
    left = rect.height - len(talk) - 2
    _draw_latest(canvas, rect.rows(left, len(talk) + 2), _("Chat"), talk, "/")
    return rect.rows(0, left)


def _backwards(room: RoomModel, width: int, *, chat: bool) -> Iterator[list[Span]]:
    """Lines, last first. Indenting stops a long one passing for someone else's."""
    for entry in reversed(room.log):
        if (entry.kind == "chat") == chat:
            lines = wrap_spans(log_spans(entry), width - 1)
            yield from ([(" ", "plain"), *line] for line in reversed(lines[1:]))
            yield from lines[:1]


def _draw_latest(
    canvas: Canvas, box: Rect, title: str, backwards: Iterable[list[Span]], key: str
) -> None:
    canvas.box(box, title=title)
    canvas.region(box, key)
    canvas.put_lines(box.inset(2, 1), list(islice(backwards, max(0, box.height - 2)))[::-1])
