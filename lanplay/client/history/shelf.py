"""Where past rounds come from: the player's archive, or a record file."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from engine.catalog import GAMES
from lanplay.client.history.entry import Entry
from lanplay.store.played import PlayedRound
from protocol.messages import Result

if TYPE_CHECKING:
    from lanplay.store.archive import Archive

_BATCH = 1_000


class Shelf(ABC):
    """Rounds in the order of the list. A `game` of None is every game."""

    title = ""
    newest_first = False
    lone = False  # it opens on its one round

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


class ArchiveShelf(Shelf):
    newest_first = True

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


class RecordShelf(Shelf):
    def __init__(
        self, title: str, rounds: dict[str | None, dict[str, Any]], last: int | None = None
    ) -> None:
        self.title, self._last, self.lone = title, last, len(rounds) == 1
        self._entries = [Entry.recorded(n, *item) for n, item in enumerate(rounds.items(), 1)]

    def count(self, game: str | None) -> int:
        return len(self._of(game))

    def page(self, game: str | None, start: int, size: int) -> list[Entry]:
        return self._of(game)[start : start + size]

    def _of(self, game: str | None) -> list[Entry]:
        entries = [e for e in self._entries if e.game == game] if game else self._entries
        return entries[-self._last :] if self._last else entries


class RoundShelf(RecordShelf):
    """A round that has just ended, from its last view."""

    def __init__(self, result: Result, view: Any) -> None:
        super().__init__("", {})
        record = GAMES[result.game].record(view, [player.name for player in result.players])
        self._entries = [Entry.played_here(PlayedRound(result, 0.0, view.seat, record))]
        self.lone = True
