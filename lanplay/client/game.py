"""What each game's table.py provides, as `TABLE`. Shared code sees games only through this."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from engine.bots import Advice
from engine.game import Event, Seat
from lanplay.client.catalog import load
from lanplay.client.models import Felt, Lesson, Part, Tip
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.text import Line, brief, say
from lanplay.i18n import _
from protocol.seen import Seen


class Teaching(NamedTuple):
    topic: str  # each is taught once
    lesson: Lesson
    last: bool = False


class GameTable(ABC):
    """It holds no state: a game keeps its own with `m.state`. A replay calls `update` once.

    `felt`, `part` and `details` are also asked while there is no view.
    """

    @abstractmethod
    def update(self, m: InRoom) -> None:
        """After every scene, tick and use. Queued moves are played here."""

    @abstractmethod
    def offers(self, m: InRoom) -> Iterable[Offer]: ...

    @abstractmethod
    def submit(self, m: InRoom, action: Any) -> None:
        """A typed move: play it, queue it, or tell why not. It has been parsed, but not judged."""

    @abstractmethod
    def take_hint(self, m: InRoom, advice: Advice) -> None:
        """The hint that was asked for has come, and has been told."""

    @abstractmethod
    def felt(self, m: InRoom) -> Felt: ...

    @abstractmethod
    def part(self, m: InRoom, seat: Seat) -> Part: ...

    @abstractmethod
    def details(self, seen: Seen) -> Iterable[str]:
        """What follows the game's title."""

    @abstractmethod
    def ending(self, seen: Seen) -> str:
        """A few words on how the round ended. Empty while it goes on."""

    @abstractmethod
    def situation(self, m: InRoom) -> Iterable[Line]:
        """On the reader's turn, for someone who cannot see: the table, the hand, the choices."""

    @abstractmethod
    def panels(self) -> Mapping[str, Callable[[InRoom], Panel]]:
        """By id. Every game has `hand`, `table` and `moves`, which put the picture into words."""

    @abstractmethod
    def own_moves(self, view: Any) -> Iterable[Event]:
        """The reader's moves in this round, as the events that told of them."""

    @abstractmethod
    def lessons(self, m: InRoom, advice: Advice | None) -> Iterable[Teaching]:
        """All that bear on now, in order. The advice is the coach's, on the reader's turn."""

    @abstractmethod
    def tip(self, m: InRoom, advice: Advice) -> Tip: ...


def table_for(seen: Seen) -> GameTable:
    table: GameTable = load(seen.game.name, "table")
    return table


def farewell() -> Teaching:
    text = _(
        "That is all you need. Play on for practice: the {@help:rules} are always at hand. "
        "When you are ready for friends, host a room or join one."
    )
    return Teaching("farewell", Lesson(_("What next"), say(text)), last=True)


def may_move(seen: Seen) -> bool:
    return seen.my_turn and not seen.frozen


def bot_plays_for_me(seen: Seen) -> bool:
    return seen.seat is not None and seen.room.seats[seen.seat].presence == "bot_plays"


def must_move(seen: Seen) -> bool:
    """Whether the table waits for the reader in person."""
    return may_move(seen) and not bot_plays_for_me(seen)


def is_asked(seen: Seen) -> bool:
    """Whether to ask for a move: whoever sits out has theirs played for them in a moment."""
    return may_move(seen) and seen.room.seats[seen.seat or 0].presence == "here"


def brief_names(seen: Seen) -> tuple[str, ...]:
    return tuple(map(brief, seen.names))


def aids_bar(seen: Seen) -> str:
    """The `why_not` of a hint, the odds and the like."""
    off = _("Hints and other aids are switched off in this room.")
    return "" if seen.room.settings.aids else off
