"""What one client knows, as a value that is safe to hand to a screen in another thread."""

from typing import Any, TypeAlias

from msgspec import Struct

from engine.cards import Cards
from engine.catalog import GAMES
from engine.game import AnyGame, Event, Seat
from protocol.deal.audit import Verdict
from protocol.messages import (
    TURNS_PER_DEAL,
    Chat,
    Notice,
    PlayerId,
    Refused,
    Result,
    RoomState,
    Shown,
)
from protocol.progress import Progress


class Happened(Struct, frozen=True):
    """A game's event, with the names that the seats had at the time."""

    game: str
    event: Event
    names: tuple[str, ...]
    seat: Seat | None  # the reader's own
    view: Any = None  # that came with it, for what the event leaves unsaid


LogEntry: TypeAlias = Happened | Notice | Result | Chat | Shown


class Seen(Struct, frozen=True):
    me: PlayerId
    room: RoomState  # its standings are the game's own Standings
    view: Any = None  # the game's View: None before a match's first deal, and after reseating
    round: int = 0  # the round that the view shows
    turn: int = 0  # what an Act must quote
    to_act: Seat | None = None
    deadline: float | None = None  # of the turn clock, on this machine's monotonic clock
    bank: float = 0.0  # seconds past the deadline before the fallback is played
    refused: Refused | None = None  # the latest, until the table moves on
    log: tuple[LogEntry, ...] = ()  # oldest first; old entries fall off
    results: tuple[Result, ...] = ()  # likewise, for this match
    progress: Progress = Progress()  # of all the match's rounds that this client saw
    shown: dict[Seat, Cards] = {}  # turned face up after the view's round
    room_at: float = 0.0  # when `room` came, on this machine's monotonic clock
    lost: bool = False  # there is no connection, and the rest is how things last stood
    quiet: bool = False  # the host has stopped answering, and may soon be lost
    audit: dict[Verdict, int] = {}  # how many rounds of this visit have each verdict
    verdict: Verdict | None = None  # on the latest round

    @property
    def deal(self) -> int:
        return self.turn // TURNS_PER_DEAL

    @property
    def frozen(self) -> bool:
        """No move would be taken now."""
        return self.lost or self.room.frozen

    @property
    def game(self) -> AnyGame:
        return GAMES[self.room.settings.game]

    @property
    def seat(self) -> Seat | None:
        return next((n for n, player in enumerate(self.room.seats) if player.id == self.me), None)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.room.seats)

    @property
    def host_name(self) -> str:
        everyone = self.room.seats + self.room.watchers
        return next((player.name for player in everyone if player.id == self.room.host), "")

    @property
    def hosting(self) -> bool:
        return self.me == self.room.host

    @property
    def my_turn(self) -> bool:
        return self.to_act is not None and self.to_act == self.seat
