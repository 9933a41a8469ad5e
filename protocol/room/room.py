"""The room: it takes a message or the time, and returns effects.

Every entry point ends in `_catch_up`, which does whatever has fallen due. `_next_job` is the one
place that says what that is, and so also gives the deadline.
"""

from collections.abc import Iterable
from random import Random

from engine.game import IllegalAction
from protocol import messages as m
from protocol.heartbeat import SILENCE_SECONDS
from protocol.keys import Keys
from protocol.room.dealer import Dealer
from protocol.room.effects import ConnectionId, Effect, Save
from protocol.room.election import Election
from protocol.room.jobs import NO_JOB, Job
from protocol.room.players import Players
from protocol.room.requests import Requests
from protocol.room.state import Part, Publisher
from protocol.saved import Saved


class Room(Part):
    def __init__(
        self,
        saved: Saved,
        keys: Keys,
        rng: Random,
        now: float,
        *,
        results: Iterable[m.Result] = (),
        close_when_over: bool = False,
        lost_at: float | None = None,
    ) -> None:
        """A new room, a resumed one and a candidate's all start from what was saved.

        `results` are those already announced, for anyone who missed them. `lost_at` is when the
        last host was last heard.
        """
        self.saved, self._close_when_over = saved, close_when_over
        self._publisher = publisher = Publisher(saved, keys, now, results)
        self._players = players = Players(publisher)
        if lost_at is not None and saved.state.dealers:
            players.backdate(saved.state.dealers[-1], lost_at)
        self._dealer = dealer = Dealer(publisher, players, saved, rng)
        self._election = Election(publisher, players, dealer, rng)
        self._requests = Requests(publisher, players, dealer, self._election)

    @property
    def closed(self) -> bool:
        return self._publisher.closed

    @property
    def deadline(self) -> float:
        return min(self._publisher.deadline, self._next_job().at)

    def connect(
        self, id: ConnectionId, player: m.PlayerId, address: str | None, now: float
    ) -> list[Effect]:
        """Someone has proved to be `player`. No address means the host's own process."""
        self._wake(now)
        self._publisher.open(id, player, address)
        return self._catch_up()

    def receive(self, id: ConnectionId, request: m.Request | None, now: float) -> list[Effect]:
        """None stands for a message of an unknown type."""
        self._wake(now)
        if connection := self._publisher.by_id.get(id):
            try:
                self._requests.hear(connection, request)
            except IllegalAction as illegal:
                turn = request.turn if isinstance(request, m.Act) else None
                self._publisher.send(connection, m.Refused(illegal.refusal, turn))
        return self._catch_up()

    def disconnect(self, id: ConnectionId, now: float) -> list[Effect]:
        self._wake(now)
        if connection := self._publisher.by_id.get(id):
            self._players.drop(connection)
        return self._catch_up()

    def thought(self, turn: int, action: str, now: float) -> list[Effect]:
        """A bot's answer to Think. If the rules refuse it, the game's fallback is played."""
        self._wake(now)
        if (turns := self._dealer.turns) and turn == turns.round.turn and not self.closed:
            turns.thought(m.Act(turn, action))
        return self._catch_up()

    def show_doors(
        self, guests: m.GuestDoor | None, phones: m.PhoneDoor | None, now: float
    ) -> list[Effect]:
        self._wake(now)
        if (guests, phones) != (self.state.guests, self.state.phones):
            self._write(guests=guests, phones=phones)
        return self._catch_up()

    def tick(self, now: float) -> list[Effect]:
        self._wake(now)
        self._publisher.ping()
        return self._catch_up()

    def _wake(self, now: float) -> None:
        """After a closed lid, the room must find itself alone before it does anything else."""
        slept = now - self._publisher.deadline > SILENCE_SECONDS
        self._publisher.now = now
        for connection in self._publisher.silent():
            self._players.drop(connection)
            self._election.review()
        if slept and self._dealer.turns:  # nobody could have moved meanwhile
            self._dealer.turns.restart_clock()

    def _catch_up(self) -> list[Effect]:
        while not self.closed:
            self._election.review()
            if (job := self._next_job()).at > self._publisher.now:
                self._publisher.publish()
                break
            job.do()
        before, self.saved = self.saved, self._dealer.saved()
        effects = self._publisher.take_effects()
        return effects if self.saved == before else [Save(self.saved), *effects]

    def _next_job(self) -> Job:
        if self.closed or not self._publisher.of(self.state.host):
            return NO_JOB
        job = self._election.next_job(close_when_over=self._close_when_over)
        job = self._dealer.next_job(self._election.agreed_deals) if job is NO_JOB else job
        reading = Job(self._publisher.clock.next_reading, self._publisher.read_clock)
        return reading if reading.at < job.at else job
