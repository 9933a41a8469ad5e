"""Joins a dialogue to standard input and output.

Each line that is typed is stamped, as it arrives, with the turn that had been read out by then. A
move is played only in the turn of its stamp, so none is ever played in a situation not yet heard.
"""

import math
import sys
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import aclosing, asynccontextmanager
from secrets import randbits
from time import monotonic

import trio

from lanplay.client import scenes as s
from lanplay.client.offers import Use
from lanplay.client.viewer import Viewer
from lanplay.i18n import _, use_language
from lanplay.ui.plain.dialogue import Dialogue
from lanplay.ui.plain.teller import Heard, Teller
from lanplay.ui.signals import open_signals
from lanplay.ui.stdio import MAX_LINE_CHARS, Lines, open_lines, too_long
from protocol.text import clean

BREATH_SECONDS = 0.05  # for related scenes to gather, and for waiting input to be stamped
ANSWER_SECONDS = 1.0  # that the next line waits for the last one to take effect
SLOW_SECONDS = 10.0  # likewise, when that is a room opening, the coach thinking or an export
QUIET_SECONDS = 0.5  # that slow work may take without a word
_WAITING_BURSTS = 256


class PlainScreen:
    def __init__(self, lines: Lines, scene: s.Scene, passing: bool) -> None:
        self._sender, self.effects = trio.open_memory_channel[s.Effect](math.inf)
        self._lines = lines
        self._sent: list[s.Effect] | None = None  # by the line that is being obeyed
        self._shown, self._told = trio.Event(), trio.Event()
        self._typing, self._typed = trio.open_memory_channel[tuple[list[str | None], Heard]](
            _WAITING_BURSTS
        )
        self._rung: int | None = None
        use_language(scene.preferences.language)
        self._viewer = Viewer(scene, self._send, monotonic(), randbits(64))
        self._teller = Teller(self._viewer, monotonic, passing=passing)
        self._dialogue = Dialogue(self._viewer, self._teller, monotonic)

    def show(self, scene: s.Scene) -> None:
        use_language(scene.preferences.language)
        self._viewer.show(scene, monotonic())
        self._say(self._teller.news())
        self._shown.set()

    def _send(self, effect: s.Effect) -> None:
        self._sender.send_nowait(effect)
        if self._sent is not None:
            self._sent.append(effect)

    def _say(self, lines: Iterable[str], bell: str = "") -> None:
        with self._viewer.guard():
            for line in lines:
                self._lines.write(bell + clean(line, 2 * MAX_LINE_CHARS))
                bell = ""

    # Telling

    async def _keep_telling(self) -> None:
        while True:
            await trio.sleep(BREATH_SECONDS)
            self._shown = trio.Event()
            self._tell()
            self._told.set()
            self._told = trio.Event()
            wake_at = self._viewer.model.wake_at
            with trio.move_on_after(math.inf if wake_at is None else max(0, wake_at - monotonic())):
                await self._shown.wait()
                continue
            self._viewer.tick(monotonic())

    def _tell(self) -> None:
        before, self._rung = self._rung, self._viewer.model.ring
        rings = self._rung not in (None, before) and sys.stdout.isatty()
        self._say(self._teller.news())
        self._say(self._teller.prompts(), "\a" if rings else "")

    # Listening

    async def _keep_reading(self) -> None:
        heard, backlog = self._teller.heard, False
        with self._typing:
            async with aclosing(self._lines.bursts()) as bursts:
                async for lines, more in bursts:
                    heard = heard if backlog else self._teller.heard
                    waiting = self._typing.statistics().current_buffer_used
                    backlog = more or waiting == _WAITING_BURSTS  # the next is older than it looks
                    await self._typing.send((lines, heard))

    async def _keep_obeying(self) -> None:
        await self._told.wait()
        async for lines, heard in self._typed:
            for line in lines:
                await self._until(lambda: not self._teller.on_the_way)
                if line is None:
                    self._say([too_long()])
                else:
                    await self._obey(clean(line, MAX_LINE_CHARS), heard)
        await self._until(lambda: not self._teller.on_the_way)
        self._send(s.Quit())

    async def _obey(self, line: str, heard: Heard) -> None:
        if (self._viewer.model.wake_at or math.inf) <= monotonic():
            self._viewer.tick(monotonic())
        with self._viewer.guard():
            for part in self._dialogue.hear(line, heard):
                if isinstance(part, str):
                    self._say([part])
                else:
                    await self._use(part)
        self._tell()

    async def _use(self, use: Use) -> None:
        """The next line may rest on this one, so its effects are waited for."""
        if use.offer == "step":  # or the coach's marks would be passed over
            await self._until(lambda: not getattr(self._viewer.model.page, "reviewing", False))
        sent = self._sent = []
        self._viewer.use(use, monotonic())
        self._sent = None
        for effect in sent:
            match effect:
                case s.Quit():
                    await trio.sleep_forever()
                case s.Errand():
                    await self._await_answer(effect.topic, effect.key)
                case s.Practise() | s.HostRoom() | s.GoBack() | s.Export():
                    await self._until(self._moved_on(self._viewer.scene))
        if sent and not isinstance(sent[-1], s.Errand):
            with trio.move_on_after(ANSWER_SECONDS):
                await self._told.wait()
        self._shown.set()  # the model may want waking sooner

    async def _await_answer(self, topic: str, key: object) -> None:
        def answered() -> bool:
            answer = self._viewer.scene.answers.get(topic)
            return answer is not None and answer.key == key

        await self._until(answered, QUIET_SECONDS)
        self._tell()
        await self._until(answered)

    def _moved_on(self, before: s.Scene) -> Callable[[], bool]:
        def moved_on() -> bool:
            scene = self._viewer.scene
            failed = isinstance(scene, s.HomeScene) and scene is not before and bool(scene.message)
            return failed or type(scene) is not type(before) or scene.answers != before.answers

        return moved_on

    async def _until(self, done: Callable[[], bool], seconds: float = SLOW_SECONDS) -> None:
        await trio.lowlevel.checkpoint()
        with trio.move_on_after(seconds):
            while not done():
                await self._told.wait()

    # Leaving

    async def _quit_on_signal(self, task_status: trio.TaskStatus[None]) -> None:
        with open_signals() as signals:
            task_status.started()
            async for _number in signals:
                self._send(s.Quit())

    async def _quit_when_unread(self) -> None:
        await self._lines.abandoned.wait()
        self._send(s.Quit())


@asynccontextmanager
async def open_plain_screen(scene: s.Scene, *, passing: bool = False) -> AsyncIterator[PlainScreen]:
    """`passing` says that a table follows at once: the home menu is skipped, and input waits."""
    try:
        async with open_lines() as lines, trio.open_nursery() as nursery:
            screen = PlainScreen(lines, scene, passing)
            await nursery.start(screen._quit_on_signal)
            nursery.start_soon(screen._quit_when_unread)
            nursery.start_soon(screen._keep_reading)
            nursery.start_soon(screen._keep_obeying)
            nursery.start_soon(screen._keep_telling)
            yield screen
            screen._say([_("Goodbye.")])
            nursery.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
            error = error.exceptions[0]
        raise error from error.__cause__
