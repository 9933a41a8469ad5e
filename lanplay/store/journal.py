"""The tables that a profile has not left: one file each, to go back to after a crash.

A file is a run of msgpack values: the format's version, a Saved, then what has been added since:
each move that this host took, as text, and each newer log of the round, as a map.
"""

from contextlib import suppress
from hashlib import sha256
from itertools import takewhile
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgpack
import msgspec
from msgspec.structs import replace

from engine.game import IllegalAction
from lanplay.i18n import _
from lanplay.store.folder import data_folder, force_to_disk, put_in_place
from protocol.checks import checked_room
from protocol.deal.round import Round
from protocol.messages import Log, PlayerId
from protocol.saved import Saved

FORMAT = 2  # 1 has no logs, and a Saved with fewer fields
TABLES_KEPT = 10
MAX_FILE_BYTES = 16 << 20
_GONE = b"\xc0"  # msgpack's nil


class Interrupted(NamedTuple):
    saved: Saved
    at: float  # Unix time


class Journal:
    """Its methods block, and never raise: `problem` says what went wrong."""

    def __init__(self, player: PlayerId) -> None:
        self.problem = ""
        self._folder = data_folder() / "tables" / player[:16]
        self._written: Saved | None = None
        self._file: BinaryIO | None = None

    def tables(self) -> list[Interrupted]:
        """The latest first."""
        found = []
        for at, path in self._files():
            try:
                if path.stat().st_size == len(_GONE) and path.read_bytes() == _GONE:
                    _delete(path)
                else:
                    found.append(Interrupted(read(path), at))
            except (OSError, ValueError, LookupError, IllegalAction, msgpack.UnpackException):
                sentence = _("The saved table {path} is damaged or from a newer lanplay.")
                self.problem = sentence.format(path=path)
        return found

    def write(self, saved: Saved) -> None:
        """Moves are only appended, which outlives a crash; `sync` makes them outlive the power."""
        before = self._written
        try:
            if self._file and before and (added := _added(before, saved)) is not None:
                self._file.write(added)
                self._file.flush()
            else:
                self._rewrite(saved)
                if before and before.state.id != saved.state.id:
                    self._remove(before.state.id)  # the room has separated
                self.problem = ""
            self._written = saved
        except OSError as error:
            sentence = _("This table cannot be saved ({reason}), so it would not outlast a crash.")
            self.problem = sentence.format(reason=error.strerror)
            self.forget(saved.state.id)  # an old copy would take back moves that were made

    def sync(self) -> None:
        with suppress(OSError):
            if self._file:
                force_to_disk(self._file)

    def forget(self, room: str) -> None:
        self.close()
        self._remove(room)

    def close(self) -> None:
        file, self._file, self._written = self._file, None, None
        with suppress(OSError):
            if file:
                file.close()

    def _remove(self, room: str) -> None:
        for suffix in (".table", ".new"):
            _delete(self._path(room).with_suffix(suffix))

    def _rewrite(self, saved: Saved) -> None:
        self.close()
        path = self._path(saved.state.id)
        if not path.exists():
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for old in self.tables()[TABLES_KEPT - 1 :]:  # an unreadable file is left alone
                self._remove(old.saved.state.id)
        fields = _fields(replace(saved, moves=()))
        draft = path.with_suffix(".new")
        with draft.open("wb") as file:
            file.write(b"".join(map(msgpack.packb, (FORMAT, fields, *saved.moves))))
            force_to_disk(file)
        put_in_place(draft, path)
        self._file = path.open("ab")

    def _path(self, room: str) -> Path:
        """A room's id is another computer's text."""
        return self._folder / f"{sha256(room.encode()).hexdigest()[:16]}.table"

    def _files(self) -> list[tuple[float, Path]]:
        try:
            files = [(path.stat().st_mtime, path) for path in self._folder.glob("*.table")]
        except OSError:
            return []
        return sorted(files, reverse=True)


def _fields(value: object) -> object:
    return msgspec.to_builtins(value, builtin_types=(bytes,))


def _added(before: Saved, saved: Saved) -> bytes | None:
    """What to append, or None if more than the round's moves has changed."""
    log = saved.copy.log if saved.copy else None
    if _with_log(replace(before, moves=saved.moves), log) != saved:
        return None
    logs = [_fields(log)] if log and saved.copy != before.copy else []
    return b"".join(map(msgpack.packb, (*saved.moves[len(before.moves) :], *logs)))


def _with_log(saved: Saved, log: Log | None) -> Saved:
    return replace(saved, copy=replace(saved.copy, log=log)) if saved.copy and log else saved


def _delete(path: Path) -> None:
    """Windows keeps a file that another program has open, so that one is marked for later."""
    with suppress(OSError):
        try:
            path.unlink()
        except PermissionError:
            path.write_bytes(_GONE)


def read(path: Path) -> Saved:
    """A move that was cut off by the crash was never announced, and is left out."""
    with path.open("rb") as file:
        version, fields, *rest = msgpack.Unpacker(file, max_buffer_size=MAX_FILE_BYTES)
    if version not in (1, FORMAT):
        raise ValueError(version)
    saved = msgspec.convert(fields, Saved, builtin_types=(bytes,))
    added = list(takewhile(lambda each: isinstance(each, str | dict), rest))
    moves = tuple(each for each in added if isinstance(each, str))
    for log in [each for each in added if isinstance(each, dict)][-1:]:
        saved = _with_log(saved, msgspec.convert(log, Log, builtin_types=(bytes,)))
    dealt = saved.dealt and replace(saved.dealt, room=checked_room(saved.dealt.room))
    if dealt:
        Round(dealt, moves)
    return replace(saved, state=checked_room(saved.state), dealt=dealt, moves=moves)
