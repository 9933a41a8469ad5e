"""Standard input and output as lines, through threads: that works on Windows too, and a reader
who has stopped reading holds up nobody else."""

import codecs
import sys
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TextIO

import trio

MAX_LINE_CHARS = 1_000
MAX_UNREAD_LINES = 10_000
_BURST_BYTES = 4_096


class Lines:
    def __init__(self) -> None:
        # A file object of our own: a thread blocked in sys.stdin would hang the exit.
        self._input = open(  # noqa: SIM115
            sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False
        )
        self._stdout = sys.stdout  # a bot's prints are sent elsewhere, by changing that
        self._output, self._unwritten = trio.open_memory_channel[str](MAX_UNREAD_LINES)
        self.abandoned = trio.Event()  # nobody is reading our output any more

    async def read(self) -> str | None:
        """The next line, cut at the limit. None at the end of the input."""
        return await trio.to_thread.run_sync(self._read, abandon_on_cancel=True)

    async def bursts(self) -> AsyncGenerator[tuple[list[str], bool], None]:
        """The lines that arrive together, and whether more were already waiting behind them.

        An alternative to `read`, for those who need to know when a line was written.
        """
        decoder, unfinished = codecs.getincrementaldecoder("utf-8-sig")("replace"), ""
        while data := await trio.to_thread.run_sync(self._read_burst, abandon_on_cancel=True):
            text = unfinished + decoder.decode(data)
            *lines, unfinished = (line[:MAX_LINE_CHARS] for line in text.split("\n"))
            yield [line.strip() for line in lines], len(data) == _BURST_BYTES
        if unfinished:
            yield [unfinished.strip()], False

    def write(self, line: str) -> None:
        try:
            self._output.send_nowait(line)
        except (trio.WouldBlock, trio.BrokenResourceError):
            self.abandoned.set()

    def _read(self) -> str | None:
        line = rest = self._input.readline(MAX_LINE_CHARS)
        while rest and not rest.endswith("\n"):
            rest = self._input.readline(MAX_LINE_CHARS)
        return line.strip() if line else None

    def _read_burst(self) -> bytes:
        try:
            with open(self._input.fileno(), "rb", buffering=0, closefd=False) as raw:
                return raw.read(_BURST_BYTES)
        except OSError:  # the terminal has gone
            return b""

    async def _keep_writing(self) -> None:
        with self._unwritten, suppress(OSError):
            async for line in self._unwritten:
                lines = [line]
                while self._unwritten.statistics().current_buffer_used:
                    lines.append(self._unwritten.receive_nowait())
                await trio.to_thread.run_sync(_write, self._stdout, lines, abandon_on_cancel=True)
        self.abandoned.set()


def _write(stdout: TextIO, lines: list[str]) -> None:
    with open(
        stdout.fileno(), "w", encoding=stdout.encoding, errors="replace", closefd=False
    ) as output:
        output.writelines(line + "\n" for line in lines)


@asynccontextmanager
async def open_lines() -> AsyncIterator[Lines]:
    """Whatever has been written is out by the end of the block."""
    lines = Lines()
    async with trio.open_nursery() as nursery:
        nursery.start_soon(lines._keep_writing)
        try:
            yield lines
        finally:
            lines._output.close()
