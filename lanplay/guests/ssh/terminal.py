"""A terminal at the far end of a connection, in the form that prompt_toolkit wants."""

import asyncio
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import TextIO, cast

from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import DummyInput
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.output.vt100 import Vt100_Output

from lanplay.ui.terminal.display import LARGEST, SMALLEST

MAX_UNREAD_CHARS = 4_096  # more than that, typed faster than it is drawn or pasted, is dropped
_WHOLE_SCREEN = "\x1b7\x1b[r\x1b8"  # scrolls, and the cursor stays
_REST = "\x1b[2r\x1b[999;1H\x1b[?7h"  # pin the top line, go to the bottom, wrap long lines
_PAINT = "\x1b[r\x1b[H\x1b[?7l"  # undo that: prompt_toolkit ends each frame at the top left


class Keys(DummyInput):
    """`feed` suits any thread, and never waits for the screen."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._unread = ""
        self._unparsed = 0  # characters of a paste that has yet to end
        self._keys: list[KeyPress] = []
        self._parser = Vt100Parser(self._keys.append)
        self._wake: Callable[[], object] = lambda: None

    def feed(self, text: str) -> None:
        with self._lock:
            idle, self._unread = not self._unread, (self._unread + text)[:MAX_UNREAD_CHARS]
        if idle:
            with suppress(RuntimeError):  # the screen has closed
                self._wake()

    def read_keys(self) -> list[KeyPress]:
        with self._lock:
            text, self._unread = self._unread, ""
        self._parser.feed(text)
        self._unparsed = 0 if self._keys else self._unparsed + len(text)
        if self._unparsed >= MAX_UNREAD_CHARS:
            self._parser.reset()
        return self._take()

    def flush_keys(self) -> list[KeyPress]:
        self._parser.flush()
        return self._take()

    @property
    def closed(self) -> bool:
        return False

    @contextmanager
    def attach(self, input_ready_callback: Callable[[], None]) -> Iterator[None]:
        loop = asyncio.get_running_loop()
        self._wake = lambda: loop.call_soon_threadsafe(input_ready_callback)
        self._wake()
        yield

    def detach(self) -> AbstractContextManager[None]:
        return nullcontext()

    def _take(self) -> list[KeyPress]:
        keys, self._keys[:] = list(self._keys), []
        return keys


class Output(Vt100_Output):
    """Each frame may be the last, and leaves the terminal fit for typing the way back.

    When ssh gives up on a dead host it restores nothing. It and the shell then write at the cursor,
    which therefore rests at the bottom, under a top line that will not scroll: the return code's.
    """

    _painting = _resting = False

    def enter_alternate_screen(self) -> None:
        self._painting = True
        self.write_raw(_WHOLE_SCREEN)  # an earlier host may have died here
        super().enter_alternate_screen()

    def quit_alternate_screen(self) -> None:
        self._painting = False
        super().quit_alternate_screen()
        self.enable_autowrap()

    def enable_mouse_support(self) -> None:
        """Clicks and drags only: a mouse that merely moved would type into that shell."""
        self.write_raw("\x1b[?1000h\x1b[?1002h\x1b[?1015h\x1b[?1006h")

    def disable_mouse_support(self) -> None:
        self.write_raw("\x1b[?1002l")
        super().disable_mouse_support()

    def flush(self) -> None:
        if self._buffer:
            self._buffer.insert(0, _PAINT * self._resting)
            self.write_raw(_REST * self._painting)
            self._resting = self._painting
        super().flush()


class Terminal:
    encoding = "utf-8"

    def __init__(self, write: Callable[[str], None], term: str, environ: Mapping[str, str]) -> None:
        self.write = write
        self.environ = environ  # what the guest's ssh chose to send, such as LANG
        self.on_resize: Callable[[], None] = lambda: None
        self.keys = Keys()
        self.output = Output(cast(TextIO, self), lambda: self._size, term, enable_cpr=False)
        self.resize(0, 0)

    def resize(self, columns: int, rows: int) -> None:
        """No size that a guest claims makes a screen cost more than the largest."""
        self._size = Size(
            min(rows or SMALLEST[1], LARGEST[1]), min(columns or SMALLEST[0], LARGEST[0])
        )
        self.on_resize()

    def flush(self) -> None:
        pass
