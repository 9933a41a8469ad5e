"""A real program in a pseudo-terminal that can be read and typed into."""

import os
import re
import signal
import subprocess
import threading
import time
from contextlib import suppress

import pyte

from tests.support.seat import PATIENCE_SECONDS


class Terminal:
    def __init__(self, command, env, columns=80):
        import termios

        self._master, terminal = os.openpty()
        termios.tcsetwinsize(terminal, (24, columns))
        self.process = subprocess.Popen(
            command, env=env, stdin=terminal, stdout=terminal, stderr=terminal
        )
        os.close(terminal)
        self.screen = pyte.Screen(min(columns, 300), 24)
        self._lock = threading.Lock()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self._reader.join()
        os.close(self._master)

    @property
    def text(self):
        with self._lock:
            return "\n".join(self.screen.display)

    def type(self, keys):
        os.write(self._master, keys.encode())

    def click(self, words):
        y, line = next((y, x) for y, x in enumerate(self.text.splitlines(), 1) if words in x)
        self.type("".join(f"\x1b[<0;{line.index(words) + 1};{y}{end}" for end in "Mm"))

    def resize(self, columns, rows):
        import termios

        with self._lock:
            self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._master, (rows, columns))
        self.process.send_signal(signal.SIGWINCH)

    def until(self, pattern):
        give_up = time.monotonic() + PATIENCE_SECONDS
        while not (found := re.search(pattern, self.text)):
            assert time.monotonic() < give_up, f"no {pattern!r} in\n{self.text}"
            time.sleep(0.05)
        return found

    def _read(self):
        stream = pyte.ByteStream(self.screen)
        with suppress(OSError):
            while data := os.read(self._master, 65536):
                with self._lock:
                    stream.feed(data)
