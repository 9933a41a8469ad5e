"""Files of recorded rounds: TOML, with one round at the top level or many as named tables."""

import gc
import os
import re
import sys
from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any, TypeAlias

import rtoml
import tomli_w

from engine.catalog import GAMES
from engine.game import AnyGame, BadRecord
from lanplay.i18n import _

MAX_FILE_MB = 32
MAX_ROUNDS = 250_000
MAX_ROUND_KB = 512
MAX_NESTING = 32
MAX_HELD_MB = 300

_PART_BYTES = 64 << 10
# Of a top-level table: `[1]`, but not `[1._notes]`.
_HEADER = re.compile(rb"""\n(?=[ \t]*\[[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*\])""")

Record: TypeAlias = dict[str, Any]


class RecordFile:
    """Gives its rounds by name, in order, or BadRecord. A lone top-level round is named None.

    It is parsed a part at a time, since the parser can take 300 bytes for each that it reads.
    """

    def __init__(self, path: Path) -> None:
        self._data = _read_bytes(path)
        headers = islice(_HEADER.finditer(self._data), MAX_ROUNDS + 1)
        self._ends = [header.end() for header in headers] + [len(self._data)]
        self.rough_count = len(self._ends)  # comments above the first round count as one
        if self.rough_count > MAX_ROUNDS + 1:
            sentence = _("the file is over the limit of {limit:,} rounds")
            raise BadRecord(sentence.format(limit=MAX_ROUNDS))
        for start, end in pairwise([0, *self._ends]):
            if end - start > MAX_ROUND_KB << 10:
                sentence = _("the round at line {line} is over the limit of {limit} KB")
                raise BadRecord(sentence.format(line=self._line_at(start), limit=MAX_ROUND_KB))

    def __iter__(self) -> Iterator[tuple[str | None, Record]]:
        names: set[str] = set()
        end = 0
        while (start := end) < len(self._data):
            part, end = self._part_from(start)
            rounds = {name: value for name, value in part.items() if not name.startswith("_")}
            if loose := [name for name, value in rounds.items() if not isinstance(value, dict)]:
                if end - start < len(self._data):
                    raise BadRecord(_("{key} belongs to no round").format(key=repr(loose[0])))
                yield None, part
                return
            for name, record in rounds.items():
                if name in names:
                    sentence = _("the round {name} is in two places")
                    raise BadRecord(sentence.format(name=repr(name)))
                names.add(name)
                yield name, record
        if not names:
            raise BadRecord(_("the file holds no rounds"))

    def _part_from(self, start: int) -> tuple[Record, int]:
        """What looks like a header may be in a string or an array. Then a longer part parses."""
        may_be_lone = len(self._data) <= MAX_ROUND_KB << 10
        end = len(self._data) if may_be_lone else self._next_end(start + _PART_BYTES)
        while True:
            try:
                return _parse(self._data[start:end].decode("utf-8-sig")), end
            except UnicodeDecodeError:
                raise BadRecord(_("the file is not UTF-8 text; save it as UTF-8")) from None
            except ValueError as error:
                tried, end = end, self._next_end(end + (end - start) // 8)
                if end == tried or end - start > _PART_BYTES + (MAX_ROUND_KB << 10):
                    raise self._invalid(start, error) from None

    def _next_end(self, position: int) -> int:
        return self._ends[bisect(self._ends, position, hi=len(self._ends) - 1)]

    def _invalid(self, start: int, error: ValueError) -> BadRecord:
        above = self._line_at(start) - 1
        cause = re.sub(r"(?<=at line )\d+", lambda line: str(above + int(line[0])), str(error))
        return BadRecord(_("the file is not valid TOML: {cause}").format(cause=cause))

    def _line_at(self, position: int) -> int:
        return self._data.count(b"\n", 0, position) + 1


def read_rounds(path: Path) -> dict[str | None, Record]:
    """All the rounds of a RecordFile at once."""
    rounds, held = {}, 0
    for name, record in RecordFile(path):
        rounds[name] = record
        held += _bytes_held(record)
        if held > MAX_HELD_MB << 20:
            sentence = _("the file would take over {limit} MB of memory; split it")
            raise BadRecord(sentence.format(limit=MAX_HELD_MB))
    return rounds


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


def write_rounds(
    path: Path, records: Iterable[Mapping[str, Any]], *, lone: bool, overwrite: bool = False
) -> int:
    """Write numbered tables, or a `lone` round at the top level. Returns how many.

    Raises OSError, FileExistsError included, and then leaves nothing changed.
    """
    draft = path.with_name(f".{path.name}.{os.getpid()}") if overwrite else path
    count, file = 0, draft.open("xb")
    try:
        with file:
            for count, record in enumerate(records, 1):
                file.write(b"\n" if count > 1 else b"")
                tomli_w.dump(record if lone else {str(count): record}, file)
        draft.replace(path)
    except BaseException:
        draft.unlink()
        raise
    return count


def _read_bytes(path: Path) -> bytes:
    limit_bytes = MAX_FILE_MB << 20
    try:
        with path.open("rb") as file:
            data = file.read(limit_bytes + 1)
    except OSError as error:
        raise BadRecord(_("cannot read the file: {cause}").format(cause=error.strerror)) from None
    if len(data) > limit_bytes:
        raise BadRecord(_("the file is over the limit of {limit} MB").format(limit=MAX_FILE_MB))
    return data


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


def _bytes_held(record: Record) -> int:
    values = list(chain.from_iterable(_levels(record)))
    keys = chain.from_iterable(value for value in values if isinstance(value, dict))
    return sum(map(sys.getsizeof, chain(values, keys)))
