"""The room: it takes a message or the time, and returns effects.

Every entry point ends in `_catch_up`, which does whatever has fallen due. `_next_job` is the one
place that says what that is, and so also gives the deadline.
"""

from random import Random

from engine.game import IllegalAction
from protocol import messages as m
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.desk import Desk
from protocol.room.effects import ConnectionId, Effect
from protocol.room.floor import Floor
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.reception import Reception


class Room:
    def __init__(self, state: m.RoomState, rng: Random, *, close_when_over: bool = False) -> None:
        self._close_when_over = close_when_over
        self._floor = Floor(state)
        self._dealer = Dealer(self._floor, rng)
        self._reception = Reception(self._floor, self._dealer)
        self._desk = Desk(self._floor, self._dealer, self._reception)

    @property
    def closed(self) -> bool:
        return self._floor.closed

    @property
    def state(self) -> m.RoomState:
        return self._floor.state

    @property
    def deadline(self) -> float:
        return min(self._floor.deadline, self._next_job().at)

    def connect(
        self, id: ConnectionId, player: m.PlayerId, address: str | None, now: float
    ) -> list[Effect]:
        """Someone has proved to be `player`. No address means the host's own process."""
        self._floor.now = now
        connection = self._floor.by_id[id] = Connection(id, player, address, now)
        if self.closed:
            self._floor.close(connection, "host_left")
        return self._catch_up()

    def receive(self, id: ConnectionId, request: m.Request | None, now: float) -> list[Effect]:
        """None stands for a message of an unknown type."""
        self._floor.now = now
        if connection := self._floor.by_id.get(id):
            try:
                self._hear(connection, request)
            except IllegalAction as illegal:
                turn = request.turn if isinstance(request, m.Act) else None
                self._floor.send(connection, m.Refused(illegal.refusal, turn))
        return self._catch_up()

    def disconnect(self, id: ConnectionId, now: float) -> list[Effect]:
        self._floor.now = now
        if connection := self._floor.by_id.get(id):
            self._reception.drop(connection)
        return self._catch_up()

    def thought(self, turn: int, action: str, now: float) -> list[Effect]:
        """A bot's answer to Think. If the rules refuse it, the game's fallback is played."""
        self._floor.now = now
        if (turns := self._dealer.turns) and turn == turns.table.turn:
            turns.thought(m.Act(turn, action))
        return self._catch_up()

    def tick(self, now: float) -> list[Effect]:
        self._floor.now = now
        for connection in self._floor.silent():
            self._reception.drop(connection)
        self._floor.ping()
        return self._catch_up()

    def _catch_up(self) -> list[Effect]:
        while (job := self._next_job()).at <= self._floor.now:
            job.do()
        self._floor.publish()
        return self._floor.take_effects()

    def _next_job(self) -> Job:
        if self.closed:
            return NO_JOB
        if self.state.phase == "over" and self._close_when_over:
            return Job(AT_ONCE, lambda: self._reception.close("finished"))
        return self._dealer.next_job()

    def _hear(self, connection: Connection, request: m.Request | None) -> None:
        polite = connection.hear(self._floor.now)
        if polite and connection.greeted:
            if request:
                self._desk.handle(connection, request)
        elif polite and isinstance(request, m.Hello):
            self._reception.greet(connection, request)
        else:
            self._reception.dismiss(connection, "misbehaved")
