"""Within a round: whose move it is, who makes it for them, and when."""

from math import inf
from random import Random

from msgspec.structs import replace

from engine.characters import CHARACTERS
from engine.game import IllegalAction, Seat
from protocol.messages import Act, Player, PlayerId, Update
from protocol.room import roster
from protocol.room.clock import Banks
from protocol.room.connections import Connection
from protocol.room.effects import Think
from protocol.room.floor import Floor
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.table import Table

GRACE_SECONDS = 30.0  # before a bot plays for someone who dropped


class Turns:
    """Every move, a person's or a bot's, goes through `act`."""

    def __init__(self, floor: Floor, table: Table, banks: Banks, rng: Random) -> None:
        self.table = table
        self._floor = floor
        self._rng = rng
        self._banks = banks
        self._began = self._held_at = floor.now
        self._held = False
        self._thinking_for: Player | None = None

    def act(self, player: PlayerId, act: Act) -> None:
        seat = roster.seat_of(self._floor.state.seats, player)
        if seat is None:
            raise IllegalAction("not_seated")
        if seat != self.table.to_act:
            raise IllegalAction("not_your_turn")
        if act.turn != self.table.turn:
            raise IllegalAction("late")
        if self._floor.state.paused:
            raise IllegalAction("paused")
        overtime = self._floor.now - self._clock_ends
        self.table.play(act.action)
        self._banks.spend(self._floor.state, player, overtime)
        self.announce()

    def thought(self, answer: Act) -> None:
        """A bot's answer counts only if nobody has come back to the seat while it thought."""
        player, self._thinking_for = self._thinking_for, None
        if player and player == self._to_act and not self._floor.state.frozen:
            try:
                self.act(player.id, answer)
            except IllegalAction:
                self._fall_back(player)

    def next_job(self) -> Job:
        paced = self._began + self._floor.state.settings.pace
        player = self._to_act
        if self._held != self._floor.state.frozen:
            return Job(AT_ONCE, self._hold_or_release)
        if self._thinking_for or self._held:
            return NO_JOB
        if player is None:
            return Job(paced, self._advance)
        if player.presence == "sitting_out":
            return Job(paced, lambda: self._fall_back(player))
        bot_at = self._floor.dropped_at.get(player.id, inf) + GRACE_SECONDS
        think_at = paced if player.bot or player.presence == "bot_plays" else max(paced, bot_at)
        time_out_at = self._clock_ends + self._banks.left(self._floor.state, player.id)
        if think_at <= time_out_at:
            return Job(think_at, lambda: self._think(player))
        return Job(time_out_at, lambda: self._time_out(player))

    def announce(self) -> None:
        self._began, self._thinking_for = self._floor.now, None
        self._show_all(news=True)

    def restart_clock(self) -> None:
        self._began = self._held_at = self._floor.now
        self._show_all()

    def show(self, connection: Connection) -> None:
        seat = roster.seat_of(self._floor.state.seats, connection.player)
        self._floor.send(connection, self._update(seat, news=False))

    def _show_all(self, *, news: bool = False) -> None:
        self._floor.publish()
        seats = {player.id: seat for seat, player in enumerate(self._floor.state.seats)}
        updates: dict[Seat | None, Update] = {}  # the spectators share one
        for connection in self._floor.greeted():
            if (seat := seats.get(connection.player)) not in updates:
                updates[seat] = self._update(seat, news=news)
            self._floor.send(connection, updates[seat])

    def _update(self, seat: Seat | None, *, news: bool) -> Update:
        state, player = self._floor.state, self._to_act
        update = self.table.update(seat, news=news)
        left = self._clock_ends - self._floor.now
        if player and left < inf and not state.frozen:
            bank = self._banks.left(state, player.id) + min(left, 0.0)
            update = replace(update, seconds=max(left, 0.0), bank=max(bank, 0.0))
        return update

    @property
    def _to_act(self) -> Player | None:
        return None if self.table.to_act is None else self._floor.state.seats[self.table.to_act]

    @property
    def _clock_ends(self) -> float:
        player = self._to_act
        if player is None or player.bot or player.presence != "here":
            return inf
        return self._began + (self._floor.state.settings.clock or inf)

    def _hold_or_release(self) -> None:
        self._held = not self._held
        if self._held:
            self._held_at = self._floor.now
        else:
            self._began += self._floor.now - self._held_at
        if self._clock_ends < inf or (self._to_act and not self._held):
            self._show_all()

    def _advance(self) -> None:
        self.table.play()
        self.announce()

    def _think(self, player: Player) -> None:
        settings, table = self._floor.state.settings, self.table
        style = CHARACTERS.get(player.id.removeprefix("bot:"), "steady")
        view, seed = table.view(table.to_act), self._rng.getrandbits(64)
        habits = self._floor.habits.at(self._floor.state)
        self._thinking_for = player
        self._floor.effects.append(
            Think(table.turn, settings.game, settings.bots, style, view, seed, habits)
        )

    def _time_out(self, player: Player) -> None:
        self._floor.notify("timed_out", player.id)
        self._fall_back(player)

    def _fall_back(self, player: Player) -> None:
        self.act(player.id, Act(self.table.turn, self.table.fallback()))
