"""Joins the pages to standard input and output.

Each line that is typed is stamped, as it arrives, with the turn that had been read out by then. A
move is played only in the turn of its stamp, so none is ever played in a situation not yet heard.
"""

import math
import signal
import sys
from collections.abc import AsyncIterator, Iterable
from contextlib import aclosing, asynccontextmanager

import trio

from lanplay.i18n import _, use_language
from lanplay.ui.stdio import MAX_LINE_CHARS, Lines, open_lines
from lanplay.client import scenes as s
from lanplay.ui.coach import POLL_SECONDS, Coach, thinking_text
from lanplay.ui.plain.commands import Consult
from lanplay.ui.plain.home import Home
from lanplay.ui.plain.room import Room, Situation
from lanplay.ui.plain.speech import aloud
from protocol.messages import Request
from protocol.text import clean

BREATH_SECONDS = 0.05  # for related scenes to gather, and for waiting input to be stamped
ANSWER_SECONDS = 1.0  # that the next line waits for the last one to take effect
OPENING_SECONDS = 10.0  # likewise, when that is a room opening
QUIET_SECONDS = 0.5  # that the coach may think without saying so
_WAITING_BURSTS = 256
_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all


class PlainScreen:
    def __init__(self, lines: Lines, first_scene: s.Scene, passing: bool) -> None:
        self._sender, self.intents = trio.open_memory_channel[s.Intent](math.inf)
        self._lines = lines
        self._page: Home | Room = Home(s.HomeScene(""), passing=passing)
        self._untold = [first_scene]
        self._language = first_scene.preferences.language
        self._shown, self._told = trio.Event(), trio.Event()
        self._typing, self._typed = trio.open_memory_channel[tuple[list[str], Situation | None]](
            _WAITING_BURSTS
        )
        use_language(self._language)

    def show(self, scene: s.Scene) -> None:
        self._untold.append(scene)
        self._shown.set()

    @property
    def _situation(self) -> Situation | None:
        return self._page.situation if isinstance(self._page, Room) else None

    @property
    def _view(self) -> object:
        return self._page.scene.seen.view if isinstance(self._page, Room) else None

    def _say(self, lines: Iterable[str], bell: str = "") -> None:
        for line in lines:
            self._lines.write(bell + clean(line, 2 * MAX_LINE_CHARS))
            bell = ""

    def _quit(self) -> None:
        self._sender.send_nowait(s.Quit())

    # Telling

    async def _keep_telling(self) -> None:
        while True:
            await trio.sleep(BREATH_SECONDS)
            self._shown = trio.Event()
            self._tell()
            self._prompt()
            self._told.set()
            self._told = trio.Event()
            patience = self._page.ask_in() if isinstance(self._page, Room) else math.inf
            with trio.move_on_after(patience):
                await self._shown.wait()

    def _tell(self) -> None:
        scenes, self._untold = self._untold, []
        for scene in scenes:
            if scene.preferences.language != self._language:
                self._language = scene.preferences.language
                use_language(self._language)
            page = self._page
            if isinstance(scene, s.HomeScene):
                page = self._page = page if isinstance(page, Home) else Home(scene, passing=False)
                self._say(page.tell(scene))
            elif isinstance(scene, s.RoomScene):
                page = self._page = page if isinstance(page, Room) else Room(scene)
                self._say(page.tell(scene))
            else:
                raise ValueError("replays are printed by their own command")

    def _prompt(self) -> None:
        if isinstance(page := self._page, Room):
            before, lines = page.situation, list(page.prompt())
            rings = page.scene.preferences.bell and page.situation not in (None, before)
            self._say(lines, "\a" if rings and sys.stdout.isatty() else "")

    # Listening

    async def _keep_reading(self) -> None:
        heard, backlog = None, False
        with self._typing:
            async with aclosing(self._lines.bursts()) as bursts:
                async for lines, more in bursts:
                    heard = heard if backlog else self._situation
                    waiting = self._typing.statistics().current_buffer_used
                    backlog = (
                        more or waiting == _WAITING_BURSTS
                    )  # the next may be older than it looks
                    await self._typing.send((lines, heard))

    async def _keep_obeying(self) -> None:
        await self._told.wait()
        async for lines, heard in self._typed:
            for line in lines:
                await self._settle()
                if not await self._obey(clean(line, MAX_LINE_CHARS), heard):
                    return
        await self._settle()
        self._quit()

    async def _settle(self) -> None:
        await trio.lowlevel.checkpoint()
        with trio.move_on_after(OPENING_SECONDS):
            while isinstance(self._page, Home) and self._page.busy:
                await self._told.wait()

    async def _obey(self, line: str, heard: Situation | None) -> bool:
        """False once the player has quit."""
        page = self._page
        for part in page.hear(line, heard) if isinstance(page, Room) else page.hear(line):
            if isinstance(part, str):
                self._say([part])
                continue
            if isinstance(part, Consult):
                await self._consult(part)
                continue
            self._sender.send_nowait(part)
            if isinstance(part, s.Quit):
                return False
            opening = isinstance(part, s.Practise | s.HostRoom | s.GoBack)
            with trio.move_on_after(OPENING_SECONDS if opening else ANSWER_SECONDS) as patience:
                await self._told.wait()
                while opening and isinstance(self._page, Home) and not self._page.scene.message:
                    await self._told.wait()
            if patience.cancelled_caught and isinstance(page, Room) and isinstance(part, Request):
                self._say(page.refusal())  # the same refusal twice makes no new scene
        return True

    async def _consult(self, consult: Consult) -> None:
        coach, view = Coach(), self._view

        def tell(answer: object) -> None:
            stale = self._view != view
            self._say(
                [_("The table has moved on: ask again.") if stale else consult.wording(answer)]
            )

        async def answered() -> None:
            while coach.thinking:
                await trio.sleep(POLL_SECONDS)
                coach.poll()

        coach.ask(consult.question, tell)
        with trio.move_on_after(QUIET_SECONDS):
            await answered()
        if coach.thinking:
            self._say([aloud(thinking_text())])
        await answered()

    # Leaving

    async def _quit_on_signal(self, task_status: trio.TaskStatus[None]) -> None:
        known = [getattr(signal, name) for name in _SIGNALS if hasattr(signal, name)]
        with trio.open_signal_receiver(*known) as signals:
            task_status.started()
            async for _number in signals:
                self._quit()

    async def _quit_when_unread(self) -> None:
        await self._lines.abandoned.wait()
        self._quit()


@asynccontextmanager
async def open_plain_screen(
    first_scene: s.Scene, *, passing: bool = False
) -> AsyncIterator[PlainScreen]:
    """`passing` says that a table follows at once: the home menu is skipped, and input waits."""
    try:
        async with open_lines() as lines, trio.open_nursery() as nursery:
            screen = PlainScreen(lines, first_scene, passing)
            await nursery.start(screen._quit_on_signal)
            nursery.start_soon(screen._quit_when_unread)
            nursery.start_soon(screen._keep_reading)
            nursery.start_soon(screen._keep_obeying)
            nursery.start_soon(screen._keep_telling)
            try:
                yield screen
            finally:
                screen._tell()
            screen._say([_("Goodbye.")])
            nursery.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        error: BaseException = group
        while isinstance(error, BaseExceptionGroup) and len(error.exceptions) == 1:
            error = error.exceptions[0]
        raise error from error.__cause__
