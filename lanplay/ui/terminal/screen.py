"""Runs a screen beside trio. prompt_toolkit needs asyncio, so it gets a thread of its own."""

import errno
import math
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import trio
from prompt_toolkit.input import Input
from prompt_toolkit.output import Output

from lanplay.client.scenes import Effect, Quit, Scene
from lanplay.ui.signals import open_signals
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.shell import Shell


class Screen:
    """A running screen, as trio sees it."""

    def __init__(
        self, scene: Scene, input: Input | None, output: Output | None, look: Look | None
    ) -> None:
        self._sender, self.effects = trio.open_memory_channel[Effect](math.inf)
        self._token = trio.lowlevel.current_trio_token()
        self._shell = Shell(scene, self._send, input, output, look)

    def show(self, scene: Scene) -> None:
        self._shell.show(scene)

    def resize(self) -> None:
        self._shell.resize()

    def _send(self, effect: Effect) -> None:
        self._token.run_sync_soon(self._deliver, effect)

    def _deliver(self, effect: Effect) -> None:
        with suppress(trio.BrokenResourceError):  # nobody is listening any more
            self._sender.send_nowait(effect)

    async def _run(self) -> None:
        """A terminal that goes away is a way of quitting, not a crash."""
        try:
            await trio.to_thread.run_sync(self._shell.run, limiter=trio.CapacityLimiter(1))
        except EOFError:
            self._deliver(Quit())
        except OSError as error:
            if error.errno not in (errno.EIO, errno.EPIPE):
                raise
            self._deliver(Quit())

    async def _stop_when_cancelled(self) -> None:
        try:
            await trio.sleep_forever()
        finally:
            self._shell.stop()

    async def _forward_signals(self, task_status: trio.TaskStatus[None]) -> None:
        with open_signals("SIGWINCH") as signals:
            task_status.started()
            async for number in signals:
                if signal.Signals(number).name == "SIGWINCH":
                    self.resize()
                else:
                    self._deliver(Quit())


@asynccontextmanager
async def open_screen(
    first_scene: Scene,
    input: Input | None = None,
    output: Output | None = None,
    look: Look | None = None,
) -> AsyncIterator[Screen]:
    """The terminal is restored by the time this exits, however it exits."""
    screen = Screen(first_scene, input, output, look)
    try:
        async with trio.open_nursery() as nursery:
            if input is None and threading.current_thread() is threading.main_thread():
                await nursery.start(screen._forward_signals)
            nursery.start_soon(screen._stop_when_cancelled)
            nursery.start_soon(screen._run)
            yield screen
            nursery.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        if len(group.exceptions) > 1:
            raise
        raise group.exceptions[0] from group.exceptions[0].__cause__
