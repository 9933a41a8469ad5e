"""What can go wrong with the database, and how a player is told."""

import errno
import sqlite3
import zlib
from pathlib import Path
from typing import NamedTuple

from lanplay.i18n import N_, _
from lanplay.store.database import Damaged, NewerSchema

# The last three come from decoding a row that is not as it was written.
ERRORS = (OSError, sqlite3.Error, Damaged, NewerSchema, zlib.error, ValueError, TypeError)

_FULL = N_("The disk is full, so new rounds are not being saved. Free some space for {path}.")
_NEWER = N_(
    "Your history is from a newer lanplay, so new rounds are not being saved. Update lanplay"
    " to use {path}."
)
_DAMAGED = N_(
    "Your history is damaged, so new rounds are not being saved. To start afresh, close lanplay"
    " and move {path} somewhere else."
)
_BUSY = N_("Another program is holding {path}, so new rounds are not being saved yet.")
_UNUSABLE = N_("New rounds are not being saved, because {path} cannot be used ({reason}).")
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT,
)  # fmt: skip


class Trouble(NamedTuple):
    template: str
    reason: str = ""

    @property
    def lasting(self) -> bool:
        """The file must be left alone from now on."""
        return self.template in (_NEWER, _DAMAGED)

    def sentence(self, path: Path) -> str:
        return _(self.template).format(path=path, reason=self.reason)


BEHIND = Trouble(N_("The disk is too slow, so some rounds were not saved in {path}."))


def trouble_from(error: Exception) -> Trouble:
    if isinstance(error, NewerSchema):
        return Trouble(_NEWER)
    if isinstance(error, OSError):
        return Trouble(_FULL if error.errno == errno.ENOSPC else _UNUSABLE, error.strerror or "")
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    if code in _DAMAGE_CODES:
        return Trouble(_DAMAGED)
    templates = {sqlite3.SQLITE_FULL: _FULL, sqlite3.SQLITE_BUSY: _BUSY}
    return Trouble(templates.get(code, _UNUSABLE), str(error))
