"""Within a round: whose move it is, who makes it for them, and when."""

from dataclasses import dataclass
from math import inf
from random import Random

from msgspec.structs import replace

from engine.characters import CHARACTERS
from engine.game import IllegalAction, Seat
from protocol import roster
from protocol.deal.round import Round
from protocol.messages import Act, Player, PlayerId, Show, Shown, Update
from protocol.room.connections import Connection
from protocol.room.copies import Copies
from protocol.room.effects import Think
from protocol.room.habits import Notebook
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.players import Players
from protocol.room.state import Part, Publisher
from protocol.room.time_banks import Banks

GRACE_SECONDS = 30.0  # before the table stops waiting for someone who dropped


@dataclass
class Turns(Part):
    """Every move, a person's or a bot's, goes through `act`."""

    _publisher: Publisher
    _players: Players
    round: Round
    copies: Copies | None  # a round that 0.1.0 saved has none
    _banks: Banks
    _habits: Notebook
    _rng: Random

    def __post_init__(self) -> None:
        self._began = self._held_at = self._publisher.now
        self._held = False
        self._face_down = not self.round.moves  # until the voters have their shares
        self._shown: set[int] = set()
        self._thinking_for: Player | None = None

    def act(self, player: PlayerId, act: Act) -> None:
        if roster.own_seat(self.state, player) != self.round.to_act or self._face_down:
            raise IllegalAction("not_your_turn")
        if act.turn != self.round.turn:
            raise IllegalAction("late")
        if self.state.paused:
            raise IllegalAction("paused")
        overtime = self._publisher.now - self._clock_ends
        self._play(act.action)
        self._banks.spend(self.state, player, overtime)
        self._announce()

    def show_cards(self, player: PlayerId, show: Show) -> None:
        """They are no part of any view, so the audit and older clients know nothing of them."""
        dealt = self.round.dealt.room
        seat, cards = roster.own_seat(dealt, player), tuple(dict.fromkeys(show.cards))
        allowed = set(self.round.game.showable(self.round.view(seat))) - self._shown
        if show.deal != dealt.deals or not allowed.issuperset(cards):
            raise IllegalAction("late")
        self._shown.update(cards)
        self._publisher.broadcast(Shown(show.deal, seat, dealt.seats[seat].name, cards))

    def thought(self, answer: Act) -> None:
        """A bot's answer counts only if nobody has come back to the seat while it thought."""
        player, self._thinking_for = self._thinking_for, None
        if player and player == self._to_act and not self.state.frozen:
            try:
                self.act(player.id, answer)
            except IllegalAction:
                self._fall_back(player)

    def next_job(self) -> Job:
        paced = self._began + self.state.settings.pace
        player = self._to_act
        if self.copies and self.copies.stale:
            return Job(AT_ONCE, self.copies.share)
        if self._held != self.state.frozen:
            return Job(AT_ONCE, self._hold_or_release)
        safe = not self.copies or self.copies.safe  # no card may show before that
        if self._face_down:
            return Job(AT_ONCE, self._turn_up) if safe and not self.state.halted else NO_JOB
        if self._thinking_for or self._held:
            return NO_JOB
        if player is None:
            return Job(paced, self._advance) if safe else NO_JOB
        if player.presence == "sitting_out":
            return Job(paced, lambda: self._fall_back(player))
        bot_at = self._players.dropped_at.get(player.id, inf) + GRACE_SECONDS
        think_at = paced if player.bot or player.presence == "bot_plays" else max(paced, bot_at)
        time_out_at = self._clock_ends + self._banks.left(self.state, player.id)
        asked = player.bot or player.presence == "bot_plays"
        if think_at <= time_out_at and (asked or self.round.game.bots_stand_in):
            return Job(think_at, lambda: self._think(player))
        return Job(min(think_at, time_out_at), lambda: self._time_out(player))

    def restart_clock(self) -> None:
        self._began = self._held_at = self._publisher.now
        self._show_all()

    def show(self, connection: Connection) -> None:
        seat = roster.seat_of(self.state.seats, connection.player)
        if self.copies and self.state.phase == "playing":
            self.copies.send(connection)
        if not self._face_down:
            self._publisher.send(connection, self._update(seat, news=False))

    def _play(self, move: str = "") -> None:
        self.round.play(move)
        if self.copies:
            self.copies.note(self.round.moves)

    def _turn_up(self) -> None:
        self._face_down = False
        self._announce()

    def _announce(self) -> None:
        self._began, self._thinking_for = self._publisher.now, None
        self._show_all(news=True)

    def _show_all(self, *, news: bool = False) -> None:
        if self._face_down:
            return
        self._publisher.publish()
        seats = {player.id: seat for seat, player in enumerate(self.state.seats)}
        updates: dict[Seat | None, Update] = {}  # the spectators share one
        for connection in self._publisher.greeted():
            if (seat := seats.get(connection.player)) not in updates:
                updates[seat] = self._update(seat, news=news)
            self._publisher.send(connection, updates[seat])

    def _update(self, seat: Seat | None, *, news: bool) -> Update:
        state, player = self.state, self._to_act
        update = replace(self.round.update(seat, news=news), log=self.copies and self.copies.log)
        left = self._clock_ends - self._publisher.now
        if player and left < inf and not state.frozen:
            bank = self._banks.left(state, player.id) + min(left, 0.0)
            update = replace(update, seconds=max(left, 0.0), bank=max(bank, 0.0))
        return update

    @property
    def _to_act(self) -> Player | None:
        return None if self.round.to_act is None else self.state.seats[self.round.to_act]

    @property
    def _clock_ends(self) -> float:
        player = self._to_act
        if player is None or player.bot or player.presence != "here":
            return inf
        return self._began + (self.state.settings.clock or inf)

    def _hold_or_release(self) -> None:
        self._held = not self._held
        if self._held:
            self._held_at = self._publisher.now
        else:
            self._began += self._publisher.now - self._held_at
        if self._clock_ends < inf or (self._to_act and not self._held):
            self._show_all()

    def _advance(self) -> None:
        self._play()
        self._announce()

    def _think(self, player: Player) -> None:
        settings, turn = self.state.settings, self.round.turn
        style = CHARACTERS.get(player.id.removeprefix("bot:"), "steady")
        view, seed = self.round.view(self.round.to_act), self._rng.getrandbits(64)
        habits = self._habits.at(self.state)
        level = "normal" if settings.bots == "none" else settings.bots  # someone asked for one
        think = Think(turn, settings.game, level, style, view, seed, habits)
        self._thinking_for = player
        self._publisher.effects.append(think)

    def _time_out(self, player: Player) -> None:
        self._publisher.notify("timed_out", player.id)
        if not self.round.game.bots_stand_in:
            self._players.miss_turn(player.id)
        self._fall_back(player)

    def _fall_back(self, player: Player) -> None:
        self.act(player.id, Act(self.round.turn, self.round.fallback()))
