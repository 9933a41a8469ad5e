"""The full-screen application: one terminal's keys go in, and its picture comes out."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context, copy_context
from functools import partial
from typing import TYPE_CHECKING, Any

from prompt_toolkit.application import Application, create_app_session
from prompt_toolkit.filters import Condition
from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import Layout
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType
from prompt_toolkit.output import ColorDepth, Output, create_output

from lanplay.i18n import start_language
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.painter import Painter
from lanplay.client.scenes import Intent, Scene
from lanplay.ui.terminal.kit.theme import Look

if TYPE_CHECKING:
    from prompt_toolkit.key_binding.key_bindings import NotImplementedOrNone

_NAMED_KEYS = (
    "enter", "escape", "tab", "s-tab", "backspace", "delete", "left", "right", "up", "down",
    "home", "end", "pageup", "pagedown", "c-c", "c-u",
)  # fmt: skip
_OTHER_NAMES = {"c-j": "enter", "<scroll-up>": "wheel-up", "<scroll-down>": "wheel-down"}
_WHEEL = {MouseEventType.SCROLL_UP: "wheel-up", MouseEventType.SCROLL_DOWN: "wheel-down"}


class Shell:
    """`run` blocks its thread, and calls `send` there. The other methods suit any thread."""

    def __init__(
        self,
        scene: Scene,
        send: Callable[[Intent], None],
        input: Input | None = None,
        output: Output | None = None,
        look: Look | None = None,
    ) -> None:
        self._input, self._output = input or create_input(), output or create_output()
        look = look or Look.detect(os.environ, self._output.encoding())
        self._context = copy_context()  # in which this screen has a language of its own
        self._context.run(start_language, None)
        self._display = self._context.run(Display, scene, send, self._output.bell, look)
        self._size = (0, 0)
        self._timer: asyncio.TimerHandle | None = None
        self._lock = threading.Lock()  # guards the three below
        self._waiting: Scene | None = None
        self._stopped = False
        self._running: tuple[asyncio.AbstractEventLoop, Context] | None = None
        self.app: Application[None] = Application(
            Layout(Painter(self._canvas_for, self._mouse)),
            key_bindings=self._bindings(),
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
        if self.app.is_running and not self.app.is_done:
            self.app.exit(exception=context.get("exception") or RuntimeError(context["message"]))

    def _catch_up(self) -> None:
        with self._lock:
            scene, self._waiting, stopped = self._waiting, None, self._stopped
        if self.app.is_done or not self.app.is_running:
            return
        if stopped:
            self.app.exit()
        elif scene is not None:
            self._display.show(scene)
            self._refresh()

    def _colour_depth(self) -> ColorDepth:
        if not self._display.look.colour:
            return ColorDepth.MONOCHROME
        depth = self._output.get_default_color_depth()  # monochrome under NO_COLOR
        return ColorDepth.DEFAULT if depth == ColorDepth.MONOCHROME else depth

    def _refresh(self) -> None:
        if self._draw():
            self.app.invalidate()

    def _draw(self) -> bool:
        changed = self._display.draw(*self._size)
        if self._timer:
            self._timer.cancel()
        delay = self._display.page.repaint_in(time.monotonic())
        if delay is not None:
            self._timer = asyncio.get_running_loop().call_later(delay, self._refresh)
        return changed

    def _canvas_for(self, columns: int, rows: int) -> Canvas:
        if self._size != (columns, rows):
            self._size = (columns, rows)
            self._draw()
        return self._display.canvas

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()
        for key, name in ({key: key for key in _NAMED_KEYS} | _OTHER_NAMES).items():
            bindings.add(key, eager=True)(partial(self._key, name))
        bindings.add(Keys.Any)(self._character)
        bindings.add(Keys.BracketedPaste)(self._paste)
        bindings.add("c-l")(self._repaint)
        return bindings

    # A handler returns NotImplemented to stop prompt_toolkit from repainting regardless.

    def _key(self, name: str, event: object) -> "NotImplementedOrNone":
        self._display.key(name)
        self._refresh()
        return NotImplemented

    def _character(self, event: KeyPressEvent) -> "NotImplementedOrNone":
        if len(event.data) == 1 and event.data.isprintable():
            self._key(event.data, event)
        return NotImplemented

    def _paste(self, event: KeyPressEvent) -> "NotImplementedOrNone":
        self._display.paste(event.data)
        self._refresh()
        return NotImplemented

    def _repaint(self, event: KeyPressEvent) -> None:
        self._output.cursor_goto(0, 0)
        self.app.renderer.erase(leave_alternate_screen=False)

    def _mouse(self, event: MouseEvent) -> "NotImplementedOrNone":
        kind, held = event.event_type, event.button == MouseButton.LEFT
        if kind in _WHEEL:
            self._display.key(_WHEEL[kind])
        elif kind == MouseEventType.MOUSE_UP:
            self._display.release(*event.position)
        elif kind == MouseEventType.MOUSE_DOWN and held:
            self._display.press(*event.position)
        elif kind == MouseEventType.MOUSE_MOVE and held:
            self._display.drag(*event.position)
        else:
            return NotImplemented
        self._refresh()
        return NotImplemented
