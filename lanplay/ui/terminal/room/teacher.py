"""A guided first round: an ordinary practice room, with a teacher along its foot.

Each game's guide.py provides `COURSE`. The table stands still while a lesson is read.
"""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple

from msgspec.structs import replace

from engine.bots import Advice
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, key_name, width_of, wrap
from lanplay.client.catalog import FOLDERS
from lanplay.ui.coach import Coach, best_move, soonest, thinking_text
from lanplay.ui.terminal.room.room import Room
from lanplay.client.scenes import Intent, RoomScene
from lanplay.ui.terminal.kit.table import text_margin
from protocol.messages import Notice, Pause
from protocol.seen import Seen

_TEXT_ROWS = 3  # any more would hide the player's cards
_SKIP = "x"


class Lesson(NamedTuple):
    topic: str  # each is taught once
    title: str
    text: str
    keys: str = ""  # that it invites: one of them ends the lesson, and reaches the table
    last: bool = False


class Tip(NamedTuple):
    """A suggested move."""

    why: str
    keys: tuple[str, ...]
    move: str


class Course(NamedTuple):
    """The advice is the coach's, on the player's turn."""

    lessons: Callable[[Seen, Advice | None], Iterable[Lesson]]  # all that bear on now, in order
    tip: Callable[[Seen, Advice], Tip]


def farewell() -> Lesson:
    text = _(
        "That is all you need. Play on here for practice: ? has every rule and key. When you "
        "are ready for friends, leave with Ctrl-C, then host or join a room on the home screen."
    )
    return Lesson("farewell", _("What next"), text, last=True)


class Teacher:
    """Which lesson is open, and what to suggest when none is."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._course: Course = import_module(f"{FOLDERS[game]}.guide").COURSE
        self._taught: set[str] = set()
        self._rows_read = 0  # of a lesson too long to show at once
        self._rows = 0
        self.coach = Coach()
        self._advice: Advice | None = None
        self._asked_of: object = None  # the view that the advice is for
        self.teaching = True
        self.lesson: Lesson | None = None
        self.tip: Tip | None = None

    def watch(self, seen: Seen) -> None:
        self.teaching &= seen.room.settings.game == self._game
        self.lesson = self.tip = None
        if not self.teaching or seen.room.phase == "lobby":
            return
        self._consult(seen)
        lessons = self._course.lessons(seen, self._advice)
        due = (lesson for lesson in lessons if lesson.topic not in self._taught)
        self.lesson = next(due, None)
        if self.lesson:
            return
        if self._advice:
            self.tip = self._course.tip(seen, self._advice)
        elif seen.my_turn:
            self.tip = Tip(thinking_text(), (), "")
        elif seen.room.phase == "between":
            self.tip = Tip(_("Ready when you are."), ("enter",), _("deal the cards"))

    def _consult(self, seen: Seen) -> None:
        view = seen.view if seen.my_turn else None
        if view != self._asked_of:
            self._asked_of, self._advice = view, None
            self.coach.drop()
            if view:
                self.coach.ask(best_move(seen), self._take_advice)

    def _take_advice(self, advice: Advice) -> None:
        self._advice = advice

    def read_on(self, seen: Seen) -> None:
        self._rows_read += _TEXT_ROWS
        if self.lesson and self._rows_read >= self._rows:
            self._taught.add(self.lesson.topic)
            self._rows_read, self.teaching = 0, not self.lesson.last
            self.watch(seen)

    def dismiss(self) -> None:
        self.teaching, self.lesson, self.tip = False, None, None

    def draw(self, canvas: Canvas) -> None:
        if self.lesson:
            self._draw_lesson(canvas, self.lesson)
        elif self.tip:
            _draw_tip(canvas, self.tip)
        if self.teaching and not (self.lesson and self.lesson.last):
            label, y = _("Skip lessons"), canvas.height - (1 if self.lesson or self.tip else 2)
            canvas.button(canvas.width - text_margin(canvas) - width_of(label) - 4, y, _SKIP, label)

    def _draw_lesson(self, canvas: Canvas, lesson: Lesson) -> None:
        inside = _draw_strip(canvas, _TEXT_ROWS + 1, lesson.title)
        lines = wrap(lesson.text, inside.width)
        self._rows = len(lines)
        for y, line in enumerate(lines[self._rows_read :][:_TEXT_ROWS], inside.y):
            canvas.put(inside.x, y, line)
        more = self._rows_read + _TEXT_ROWS < self._rows
        label = _("More") if more else _("Play on") if lesson.last else _("Go on")
        canvas.button(inside.x, inside.bottom - 1, "enter", label, primary=True)


def _draw_tip(canvas: Canvas, tip: Tip) -> None:
    line = _draw_strip(canvas, 1, tip.why)
    if not tip.keys:
        return
    keys = " ".join(map(key_name, tip.keys))
    before, _keys, after = _("Press {keys} to {move}").partition("{keys}")
    spans: list[Span] = [(before, "plain"), (keys, "accent"), (after, "plain")]
    canvas.put(line.x, line.y, [(text.format(move=tip.move), ink) for text, ink in spans])


def _draw_strip(canvas: Canvas, rows: int, title: str) -> Rect:
    """Clear the last rows of the screen, under a titled rule. Returns the room for text."""
    strip, left = Rect(0, canvas.height - rows - 1, canvas.width, rows + 1), text_margin(canvas)
    canvas.fill(strip)
    canvas.region(strip, None)
    canvas.put(0, strip.y, "━" * canvas.width, "good")
    heading: list[Span] = [(" " + _("Teacher:") + " ", "good"), (f"{title} ", "strong")]
    canvas.put(left, strip.y, cut(heading, canvas.width - 2 * left))
    return Rect(left, strip.y + 1, canvas.width - 2 * left, rows)


class GuidedRoom(Room):
    def __init__(
        self, scene: RoomScene, send: Callable[[Intent], None], bell: Callable[[], None]
    ) -> None:
        self.teacher = Teacher(scene.seen.room.settings.game)
        self._tell_room = send
        self._newest = scene
        self._lesson_seen = scene.seen  # what the open lesson speaks of
        self._teachers_pause = False  # until the room is heard to have resumed
        super().__init__(scene, send, bell)

    def update(self, scene: RoomScene) -> None:
        self._newest = scene
        if self.teacher.lesson:
            return
        self._teachers_pause &= scene.seen.room.paused
        scene = self._without_lesson_breaks(scene)
        super().update(scene)
        self._lesson_seen = scene.seen
        self.teacher.watch(scene.seen)
        if self.teacher.lesson:
            self._teachers_pause = True
            self._tell_room(Pause(True))

    def _without_lesson_breaks(self, scene: RoomScene) -> RoomScene:
        """The teacher's pauses are not news, and must not put a banner over the cards."""
        seen = scene.seen
        log = tuple(
            entry
            for entry in seen.log
            if not (isinstance(entry, Notice) and entry.code in ("paused", "resumed"))
        )
        room = replace(seen.room, paused=seen.room.paused and not self._teachers_pause)
        return replace(scene, seen=replace(seen, log=log, room=room))

    def key(self, key: str) -> None:
        teacher = self.teacher
        reading = teacher.lesson is not None
        invited = teacher.lesson is not None and key in set(teacher.lesson.keys)
        if key == _SKIP and teacher.teaching:
            teacher.dismiss()
        elif invited or (reading and key in ("enter", " ")):
            teacher.read_on(self._lesson_seen)
        elif not reading or key == "?":
            super().key(key)
        if reading and not teacher.lesson:
            self._tell_room(Pause(False))
            self.update(self._newest)
            if invited and not teacher.lesson:
                super().key(key)

    def repaint_in(self, now: float) -> float | None:
        """A table's timers wait too: an automatic pass would be refused."""
        thinking = self.teacher.coach.poll()
        if thinking and not self.teacher.coach.thinking:
            self.update(self._newest)
        return thinking if self.teacher.lesson else soonest(thinking, super().repaint_in(now))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.dialog:
            self.teacher.draw(canvas)
