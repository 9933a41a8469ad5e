"""Whether this room may run its match: the host's side of protocol/succession.py."""

from random import Random

from msgspec.structs import replace

from engine.game import IllegalAction
from protocol.checks import checked_room
from protocol.codec import BadFrame
from protocol.messages import Ack, PlayerId, RoomState
from protocol.room import roster
from protocol.room.dealer import Dealer
from protocol.room.floor import Floor
from protocol.settings import checked
from protocol.succession import electorate, enough

MAX_TERMS_AHEAD = 1_000  # so that nobody can use the numbers up


class Mandate:
    def __init__(self, floor: Floor, dealer: Dealer, rng: Random) -> None:
        self._floor, self._dealer, self._rng = floor, dealer, rng
        self._campaigning = False
        self._acks: dict[PlayerId, int] = {}  # the latest revision of this term that each has saved
        self._at_stake: object = None  # what half of the voters must save,
        self._milestone = 0  # and the first revision that holds it
        self._reviewed: RoomState | None = None

    def admits(self, player: PlayerId, known: RoomState | None) -> bool:
        """Learn what an arrival knows. False if they should try again later."""
        floor, state = self._floor, self._floor.state
        votes = player in state.voters or player in electorate(state)
        if known is None:
            if not state.elected:
                raise IllegalAction("no_host")
            if votes and state.stalled and player not in state.forgetful:
                floor.state = replace(state, forgetful=(*state.forgetful, player))
            return True
        ahead = (known.since, known.revision) > (state.since, state.revision)
        if not votes:
            return state.elected and not ahead
        if (
            ahead and state.elected
        ) or not known.since <= known.term <= state.term + MAX_TERMS_AHEAD:
            return False
        if ahead and not self._adopt(known):
            return False
        if ahead or known.term > state.term or (known.term == state.term and not state.elected):
            self._campaigning = False
            floor.state = replace(floor.state, elected=False, term=max(state.term, known.term))
        return floor.state.elected or roster.find(floor.state, player) is not None

    def acknowledge(self, player: PlayerId, ack: Ack) -> bool:
        """False for one that says nothing new."""
        state = self._floor.state
        news = self._acks.get(player, -1) < ack.revision <= state.revision
        if ack.term != state.term or not news or not (state.elected or self._campaigning):
            return False
        self._acks[player], self._reviewed = ack.revision, None
        return True

    def review(self) -> None:
        while (state := self._floor.state) is not self._reviewed:
            self._reviewed = state
            present = {state.host, *(player.id for player in state.seats if player.connected)}
            if state.elected:
                self._govern(present)
            else:
                self._campaign(present)

    def separate(self) -> None:
        """Carry on without the absent, as a new room that has nothing to do with the old."""
        floor, state = self._floor, self._floor.state
        if not state.halted:
            return
        for player in state.seats:
            if not player.connected:
                state = roster.remove(state, player.id)
        id = self._rng.randbytes(8).hex()
        result = (
            replace(state.result, room=id) if state.result and floor.owes_result else state.result
        )
        floor.state = replace(state, id=id, voters=(), result=result, term=state.term + 1)
        self._take_office("separated")

    def _adopt(self, known: RoomState) -> bool:
        """False if the match has gone on without this host, who then cannot run it."""
        ours = self._floor.state
        try:
            theirs = checked_room(known)
            checked(theirs.settings)
        except (BadFrame, IllegalAction):
            raise IllegalAction("misbehaved") from None
        if roster.seat_of(theirs.seats, ours.host) is None:
            self._floor.close_all("no_host", None)
            return False
        self._dealer.forget_round()
        self._floor.take_up(
            replace(theirs, host=ours.host, code=ours.code, port=ours.port, guests=ours.guests)
        )
        return True

    def _campaign(self, present: set[PlayerId]) -> None:
        """Asking for a term only when it can be won keeps one stray from unseating the host."""
        state = self._floor.state
        if self._campaigning:
            if enough(state, {state.host, *self._acks}, to_elect=True):
                self._take_office("new_host")
        elif enough(state, present, to_elect=True):
            self._campaigning, self._acks = True, {}
            self._floor.state = replace(state, term=state.term + 1)

    def _take_office(self, news: str) -> None:
        floor = self._floor
        self._acks = {}
        state = replace(floor.state, stalled=False, forgetful=())
        floor.state = replace(state, elected=True, since=state.term)
        floor.notify(news, floor.state.host)
        self._dealer.take_over()

    def _govern(self, present: set[PlayerId]) -> None:
        floor, state = self._floor, self._floor.state
        at_stake = state.since, electorate(state), state.result, state.deals
        backers = {state.host, *(id for id, ack in self._acks.items() if ack >= self._milestone)}
        if state.stalled == enough(state, present):
            floor.state = replace(state, stalled=not state.stalled, forgetful=())
        elif at_stake != self._at_stake:
            floor.publish()
            self._at_stake, self._milestone, self._reviewed = at_stake, floor.state.revision, None
        elif enough(state, backers):
            floor.agreed_deals = state.deals
            if state.result and floor.owes_result:
                floor.heard = state.result.number
                floor.announce(state.result)
                if state.phase == "over":
                    floor.notify("match_over")
            if state.voters != electorate(state):
                floor.state = replace(floor.state, voters=electorate(state))
