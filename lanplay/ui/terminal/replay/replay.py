"""One round on its game's table, a step at a time."""

from functools import partial

from engine.game import Frame
from lanplay.i18n import _, ngettext
from lanplay.store.preferences import Preferences
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, shorten, width_of, wrap
from lanplay.client.catalog import table_for
from lanplay.ui.coach import reason, thinking_text
from lanplay.client.history.entry import Entry
from lanplay.ui.replay.review import Review
from lanplay.client.history.staging import seen_at
from lanplay.ui.terminal.kit.table import NAME_CELLS, news
from lanplay.ui.terminal.kit.page import draw_footer, draw_header
from lanplay.client.words import game_title, log_text
from protocol.seen import Happened, Seen

_STEPS = {"left": -1, "backspace": -1, "wheel-up": -1, "right": 1, " ": 1, "enter": 1}
_STEPS |= {"wheel-down": 1, "home": -(10**9), "end": 10**9}
_TABLE_COLUMNS, _LOG_COLUMNS = 100, 36
_REMARK_ROWS = 2
_MARK_KEY = "m"


class Viewer:
    def __init__(self, entry: Entry, preferences: Preferences) -> None:
        """Raises BadRecord."""
        self.entry, self._preferences = entry, preferences
        self._replay = entry.replay()
        self._go_to(0)
        self.review = Review(self._seen.game.name, self._replay)

    def key(self, key: str) -> None:
        if key in _STEPS:
            self._go_to(self._step + _STEPS[key])
        elif key == _MARK_KEY:
            self._go_to(self.review.mark_after(self._step))
        elif key == "v":
            eyes = self._replay.eyes
            following = eyes[(eyes.index(self._seen.seat) + 1) % len(eyes)]
            self._replay = self.entry.replay(following)
            self._go_to(self._step)
            self.review.coach.drop()
            self.review = Review(self._seen.game.name, self._replay)

    def _go_to(self, step: int) -> None:
        """A table expects time to run forward, so each step gets a new one."""
        self._step = max(0, min(step, len(self._replay.frames) - 1))
        self._seen = seen_at(self.entry, self._replay, self._step)
        self._table = table_for(self._seen.game.name, lambda request: None)
        self._table.replaying, self._table.preferences = True, self._preferences
        self._table.update(self._seen)

    def _remark(self, frame: Frame) -> Span:
        """What there is to say about a frame, under the table."""
        replay = self._replay
        if self._step in self.review.marks:
            return self._mark_text(), "accent"
        if frame is replay.frames[-1] and replay.fault:
            return self.entry.fault_text(replay), "bad"
        if frame is replay.frames[-1] and not replay.outcome:
            return _("The record does not tell the rest."), "accent"
        return self._review_text(), "dim"

    def _mark_text(self) -> str:
        seen, marks = self._seen, self.review.marks
        events = self._replay.frames[self._step + 1].events
        told = (log_text(Happened(seen.game.name, each, seen.names, seen.seat)) for each in events)
        return _("Mark {number} of {count}. {played} Coach: {advice}").format(
            number=list(marks).index(self._step) + 1,
            count=len(marks),
            played=next(filter(None, told), ""),
            advice=reason(marks[self._step], seen),
        )

    def _review_text(self) -> str:
        review = self.review
        if review.coach.thinking:
            return thinking_text()
        if not review.marks:
            return _("The coach found no clear mistake.") if review.decisions else ""
        return ngettext(
            "The coach marked {count} decision: m goes to it.",
            "The coach marked {count} decisions: m goes to the next.",
            len(review.marks),
        ).format(count=len(review.marks))

    def draw(self, canvas: Canvas) -> None:
        seen = self._seen
        title = game_title(seen.game.name).upper()
        draw_header(canvas, title, self._table.header(seen), self._corner(seen))
        side = _LOG_COLUMNS if canvas.width >= _TABLE_COLUMNS + _LOG_COLUMNS else 0
        cloth = Canvas(canvas.width - side, canvas.height - 3, canvas.look)
        self._table.draw(cloth, seen)
        self._draw_remark(cloth)
        cloth.region(cloth.area, "right")  # over the table's own, which would make moves
        if self.review.marks:
            cloth.region(Rect(0, cloth.height - 1, cloth.width, 1), _MARK_KEY)
        canvas.paste(0, 1, cloth)
        if side:
            _draw_log(canvas, Rect(cloth.width + 1, 1, side - 2, cloth.height), seen)
        earlier, later = _("previous round"), _("next round")
        above, below = (later, earlier) if self.entry.played else (earlier, later)  # as listed
        hints = [("up", above), ("down", below)]
        if len(self._replay.eyes) > 1:
            hints.insert(0, ("v", _("other seat")))
        marks = [(_MARK_KEY, _("next mark"))] if self.review.marks else []
        draw_footer(canvas, [*hints, ("e", _("export")), *marks], [("escape", _("list"))])
        self._draw_controls(canvas, canvas.height - 2)

    def _corner(self, seen: Seen) -> str:
        if len(self._replay.eyes) == 1:
            return " · ".join(filter(None, (_("replay"), self.entry.label)))
        if seen.seat is None:
            return _("as a spectator sees it")
        return _("as {name} sees it").format(name=shorten(seen.names[seen.seat], NAME_CELLS))

    def _draw_remark(self, cloth: Canvas) -> None:
        text, ink = self._remark(self._replay.frames[self._step])
        lines = wrap(text, cloth.width - 2)[:_REMARK_ROWS]
        for y, line in enumerate(lines, cloth.height - len(lines)):
            cloth.fill(Rect(0, y, cloth.width, 1))
            cloth.put(1, y, line, ink)

    def _draw_controls(self, canvas: Canvas, y: int) -> None:
        """Buttons at both ends of a bar that can be clicked anywhere."""
        steps = len(self._replay.frames)
        canvas.fill(Rect(0, y, canvas.width, 1))
        x = 1
        for key, label in ("home", "|◂"), ("left", "◂"), ("right", "▸"), ("end", "▸|"):
            enabled = self._step > 0 if _STEPS[key] < 0 else self._step < steps - 1
            x = canvas.button(x, y, key, label, primary=key == "right", enabled=enabled) + 1
        count = _("step {step} of {steps}")
        canvas.put_right(canvas.width - 1, y, count.format(step=self._step + 1, steps=steps))
        cells = canvas.width - x - width_of(count.format(step=steps, steps=steps)) - 3
        for cell in range(cells):
            step = round(cell * (steps - 1) / (cells - 1))
            canvas.put(x + 1 + cell, y, [("█", "accent") if step <= self._step else ("░", "dim")])
            canvas.region(Rect(x + 1 + cell, y, 1, 1), partial(self._go_to, step))
        for step in self.review.marks:
            cell = round(step * (cells - 1) / (steps - 1))
            canvas.put(x + 1 + cell, y, "!", "chosen")
            canvas.region(Rect(x + 1 + cell, y, 1, 1), partial(self._go_to, step))


def _draw_log(canvas: Canvas, rect: Rect, seen: Seen) -> None:
    canvas.fill(Rect(rect.x - 1, rect.y, 1, rect.height), char="│", ink="edge")
    sentences = list(news(seen))[: rect.height]
    lines = [line for sentence in reversed(sentences) for line in wrap(sentence, rect.width - 1)]
    for y, line in enumerate(lines[-rect.height :], rect.y):
        canvas.put(rect.x + 1, y, line)
