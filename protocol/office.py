"""Proof of office: a host signs each state, and the state holds what made that player its host.

That is a majority's signed votes for a term, and then any handovers, each signed by the giver.
"""

from collections.abc import Collection

from msgspec.structs import replace

from protocol.codec import as_received
from protocol.keys import Keys, statement
from protocol.messages import Handover, PlayerId, RoomState
from protocol.succession import electorate

HANDOVERS_KEPT = 8


def ballot(room: RoomState, term: int, candidate: PlayerId) -> bytes:
    return statement("vote", room.id, term, candidate)


def signature_of(room: RoomState, keys: Keys) -> bytes:
    return keys.sign(_whole(room))


def handovers_to(heir: PlayerId, room: RoomState, keys: Keys) -> tuple[Handover, ...]:
    signature = keys.sign(_deed(room, heir, room.revision))
    return (*room.handovers, Handover(room.host, heir, room.revision, signature))[-HANDOVERS_KEPT:]


def elected_by(voters: Collection[PlayerId], winner: PlayerId, room: RoomState, keys: Keys) -> bool:
    vote = ballot(room, room.since, winner)
    cast = sum(keys.signed_by(id, vote, room.votes[id]) for id in room.votes.keys() & voters)
    return 2 * cast > len(set(voters))


def follows_from(trusted: RoomState, later: RoomState, keys: Keys) -> bool:
    """Whether a host whom the trusted state's own voters put in office signed the later one."""
    handovers = later.handovers
    if later.since == trusted.since:
        host = trusted.host
        handovers = tuple(each for each in handovers if each.revision >= trusted.revision)
    else:
        host = handovers[0].giver if handovers else later.host
        groups = trusted.voters, electorate(trusted)
        if not any(elected_by(voters, host, later, keys) for voters in groups):
            return False
    for each in handovers:
        deed = _deed(later, each.heir, each.revision)
        if each.giver != host or not keys.signed_by(host, deed, each.signature):
            return False
        host = each.heir
    # The state that names an heir is the giver's last.
    signers = [host, *(each.giver for each in handovers[-1:] if later.handing_over)]
    whole = _whole(later)
    return host == later.host and any(keys.signed_by(id, whole, later.signature) for id in signers)


def _deed(room: RoomState, heir: PlayerId, revision: int) -> bytes:
    return statement("handover", room.id, room.since, heir, revision)


def _whole(room: RoomState) -> bytes:
    """A voter raises `term` in its saved state, as its promise to a candidate."""
    return statement("room", as_received(replace(room, term=0, signature=b"")))
