"""Who hosts a room, as pure functions. This is Paxos, with the RoomState as its value.

The voters are the people seated who have a computer of their own. Each saves every RoomState before
it acknowledges it. A result counts once half of them have it. A new host needs more than half: it
takes the newest state that they bring, and a `term` above any that they have seen, after which they
answer to no older one. Those two groups always overlap, so no result is lost and no match forks.
While the people seated change, both the old voters and the new must agree. A voter who has
saved nothing may have helped another host and forgotten it, so cannot make up the numbers.
"""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from protocol.messages import Player, PlayerId, RoomState
from protocol.saved import Saved

TAKE_OVER_SECONDS = 15.0  # of silence from the host, for the first in line
NEXT_IN_LINE_SECONDS = 3.0
LOYAL_SECONDS = 6.0  # before following a candidate, whose trouble may be its own Wi-Fi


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
    return best if best.elected or (may_vote and silence >= LOYAL_SECONDS) else None


def beyond_doubt(known: RoomState, me: PlayerId, claim: Claim) -> bool:
    """A host so surely the right one that nobody need look further."""
    return claim.elected and choose(known, me, [claim], 0) is not None


def may_stand(known: RoomState, me: PlayerId, silence: float) -> bool:
    line = [player.id for player in heirs(known)]
    return me in line and silence >= TAKE_OVER_SECONDS + NEXT_IN_LINE_SECONDS * line.index(me)


def stand(saved: Saved, me: PlayerId) -> Saved:
    """What a candidate opens its room with."""
    return Saved(replace(saved.state, host=me, elected=False), saved.heard)
