"""What a room must not let anyone miss: an interruption, a change of host, and a mismatch."""

from collections.abc import Callable
from functools import partial
from time import monotonic

from lanplay.i18n import _
from lanplay.ui import audit
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, width_of, wrap
from lanplay.client.scenes import Intent
from lanplay.ui.terminal.kit.table import text_margin
from lanplay.client.room.trouble import Patience, trouble, wait_or_separate
from lanplay.ui.terminal.kit.dialogs import Choice, Question
from lanplay.client.words import entries_since, log_text
from protocol.messages import Notice, Separate
from protocol.seen import LogEntry, Seen

WAIT_KEY, SEPARATE_KEY = "w", "x"  # no game uses either
HEADLINE_SECONDS = 8.0
GUARD_SECONDS = 1.0
_HEADLINES = frozenset({"void", "new_host", "host_leaving", "separated", "mismatch"})
_MOST_HEADLINES = 3


class WaitQuestion(Question):
    """It opens unasked, so a key that was meant for the cards must not answer it."""

    def __init__(self, seen: Seen, send: Callable[[Intent], None]) -> None:
        super().__init__(
            _("Wait, or carry on?"),
            "\n".join(wait_or_separate(seen)),
            Choice(WAIT_KEY, _("Wait")),
            Choice(SEPARATE_KEY, _("Carry on separately"), partial(send, Separate())),
        )
        self._opened_at = monotonic()

    def key(self, key: str) -> None:
        if key.lower() in (WAIT_KEY, SEPARATE_KEY):
            super().key(key)
        elif key == "escape" and monotonic() - self._opened_at >= GUARD_SECONDS:
            self.closed = True


class Halt:
    """Asks once, when a halt has lasted, and again whenever the player wants."""

    def __init__(self, send: Callable[[Intent], None]) -> None:
        self._send = send
        self._patience = Patience()
        self._question: WaitQuestion | None = None

    def update(self, seen: Seen) -> None:
        self._patience.update(seen, monotonic())
        if self._question and self._patience.left(monotonic()) is None:
            self._question.closed = True
            self._question = None

    @property
    def lasting(self) -> bool:
        return self._patience.run_out(monotonic())

    @property
    def question_due(self) -> bool:
        return self.lasting and self._question is None

    def ask(self, seen: Seen) -> WaitQuestion:
        self._question = WaitQuestion(seen, self._send)
        return self._question

    def repaint_in(self, now: float) -> float | None:
        return self._patience.left(now) or None

    def draw(self, canvas: Canvas, seen: Seen) -> None:
        """Over the buttons, which are of no use now, so that the cards stay in sight."""
        if (told := trouble(seen)) is None:
            return
        strip, left = Rect(0, canvas.height - 5, canvas.width, 3), text_margin(canvas)
        canvas.fill(strip)
        canvas.region(strip, None)
        canvas.put(0, strip.y, "━" * canvas.width, "accent")
        edge = canvas.width - left
        if self.lasting:
            label = _("Wait, or carry on?")
            edge -= width_of(label) + 4
            canvas.button(edge, strip.y, WAIT_KEY, label, primary=True)
        canvas.put(left, strip.y, f" {shorten(told.title, edge - left - 3)} ", "accent")
        for y, line in enumerate(wrap(told.text, canvas.width - 2 * left - 1)[:2], strip.y + 1):
            canvas.put(left + 1, y, line)


class Headlines:
    """The weightiest notices, shown under the header for a while."""

    def __init__(self) -> None:
        self._log: tuple[LogEntry, ...] = ()
        self._notices: list[Notice] = []
        self._until = 0.0

    def update(self, seen: Seen) -> None:
        entries, self._log = entries_since(self._log, seen.log), seen.log
        if news := [new for new in entries if isinstance(new, Notice) and new.code in _HEADLINES]:
            showing = self._notices if monotonic() < self._until else []
            still_so = [old for old in showing if old.code != "host_leaving"]
            self._notices = [*still_so, *news][-_MOST_HEADLINES:]
            self._until = monotonic() + HEADLINE_SECONDS

    def _dismiss(self) -> None:
        self._until = 0.0

    def repaint_in(self, now: float) -> float | None:
        return self._until - now if now < self._until else None

    def draw(self, canvas: Canvas) -> None:
        if monotonic() >= self._until:
            return
        sentences = (log_text(notice) or "" for notice in self._notices)
        lines = [line for sentence in sentences for line in wrap(sentence, canvas.width - 6)]
        band = Rect(0, 1, canvas.width, len(lines))
        canvas.fill(band, "primary")
        canvas.region(band, self._dismiss)
        for y, line in enumerate(lines, band.y):
            canvas.centre(band, y, line)
            canvas.put(1, y, "▸")
            canvas.put(band.right - 2, y, "◂")


def draw_mismatch(canvas: Canvas) -> None:
    """In the header, which neither chat nor a new match covers."""
    words = _("MISMATCH: a deal was not as shuffled")
    alarm = f" !! {words} [{audit.AUDIT_KEY}] !! "
    x = canvas.width - width_of(alarm)
    canvas.put(x, 0, alarm, "alarm", "page")
    canvas.region(Rect(x, 0, canvas.width - x, 1), audit.AUDIT_KEY)
