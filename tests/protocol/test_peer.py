from random import Random

import pytest
from msgspec.structs import replace

from protocol import messages as m
from protocol.heartbeat import PING_SECONDS, SILENCE_SECONDS
from protocol.peer import LOOK_FIRST_SECONDS, Peer, Send
from protocol.room.effects import Save
from protocol.roster import amend
from protocol.saved import Saved
from protocol.succession import PATIENT, QUICK, claim
from tests.support.keys import ToyKeys
from tests.support.room import Party


@pytest.fixture(scope="module")
def room():
    """Ana hosts; Ben and then Cai are next in line."""
    party = Party()
    party.join("ben"), party.join("cai")
    party.host.say(m.Deal())
    party.play_rounds(1)
    return party.room.state


def following(room, me="ben"):
    peer = Peer(me, ToyKeys(me), Random(1), 0)
    peer.sit(me, "10.0.0.1", 0, watch=False)
    peer.receive(room, 0)
    return peer


def seeking(room, me="ben"):
    peer = following(room, me)
    peer.link_lost()
    return peer


def after_a_look(peer, now, *claims):
    assert peer.search_step(now) == "look"
    peer.found(claims)
    return peer.search_step(now)


def candidate(room):
    peer = seeking(room)
    after_a_look(peer, QUICK.take_over)
    peer.open_room(peer.saved, QUICK.take_over)
    return peer


def test_a_state_is_saved_before_it_is_acknowledged(room):
    peer = following(room)
    effects = peer.receive(replace(room, revision=999), 0)
    assert effects == [Save(peer.saved), Send(m.Ack(room.term, 999), once_saved=True), "show"]


def test_a_quiet_link_is_pinged_and_a_silent_one_is_given_up(room):
    peer = following(room)
    assert peer.tick(PING_SECONDS) == [Send(m.Ping())]
    assert peer.tick(SILENCE_SECONDS) == ["hang_up"]


def test_people_are_told_of_a_silent_host_within_two_seconds(room):
    peer = following(room)
    while not peer.client.seen.quiet:
        now = peer.deadline
        effects = peer.tick(now)
    assert now < 2 and "show" in effects
    assert (peer.receive(m.Ping(), 3), peer.client.seen.quiet) == (["show"], False)
    assert peer.receive(m.Ping(), 3) == []


def test_nobody_hurries_while_an_older_peer_is_seated(room):
    peer = seeking(amend(room, "cai", features=()))
    assert after_a_look(peer, PATIENT.take_over - 0.1) == "pause"
    assert after_a_look(peer, PATIENT.take_over) is None


def test_claims_are_dialled_best_first_and_then_there_is_a_pause(room):
    peer, old, new = seeking(room), claim(room), claim(replace(room, since=room.since + 1))
    assert after_a_look(peer, 1, old, new) == new
    assert [peer.search_step(1) for _ in range(3)] == [old, "pause", "look"]


def test_someone_turned_away_pauses_before_trying_again(room):
    peer = seeking(room)
    after_a_look(peer, 1, claim(room))
    assert peer.let_in()
    assert (peer.search_step(1), peer.state) == (None, "following")
    peer.sit("ben", "10.0.0.1", 1, watch=False)
    peer.link_lost()
    assert peer.search_step(1) == "pause"


@pytest.mark.parametrize(("me", "place"), [("ben", 0), ("cai", 1)])
def test_each_stands_when_their_place_in_line_comes_up(room, me, place):
    peer, turn = seeking(room, me), QUICK.take_over + place * QUICK.next_in_line
    assert after_a_look(peer, turn - 0.1) == "pause"
    assert after_a_look(peer, turn) is None
    assert (peer.state, peer.saved.state.host, peer.saved.state.elected) == ("opening", me, False)


def test_a_named_heir_opens_the_room_at_once(room):
    peer = seeking(replace(room, host="ben"))
    assert (peer.search_step(0), peer.state) == (None, "opening")


def test_a_restarted_host_looks_for_its_replacement_first(room):
    peer = Peer("ana", ToyKeys("ana"), Random(1), 0)
    peer.go_back(Saved(room), 0)
    assert after_a_look(peer, 0) == "pause"
    assert (after_a_look(peer, LOOK_FIRST_SECONDS), peer.state) == (None, "opening")


def test_a_candidate_gives_way_to_an_elected_host(room):
    peer = candidate(room)
    assert after_a_look(peer, 16, claim(room)) == claim(room)
    assert (peer.let_in(), peer.state) == (True, "giving_way")
    peer.room_closed()
    assert peer.state == "following"


def test_a_host_that_may_play_on_wants_no_other(room):
    peer = Peer("ana", ToyKeys("ana"), Random(1), 0)
    peer.go_back(Saved(Party().room.state), 0)
    peer.open_room(peer.saved, 0)
    assert (peer.search_step(0), peer.let_in(), peer.state) == (None, False, "hosting")


def test_a_follower_leaves_at_once_and_a_host_asks_its_room(room):
    follower, host = following(room), candidate(room)
    assert (follower.send(m.Leave(), 1), follower.gone_for_good) == (["leave"], True)
    assert (host.send(m.Leave(), 16), host.done) == ([Send(m.Leave())], False)
