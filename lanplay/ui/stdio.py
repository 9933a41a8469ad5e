"""Standard input and output as lines, through threads: that works on Windows too, and a reader
who has stopped reading holds up nobody else."""

import codecs
import sys
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TextIO

import trio

from lanplay.i18n import _, number

MAX_LINE_CHARS = 1_000
MAX_UNREAD_LINES = 10_000
_BURST_BYTES = 4_096


def too_long(limit: int = MAX_LINE_CHARS) -> str:
    sentence = _("That line is longer than {limit} characters, so none of it was used.")
    return sentence.format(limit=number(limit))


class Lines:
    def __init__(self) -> None:
        self._stdout = sys.stdout  # a bot's prints are sent elsewhere, by changing that
        self._output, self._unwritten = trio.open_memory_channel[str](MAX_UNREAD_LINES)
        self.abandoned = trio.Event()  # nobody is reading our output any more

    async def bursts(self) -> AsyncGenerator[tuple[list[str | None], bool], None]:
        """The lines that arrive together, and whether more were already waiting behind them.

        None stands for a line over the limit, since a part of it could mean something else.
        """
        decoder, unfinished = codecs.getincrementaldecoder("utf-8-sig")("replace"), ""
        while data := await trio.to_thread.run_sync(_read_burst, abandon_on_cancel=True):
            *lines, unfinished = (unfinished + decoder.decode(data)).split("\n")
            unfinished = unfinished[: 2 * MAX_LINE_CHARS]
            yield list(map(_whole, lines)), len(data) == _BURST_BYTES
        if unfinished:
            yield [_whole(unfinished)], False

    def write(self, line: str) -> None:
        try:
            self._output.send_nowait(line)
        except (trio.WouldBlock, trio.BrokenResourceError):
            self.abandoned.set()

    async def _keep_writing(self) -> None:
        with self._unwritten, suppress(OSError):
            async for line in self._unwritten:
                lines = [line]
                while self._unwritten.statistics().current_buffer_used:
                    lines.append(self._unwritten.receive_nowait())
                await trio.to_thread.run_sync(_write, self._stdout, lines, abandon_on_cancel=True)
        self.abandoned.set()


def _whole(line: str) -> str | None:
    return line.strip() if len(line.removesuffix("\r")) <= MAX_LINE_CHARS else None


def _read_burst() -> bytes:
    try:
        # A file object of our own: a thread blocked in sys.stdin would hang the exit.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as raw:
            return raw.read(_BURST_BYTES)
    except OSError:  # the terminal has gone
        return b""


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
