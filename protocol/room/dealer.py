"""From round to round: when to deal, and the changes that wait for a round to end.

lobby --Deal--> between --Deal, or a rest--> playing --last move--> between ...
                   ^------------- Deal (a rematch) -------------- over
"""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from random import Random

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import IllegalAction
from protocol import roster
from protocol.deal.copy import merged
from protocol.deal.round import Round
from protocol.ledger import rebuy_awaited
from protocol.messages import Copy, PlayerId, Refused, Seating, Settings
from protocol.room.connections import Connection
from protocol.room.copies import Copies
from protocol.room.habits import Notebook
from protocol.room.host_values import HostValues
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.match import can_deal, ends_match, reseated, starts_afresh
from protocol.room.players import Players
from protocol.room.recovery import Recovery, replayed
from protocol.room.shuffler import Shuffle
from protocol.room.state import Part, Publisher
from protocol.room.time_banks import Banks
from protocol.room.turns import Turns
from protocol.saved import Saved
from protocol.settings import game_options
from protocol.succession import rounds_survive

REST_PACES = 7  # between rounds, to read the result
LAST_CALL_SECONDS = 30
GATHER_SECONDS = 3.0  # for everyone to find a room that has moved, before it deals


class Dealer(Part):
    def __init__(self, publisher: Publisher, players: Players, saved: Saved, rng: Random) -> None:
        super().__init__(publisher)
        self.turns: Turns | None = None  # of the round in play, or of the last while it is on show
        self.shuffle: Shuffle | None = None
        self._players, self._rng = players, rng
        self.recovery: Recovery | None = None
        self._values = HostValues(publisher, saved, rng)
        self._copy = saved.copy  # from when this host was a voter, or last ran the round
        self._banks, self._habits = Banks(), Notebook()
        self._rest_until = AT_ONCE
        self._gather_until = publisher.now + GATHER_SECONDS
        if saved.dealt:
            self._lay(saved.copy, Round(saved.dealt, saved.moves))
        elif self.state.phase == "playing" and self.state.elected:
            self._take_up(saved.copy)

    def saved(self) -> Saved:
        publisher, values, turns = self._publisher, self._values, self.turns
        dealt, moves = (turns.round.dealt, turns.round.moves) if turns else (None, ())
        self._copy = turns.copies.own if turns and turns.copies else self._copy
        if not (self.state.phase == "playing" or publisher.owes_result):
            self._copy = None
        state, heard, signed = self.state, publisher.heard, publisher.signed
        return Saved(state, heard, values.own, dealt, moves, values.inherited, signed, self._copy)

    # What people ask for

    def begin(self) -> None:
        if self.state.phase == "over":
            self._rearrange(self.state.settings, None, rematch=True)
        self._write(phase="between", paused=False)
        self._rest_until = AT_ONCE

    def ask_to_deal(self, player: PlayerId) -> None:
        if self.state.phase != "between":
            return
        if self.state.paused or not can_deal(self.state):
            raise IllegalAction("paused" if self.state.paused else "cannot_deal")
        if player not in self.state.ready:
            self._players.set_ready(*self.state.ready, player)

    def check_change(self, settings: Settings, seating: Seating | None) -> None:
        """Raises IllegalAction if `change` would."""
        reseated(self.state, settings, seating, new_match=starts_afresh(self.state, settings))

    def change(self, settings: Settings, seating: Seating | None) -> None:
        """Make a change now, unless it would move anyone who holds cards."""
        state, new_match = self.state, starts_afresh(self.state, settings)
        seats, standings = reseated(state, settings, seating, new_match=new_match)
        mid_round = state.phase == "playing" and settings.options != state.settings.options
        if seats == state.seats and not (new_match or mid_round):
            self._players.rearrange(seats, standings)
            self._write(settings=settings, next_settings=None, next_seats=None)
            if state.phase == "between":
                self._players.restock()
            if self.turns and settings.clock != state.settings.clock:
                self.turns.restart_clock()
        elif state.phase == "playing":
            self._write(next_settings=settings, next_seats=seating)
            if not state.next_settings:
                self._publisher.notify("after_round")
        else:
            self._rearrange(settings, seating)

    def pause(self, *, paused: bool) -> None:
        self._write(paused=paused)

    def end_break(self) -> None:
        if self.state.held_until and not self.state.last_call:
            self._publisher.set_clock(self.state.held_until)

    def end_match(self) -> None:
        if self.state.phase == "playing":
            self._write(last_round=True)
            self._publisher.notify("last_round")
        elif self.state.phase == "between":
            self._write(phase="over")
            self._players.set_ready()
            self._publisher.notify("match_over")

    # A change of host

    def forget_round(self) -> None:
        """Another host has run the room since."""
        self.turns = self.shuffle = self.recovery = None
        self._values.forget()

    def claim_result(self) -> None:
        """A result that the old room never announced counts in the one that has split from it."""
        if self.state.result and self._publisher.owes_result:
            self._write(result=replace(self.state.result, room=self.state.id))

    def take_over(self, announce: Callable[[], None]) -> None:
        """The first state of a term must already say whether its round is being gathered."""
        self._gather_until = self._publisher.now + GATHER_SECONDS
        state, lost = self.state, not (self.turns or self.shuffle)
        kept = lost and state.phase == "playing" and bool(state.votes)  # none with 0.1.0 seated
        self._write(dealers=_followed_by(state.dealers, state.host), recovering=kept)
        announce()
        if kept:
            self._recover()
        elif lost and state.deals:
            self._start_afresh()

    @property
    def portable(self) -> bool:
        """Whether the round in play can go to an heir as it stands."""
        turns = self.turns
        return bool(turns and turns.copies and turns.copies.log and not turns.round.outcome)

    def hand_over(self, heir: Connection) -> None:
        """If no majority hears how the last deal ended, it is resumed. So it stays closed."""
        unsettled = self.state.phase == "playing" or self._publisher.owes_result
        resumable = self.portable or (unsettled and rounds_survive(self.state))
        if self.portable:
            assert self.turns and self.turns.copies
            self.turns.copies.bequeath(heir)
            self._write(dealers=_followed_by(self.state.dealers, heir.player))
        else:
            self._void()
        self._values.open(in_play=resumable)

    def abandon(self) -> None:
        """Opening uncovers a round in play, so no crash may leave that round to be resumed."""
        if self.state.phase == "playing":
            self.turns = self.shuffle = self.recovery = None
            self._write(phase="over", recovering=False)
        self._values.open()

    def _take_up(self, copy: Copy | None) -> None:
        """A room opens in mid-round, and has no deck."""
        if self.state.recovering:
            self._recover()
            return
        with suppress(IllegalAction):
            if copy and copy.record.room.deals == self.state.deals:  # as an heir has
                self._lay(copy, replayed(copy, self.state))
                self._values.inherit(copy)
                return
        self._undeal()  # nobody had seen a card

    def _recover(self) -> None:
        self.recovery = Recovery(self._publisher, self._copy, self._resume, self._start_afresh)

    def _resume(self, copy: Copy, round_: Round) -> None:
        self.recovery = None
        self._write(recovering=False)
        self._values.inherit(copy)
        self._lay(merged(self._copy, copy), round_).restart_clock()
        self._publisher.notify("round_kept")

    def _start_afresh(self, cause: str = "", culprit: PlayerId = "") -> None:
        """A deal's number is skipped, since the last host may have used it unknown to us."""
        self._write(deals=self.state.deals + 1)
        self._void(cause, culprit)

    def _void(self, cause: str = "", culprit: PlayerId = "") -> None:
        if self.state.phase == "playing":
            self.turns = self.shuffle = self.recovery = None
            self._undeal()
            self._publisher.notify("void", culprit, cause)

    # What falls due

    def next_job(self, agreed_deals: int | None) -> Job:
        state = self.state
        if state.phase == "playing" and self.turns and not self.turns.round.outcome:
            return self.turns.next_job()
        if state.halted or self._publisher.owes_result:
            return NO_JOB
        if state.phase == "playing":
            under_way = self.shuffle or self.recovery
            return under_way.next_job() if under_way else Job(AT_ONCE, self._settle)
        opens_now = state.phase != "between" or GAMES[state.settings.game].opens_each_round
        if self._values.unopened and opens_now:
            return Job(AT_ONCE, self._values.open)
        due = self._clock_job()
        job = self._between_rounds(agreed_deals)
        return due if due.at <= max(job.at, self._publisher.now) else job

    def _clock_job(self) -> Job:
        state, clock = self.state, self._publisher.clock
        if state.phase != "between":
            return NO_JOB
        if state.held_until:
            answered = state.last_call and not rebuy_awaited(state)
            return Job(AT_ONCE if answered else clock.when(state.held_until), self._end_hold)
        ends = GAMES[state.settings.game].stage_ends(game_options(state.settings), state.standings)
        return Job(clock.when(ends), self._next_stage)

    def _next_stage(self) -> None:
        state, played = self.state, int(self._publisher.clock.played(self._publisher.now))
        game, options = GAMES[state.settings.game], game_options(state.settings)
        standings, rest = game.next_stage(options, state.standings, played)
        self._players.rearrange(state.seats, standings)
        if rest:
            self._write(held_until=float(played + rest))
            self._publisher.notify("break")
        elif rebuy_awaited(self.state) and not game.entry_open(options, standings, dealt=True):
            self._call_last()

    def _call_last(self) -> None:
        played = self._publisher.clock.played(self._publisher.now)
        self._write(held_until=played + LAST_CALL_SECONDS, last_call=True)
        self._publisher.notify("last_call")

    def _end_hold(self) -> None:
        self._write(held_until=0.0, last_call=False)
        if self.state.standings.over:
            self.end_match()
        else:
            self._publisher.notify("resumed")

    def _between_rounds(self, agreed_deals: int | None) -> Job:
        state, deal_at = self.state, self._deal_time()
        if not all(player.connected for player in state.seats):
            deal_at = max(deal_at, self._gather_until)
        misfit = roster.table_size(state, state.settings) != len(state.seats)
        if state.next_settings or roster.seats_due(state) or roster.given_up(state) or misfit:
            at = min(deal_at, self._rest_until) if self.turns else AT_ONCE
            return Job(at, self._make_waiting_changes)
        if state.phase == "lobby":
            enough = 0 < state.settings.start_at <= len(roster.people_seated(state))
            return Job(AT_ONCE, self.begin) if enough and state.match == 1 else NO_JOB
        # Never more than one deal ahead of the voters, so that `take_over` finds a fresh number.
        return Job(deal_at, self._shuffle) if agreed_deals == state.deals else NO_JOB

    def _deal_time(self) -> float:
        state = self.state
        if state.phase != "between" or state.paused or state.held_until or not can_deal(state):
            return inf
        if not state.settings.auto_deal:
            return AT_ONCE if state.ready else inf
        readers = {p.id for p in state.seats if not p.bot and p.connected and p.presence == "here"}
        return AT_ONCE if state.ready and readers <= set(state.ready) else self._rest_until

    def _make_waiting_changes(self) -> None:
        try:
            self._rearrange(self.state.next_settings or self.state.settings, self.state.next_seats)
        except IllegalAction as illegal:  # the table has changed since the host asked
            self._write(next_settings=None, next_seats=None)
            if host := self._publisher.of(self.state.host):
                self._publisher.send(host, Refused(illegal.refusal))

    def _rearrange(self, settings: Settings, seats: Seating | None, rematch: bool = False) -> None:
        """The last round's cards belong to the old seating: a newcomer must not see them."""
        before, new_match = self.state, rematch or starts_afresh(self.state, settings)
        seating = reseated(before, settings, seats, new_match=new_match)
        had_cards, self.turns = self.turns is not None, None
        if not rematch:
            self._write(settings=settings, next_settings=None, next_seats=None)
        if new_match:
            self._players.start_match(*seating)
            self._players.set_ready()
            self._write(match=before.match + 1, settled=0, phase="lobby")
            self._write(held_until=0.0, last_call=False)
            self._publisher.set_clock(0.0)
        else:
            self._players.rearrange(*seating)
        self._players.seat_waiting()
        self._players.restock()
        if new_match:
            self._publisher.notify("new_match")
        for player in before.waiting if had_cards else ():
            if player not in self.state.waiting:
                self._publisher.notify("seated", player)

    def _shuffle(self) -> None:
        self._write(phase="playing", deals=self.state.deals + 1, dealers=(self.state.host,))
        self._players.set_ready()
        self.turns, self.shuffle = None, Shuffle(self._publisher, self._values.value(), self._deal)

    def _deal(self, copy: Copy) -> None:
        self._banks.top_up(self.state)
        self.shuffle = None
        self._lay(copy, replayed(copy, self.state))

    def _undeal(self) -> None:
        """The round in play never happened, and is due to be dealt again."""
        self._write(phase="between", recovering=False)
        self._players.set_ready(*(player.id for player in roster.people_seated(self.state)))

    def _lay(self, copy: Copy | None, round_: Round) -> Turns:
        publisher, players = self._publisher, self._players
        copies = Copies(publisher, copy, round_.moves) if copy else None
        self.turns = Turns(publisher, players, round_, copies, self._banks, self._habits, self._rng)
        return self.turns

    def _settle(self) -> None:
        """The result is announced when enough of the voters have it."""
        assert self.turns and self.turns.round.outcome
        round_, outcome = self.turns.round, self.turns.round.outcome
        self._habits.observe(round_)
        self._players.score(outcome.standings)
        self._write(settled=self.state.settled + 1, result=round_.result(self.state, outcome))
        self._write(phase="over" if ends_match(self.state) else "between", last_round=False)
        self._players.restock()
        if self.state.phase == "between" and self.state.standings.over:
            self._call_last()
        self._rest_until = self._publisher.now + REST_PACES * self.state.settings.pace


def _followed_by(dealers: tuple[PlayerId, ...], host: PlayerId) -> tuple[PlayerId, ...]:
    return (*(each for each in dealers if each != host), host)
