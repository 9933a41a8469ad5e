"""The room's public state: who owns each field, and how everyone is told of a change."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from protocol import roster
from protocol.keys import Keys
from protocol.messages import Notice, Opened, OpenedValues, PlayerId, Result, RoomState
from protocol.office import signature_of
from protocol.room.connections import Connections
from protocol.room.match_clock import MatchClock
from protocol.saved import Saved
from protocol.succession import heirs

News = Result | Opened | OpenedValues
NEWS_KEPT = 200
OWNERS = {
    "Players": {"seats", "watchers", "waiting", "ready", "standings", "locked", "barred",
                "departed"},
    "Dealer": {"settings", "next_settings", "next_seats", "match", "settled", "phase", "paused",
               "last_round", "held_until", "last_call", "deals", "result", "dealers",
               "recovering"},
    "Election": {"id", "host", "handing_over", "voters", "forgetful", "term", "since", "elected",
                 "stalled", "votes", "handovers"},
    "Room": {"code", "port", "guests", "phones"},
    "Publisher": {"revision", "played", "signature"},
}  # fmt: skip


class Publisher(Connections):
    """Holds the one RoomState. Fields change in `write`, which refuses all but their owner."""

    def __init__(self, saved: Saved, keys: Keys, now: float, results: Iterable[Result]) -> None:
        super().__init__(now)
        self.keys, self.heard = keys, saved.heard
        self.news = deque[News](results, NEWS_KEPT)  # for those who were away
        self._published: RoomState | None = None
        self.load(saved.state, saved.signed)

    def load(self, state: RoomState, signed: RoomState | None) -> None:
        """Carry on from a state that was written elsewhere, or before a crash."""
        self.state, self.signed, self.clock = state, signed, MatchClock(state.played)
        if state.result and not self.owes_result and state.result not in self.news:
            self.news.append(state.result)

    def write(self, owner: object, **changes: Any) -> None:
        name = type(owner).__name__
        assert changes.keys() <= OWNERS.get(name, set()), f"{name} does not own {list(changes)}"
        self.state = replace(self.state, **changes)

    @property
    def owes_result(self) -> bool:
        return self.state.result is not None and self.state.result.number > self.heard

    def publish(self) -> None:
        if self.state is not self._published:
            self.write(self, played=self.clock.read(self.state, self.now))
            if self.state.elected:
                self.write(self, revision=self.state.revision + 1)
                self._sign()
            self._published = self.state
            self.broadcast(self.state)

    def _sign(self) -> None:
        """Not until there has been another voter, to bring a state to an election."""
        if self.state.signature or heirs(self.state):
            self.write(self, signature=signature_of(self.state, self.keys))
            self.signed = self.state

    def set_clock(self, played: float) -> None:
        self.clock = MatchClock(played)
        self.write(self, played=played)

    def read_clock(self) -> None:
        self._published = None
        self.publish()

    def announce(self, news: News) -> None:
        if isinstance(news, Result):
            self.heard = news.number
        self.news.append(news)
        self.broadcast(news)

    def notify(self, code: str, about: PlayerId = "", cause: str = "") -> None:
        player = roster.find(self.state, about)
        self.publish()
        self.broadcast(Notice(code, player.name if player else "", cause))


class Part:
    """A part of a room reads the whole state, and asks the owner to change what is not its own."""

    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher

    @property
    def state(self) -> RoomState:
        return self._publisher.state

    def _write(self, **changes: Any) -> None:
        self._publisher.write(self, **changes)
