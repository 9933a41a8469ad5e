"""Telling other windows that something is in use, in a way that a crash undoes."""

import sqlite3
from contextlib import suppress

from lanplay.store.folder import data_folder


class Claim:
    """SQLite's lock on an empty file, since it locks files alike on every system."""

    def __init__(self, name: str) -> None:
        self.taken = False  # by another window. A folder that cannot be written has no others
        self._lock: sqlite3.Connection | None = None
        path = data_folder() / "locks" / name
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._lock = sqlite3.connect(path, timeout=0, check_same_thread=False)
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY

    def release(self) -> None:
        if self._lock:
            self._lock.close()
