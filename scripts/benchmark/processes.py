"""Whole programs, started as a user would start them."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

LANPLAY = (str(Path(sys.executable).with_name("lanplay")),)
COLUMNS, LINES = 80, 24
PATIENCE_SECONDS = 30


def environment() -> dict[str, str]:
    """Without the settings that slow a Python down, which no player has."""
    unusual = ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NO_COLOR")
    usual = {name: value for name, value in os.environ.items() if name not in unusual}
    return usual | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


def seconds_to_finish(*command: str | Path, lines: int | None = None) -> float:
    """With `lines`, a program that prints any other number of them has not done the work."""
    began = time.perf_counter()
    output = subprocess.run(command, env=environment(), stdout=subprocess.PIPE, check=True).stdout
    seconds = time.perf_counter() - began
    assert lines in (None, output.count(b"\n")), output[-300:]
    return seconds


class Terminal:
    """The far end of a program's pseudo-terminal."""

    def __init__(self, process: subprocess.Popen, end: int) -> None:
        self.process = process
        self._end = end

    def type(self, keys: str) -> None:
        os.write(self._end, keys.encode())

    def read(self, seconds: float) -> bytes:
        """What comes next, or nothing if the program stays quiet for so long."""
        ready, _, _ = select.select([self._end], [], [], seconds)
        return os.read(self._end, 1 << 16) if ready else b""

    def wait_for(self, text: str) -> bytes:
        output, give_up = b"", time.monotonic() + PATIENCE_SECONDS
        while text.encode() not in output:
            if time.monotonic() > give_up:
                raise TimeoutError(f"{text!r} never came; the last output was {output[-300:]!r}")
            output += self.read(1)
        return output

    def settle(self, seconds: float) -> None:
        while self.read(seconds):
            pass


@contextmanager
def in_a_terminal(*command: str | Path, home: Path | None = None) -> Iterator[Terminal]:
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", LINES, COLUMNS, 0, 0))
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    env = environment() | ({"LANPLAY_HOME": str(home)} if home else {})
    with subprocess.Popen(command, env=env, start_new_session=True, **streams) as process:
        os.close(theirs)
        try:
            yield Terminal(process, ours)
        finally:
            process.kill()
            os.close(ours)
