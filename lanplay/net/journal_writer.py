"""Keeps a journal from another thread, and holds back whatever must wait for the disk."""

from collections.abc import Callable
from functools import partial
from typing import NoReturn

import trio

from lanplay.store.journal import Journal
from protocol.saved import Saved

SYNC_SECONDS = 0.05  # of quiet, before moves are forced onto the disk


class JournalWriter:
    """Of the writes that pile up only the last is made. With no journal, nothing waits."""

    def __init__(
        self, journal: Journal | None, on_problem: Callable[[], None] = lambda: None
    ) -> None:
        """`on_problem` hears when the journal's `problem` comes or goes."""
        self._journal = journal
        self._on_problem = on_problem
        self._write: Callable[[], None] | None = None
        self._waiting: list[Callable[[], None]] = []
        self._busy = False
        self._wanted = trio.Event()

    def save(self, saved: Saved) -> None:
        if self._journal:
            self._queue(partial(self._journal.write, saved))

    def forget(self, room: str) -> None:
        if self._journal:
            self._queue(partial(self._journal.forget, room))

    def then(self, action: Callable[[], None]) -> None:
        """Actions run in order, each once all that was saved before it is written."""
        if self._write or self._busy:
            self._waiting.append(action)
        else:
            action()

    async def run(self) -> NoReturn:
        try:
            while True:
                await self._wanted.wait()
                await self._flush()
                with trio.move_on_after(SYNC_SECONDS) as quiet:
                    await self._wanted.wait()
                if quiet.cancelled_caught and self._journal:
                    await trio.to_thread.run_sync(self._journal.sync)
        finally:
            with trio.CancelScope(shield=True):
                await self._flush()
            if self._journal:
                self._journal.close()

    def _queue(self, write: Callable[[], None]) -> None:
        self._write = write
        self._wanted.set()

    async def _flush(self) -> None:
        write, self._write, self._wanted = self._write, None, trio.Event()
        due, self._waiting, self._busy = self._waiting, [], True
        if write and self._journal:
            problem = self._journal.problem
            with trio.CancelScope(shield=True):
                await trio.to_thread.run_sync(write)
            if self._journal.problem != problem:
                self._on_problem()
        if not self._write:
            due, self._waiting = due + self._waiting, []
        self._busy = False
        for action in due:
            action()
