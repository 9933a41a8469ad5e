"""The full-screen application: one terminal's keys go in, and its picture comes out."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, copy_context
from typing import Any

from prompt_toolkit.application import Application, create_app_session
from prompt_toolkit.filters import Condition
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import ColorDepth, Output, create_output

from lanplay.client.scenes import Effect, Scene
from lanplay.i18n import start_language
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.keyboard import Keyboard
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.painter import Painter


class Shell:
    """`run` blocks its thread, and calls `send` there. The other methods suit any thread."""

    def __init__(
        self,
        scene: Scene,
        send: Callable[[Effect], None],
        input: Input | None = None,
        output: Output | None = None,
        look: Look | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._input, self._output = input or create_input(), output or create_output()
        look = look or Look.detect(os.environ, self._output.encoding())
        self._context = copy_context()  # in which this screen has a language of its own
        self._context.run(start_language, None)
        self._display = self._context.run(Display, scene, send, self._output.bell, look, clock)
        self._timer: asyncio.TimerHandle | None = None
        self._lock = threading.Lock()  # guards the three below
        self._waiting: Scene | None = None
        self._stopped = False
        self._running: tuple[asyncio.AbstractEventLoop, Context] | None = None
        self.bindings = KeyBindings()
        self.bindings.add("c-l")(self._repaint)
        keyboard = Keyboard(self._display, self._refresh, self.bindings)
        self.app: Application[None] = Application(
            Layout(Painter(self._canvas_for, keyboard.mouse)),
            full_screen=True,
            mouse_support=Condition(lambda: self._display.look.mouse),
            color_depth=self._colour_depth,
            include_default_pygments_style=False,
            max_render_postpone_time=None,
            # Only Windows has no signal for a resize.
            terminal_size_polling_interval=0.1 if sys.platform == "win32" else None,
            input=self._input,
            output=self._output,
        )
        self.app.key_processor = keyboard
        self.app.ttimeoutlen = 0.03  # how long Esc waits to become an arrow key

    def run(self) -> None:
        """Show the screen until `stop`. Raises EOFError if the terminal goes away."""
        self._context.run(self._run)

    def _run(self) -> None:
        with create_app_session(self._input, self._output):
            try:
                self.app.run(self._started, set_exception_handler=False, handle_sigint=False)
            finally:
                self.app.renderer.reset()  # prompt_toolkit does not, if the first paint fails

    def show(self, scene: Scene) -> None:
        """Of the scenes that arrive while the screen is busy, only the last is drawn."""
        with self._lock:
            already_due, self._waiting = self._waiting is not None, scene
        if not already_due:
            self._soon(self._catch_up)

    def resize(self) -> None:
        self._soon(self.app.invalidate)

    def stop(self) -> None:
        with self._lock:
            self._stopped = True
        self._soon(self._catch_up)

    def _soon(self, callback: Callable[[], None]) -> None:
        with self._lock:
            running = self._running
        if running:
            with suppress(RuntimeError):  # the loop has closed
                running[0].call_soon_threadsafe(callback, context=running[1])

    def _started(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(self._crashed)
        with self._lock:
            self._running = (loop, copy_context())
        self._soon(self._catch_up)

    def _crashed(self, loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        """Only a broken terminal ends the screen."""
        error = context.get("exception") or RuntimeError(context["message"])
        if not isinstance(error, OSError):
            self._display.report(error)
        elif self.app.is_running and not self.app.is_done:
            self.app.exit(exception=error)

    def _catch_up(self) -> None:
        with self._lock:
            scene, self._waiting, stopped = self._waiting, None, self._stopped
        if self.app.is_done or not self.app.is_running:
            return
        if stopped:
            self.app.exit()
            return
        if scene is not None:
            self._display.show(scene)
        self._refresh()

    def _colour_depth(self) -> ColorDepth:
        """The look leaves colours out, if asked to, but for a QR code's black and white."""
        depth = self._output.get_default_color_depth()  # monochrome under NO_COLOR
        return ColorDepth.DEFAULT if depth == ColorDepth.MONOCHROME else depth

    def _refresh(self) -> None:
        if self._timer:
            self._timer.cancel()
        if (wait := self._display.tick_in) is not None:
            self._timer = asyncio.get_running_loop().call_later(wait, self._tick)
        if self._display.take_change():
            self.app.invalidate()

    def _tick(self) -> None:
        self._display.tick()
        self._refresh()

    def _canvas_for(self, columns: int, rows: int) -> Canvas:
        if self._display.size != (columns, rows):
            self._display.resize(columns, rows)
            self._display.take_change()
        return self._display.canvas

    def _repaint(self, event: KeyPressEvent) -> None:
        self._output.cursor_goto(0, 0)
        self.app.renderer.erase(leave_alternate_screen=False)
