"""Where past rounds come from: the player's archive, or a record file."""

from abc import ABC, abstractmethod
from array import array
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING, Any

from engine.catalog import GAMES
from lanplay.client.history.entry import Entry
from lanplay.client.ledger import Ledger
from lanplay.store.played import PlayedRound
from lanplay.store.records import RecordFile
from protocol.messages import Result

if TYPE_CHECKING:
    from lanplay.store.archive import Archive

_BATCH = 1_000


class Shelf(ABC):
    """Rounds in the order of the list. A `game` of None is every game."""

    title = ""
    newest_first = False
    has_ledgers = False
    lone = False  # it opens on its one round
    step = 0  # at which a replay opens

    @property
    def problem(self) -> str:
        """A sentence on why rounds may be missing."""
        return ""

    @abstractmethod
    def count(self, game: str | None) -> int: ...

    @abstractmethod
    def page(self, game: str | None, start: int, size: int) -> list[Entry]: ...

    def listed(self, game: str | None) -> Iterator[Entry]:
        for start in range(0, self.count(game), _BATCH):
            yield from self.page(game, start, _BATCH)

    def as_played(self, game: str | None) -> Iterator[Entry]:
        return self.listed(game)

    def ledgers(self, entries: Iterable[Entry]) -> Iterator[Ledger]:
        """Of the matches that those rounds are from."""
        return iter(())


class ArchiveShelf(Shelf):
    newest_first = has_ledgers = True

    def __init__(self, archive: "Archive | None", last: int | None = None) -> None:
        self._archive, self._last = archive, last

    @property
    def problem(self) -> str:
        return self._archive.problem if self._archive else ""

    def count(self, game: str | None) -> int:
        count = self._archive.count_rounds(game) if self._archive else 0
        return min(count, self._last or count)

    def page(self, game: str | None, start: int, size: int) -> list[Entry]:
        if self._last:
            size = min(size, self._last - start)
        if self._archive is None or size <= 0:
            return []
        return list(map(Entry.played_here, self._archive.rounds(game, limit=size, offset=start)))

    def as_played(self, game: str | None) -> Iterator[Entry]:
        """Counting afresh for each batch allows for rounds that end meanwhile."""
        done = 0
        while (left := self.count(game) - done) > 0:
            size = min(left, _BATCH)
            yield from reversed(self.page(game, left - size, size))
            done += size

    def ledgers(self, entries: Iterable[Entry]) -> Iterator[Ledger]:
        matches = set()
        for played in (entry.played for entry in entries if entry.played):
            if (
                self._archive
                and (match := (played.result.room, played.result.match)) not in matches
            ):
                matches.add(match)
                yield Ledger.after(self._archive.last_of_match(played))


class RecordShelf(Shelf):
    """A file of any size: only where its rounds are is held. Raises BadRecord."""

    def __init__(self, file: RecordFile, last: int | None = None) -> None:
        self.title, self._file = file.name, file
        self._parts: list[tuple[int, int]] = []  # the first round's number, and where it starts
        numbers = {game: array("q") for game in (None, *GAMES)}
        for start, rounds in self._file.parts():
            self._parts.append((first := len(numbers[None]) + 1, start))
            for number, item in enumerate(rounds, first):
                for game in {None, Entry.recorded(number, *item).game}:
                    numbers[game].append(number)
        self.lone = len(numbers[None]) == 1
        self._numbers = {game: each[-last:] if last else each for game, each in numbers.items()}

    def count(self, game: str | None) -> int:
        return len(self._numbers[game])

    def page(self, game: str | None, start: int, size: int) -> list[Entry]:
        entries = []
        wanted = self._numbers[game][start : start + size]
        for (first, position), numbers in groupby(wanted, self._part_with):
            rounds, _end = self._file.part_at(position)
            entries += [Entry.recorded(number, *rounds[number - first]) for number in numbers]
        return entries

    def _part_with(self, number: int) -> tuple[int, int]:
        return self._parts[bisect(self._parts, number, key=lambda part: part[0]) - 1]


class RoundShelf(Shelf):
    """A round that has just ended, from its last view."""

    lone = True

    def __init__(self, result: Result, view: Any, step: int = 0) -> None:
        self.step = step
        record = GAMES[result.game].record(view, [player.name for player in result.players])
        self.entry = Entry.played_here(PlayedRound(result, 0.0, view.seat, record))

    def count(self, game: str | None) -> int:
        return int(game in (None, self.entry.game))

    def page(self, game: str | None, start: int, size: int) -> list[Entry]:
        return ([self.entry] * self.count(game))[start : start + size]
