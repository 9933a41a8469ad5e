"""One profile's window on the database. It is safe from any thread, and play never waits on it."""

import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from sqlite3 import Connection
from typing import TypeAlias, TypeVar

from engine.catalog import GAMES
from lanplay.store import boards, history, profiles
from lanplay.store.database import FILE_NAME, reading, writing
from lanplay.store.folder import data_folder
from lanplay.store.identity import Identity
from lanplay.store.missions import Missions, missions_after, read_missions
from lanplay.store.played import PlayedRound
from lanplay.store.preferences import Preferences
from lanplay.store.results import day_of
from lanplay.store.trouble import BEHIND, ERRORS, Trouble, trouble_from
from protocol.messages import Result

MAX_QUEUED = 10_000
BATCH = 200  # writes to a transaction, so that another window never waits long

T = TypeVar("T")
_Write: TypeAlias = Callable[[Connection, int], None]  # takes the profile's number


def last_name() -> str | None:
    """The profile last used in this data folder."""
    try:
        with reading(data_folder() / FILE_NAME) as db:
            return profiles.read_last_name(db)
    except ERRORS:
        return None


class Archive:
    """No method raises for trouble with the disk: reads come back empty, and `problem` says why."""

    def __init__(self, identity: Identity) -> None:
        self.identity = identity
        self.path = data_folder() / FILE_NAME
        self.on_change: Callable[[], None] | None = None  # called from the writer thread
        self._trouble: Trouble | None = None
        self._lock = threading.Lock()
        self._queue: list[_Write] = []  # a write stays here until it is on the disk
        self._writer: threading.Thread | None = None
        self._wanted = False  # the writer has another pass to make
        self._checked = False
        self._commits = 0
        self._missions: tuple[Hashable, Missions] | None = None
        self._preferences = self._read(profiles.read_preferences, Preferences(), identity.id)

    @property
    def problem(self) -> str:
        trouble = self._trouble
        return trouble.sentence(self.path) if trouble else ""

    def preferences(self) -> Preferences:
        return self._preferences

    def keep_preferences(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._write(partial(profiles.write_preferences, preferences))

    def keep(self, played: PlayedRound) -> None:
        """A round counts once. Keeping it again replaces the record, if it brings one."""
        if played.result.game in GAMES:
            self._write(partial(history.add_round, played))

    def remember_name(self) -> None:
        if self._read(profiles.read_last_name, None) != self.identity.name:
            self._write(profiles.mark_last_used)

    def close(self) -> None:
        """Wait for what is queued to be written. The archive can still be used afterwards."""
        if self._queue:
            self._wake()
        if (writer := self._writer) and writer is not threading.current_thread():
            writer.join()

    def rounds(
        self, game: str | None = None, limit: int = 100, offset: int = 0
    ) -> list[PlayedRound]:
        """This profile's rounds that have a record, newest first."""
        return self._read(history.read_rounds, [], self.identity.id, game, limit, offset)

    def last_of_match(self, played: PlayedRound) -> PlayedRound:
        """The latest round of the same match that this profile saw."""
        last = self._read(history.read_last_of_match, None, self.identity.id, played.result)
        return last or played

    def count_rounds(self, game: str | None = None) -> int:
        return self._read(history.count_rounds, 0, self.identity.id, game)

    def board(self, game: str, *, today: bool, practice: bool) -> list[boards.Tally]:
        period = day_of(time.time()) if today else boards.ALL_TIME
        return self._read(boards.read_board, [], period, game, practice)

    def results_today(self, game: str, *, practice: bool) -> list[Result]:
        return self._read(boards.read_results, [], day_of(time.time()), game, practice)

    def missions(self) -> Missions:
        """Cheap enough to ask on every paint."""
        stamp, kept = self.stamp(), self._missions
        if not kept or kept[0] != stamp:
            none, day = missions_after(0, {}), day_of(time.time())
            kept = self._missions = stamp, self._read(read_missions, none, self.identity.id, day)
        return kept[1]

    def stamp(self) -> Hashable:
        """Changes when anything read may have: at midnight, or after a write by any window."""
        try:
            modified = self.path.stat().st_mtime_ns
        except OSError:
            modified = 0
        return day_of(time.time()), self._commits, modified

    def _read(self, query: Callable[..., T], empty: T, *arguments: object) -> T:
        try:
            with reading(self.path) as db:
                return query(db, *arguments)
        except ERRORS as error:
            if self._note(trouble_from(error)) and self.on_change:
                self._wake()
            return empty

    def _note(self, trouble: Trouble | None) -> bool:
        """Returns whether that is news."""
        with self._lock:
            if self._given_up or trouble == self._trouble:
                return False
            self._trouble = trouble
            return True

    @property
    def _given_up(self) -> bool:
        trouble = self._trouble
        return trouble is not None and trouble.lasting

    def _write(self, write: _Write) -> None:
        with self._lock:
            if self._given_up:
                return
            if len(self._queue) < MAX_QUEUED:
                self._queue.append(write)
            else:
                self._trouble = self._trouble or BEHIND
        self._wake()

    def _wake(self) -> None:
        with self._lock:
            self._wanted = True
            if not self._writer:
                writer = threading.Thread(target=self._work, name="archive")
                writer.start()
                self._writer = writer

    def _work(self) -> None:
        """Runs only while there is something to do, so an idle archive holds no thread or file."""
        while True:
            with self._lock:
                if not self._wanted:
                    self._writer = None
                    return
                self._wanted = False
            self._flush()
            if on_change := self.on_change:
                with suppress(RuntimeError):  # the listener's event loop has finished
                    on_change()

    def _flush(self) -> None:
        """What fails stays queued, and is tried again with the next write."""
        while (batch := self._queue[:BATCH]) and not self._given_up:
            try:
                with writing(self.path, check=not self._checked) as db:
                    self._checked = True
                    profile = profiles.profile_number(db, self.identity)
                    for write in batch:
                        write(db, profile)
            except ERRORS as error:
                self._note(trouble_from(error))
                return
            with self._lock:
                del self._queue[: len(batch)]
                self._commits += 1
            if self._trouble != BEHIND:
                self._note(None)
