"""The teacher of a guided round, along the foot of the screen."""

from functools import partial

from lanplay.client.models import Lesson, Model, RoomModel
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, unstyled, wrap_spans
from lanplay.ui.terminal.kit.keys import UseOffer, button_width
from lanplay.ui.terminal.kit.table import TableView, text_margin

_TEXT_ROWS = 3  # any more would hide the player's cards
SKIP_KEY = "x"


class Teacher:
    def __init__(self, use: UseOffer) -> None:
        self._use = use
        self._read: tuple[Lesson | None, int] = None, 0  # rows, of one too long to show at once

    def draw(self, canvas: Canvas, model: Model, room: RoomModel, table: TableView) -> None:
        skip = model.offer("skip_lessons")
        edge = canvas.width - text_margin(canvas)
        edge -= button_width(SKIP_KEY, skip.label) if skip else 0
        if room.lesson:
            self._draw_lesson(canvas, model, room.lesson, table)
        elif room.tip:
            line = _draw_strip(canvas, 1, unstyled(table.spans(room.tip.why)))
            canvas.put(line.x, line.y, cut(table.spans(room.tip.do), edge - line.x - 1))
        if skip:
            y = canvas.height - (1 if room.lesson or room.tip else 2)
            canvas.button(edge, y, SKIP_KEY, skip.label)

    def _draw_lesson(self, canvas: Canvas, model: Model, lesson: Lesson, table: TableView) -> None:
        inside = _draw_strip(canvas, _TEXT_ROWS + 1, lesson.title)
        how: list[Span] = [(" " + _(table.HOW), "plain")] if lesson.how else []
        read = self._read[1] if self._read[0] == lesson else 0
        lines = wrap_spans(table.spans(lesson.text) + how, inside.width)[read:]
        canvas.put_lines(inside.rows(0, _TEXT_ROWS), lines)
        if len(lines) > _TEXT_ROWS:
            label, go_on = _("More"), partial(self._read_to, lesson, read + _TEXT_ROWS)
        else:
            offer = model.offer("go_on")
            label, go_on = offer.label if offer else "", partial(self._use, "go_on")
        canvas.button(inside.x, inside.bottom - 1, "enter", label, primary=True)
        canvas.keys |= {"enter": go_on, " ": go_on}

    def _read_to(self, lesson: Lesson, rows: int) -> None:
        self._read = lesson, rows


def _draw_strip(canvas: Canvas, rows: int, title: str) -> Rect:
    """Clear the last rows of the screen, under a titled rule. Returns the room for text."""
    strip, left = canvas.area.rows(canvas.height - rows - 1, rows + 1), text_margin(canvas)
    canvas.fill(strip)
    canvas.region(strip, None)
    canvas.put(0, strip.y, "━" * canvas.width, "good")
    heading: list[Span] = [(" " + _("Teacher:") + " ", "good"), (f"{title} ", "strong")]
    canvas.put(left, strip.y, cut(heading, canvas.width - 2 * left))
    return strip.inset(left, 0).rows(1, rows)
