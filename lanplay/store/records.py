"""Files of recorded rounds: TOML, with one round at the top level or many as named tables."""

import gc
import os
import re
import threading
import weakref
from array import array
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import islice, pairwise
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Any, BinaryIO, TypeAlias

import rtoml
import tomli_w

from engine.catalog import GAMES
from engine.game import AnyGame, BadRecord
from lanplay.i18n import _
from lanplay.store.folder import put_in_place

MAX_ROUND_KB = 512
MAX_NESTING = 32

_PART_BYTES = 64 << 10
_SPOOL_BYTES = 4 << 20
_NUMBER = re.compile("[1-9][0-9]{0,17}")
# Of a top-level table: `[1]`, but not `[1._notes]`.
_HEADER = re.compile(rb"""\n(?=[ \t]*\[[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\])""")

Record: TypeAlias = dict[str, Any]
Named: TypeAlias = tuple[str | None, Record]


class RecordFile:
    """Gives its rounds by name, in order, or BadRecord. A lone top-level round is named None.

    It is parsed a part at a time, since the parser can take 300 bytes for each that it reads.
    The parts come from a temporary copy, so the file may be a pipe, or change meanwhile.
    """

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._copy = SpooledTemporaryFile(_SPOOL_BYTES)  # noqa: SIM115
        weakref.finalize(self, self._copy.close)
        self._lock = threading.Lock()  # an export reads while the screen does
        self._ends = array("q", [0])  # of whatever looks like a round
        try:
            with path.open("rb") as file:
                self._take_in(file)
        except OSError as error:
            sentence = _("cannot read the file: {cause}")
            raise BadRecord(sentence.format(cause=error.strerror)) from None
        self._size = self._ends[-1]
        self.rough_count = len(self._ends) - 1  # comments above the first round count as one

    def _take_in(self, file: BinaryIO) -> None:
        unended = b""
        while chunk := file.read(_PART_BYTES):
            self._copy.write(chunk)
            start, unended = self._ends[-1], unended + chunk
            for header in _HEADER.finditer(unended):
                self._check_size(start + header.end())
                self._ends.append(start + header.end())
            unended = unended[self._ends[-1] - start :]
            self._check_size(self._copy.tell() - _PART_BYTES)  # it may end within a header
        self._check_size(self._copy.tell())
        self._ends.append(self._copy.tell())

    def _check_size(self, end: int) -> None:
        if end - (start := self._ends[-1]) > MAX_ROUND_KB << 10:
            sentence = _("the round at line {line} is over the limit of {limit} KB")
            raise BadRecord(sentence.format(line=self._line_at(start), limit=MAX_ROUND_KB))

    def __iter__(self) -> Iterator[Named]:
        for _start, rounds in self.parts():
            yield from rounds

    def parts(self) -> Iterator[tuple[int, list[Named]]]:
        """Each with where it starts, for `part_at`."""
        names: set[str | None] = set()
        numbered = end = 0  # rounds 1, 2, 3 and so on need not be remembered one by one
        while (start := end) < self._size:
            rounds, end = self.part_at(start)
            for name, _record in rounds:
                number = int(name) if name and _NUMBER.fullmatch(name) else 0
                if name in names or 0 < number <= numbered:
                    sentence = _("the round {name} is in two places")
                    raise BadRecord(sentence.format(name=repr(name)))
                if number == numbered + 1:
                    numbered = number
                else:
                    names.add(name)
            yield start, rounds
        if not (names or numbered):
            raise BadRecord(_("the file holds no rounds"))

    def part_at(self, start: int) -> tuple[list[Named], int]:
        """Its rounds, and where it ends."""
        part, end = self._parse_from(start)
        rounds: list[Named] = [item for item in part.items() if not item[0].startswith("_")]
        if loose := [name for name, value in rounds if not isinstance(value, dict)]:
            if end - start < self._size:
                raise BadRecord(_("{key} belongs to no round").format(key=repr(loose[0])))
            return [(None, part)], end
        return rounds, end

    def _parse_from(self, start: int) -> tuple[Record, int]:
        """What looks like a header may be in a string or an array. Then a longer part parses."""
        may_be_lone = self._size <= MAX_ROUND_KB << 10
        end = self._size if may_be_lone else self._next_end(start + _PART_BYTES)
        while True:
            try:
                return _parse(self._read(start, end).decode("utf-8-sig")), end
            except UnicodeDecodeError:
                raise BadRecord(_("the file is not UTF-8 text; save it as UTF-8")) from None
            except ValueError as error:
                tried, end = end, self._next_end(end + (end - start) // 8)
                if end == tried or end - start > _PART_BYTES + (MAX_ROUND_KB << 10):
                    raise self._invalid(start, error) from None

    def _read(self, start: int, end: int) -> bytes:
        with self._lock:
            self._copy.seek(start)
            return self._copy.read(end - start)

    def _next_end(self, position: int) -> int:
        return self._ends[bisect(self._ends, position, hi=len(self._ends) - 1)]

    def _invalid(self, start: int, error: ValueError) -> BadRecord:
        above = self._line_at(start) - 1
        cause = re.sub(r"(?<=at line )\d+", lambda line: str(above + int(line[0])), str(error))
        return BadRecord(_("the file is not valid TOML: {cause}").format(cause=cause))

    def _line_at(self, position: int) -> int:
        spans = pairwise([*range(0, position, _PART_BYTES), position])
        return 1 + sum(self._read(*span).count(b"\n") for span in spans)


def read_rounds(path: Path) -> dict[str | None, Record]:
    """All the rounds of a small file at once."""
    return dict(RecordFile(path))


def game_of(record: Mapping[str, Any]) -> AnyGame:
    if "variant" not in record:
        raise BadRecord(_("`variant` is missing"))
    variant = str(record["variant"])
    for game in GAMES.values():
        if game.variant.lower() == variant.strip().lower():
            return game
    known = ", ".join(repr(game.variant) for game in GAMES.values())
    message = _("the variant {variant} is not supported; lanplay reads {known}")
    raise BadRecord(message.format(variant=repr(variant), known=known))


@contextmanager
def new_file(path: Path, *, overwrite: bool) -> Iterator[BinaryIO]:
    """Raises OSError, FileExistsError included, and then leaves nothing changed."""
    draft = path.with_name(f".{path.name}.{os.getpid()}") if overwrite else path
    file = draft.open("xb")
    try:
        with file:
            yield file
        if overwrite:
            put_in_place(draft, path)
    except BaseException:
        draft.unlink()
        raise


def write_rounds(
    path: Path, records: Iterable[Mapping[str, Any]], *, lone: bool, overwrite: bool = False
) -> int:
    """Write numbered tables, or a `lone` round at the top level, to a `new_file`. Counts them."""
    count = 0
    with new_file(path, overwrite=overwrite) as file:
        for count, record in enumerate(records, 1):
            file.write(b"\n" if count > 1 else b"")
            tomli_w.dump(record if lone else {str(count): record}, file)
    return count


def _parse(text: str) -> Record:
    """A document whose every value can be printed and compared, or ValueError."""
    document = rtoml.loads(text)  # five times as quick as tomllib
    too_deep = next(islice(_levels(document), MAX_NESTING + 1, None), ())
    if any(isinstance(value, list | dict) for value in too_deep):
        raise ValueError(f"it is nested more than {MAX_NESTING} deep")
    return document


def _levels(table: Record) -> Iterator[list[Any]]:
    """The table, then its values, then the values in those, and so on."""
    level: list[Any] = [table]
    while level:
        yield level
        level = gc.get_referents(*level)
