"""Rare paths that the simulation found, held in place without a seed."""

from msgspec.structs import replace

from protocol import messages as m
from protocol.room import roster
from protocol.succession import LOYAL_SECONDS, choose, claim
from tests.support.room import Party


def three_at_a_table():
    party = Party()
    guests = party.join("ben"), party.join("cai")
    party.host.say(m.Deal())
    party.play_rounds(1)
    return party, guests


def test_a_voter_with_nothing_saved_cannot_restart_a_stalled_match():
    party, guests = three_at_a_table()
    for guest in guests:
        guest.drop()
    ben, old_id = party.join("ben"), party.room.state.id
    assert ben.seen.seat == 1
    assert ben.seen.room.stalled
    ben.say(m.Separate())
    assert ben.seen.seat == 1
    assert not ben.seen.room.halted
    assert ben.seen.room.id != old_id


def test_a_host_whose_handover_nobody_heard_brings_it_to_a_candidate():
    party, _ = three_at_a_table()
    state = party.room.state
    handed_over = replace(roster.resign(state, "ana"), host="ben", handing_over=True)
    candidate = claim(replace(state, host="ben", elected=False))
    assert choose(handed_over, "ana", [candidate], LOYAL_SECONDS) == candidate
