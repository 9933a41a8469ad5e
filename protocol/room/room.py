"""The room: it takes a message or the time, and returns effects.

    lobby --Deal--> playing --last move--> between --Deal, or a rest--> playing ...
                                      \\--> over --Deal (a rematch)--> playing

Every entry point ends in `_catch_up`, which does whatever has fallen due. `_next_job` is the one
place that says what that is, and so also gives the deadline.
"""

from collections.abc import Callable
from math import inf
from random import Random
from typing import TypeAlias

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.characters import CHARACTERS
from engine.game import IllegalAction
from protocol import messages as m
from protocol.room import match, roster
from protocol.room.connections import Connection, Connections
from protocol.room.effects import ConnectionId, Effect, Think
from protocol.room.table import Table
from protocol.settings import checked, game_options

GRACE_SECONDS = 30.0  # before a bot plays for someone who dropped
REST_PACES = 7  # between rounds, to read the result

Job: TypeAlias = tuple[float, Callable[[], None]]
_NO_JOB: Job = (inf, lambda: None)


class Room:
    def __init__(self, state: m.RoomState, rng: Random, *, close_when_over: bool = False) -> None:
        self.state = self._published = state
        self.closed = False
        self._rng = rng
        self._close_when_over = close_when_over
        self._wire = Connections()
        self._table: Table | None = None
        self._turn = 0
        self._thinking_about = 0
        self._dropped_at: dict[m.PlayerId, float] = {}
        self._rest_until = 0.0
        self._next_settings: m.Settings | None = None

    @property
    def deadline(self) -> float:
        return min(self._wire.deadline, self._next_job()[0])

    def connect(
        self, id: ConnectionId, player: m.PlayerId, address: str | None, now: float
    ) -> list[Effect]:
        """Someone has proved to be `player`. No address means the host's own process."""
        self._wire.now = now
        connection = self._wire.by_id[id] = Connection(id, player, address, now)
        if self.closed:
            self._wire.close(connection, "host_left")
        return self._catch_up()

    def receive(self, id: ConnectionId, request: m.Request | None, now: float) -> list[Effect]:
        """None stands for a message that could not be understood."""
        self._wire.now = now
        if connection := self._wire.by_id.get(id):
            try:
                self._handle(connection, request)
            except IllegalAction as illegal:
                turn = request.turn if isinstance(request, m.Act) else None
                self._wire.send(connection, m.Refused(illegal.refusal, turn))
        return self._catch_up()

    def disconnect(self, id: ConnectionId, now: float) -> list[Effect]:
        self._wire.now = now
        if connection := self._wire.by_id.get(id):
            self._drop(connection)
        return self._catch_up()

    def thought(self, turn: int, action: str, now: float) -> list[Effect]:
        """A bot's answer to Think. If the rules refuse it, the game's fallback is played."""
        self._wire.now = now
        if self._table and turn == self._table.turn == self._thinking_about:
            try:
                self._play_for(self._table, action)
            except IllegalAction:
                self._play_for(self._table, self._table.fallback())
        return self._catch_up()

    def tick(self, now: float) -> list[Effect]:
        self._wire.now = now
        for connection in self._wire.silent():
            self._drop(connection)
        self._wire.ping()
        return self._catch_up()

    # Requests

    def _handle(self, connection: Connection, request: m.Request | None) -> None:
        if not connection.hear(self._wire.now):
            self._dismiss(connection, "misbehaved")
            return
        if not connection.greeted:
            if isinstance(request, m.Hello):
                self._greet(connection, request)
            else:
                self._dismiss(connection, "misbehaved")
            return
        match request:
            case m.Act(turn, action):
                if not self._table:
                    raise IllegalAction("not_your_turn")
                self._table.play(connection.player, turn, action, self.state, self._wire.now)
                connection.allowance += 1  # moves come as fast as the table asks for them
                self._announce(self._table)
            case m.Deal():
                self._ask_to_deal(connection.player)
            case m.Configure(settings):
                self._require_host(connection.player)
                self._configure(checked(settings))
            case m.Leave() if connection.player == self.state.host:
                self._close("host_left")
            case m.Leave():
                self._dismiss(connection, "left")

    def _require_host(self, player: m.PlayerId) -> None:
        if player != self.state.host:
            raise IllegalAction("host_only")

    def _ask_to_deal(self, player: m.PlayerId) -> None:
        if self.state.phase in ("lobby", "over"):
            self._require_host(player)
            if self.state.phase == "over":
                self._change_seating(match.new_match(self.state, self.state.settings))
            self._begin()
        elif roster.seat_of(self.state.seats, player) is None:
            raise IllegalAction("not_seated")
        elif self.state.phase == "between" and player not in self.state.ready:
            self.state = replace(self.state, ready=(*self.state.ready, player))

    def _configure(self, settings: m.Settings) -> None:
        configured = match.configure(self.state, settings)
        self._next_settings = None
        if (configured.match, configured.seats) == (self.state.match, self.state.seats):
            self.state = configured
        elif self.state.phase == "playing":
            self._next_settings = settings
            self._notify("after_round")
        else:
            self._change_seating(configured)

    # Comings and goings

    def _greet(self, connection: Connection, hello: m.Hello) -> None:
        id = connection.player
        earlier = self._wire.of(id)
        if earlier and earlier.address is None:
            self._wire.close(connection, "already_here")
            return
        if earlier:
            self._wire.close(earlier, "replaced")
        if roster.find(self.state, id):
            self.state, news = roster.amend(self.state, id, connected=True), "returned"
            self._take_back_turn(id)
        else:
            try:
                self.state = roster.admit(self.state, id, hello.name, watch=hello.watch)
            except IllegalAction as illegal:
                self._wire.close(connection, illegal.refusal.code)
                return
            news = "watching" if hello.watch else "joined"
        if not self._table:
            self.state = roster.seat_waiting(self.state)
        self._notify(news, id)
        connection.greeted = True
        self._wire.send(connection, self.state)
        if self._table:
            self._show(connection, self._table, news=False)

    def _take_back_turn(self, player: m.PlayerId) -> None:
        self._dropped_at.pop(player, None)
        if self._table and self._table.to_act == roster.seat_of(self.state.seats, player):
            self._thinking_about = 0

    def _drop(self, connection: Connection) -> None:
        """The link failed. In a match the seat is held; a watcher or a lobby has none to hold."""
        seated = roster.seat_of(self.state.seats, connection.player) is not None
        if not (connection.greeted and seated and self.state.phase != "lobby"):
            self._dismiss(connection, None)
            return
        self._wire.close(connection)
        self._dropped_at[connection.player] = self._wire.now
        self.state = roster.amend(self.state, connection.player, connected=False)
        self._notify("dropped", connection.player)

    def _dismiss(self, connection: Connection, reason: str | None) -> None:
        self._wire.close(connection, reason)
        if connection.greeted:
            self._notify("left", connection.player)
            self.state = roster.remove(self.state, connection.player)

    def _close(self, reason: str) -> None:
        self.closed = True
        for connection in list(self._wire.by_id.values()):
            self._wire.close(connection, reason)

    # What falls due

    def _catch_up(self) -> list[Effect]:
        while (job := self._next_job())[0] <= self._wire.now:
            job[1]()
        self._publish()
        return self._wire.take_effects()

    def _next_job(self) -> Job:
        state, table = self.state, self._table
        if self.closed:
            return _NO_JOB
        if state.phase == "playing" and table:
            return self._next_move(table)
        if state.phase == "lobby":
            enough = 0 < state.settings.start_at <= len(roster.people_seated(state))
            return (0.0, self._begin) if enough and state.match == 1 else _NO_JOB
        if state.phase == "over" and self._close_when_over:
            return 0.0, lambda: self._close("finished")
        deal_at = self._deal_time()
        if self._next_settings or roster.seat_waiting(state) is not state:
            return min(deal_at, self._rest_until), self._make_waiting_changes
        return deal_at, self._deal

    def _deal_time(self) -> float:
        state = self.state
        present = {player.id for player in roster.people_seated(state) if player.connected}
        if state.phase != "between":
            return inf
        if not state.settings.auto_deal:
            return 0.0 if state.ready else inf
        return 0.0 if state.ready and present <= set(state.ready) else self._rest_until

    def _next_move(self, table: Table) -> Job:
        paced = table.turn_began + self.state.settings.pace
        if table.to_act is None:
            return paced, lambda: self._advance(table)
        if self._thinking_about == table.turn:
            return _NO_JOB
        player = self.state.seats[table.to_act]
        bot_at = paced if player.bot else self._dropped_at.get(player.id, inf) + GRACE_SECONDS
        if (think_at := max(paced, bot_at)) <= self._clock_ends(table):
            return think_at, lambda: self._think(table)
        return self._clock_ends(table), lambda: self._time_out(table, player)

    def _clock_ends(self, table: Table) -> float:
        if table.to_act is None or self.state.seats[table.to_act].bot:
            return inf
        return table.turn_began + (self.state.settings.clock or inf)

    # The course of a match

    def _begin(self) -> None:
        self.state = replace(self.state, phase="between")
        self._rest_until = 0.0

    def _make_waiting_changes(self) -> None:
        settings, self._next_settings = self._next_settings, None
        self._change_seating(self.state)
        if settings:
            try:
                self._configure(settings)
            except IllegalAction as illegal:  # people have sat down since the host asked
                if host := self._wire.of(self.state.host):
                    self._wire.send(host, m.Refused(illegal.refusal))

    def _change_seating(self, state: m.RoomState) -> None:
        """The last round's cards belong to the old seating, so they are cleared away."""
        before, self.state, self._table = self.state, roster.seat_waiting(state), None
        if self.state.match != before.match:
            self._notify("new_match")
        for player in before.waiting:
            if player not in self.state.waiting:
                self._notify("seated", player)

    def _deal(self) -> None:
        settings = self.state.settings
        deck = list(GAMES[settings.game].pack(game_options(settings)))
        self._rng.shuffle(deck)
        self.state = replace(self.state, phase="playing", ready=())
        self._table = Table(self.state, tuple(deck), self._turn, self._wire.now)
        self._announce(self._table)

    def _advance(self, table: Table) -> None:
        table.advance(self._wire.now)
        self._announce(table)

    def _think(self, table: Table) -> None:
        assert table.to_act is not None
        settings = self.state.settings
        style = CHARACTERS.get(self.state.seats[table.to_act].id.removeprefix("bot:"), "steady")
        view, seed = table.view(table.to_act), self._rng.getrandbits(64)
        self._thinking_about = table.turn
        self._wire.effects.append(
            Think(table.turn, settings.game, settings.bots, style, view, seed)
        )

    def _time_out(self, table: Table, player: m.Player) -> None:
        self._notify("timed_out", player.id)
        self._play_for(table, table.fallback())

    def _play_for(self, table: Table, action: str) -> None:
        assert table.to_act is not None
        player = self.state.seats[table.to_act].id
        table.play(player, table.turn, action, self.state, self._wire.now)
        self._announce(table)

    def _announce(self, table: Table) -> None:
        self._turn = table.turn
        self._publish()
        for connection in self._wire.greeted():
            self._show(connection, table, news=True)
        if table.outcome:
            self.state = match.settle(self.state, table.outcome, table.players)
            self._rest_until = self._wire.now + REST_PACES * self.state.settings.pace
            self._publish()
            self._wire.broadcast(table.result(self.state.match, table.outcome))
            if self.state.phase == "over":
                self._notify("match_over")

    # Telling people

    def _show(self, connection: Connection, table: Table, *, news: bool) -> None:
        seat = roster.seat_of(self.state.seats, connection.player)
        ends = self._clock_ends(table)
        seconds = None if ends == inf else ends - self._wire.now
        self._wire.send(connection, table.update(seat, seconds, news=news))

    def _publish(self) -> None:
        if self.state is not self._published:
            self._published = self.state
            self._wire.broadcast(self.state)

    def _notify(self, code: str, about: m.PlayerId = "") -> None:
        player = roster.find(self.state, about)
        self._publish()
        self._wire.broadcast(m.Notice(code, player.name if player else ""))
