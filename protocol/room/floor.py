"""What the parts of a room share: its public state, and the means of telling people about it."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from engine.game import Refusal
from protocol.messages import Notice, Opened, PlayerId, Refused, Result, RoomState
from protocol.room import roster
from protocol.room.connections import Connections
from protocol.room.habits import Notebook
from protocol.saved import Saved

NEWS_KEPT = 200


class Floor(Connections):
    def __init__(self, saved: Saved, now: float, results: Iterable[Result]) -> None:
        super().__init__(now)
        self.closed = False
        self.heard = saved.heard
        self.agreed_deals: int | None = None  # the count that half of the voters have saved
        self.news = deque[Result | Opened](results, NEWS_KEPT)  # for those who were away
        self.dropped_at: dict[PlayerId, float] = {}
        self.habits = Notebook()
        self._published: RoomState | None = None
        self.take_up(saved.state)

    def take_up(self, state: RoomState) -> None:
        """Carry on from a state that was written elsewhere, or before a crash."""
        present = {connection.player for connection in self.greeted()}
        absent = [p.id for p in roster.everyone(state) if not p.bot and p.id not in present]
        self.dropped_at = dict.fromkeys(absent, self.now)
        self.state = roster.roll_call(replace(state, handing_over=False), present)
        for connection in list(self.greeted()):
            if not roster.find(self.state, connection.player):
                self.close(connection)
        if state.result and not self.owes_result and state.result not in self.news:
            self.news.append(state.result)

    @property
    def owes_result(self) -> bool:
        return self.state.result is not None and self.state.result.number > self.heard

    def publish(self) -> None:
        if self.state is not self._published:
            if self.state.elected:
                self.state = replace(self.state, revision=self.state.revision + 1)
            self._published = self.state
            self.broadcast(self.state)

    def announce(self, news: Result | Opened) -> None:
        self.news.append(news)
        self.broadcast(news)

    def notify(self, code: str, about: PlayerId = "") -> None:
        player = roster.find(self.state, about)
        self.publish()
        self.broadcast(Notice(code, player.name if player else ""))

    def close_all(self, to_host: str, to_others: str | None) -> None:
        self.closed = True
        for connection in list(self.by_id.values()):
            self.close(connection, to_others if connection.address else to_host)

    def refuse_host(self, refusal: Refusal) -> None:
        if host := self.of(self.state.host):
            self.send(host, Refused(refusal))
