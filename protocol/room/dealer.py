"""From round to round: when to deal, and the changes that wait for a round to end.

lobby --Deal--> between --Deal, or a rest--> playing --last move--> between ...
                   ^------------- Deal (a rematch) -------------- over
"""

from math import inf
from random import Random

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import IllegalAction
from protocol.messages import VALUE_BYTES, Opened, PlayerId, RoomState, Seating, Settings
from protocol.room import match, roster
from protocol.room.clock import Banks
from protocol.room.floor import Floor
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.shuffler import Shuffle
from protocol.room.table import Table
from protocol.room.turns import Turns
from protocol.saved import Dealt, Saved, Secret

REST_PACES = 7  # between rounds, to read the result
GATHER_SECONDS = 3.0  # for everyone to find a room that has moved, before it deals


class Dealer:
    def __init__(self, floor: Floor, saved: Saved, rng: Random) -> None:
        self.turns: Turns | None = None  # of the round in play, or of the last while it is on show
        self.shuffle: Shuffle | None = None
        self._floor = floor
        self._rng = rng
        self._secret = saved.secret
        self._banks = Banks()
        self._rest_until = AT_ONCE
        self._gather_until = floor.now + GATHER_SECONDS
        if saved.dealt:
            self.turns = Turns(floor, Table(saved.dealt, saved.moves), self._banks, rng)
        elif floor.state.phase == "playing" and floor.state.elected:  # nobody had seen a card
            floor.state = match.undealt(floor.state)

    def saved(self) -> Saved:
        table = self.turns and self.turns.table
        dealt, moves = (table.dealt, table.moves) if table else (None, ())
        return Saved(self._floor.state, self._floor.heard, self._secret, dealt, moves)

    def begin(self) -> None:
        if self._floor.state.phase == "over":
            self._clear_table(match.new_match(self._floor.state, self._floor.state.settings))
        self._floor.state = replace(self._floor.state, phase="between", paused=False)
        self._rest_until = AT_ONCE

    def ask_to_deal(self, player: PlayerId) -> None:
        state = self._floor.state
        if state.phase != "between":
            return
        if state.paused:
            raise IllegalAction("paused")
        if not match.can_deal(state):
            raise IllegalAction("cannot_deal")
        if player not in state.ready:
            self._floor.state = replace(state, ready=(*state.ready, player))

    def change(self, settings: Settings, seating: Seating | None) -> None:
        """Make a change now, unless it would move anyone who holds cards."""
        state = self._floor.state
        changed = match.configure(state, settings, seating)
        if (changed.match, changed.seats) == (state.match, state.seats):
            self._floor.state = changed
            if self.turns and settings.clock != state.settings.clock:
                self.turns.restart_clock()
        elif state.phase == "playing":
            self._floor.state = replace(state, next_settings=settings, next_seats=seating)
            if not state.next_settings:
                self._floor.notify("after_round")
        else:
            self._clear_table(changed)

    def end_match(self) -> None:
        state = self._floor.state
        if state.phase == "playing":
            self._floor.state = replace(state, last_round=True)
            self._floor.notify("last_round")
        elif state.phase == "between":
            self._floor.state = replace(state, phase="over", ready=())
            self._floor.notify("match_over")

    def forget_round(self) -> None:
        """Another host has dealt since."""
        self.turns = self.shuffle = self._secret = None

    def take_over(self) -> None:
        """A deal's number is skipped, since the last host may have used it unknown to us."""
        self._gather_until = self._floor.now + GATHER_SECONDS
        if not (self.turns or self.shuffle) and self._floor.state.deals:
            self.void_round()
            self._floor.state = replace(self._floor.state, deals=self._floor.state.deals + 1)

    def void_round(self) -> None:
        if self._floor.state.phase == "playing":
            self._floor.state, self.turns, self.shuffle = (
                match.undealt(self._floor.state),
                None,
                None,
            )
            self._floor.notify("void")

    def abandon(self) -> None:
        """Opening uncovers a round in play, so no crash may leave that round to be resumed."""
        if self._floor.state.phase == "playing":
            self._floor.state = replace(self._floor.state, phase="over")
            self.turns = self.shuffle = None
        self.open_shuffles()

    def open_shuffles(self) -> None:
        secret, self._secret, state = self._secret, None, self._floor.state
        if secret and state.settings.audit:
            self._floor.announce(Opened(secret.first, state.deals, secret.value))

    def next_job(self) -> Job:
        state = self._floor.state
        if state.phase == "playing" and self.turns and not self.turns.table.outcome:
            return self.turns.next_job()
        if state.halted or self._floor.owes_result:
            return NO_JOB
        if state.phase == "playing":
            return self.shuffle.next_job() if self.shuffle else Job(AT_ONCE, self._settle)
        if self._secret and (
            state.phase != "between" or GAMES[state.settings.game].opens_each_round
        ):
            return Job(AT_ONCE, self.open_shuffles)
        deal_at = self._deal_time()
        if not all(player.connected for player in state.seats):
            deal_at = max(deal_at, self._gather_until)
        if state.next_settings or roster.seat_waiting(state) is not state:
            at = min(deal_at, self._rest_until) if self.turns else AT_ONCE
            return Job(at, self._make_waiting_changes)
        if state.phase == "lobby":
            enough = 0 < state.settings.start_at <= len(roster.people_seated(state))
            return Job(AT_ONCE, self.begin) if enough and state.match == 1 else NO_JOB
        # Never more than one deal ahead of the voters, so that `take_over` finds a fresh number.
        return Job(deal_at, self._shuffle) if self._floor.agreed_deals == state.deals else NO_JOB

    def _deal_time(self) -> float:
        state = self._floor.state
        if state.phase != "between" or state.paused or not match.can_deal(state):
            return inf
        if not state.settings.auto_deal:
            return AT_ONCE if state.ready else inf
        readers = {
            p.id for p in roster.people_seated(state) if p.connected and p.presence == "here"
        }
        return AT_ONCE if state.ready and readers <= set(state.ready) else self._rest_until

    def _make_waiting_changes(self) -> None:
        state = self._floor.state
        try:
            changed = match.configure(
                state, state.next_settings or state.settings, state.next_seats
            )
        except IllegalAction as illegal:  # the table has changed since the host asked
            self._floor.state = replace(state, next_settings=None, next_seats=None)
            self._floor.refuse_host(illegal.refusal)
        else:
            self._clear_table(changed)

    def _clear_table(self, state: RoomState) -> None:
        """The last round's cards belong to the old seating: a newcomer must not see them."""
        before, had_cards = self._floor.state, self.turns is not None
        self._floor.state, self.turns = roster.seat_waiting(state), None
        if state.match != before.match:
            self._floor.notify("new_match")
        for player in before.waiting if had_cards else ():
            if player not in self._floor.state.waiting:
                self._floor.notify("seated", player)

    def _shuffle(self) -> None:
        floor, state = self._floor, self._floor.state
        state = floor.state = replace(state, phase="playing", ready=(), deals=state.deals + 1)
        if state.settings.audit and not self._secret:
            self._secret = Secret(self._rng.randbytes(VALUE_BYTES), state.deals)
        self.turns = None
        self.shuffle = Shuffle(
            floor, self._secret if state.settings.audit else None, self._rng, self._deal
        )

    def _deal(self, dealt: Dealt) -> None:
        self._banks.top_up(dealt.room)
        self.shuffle, self.turns = None, Turns(self._floor, Table(dealt), self._banks, self._rng)
        self.turns.announce()

    def _settle(self) -> None:
        """The result is announced when enough of the voters have it."""
        assert self.turns and self.turns.table.outcome
        floor, table, outcome = self._floor, self.turns.table, self.turns.table.outcome
        floor.habits.observe(table)
        state = match.settle(floor.state, outcome, table.dealt.room.seats)
        floor.state = replace(state, result=table.result(state, outcome))
        self._rest_until = floor.now + REST_PACES * state.settings.pace
