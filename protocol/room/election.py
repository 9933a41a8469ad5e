"""Who hosts: winning the room, keeping it and handing it over. See protocol/succession.py."""

from random import Random

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol import roster
from protocol.checks import checked_room
from protocol.codec import BadFrame
from protocol.messages import Ack, PlayerId, RoomState
from protocol.office import ballot, follows_from, handovers_to
from protocol.room.connections import Connection
from protocol.room.dealer import Dealer
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.room.players import Players
from protocol.room.state import OWNERS, Part, Publisher
from protocol.settings import checked
from protocol.succession import electorate, enough, heirs, rounds_survive

MAX_TERMS_AHEAD = 1_000  # so that nobody can use the numbers up


class Election(Part):
    def __init__(self, publisher: Publisher, players: Players, dealer: Dealer, rng: Random) -> None:
        super().__init__(publisher)
        self._players, self._dealer, self._rng = players, dealer, rng
        self.agreed_deals: int | None = None  # the count that half of the voters have saved
        self._campaigning = self._hurried = False
        self._acks: dict[PlayerId, int] = {}  # the latest revision of this term that each has saved
        self._votes: dict[PlayerId, bytes] = {}  # signed, in this campaign
        self._at_stake: object = None  # what half of the voters must save,
        self._milestone = 0  # and the first revision that holds it
        self._reviewed: RoomState | None = None
        self._write(handing_over=False)

    def admits(self, player: PlayerId, known: RoomState | None) -> bool:
        """Learn what an arrival knows. False if they should try again later."""
        state = self.state
        votes = player in state.voters or player in electorate(state)
        if known is None:
            if not state.elected:
                raise IllegalAction("no_host")
            if votes and state.stalled and player not in state.forgetful:
                self._write(forgetful=(*state.forgetful, player))
            return True
        ahead = (known.since, known.revision) > (state.since, state.revision)
        if not votes:
            return state.elected and not ahead
        plausible = known.since <= known.term <= state.term + MAX_TERMS_AHEAD
        if (ahead and state.elected) or not plausible:
            return False
        if ahead and not self._adopt(known):
            return False
        if ahead or known.term > state.term or (known.term == state.term and not state.elected):
            self._campaigning = False
            self._write(elected=False, term=max(state.term, known.term))
        return self.state.elected or roster.find(self.state, player) is not None

    def acknowledge(self, player: PlayerId, ack: Ack) -> bool:
        """False for one that says nothing new."""
        state = self.state
        news = self._acks.get(player, -1) < ack.revision <= state.revision
        if ack.term != state.term or not news or not (state.elected or self._campaigning):
            return False
        if not state.elected and self._strict:
            vote = ballot(state, state.term, state.host)
            if not self._publisher.keys.signed_by(player, vote, ack.vote):
                return False
            self._votes[player] = ack.vote
        self._acks[player], self._reviewed = ack.revision, None
        return True

    def review(self) -> None:
        while (state := self.state) is not self._reviewed:
            self._reviewed = state
            present = {state.host, *(player.id for player in state.seats if player.connected)}
            if state.elected:
                self._govern(present)
            else:
                self._campaign(present)

    def resign(self, player: PlayerId) -> None:
        """Someone who leaves has forgotten the room, so their vote need not be waited for."""
        if player not in self.state.forgetful:  # who may have given it to another host already
            self._write(voters=tuple(id for id in self.state.voters if id != player))

    def leave(self) -> None:
        """A round that cannot move is played out. Asked twice, the room does not wait for that."""
        self._hurried = self.state.handing_over or not self._heir()
        self._players.set_presence(self.state.host, roster.absent(self.state))
        self._dealer.pause(paused=False)
        self._write(handing_over=True)
        if not (self._hurried or rounds_survive(self.state)) and self.state.phase == "playing":
            self._publisher.notify("host_leaving", self.state.host)

    def next_job(self, *, close_when_over: bool) -> Job:
        state = self.state
        if state.halted:
            return Job(AT_ONCE, self._step_down) if state.handing_over else NO_JOB
        settled = state.phase != "playing" and not self._publisher.owes_result
        if settled and state.phase == "over" and close_when_over:
            return Job(AT_ONCE, lambda: self._close("finished", "finished"))
        due = state.handing_over and (settled or self._hurried or self._dealer.portable)
        return Job(AT_ONCE, self._hand_over) if due else NO_JOB

    def separate(self) -> None:
        """Carry on without the absent, as a new room that has nothing to do with the old."""
        if not self.state.halted:
            return
        for player in self.state.seats:
            if not player.connected:
                self._players.remove(player.id)
        self._write(id=self._rng.randbytes(8).hex(), voters=(), term=self.state.term + 1)
        self._dealer.claim_result()
        self._votes = {}
        self._take_office("separated")

    @property
    def _strict(self) -> bool:
        """By the last signed state, which no arrival can change. 0.1.0 signs nothing."""
        return bool((signed := self._publisher.signed) and rounds_survive(signed))

    def _adopt(self, known: RoomState) -> bool:
        """False if it is unproven, or the match has gone on without this host."""
        ours, trusted = self.state, self._publisher.signed
        proven = trusted and follows_from(trusted, known, self._publisher.keys)
        if self._strict and not proven:
            return False
        try:
            theirs = checked_room(known)
            checked(theirs.settings)
        except (BadFrame, IllegalAction):
            raise IllegalAction("misbehaved") from None
        if roster.seat_of(theirs.seats, ours.host) is None:
            self._publisher.close_all("no_host", None)
            return False
        self._dealer.forget_round()
        theirs = replace(theirs, **{key: getattr(ours, key) for key in OWNERS["Room"]})
        self._publisher.load(theirs, known if proven else None)
        self._write(host=ours.host, handing_over=False)
        self._players.roll_call()
        return True

    def _campaign(self, present: set[PlayerId]) -> None:
        """Asking for a term only when it can be won keeps one stray from unseating the host."""
        state = self.state
        if self._campaigning:
            if enough(state, {state.host, *self._acks}, to_elect=True):
                self._take_office("new_host")
        elif enough(state, present, to_elect=True):
            vote = self._publisher.keys.sign(ballot(state, state.term + 1, state.host))
            self._campaigning, self._acks, self._votes = True, {}, {state.host: vote}
            self._write(term=state.term + 1)

    def _take_office(self, news: str) -> None:
        self._acks = {}
        self._write(elected=True, since=self.state.term, stalled=False, forgetful=())
        self._write(votes=self._votes if self._strict else {}, handovers=())
        self._dealer.take_over(lambda: self._publisher.notify(news, self.state.host))

    def _govern(self, present: set[PlayerId]) -> None:
        state = self.state
        at_stake = state.since, electorate(state), state.result, state.deals
        backers = {state.host, *(id for id, ack in self._acks.items() if ack >= self._milestone)}
        if state.stalled == enough(state, present):
            self._write(stalled=not state.stalled, forgetful=())
        elif at_stake != self._at_stake:
            self._publisher.publish()
            self._at_stake, self._milestone, self._reviewed = at_stake, self.state.revision, None
        elif enough(state, backers):
            self.agreed_deals = state.deals
            if state.result and self._publisher.owes_result:
                self._publisher.announce(state.result)
                if state.phase == "over":
                    self._publisher.notify("match_over")
            if state.voters != electorate(state):
                self._write(voters=electorate(state))

    def _heir(self) -> Connection | None:
        present = (self._publisher.of(player.id) for player in heirs(self.state))
        return next(filter(None, present), None) if self.state.deals else None

    def _hand_over(self) -> None:
        if (heir := self._heir()) is None:
            self._close("left", "host_left")
            return
        self._dealer.hand_over(heir)
        self._players.see_out(self.state.host)
        self.resign(self.state.host)
        self._publisher.publish()
        handovers = handovers_to(heir.player, self.state, self._publisher.keys)
        self._write(host=heir.player, handovers=handovers)
        self._publisher.notify("new_host", heir.player)
        self._step_down()

    def _close(self, to_host: str, to_others: str) -> None:
        self._dealer.abandon()
        self._publisher.close_all(to_host, to_others)

    def _step_down(self) -> None:
        """The others are given no reason, so they look for the next host."""
        self._publisher.close_all("left", None)
