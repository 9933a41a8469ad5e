"""Who hosts a room, as pure functions. This is Paxos, with the RoomState as its value.

The voters are the people seated who have a computer of their own. Each saves every RoomState before
it acknowledges it. A result counts once half of them have it. A new host needs more than half: it
takes the newest state that they bring, and a `term` above any that they have seen, after which they
answer to no older one. Those two groups always overlap, so no result is lost and no match forks.
While the people seated change, both the old voters and the new must agree. A voter who has
saved nothing may have helped another host and forgotten it, so cannot make up the numbers.
"""

from collections.abc import Collection, Iterable
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from protocol.messages import Player, PlayerId, RoomState
from protocol.saved import Saved

SUCCESSION = "succession"  # the feature: signed states, and rounds that outlive their host


class Timers(NamedTuple):
    """Seconds of silence from the host."""

    take_over: float  # for the first in line
    next_in_line: float
    loyal: float  # before following a candidate, whose trouble may be its own Wi-Fi


PATIENT, QUICK = Timers(15.0, 3.0, 6.0), Timers(4.0, 1.0, 4.0)


def rounds_survive(room: RoomState) -> bool:
    return all(SUCCESSION in player.features for player in room.seats if player.peer)


def timers(room: RoomState) -> Timers:
    """Haste pays only if a takeover costs no round, and is possible without the host's vote."""
    return QUICK if rounds_survive(room) and len(electorate(room)) > 2 else PATIENT


def electorate(room: RoomState) -> tuple[PlayerId, ...]:
    """Until the first deal there is nothing to lose, so people come and go without a vote."""
    if not room.deals:
        return (room.host,)
    return tuple([player.id for player in room.seats if player.peer])


def enough(room: RoomState, supporters: Collection[PlayerId], *, to_elect: bool = False) -> bool:
    """Half of the voters, or for an election more than half."""
    supporters = set(supporters).difference(room.forgetful)
    return all(
        2 * sum(voter in supporters for voter in voters) >= len(voters) + to_elect
        for voters in (room.voters, electorate(room))
        if voters
    )


def heirs(room: RoomState) -> list[Player]:
    """The agreed order: clockwise from the host."""
    after = next((n for n, player in enumerate(room.seats) if player.id == room.host), -1) + 1
    clockwise = room.seats[after:] + room.seats[:after]
    return [player for player in clockwise if player.peer and player.id != room.host]


class Claim(NamedTuple):
    """A host's right to a room. Everyone makes for the greatest."""

    since: int
    elected: bool
    rank: int  # between candidates, the first seat wins
    tiebreak: str


def claim(room: RoomState) -> Claim:
    seat = next((n for n, player in enumerate(room.seats) if player.id == room.host), 0)
    return Claim(room.since, room.elected, -seat, room.host[:16])


def choose(known: RoomState, me: PlayerId, claims: Iterable[Claim], silence: float) -> Claim | None:
    """Which of the hosts found to go to, if any. `silence` is the seconds since one was heard."""
    best = max(claims, default=None)
    if best is None or best.since < known.since:
        return None
    if known.host == me:
        return best if best > claim(known) else None
    # Someone's seat may have been given, or given up, without the candidate's hearing of it.
    may_vote = me in (*known.voters, *electorate(known), *known.waiting) or known.handing_over
    return best if best.elected or (may_vote and silence >= timers(known).loyal) else None


def beyond_doubt(known: RoomState, me: PlayerId, claim: Claim) -> bool:
    """A host so surely the right one that nobody need look further."""
    return claim.elected and choose(known, me, [claim], 0) is not None


def patience(known: RoomState, me: PlayerId) -> float:
    """How long the host must be silent before it is our turn to stand."""
    line, wait = [player.id for player in heirs(known)], timers(known)
    return wait.take_over + wait.next_in_line * line.index(me) if me in line else inf


def stand(saved: Saved, me: PlayerId) -> Saved:
    """What a candidate opens its room with."""
    state = replace(saved.state, host=me, elected=False)
    return Saved(state, saved.heard, signed=saved.signed, copy=saved.copy)
