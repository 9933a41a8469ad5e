"""The room: it takes a message or the time, and returns effects.

Every entry point ends in `_catch_up`, which does whatever has fallen due. `_next_job` is the one
place that says what that is, and so also gives the deadline.
"""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol import messages as m
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.desk import Desk
from protocol.room.effects import ConnectionId, Effect, Save
from protocol.room.floor import Floor
from protocol.room.handover import Handover
from protocol.room.jobs import NO_JOB, Job
from protocol.room.mandate import Mandate
from protocol.room.reception import Reception
from protocol.saved import Saved


class Room:
    def __init__(
        self,
        saved: Saved,
        rng: Random,
        now: float,
        *,
        results: Iterable[m.Result] = (),
        close_when_over: bool = False,
    ) -> None:
        """A new room, a resumed one and a candidate's all start from what was saved.

        `results` are those already announced, for anyone who missed them.
        """
        self.saved = saved
        self._floor = floor = Floor(saved, now, results)
        self._dealer = dealer = Dealer(floor, saved, rng)
        self._mandate = Mandate(floor, dealer, rng)
        self._reception = Reception(floor, dealer, self._mandate)
        self._handover = Handover(floor, dealer, close_when_over=close_when_over)
        self._desk = Desk(floor, dealer, self._reception, self._mandate, self._handover)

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
        self._wake(now)
        connection = self._floor.by_id[id] = Connection(id, player, address, now)
        if self.closed:
            self._floor.close(connection)
        return self._catch_up()

    def receive(self, id: ConnectionId, request: m.Request | None, now: float) -> list[Effect]:
        """None stands for a message of an unknown type."""
        self._wake(now)
        if connection := self._floor.by_id.get(id):
            try:
                self._hear(connection, request)
            except IllegalAction as illegal:
                turn = request.turn if isinstance(request, m.Act) else None
                self._floor.send(connection, m.Refused(illegal.refusal, turn))
        return self._catch_up()

    def disconnect(self, id: ConnectionId, now: float) -> list[Effect]:
        self._wake(now)
        if connection := self._floor.by_id.get(id):
            self._reception.drop(connection)
        return self._catch_up()

    def thought(self, turn: int, action: str, now: float) -> list[Effect]:
        """A bot's answer to Think. If the rules refuse it, the game's fallback is played."""
        self._wake(now)
        if (turns := self._dealer.turns) and turn == turns.table.turn and not self.closed:
            turns.thought(m.Act(turn, action))
        return self._catch_up()

    def show_guest_door(self, door: m.GuestDoor | None, now: float) -> list[Effect]:
        self._wake(now)
        if door != self.state.guests:
            self._floor.state = replace(self.state, guests=door)
        return self._catch_up()

    def tick(self, now: float) -> list[Effect]:
        self._wake(now)
        self._floor.ping()
        return self._catch_up()

    def _wake(self, now: float) -> None:
        """After a closed lid, the room must find itself alone before it does anything else."""
        self._floor.now = now
        for connection in self._floor.silent():
            self._reception.drop(connection)
            self._mandate.review()

    def _catch_up(self) -> list[Effect]:
        floor = self._floor
        while not self.closed:
            self._mandate.review()
            if (job := self._next_job()).at > floor.now:
                floor.publish()
                break
            job.do()
        before, self.saved = self.saved, self._dealer.saved()
        return (
            floor.take_effects()
            if self.saved == before
            else [Save(self.saved), *floor.take_effects()]
        )

    def _next_job(self) -> Job:
        if self.closed or not self._floor.of(self.state.host):
            return NO_JOB
        job = self._handover.next_job()
        return self._dealer.next_job() if job is NO_JOB else job

    def _hear(self, connection: Connection, request: m.Request | None) -> None:
        polite = connection.hear(self._floor.now)
        if polite and connection.greeted:
            if request:
                self._desk.handle(connection, request)
        elif polite and isinstance(request, m.Hello):
            self._reception.greet(connection, request)
        else:
            self._reception.dismiss(connection, "misbehaved")
