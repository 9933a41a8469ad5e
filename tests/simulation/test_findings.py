"""Rare paths that the simulation found, held in place without a seed."""

from random import Random

from msgspec.structs import replace

from protocol import messages as m
from protocol import roster
from protocol.client import Client
from protocol.room.match import open_room
from protocol.room.room import Room
from protocol.saved import Saved
from protocol.settings import default_settings
from protocol.succession import PATIENT, choose, claim
from tests.support.keys import ToyKeys
from tests.support.room import Party, Person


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
    seats, voters = (
        (roster.new_bot(state, state.seats, state.settings), *state.seats[1:]),
        state.voters[1:],
    )
    handed_over = replace(state, seats=seats, voters=voters, host="ben", handing_over=True)
    candidate = claim(replace(state, host="ben", elected=False))
    assert choose(handed_over, "ana", [candidate], PATIENT.loyal) == candidate


def test_a_host_that_crashed_before_sitting_down_comes_back_to_play():
    saved = Saved(open_room("room", "ana", default_settings("pokeran")))
    assert not Client("ana", Random(1), saved).hello("Ana", None).watch


def test_a_round_that_was_opened_on_leaving_cannot_be_resumed():
    party = Party()
    party.host.say(m.Deal())
    assert party.saved.dealt
    party.host.say(m.Leave())
    assert party.host.heard(m.Opened)
    assert (party.saved.dealt, party.saved.state.phase) == (None, "over")


def test_a_new_host_deals_only_once_the_voters_know_its_count():
    party, guests = three_at_a_table()
    known = party.saved.state
    party.room = Room(
        Saved(replace(known, elected=False), party.saved.heard),
        ToyKeys(known.host),
        Random(1),
        party.now,
    )
    party.people.clear()
    party.join("ana", address=None)
    ben = Person(party, "ben", 99)
    party.people[99], ben.client, ben.silent = ben, guests[0].client, True
    party.carry_out(party.room.connect(99, "ben", "10.0.0.2", party.now))
    ben.say(ben.client.hello("Ben", "10.0.0.1"))
    ben.say(m.Ack(party.room.state.term, party.room.state.revision))
    party.wait(3.5)
    assert (party.room.state.halted, party.room.state.phase) == (False, "between")
    ben.say(m.Ack(party.room.state.term, party.room.state.revision))
    assert party.room.state.phase == "playing"


def test_a_voter_with_nothing_saved_cannot_restart_a_match_by_leaving():
    party, guests = three_at_a_table()
    for guest in guests:
        guest.drop()
    party.join("ben").say(m.Leave())
    assert party.room.state.stalled
