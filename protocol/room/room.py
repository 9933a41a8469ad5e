"""The room: it takes a message or the time, and returns effects.

Every entry point ends in `_catch_up`, which does whatever has fallen due. `_next_job` is the one
place that says what that is, and so also gives the deadline.
"""

from random import Random

from engine.game import IllegalAction
from protocol import messages as m
from protocol.room import match, roster
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.effects import ConnectionId, Effect
from protocol.room.floor import Floor
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.settings import checked


class Room:
    def __init__(self, state: m.RoomState, rng: Random, *, close_when_over: bool = False) -> None:
        self.closed = False
        self._close_when_over = close_when_over
        self._floor = Floor(state)
        self._dealer = Dealer(self._floor, rng)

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
            self._drop(connection)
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
            self._drop(connection)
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
            return Job(AT_ONCE, lambda: self._close("finished"))
        return self._dealer.next_job()

    # Requests

    def _hear(self, connection: Connection, request: m.Request | None) -> None:
        polite = connection.hear(self._floor.now)
        if polite and connection.greeted:
            self._handle(connection, request)
        elif polite and isinstance(request, m.Hello):
            self._greet(connection, request)
        else:
            self._dismiss(connection, "misbehaved")

    def _handle(self, connection: Connection, request: m.Request | None) -> None:
        player, floor, dealer = connection.player, self._floor, self._dealer
        match request:
            case m.Act():
                if not dealer.turns:
                    raise IllegalAction("not_your_turn")
                dealer.turns.act(player, request)
                connection.allowance += 1  # moves come as fast as the table asks for them
            case m.Deal() if self.state.phase in ("lobby", "over"):
                self._require_host(player)
                dealer.begin()
                dealer.ask_to_deal(player)
            case m.Deal():
                self._require_seat(player)
                dealer.ask_to_deal(player)
            case m.SetPresence(presence):
                if self._require_seat(player).presence != presence:
                    floor.state = roster.amend(self.state, player, presence=presence)
                    floor.notify("back" if presence == "here" else presence, player)
            case m.Configure(settings):
                self._require_host(player)
                dealer.change(lambda state: match.configure(state, checked(settings)))
            case m.Leave() if player == self.state.host:
                self._close("host_left")
            case m.Leave():
                self._dismiss(connection, "left")

    def _require_host(self, player: m.PlayerId) -> None:
        if player != self.state.host:
            raise IllegalAction("host_only")

    def _require_seat(self, player: m.PlayerId) -> m.Player:
        seat = roster.seat_of(self.state.seats, player)
        if seat is None:
            raise IllegalAction("not_seated")
        return self.state.seats[seat]

    # Comings and goings

    def _greet(self, connection: Connection, hello: m.Hello) -> None:
        id, floor = connection.player, self._floor
        earlier = floor.of(id)
        if earlier and earlier.address is None:
            floor.close(connection, "already_here")
            return
        if earlier:
            floor.close(earlier, "replaced")
        if roster.find(self.state, id):
            floor.state, news = roster.amend(self.state, id, connected=True), "returned"
            floor.dropped_at.pop(id, None)
        else:
            try:
                floor.state = roster.admit(self.state, id, hello.name, watch=hello.watch)
            except IllegalAction as illegal:
                floor.close(connection, illegal.refusal.code)
                return
            news = "watching" if hello.watch else "joined"
        if not self._dealer.turns:
            floor.state = roster.seat_waiting(self.state)
        floor.notify(news, id)
        connection.greeted = True
        floor.send(connection, self.state)
        if self._dealer.turns:
            self._dealer.turns.show(connection)

    def _drop(self, connection: Connection) -> None:
        """The link failed. In a match the seat is held; a watcher or a lobby has none to hold."""
        floor, player = self._floor, connection.player
        seated = roster.seat_of(self.state.seats, player) is not None
        if not (connection.greeted and seated and self.state.phase != "lobby"):
            self._dismiss(connection, None)
            return
        floor.close(connection)
        floor.dropped_at[player] = floor.now
        floor.state = roster.amend(self.state, player, connected=False)
        floor.notify("dropped", player)

    def _dismiss(self, connection: Connection, reason: str | None) -> None:
        self._floor.close(connection, reason)
        if connection.greeted:
            self._floor.notify("left", connection.player)
            self._floor.state = roster.remove(self.state, connection.player)

    def _close(self, reason: str) -> None:
        self.closed = True
        for connection in list(self._floor.by_id.values()):
            self._floor.close(connection, reason)
