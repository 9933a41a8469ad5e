"""Drives the real application through a pipe, and reads its screen with pyte."""

import asyncio
import threading
import time
from contextlib import ExitStack

import pyte
from msgspec.structs import replace
from prompt_toolkit.data_structures import Size
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output.vt100 import Vt100_Output
from wcwidth import wcswidth

from lanplay.client.scenes import Answer, Errand, Export, Mishap
from lanplay.session.errands import _write
from lanplay.ui.terminal.shell import Shell

KEYS = {
    "enter": "\r", "escape": "\x1b", "tab": "\t", "s-tab": "\x1b[Z", "backspace": "\x7f",
    "delete": "\x1b[3~", "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "home": "\x1b[H", "end": "\x1b[F", "pageup": "\x1b[5~", "pagedown": "\x1b[6~",
    "space": " ", "c-c": "\x03", "c-l": "\x0c", "c-u": "\x15",
    "wheel-up": "\x1b[<64;1;1M", "wheel-down": "\x1b[<65;1;1M",
}  # fmt: skip
PATIENCE = 20
F24 = "\x1b[24;2~"


class Terminal:
    """A terminal whose `input` and `output` can be handed to `open_screen`."""

    encoding = "utf-8"

    def __init__(self, columns=80, rows=24):
        self.pyte = pyte.Screen(columns, rows)
        self.written = ""
        self._stream = pyte.Stream(self.pyte)
        self._lock = threading.Lock()
        self._stack = ExitStack()
        self.input = self._stack.enter_context(create_pipe_input())
        self.output = Vt100_Output(self, self._size, term="xterm-256color", enable_cpr=False)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._stack.close()

    def _size(self):
        return Size(self.pyte.lines, self.pyte.columns)

    def write(self, data):
        with self._lock:
            self.written += data
            self._stream.feed(data)

    def flush(self):
        pass

    @property
    def lines(self):
        with self._lock:
            columns = range(self.pyte.columns)
            rows = [self.pyte.buffer[y] for y in range(self.pyte.lines)]
            return ["".join(row[x].data for x in columns) for row in rows]

    @property
    def text(self):
        return "\n".join(self.lines)

    def find(self, text):
        """The column and row where some text starts."""
        for y, line in enumerate(self.lines):
            if text in line:
                return wcswidth(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text and time.monotonic() < deadline:
            time.sleep(0.01)
        return self.find(text)

    def type(self, text):
        self.input.send_text(text)

    def press(self, *keys):
        """Each is a name in KEYS, or characters to type."""
        for key in keys:
            self.type(KEYS.get(key, key))

    def paste(self, text):
        self.type(f"\x1b[200~{text}\x1b[201~")

    def click(self, where):
        """Click on some text, or at a column and row."""
        x, y = self._place(where)
        self.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    def drag(self, start, end):
        (x, y), (to_x, to_y) = self._place(start), self._place(end)
        self.type(f"\x1b[<0;{x};{y}M\x1b[<32;{to_x};{to_y}M\x1b[<0;{to_x};{to_y}m")

    def _place(self, where):
        x, y = self.find(where) if isinstance(where, str) else where
        return x + 1, y + 1


class Screen(Terminal):
    """A running Shell. Every method returns once the screen has been repainted.

    What the player asks for is kept in `sent`, and passed to `send` if that is given. Errands are
    answered at once, and a Mishap raises. `wait` moves the screen's clock on.
    """

    def __init__(self, scene, columns=80, rows=24, look=None, send=None):
        super().__init__(columns, rows)
        self.sent = []
        self._forward = send
        self._error = None
        self._scene, self._answers, self._skipped = scene, {}, 0.0
        self._answered, self._stopped_at = False, None
        self._settled = threading.Event()
        self.shell = Shell(scene, self._send, self.input, self.output, look, self.now)
        self.shell.bindings.add("f24")(lambda event: self._settle(turns=8))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()
        self._stack.callback(self._thread.join, PATIENCE)
        self._stack.callback(self.shell.stop)
        self.type("")

    def now(self):
        return (self._stopped_at or time.monotonic()) + self._skipped

    def stop_clock(self):
        self._stopped_at = time.monotonic()

    def wait(self, seconds, scene=None):
        self._skipped += seconds
        self.show(scene or self._scene)

    def _send(self, effect):
        match effect:
            case Mishap(traceback):
                self._error = AssertionError(traceback)
            case Errand(topic, key, work):
                self._answers = {**self._answers, topic: Answer(key, work())}
                self._answered = True
            case Export():
                self._answers = {**self._answers, "export": Answer(effect, _write(effect))}
                self._answered = True
            case _:
                self.sent.append(effect)
                if self._forward:
                    self._forward(effect)

    def _run(self):
        try:
            self.shell.run()
        except Exception as error:
            self._error = error
            self._settled.set()

    def _settle(self, turns):
        """A repaint is a few turns of the event loop behind its cause."""
        if turns:
            asyncio.get_running_loop().call_soon(self._settle, turns - 1)
        else:
            self._settled.set()
        return NotImplemented

    def type(self, text):
        self._settled.clear()
        super().type(text + F24)
        settled = self._error or self._settled.wait(PATIENCE)
        if self._error:
            raise self._error
        assert settled, "the screen stopped answering"
        if self._answered:
            self._answered = False
            self.show(self._scene)

    def press(self, *keys):
        """Characters come one at a time, as from a keyboard. `type` sends them in one read."""
        for key in keys:
            for each in [KEYS[key]] if key in KEYS else [key] if key[0] == "\x1b" else key:
                self.type(each)

    def show(self, scene):
        self._scene = scene
        self.shell.show(replace(scene, answers=self._answers | scene.answers))
        self.type("")

    def resize(self, columns, rows):
        self.pyte.resize(rows, columns)
        self.shell.resize()
        self.type("")
