"""A second process to think in. In a thread, a bot would hold Python's lock against the screen."""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from lanplay.net.subprocesses import HOME, module_command, stand_back

T = TypeVar("T")


class BotProcess:
    """The process starts when it is first needed, and ends with this one, however that ends."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def call(self, function: Callable[[], T]) -> T:
        """Blocks. The function must pickle. If the process fails, it is called here instead."""
        with self._lock:
            try:
                process = self._process = self._process or _start()
                assert process.stdin and process.stdout
                pickle.dump(function, process.stdin)
                process.stdin.flush()
                answer: T = pickle.load(process.stdout)
            except (OSError, EOFError):
                self.close()
                return function()
            return answer

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start() -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        module_command(__name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=HOME,
    )


def _serve() -> None:
    stand_back()
    with suppress(EOFError):
        while True:
            pickle.dump(pickle.load(sys.stdin.buffer)(), sys.stdout.buffer)
            sys.stdout.buffer.flush()


BOT_PROCESS = BotProcess()

if __name__ == "__main__":
    _serve()
