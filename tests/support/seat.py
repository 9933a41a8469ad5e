"""Real lanplay processes, driven through their --json lines. Nothing here knows any game."""

import json
import queue
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from tests.support.paths import ROOT

PATIENCE_SECONDS = 60  # only ever waited out by a failing test


def first_move(legal):
    """The first choice that does something, so that rounds end. Of a range, the least."""
    moves = [move for move in legal if move not in ("pass", "fold")] or legal
    return moves[0].partition("..")[0]


class Process:
    """Any Python program that speaks lines of JSON."""

    def __init__(self, *arguments, prefix=(), env=None):
        self.lines = []  # all that has been read so far
        self.process = subprocess.Popen(
            [*prefix, sys.executable, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            cwd=ROOT,
            env=env,
        )
        self.stderr = ""  # whole once the process has ended
        self._unread = queue.SimpleQueue()
        self._readers = [
            threading.Thread(target=reader, daemon=True)
            for reader in (self._read_stdout, self._read_stderr)
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def read(self, timeout=PATIENCE_SECONDS):
        """The next line, or None once the output has ended."""
        try:
            text = self._unread.get(timeout=timeout)
        except queue.Empty:
            raise AssertionError(f"silent after {self._story()}") from None
        if text is None:
            self._unread.put(None)
            return None
        self.lines.append(json.loads(text))
        return self.lines[-1]

    def catch_up(self):
        """Read what has come so far, without waiting."""
        while not self._unread.empty() and self.read() is not None:
            pass

    def until(self, wanted):
        while (line := self.read()) is not None:
            if wanted(line):
                return line
        raise AssertionError(f"ended with status {self.finish()} after {self._story()}")

    def send(self, text):
        self.process.stdin.write(text + "\n")
        self.process.stdin.flush()

    def finish(self):
        """Read to the end, and give the exit status."""
        while self.read() is not None:
            pass
        return self._reap()

    def kill(self):
        self.process.kill()
        self._reap()
        for pipe in (self.process.stdin, self.process.stdout, self.process.stderr):
            with suppress(OSError):
                pipe.close()

    def _reap(self):
        status = self.process.wait(PATIENCE_SECONDS)
        for reader in self._readers:
            reader.join(PATIENCE_SECONDS)
        return status

    def _story(self):
        return f"{self.lines[-3:]}; standard error: {self.stderr!r}"

    def _read_stdout(self):
        for text in self.process.stdout:
            self._unread.put(text)
        self._unread.put(None)

    def _read_stderr(self):
        for text in self.process.stderr:
            self.stderr += text


class Seat(Process):
    """`lanplay ARGUMENTS --json`."""

    def __init__(self, *arguments, **options):
        super().__init__("-m", "lanplay", *arguments, "--json", **options)
        self.turn = None  # the line that asks for a move, until it is answered or withdrawn

    def read(self, timeout=PATIENCE_SECONDS):
        line = super().read(timeout)
        if line and line.get("type") in ("turn", "waiting"):
            self.turn = line if line["type"] == "turn" else None
        return line

    def answer(self, choose=first_move):
        turn, self.turn = self.turn, None
        self.send(choose(turn["legal"]))

    def last(self, type_):
        """The latest such line, or an empty one."""
        return next((line for line in reversed(self.lines) if line["type"] == type_), {})

    def expect(self, type_):
        return self.until(lambda line: line["type"] == type_)

    def seen(self, type_):
        return [line for line in self.lines if line["type"] == type_]

    def play(self, until="end", choose=first_move):
        """Answer every turn until a line of that type comes."""
        while (line := self.until(lambda line: line["type"] in ("turn", until)))["type"] != until:
            self.answer(choose)
        return line


def play_until(done, *seats):
    """Answer every turn, but none once `done()`. That leaves the table still, for a fault."""
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while True:
        for seat in seats:
            seat.catch_up()
        if done():
            return
        assert time.monotonic() < give_up_at, "\n".join(seat._story() for seat in seats)
        for seat in seats:
            if seat.turn:
                seat.answer()
        time.sleep(0.005)


def play_together(*seats, until="end"):
    with ThreadPoolExecutor(len(seats)) as pool:
        return list(pool.map(lambda seat: seat.play(until), seats))
