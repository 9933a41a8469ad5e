"""Who is on which connection, whether it is alive, and how much it may still say."""

from collections.abc import Iterator
from math import inf

from protocol.features import OUTDATED, READING_SECONDS
from protocol.heartbeat import Heartbeat
from protocol.messages import TRY_AGAIN, Closed, Ping, PlayerId, Report
from protocol.rate_limit import MESSAGE_BURST, MESSAGES_PER_SECOND, Allowance
from protocol.room.effects import ConnectionId, Effect, HangUp, Send

CHATS_PER_SECOND = 0.5
CHAT_BURST = 5


class Connection:
    def __init__(self, id: ConnectionId, player: PlayerId, address: str | None, now: float) -> None:
        self.id = id
        self.player = player
        self.address = address  # None within the host's own process
        self.greeted = False
        self.parts_at = inf  # if it has been turned away
        self.heartbeat = Heartbeat(now, local=address is None)
        self.messages = Allowance(MESSAGE_BURST, MESSAGES_PER_SECOND, now)
        self.chat = Allowance(CHAT_BURST, CHATS_PER_SECOND, now)

    def hear(self, now: float) -> bool:
        """Count a message. False if it is one too many."""
        self.heartbeat.heard_at = now
        return self.messages.spend(now) or self.address is None


class Connections:
    """The open connections, and the effects that have piled up since they were last taken."""

    def __init__(self, now: float) -> None:
        self.by_id: dict[ConnectionId, Connection] = {}
        self.effects: list[Effect] = []
        self.now = now
        self.closed = False

    def open(self, id: ConnectionId, player: PlayerId, address: str | None) -> None:
        self.by_id[id] = Connection(id, player, address, self.now)
        if self.closed:
            self.close(self.by_id[id])

    def greeted(self) -> Iterator[Connection]:
        return (each for each in self.by_id.values() if each.greeted)

    def of(self, player: PlayerId) -> Connection | None:
        return next((c for c in self.greeted() if c.player == player), None)

    def send(self, connection: Connection, message: Report) -> None:
        connection.heartbeat.sent_at = self.now
        self.effects.append(Send(connection.id, message))

    def broadcast(self, message: Report) -> None:
        for connection in self.greeted():
            self.send(connection, message)

    def close(self, connection: Connection, reason: str | None = None) -> None:
        """With a reason the client stays away. Without one it looks for the room again."""
        self.send(connection, Closed(reason or TRY_AGAIN))
        self.effects.append(HangUp(connection.id))
        self.by_id.pop(connection.id, None)

    def turn_away(self, connection: Connection, explanation: list[Report]) -> None:
        """It hears nothing more of the room, and is given a while to read why."""
        connection.parts_at = self.now + READING_SECONDS
        for report in explanation:
            self.send(connection, report)

    def close_all(self, to_host: str, to_others: str | None) -> None:
        self.closed = True
        for connection in list(self.by_id.values()):
            self.close(connection, to_others if connection.address else to_host)

    def silent(self) -> list[Connection]:
        return [c for c in self.by_id.values() if c.heartbeat.dead_at <= self.now]

    def ping(self) -> None:
        for connection in list(self.by_id.values()):
            if connection.parts_at <= self.now:
                self.close(connection, OUTDATED)
            elif connection.heartbeat.ping_at <= self.now:
                self.send(connection, Ping())

    @property
    def deadline(self) -> float:
        return min(
            [min(c.heartbeat.deadline, c.parts_at) for c in self.by_id.values()], default=inf
        )

    def take_effects(self) -> list[Effect]:
        effects, self.effects = self.effects, []
        return effects
