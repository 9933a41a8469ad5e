"""What the parts of a room share: its public state, and the means of telling people about it."""

from engine.game import Refusal
from protocol.messages import Notice, PlayerId, Refused, RoomState
from protocol.room import roster
from protocol.room.connections import Connections


class Floor(Connections):
    def __init__(self, state: RoomState) -> None:
        super().__init__()
        self.state = self._published = state
        self.closed = False
        self.dropped_at: dict[PlayerId, float] = {}

    def publish(self) -> None:
        if self.state is not self._published:
            self._published = self.state
            self.broadcast(self.state)

    def notify(self, code: str, about: PlayerId = "") -> None:
        player = roster.find(self.state, about)
        self.publish()
        self.broadcast(Notice(code, player.name if player else ""))

    def refuse_host(self, refusal: Refusal) -> None:
        if host := self.of(self.state.host):
            self.send(host, Refused(refusal))
