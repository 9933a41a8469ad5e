"""A round outlives its host, and no voter alone can bend what follows."""

from hashlib import sha256

import pytest
from msgspec.structs import replace

from engine.catalog import GAMES
from protocol import messages as m
from protocol.client import Client
from protocol.codec import BadFrame, decode, encode
from protocol.deal.copy import recall_statement
from protocol.heartbeat import SILENCE_SECONDS
from protocol.office import ballot, follows_from, signature_of
from protocol.room.recovery import WAIT_SECONDS
from protocol.succession import stand
from tests.support.keys import ToyKeys
from tests.support.room import Party


def in_mid_round(game="holdem", friends=("ben", "cai"), **settings):
    party = Party(game, seats=len(friends) + 1, **settings)
    people = [party.join(id) for id in friends]
    party.host.say(m.Deal())
    mover = next(each for each in party.present() if each.seen.my_turn)
    legal = mover.seen.game.spell_legal(mover.seen.view)
    mover.say(m.Act(mover.seen.turn, "call" if game == "holdem" else legal[0]))
    assert people[0].seen.turn % m.TURNS_PER_DEAL == 1
    return party, *people


def elect(party, heir, *voters, silence=SILENCE_SECONDS):
    party.now += silence
    party.reopen(heir, stand(heir.client.saved, heir.id), voters)
    assert party.room.state.elected


def tables(*people):
    return [(each.seen.view, each.seen.turn, each.seen.to_act) for each in people]


def finish(party):
    party.play_until(lambda: party.room.state.phase == "over")


@pytest.mark.parametrize("game", GAMES)
def test_the_same_round_goes_on_and_is_audited(game):
    party, ben, cai = in_mid_round(game, rounds=1)
    ana, before = party.host, tables(party.host, ben, cai)
    elect(party, ben, cai)
    party.reconnect(ana)
    assert tables(ana, ben, cai) == before
    assert ana.seen.log[-2:] == (m.Notice("replaced", "Ben"), m.Notice("round_kept"))
    finish(party)
    for person in ana, ben, cai:
        assert (len(person.seen.results), person.seen.audit.get("verified")) == (1, 1)


def test_a_host_who_quits_hands_the_round_over_at_once():
    party, ben = in_mid_round(friends=["ben"], rounds=1)
    before = tables(ben)
    party.host.say(m.Leave())
    assert party.room.closed
    party.reopen(ben, ben.client.saved, [])
    assert tables(ben) == before
    finish(party)
    assert ben.seen.audit["verified"] == 1


def test_a_majority_is_still_enough_after_a_voter_has_gone_home():
    party, ben, cai, dewi = in_mid_round("pokeran", ("ben", "cai", "dewi"))
    dewi.say(m.Leave())
    before = tables(ben, cai)
    elect(party, ben, cai)
    assert tables(ben, cai) == before


def test_a_share_waits_until_its_keeper_has_missed_the_host_for_four_seconds():
    party, ben, cai = in_mid_round()
    elect(party, ben, cai, silence=1)
    party.wait(2.5)
    assert party.room.state.recovering
    party.wait(1.5)
    assert ("round_kept", "") in cai.notices


def test_no_share_goes_to_a_host_whom_no_majority_elected():
    _party, ben, cai = in_mid_round()
    room = replace(ben.seen.room, host="ben", term=1, since=1, recovering=True)
    room = replace(room, votes={"ben": ToyKeys("ben").sign(ballot(room, 1, "ben"))})
    cai.client.receive(room, 200)
    recall = m.Recall(ToyKeys("ben").sign(recall_statement(room, "cai")))
    (testimony,) = cai.client.receive(recall, 200)
    assert cai.client.saved.copy.shares and not testimony.copy.shares


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda c: replace(c, shares=(replace(c.shares[0], piece=bytes(32)),)), "bad_share"),
        (lambda c: replace(c, log=replace(c.log, count=0, moves="", term=9)), "forged_log"),
    ],
)
def test_a_spoilt_copy_voids_the_round_and_is_named(spoil, cause):
    party, ben, cai = in_mid_round()
    cai.client.saved = replace(cai.client.saved, copy=spoil(cai.client.saved.copy))
    elect(party, ben, cai)
    party.wait(WAIT_SECONDS)
    assert m.Notice("void", "Cai", cause) in ben.seen.log


def test_a_host_who_dealt_bad_shares_is_named(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(ToyKeys, "split", lambda *given: [bytes([n] * 32) for n in range(given[-1])])
        party, ben, cai = in_mid_round()
    elect(party, ben, cai)
    assert m.Notice("void", "Ana", "bad_deal") in ben.seen.log


@pytest.mark.parametrize("changes", [{}, {"host": "cai"}, {"host": "cai", "since": 1}])
@pytest.mark.parametrize("signer", ["nobody", "cai"])
def test_one_false_voter_can_neither_void_a_round_nor_close_the_room(changes, signer):
    party, ben, cai = in_mid_round()
    before, true = tables(ben), cai.client.saved.known
    false = replace(true, term=1, revision=999, seats=true.seats[::-1], **changes)
    false = replace(false, votes={"cai": ToyKeys("cai").sign(ballot(false, 1, "cai"))})
    false = replace(false, signature=signature_of(false, ToyKeys(signer)))
    ben.silent = cai.silent = True  # so the host stays a candidate after the first hello
    for connection, known in enumerate([replace(true, term=1), false], 50):
        party.people[connection] = cai
        party.carry_out(party.room.connect(connection, "cai", "10.0.0.3", party.now))
        party.carry_out(party.room.receive(connection, m.Hello("Cai", known=known), party.now))
    state = party.room.state
    assert not party.room.closed and not state.elected
    assert ([each.id for each in state.seats], tables(ben)) == (["ana", "ben", "cai"], before)


def test_a_candidate_takes_up_a_newer_state_that_the_host_signed():
    party, ben, cai = in_mid_round()
    ben.drop()
    party.host.say(m.Lock())
    elect(party, ben, cai)
    assert party.room.state.locked


def test_with_an_older_peer_seated_nothing_is_shared_and_the_round_is_void(monkeypatch):
    monkeypatch.setattr(Client, "features", ())
    party, ben, cai = in_mid_round()
    assert ben.heard(m.Copy) == []
    elect(party, ben, cai)
    assert ("void", "") in cai.notices


def test_a_host_that_slept_runs_no_clock_out():
    party, ben = in_mid_round(friends=["ben"], clock=10)
    before = tables(party.host)
    party.now += 600
    party.carry_out(party.room.tick(party.now))
    party.reconnect(ben)
    party.wait(9)
    assert tables(party.host) == before


def test_a_false_voter_cannot_void_a_round_before_the_old_host_has_answered():
    party, ben, cai = in_mid_round()
    ana = party.host
    ana.client.saved, ana.silent = party.room.saved, True
    elect(party, ben, cai, silence=1)
    party.reconnect(ana)
    cai.say(m.Testimony(None))
    ana.say(m.Testimony(ana.client.saved.copy))
    assert ("round_kept", "") in ben.notices


def test_a_voter_cannot_deal_shares_of_its_own(monkeypatch):
    """Under Ed25519's weak keys, one signature is good for any statement."""
    signed_by = ToyKeys.signed_by
    monkeypatch.setattr(
        ToyKeys, "signed_by", lambda k, id, *r: id == "weak" or signed_by(k, id, *r)
    )
    party, ben, cai, *others = in_mid_round(friends=("ben", "cai", "dewi", "eka"))
    elect(party, ben, cai, *others, silence=1)
    piece = bytes(32)
    orders = (dict.fromkeys(ids, sha256(piece).digest()) for ids in (["cai", "x"], ["x", "cai"]))
    shares = tuple(m.Share(m.Sharing("weak", 0, hashes), piece) for hashes in orders)
    cai.say(m.Testimony(replace(cai.client.saved.copy, shares=shares)))
    party.wait(SILENCE_SECONDS)
    assert ("round_kept", "") in ben.notices


def test_posing_as_an_older_peer_at_the_election_voids_nothing():
    party, ben, cai, *others = in_mid_round(friends=("ben", "cai", "dewi", "eka"))
    cai.client.features = ()
    elect(party, ben, cai, *others)
    assert ("round_kept", "") in ben.notices


def test_only_the_giver_may_sign_the_state_that_names_an_heir():
    party, ben, cai = in_mid_round()
    before = ben.client.saved.signed
    party.host.say(m.Leave())
    true = cai.client.saved.signed
    false = replace(true, handovers=(replace(true.handovers[0], giver="cai"),), phase="over")
    false = replace(false, signature=signature_of(false, ToyKeys("cai")))
    assert follows_from(before, true, ToyKeys("ben"))
    assert not follows_from(before, false, ToyKeys("ben"))


def test_an_heir_does_not_take_up_a_round_of_another_table():
    party, ben = in_mid_round(friends=["ben"])
    party.host.say(m.Leave())
    other = in_mid_round(friends=("ben", "cai", "dewi", "eka"))[0].room.saved.copy
    party.reopen(ben, replace(ben.client.saved, copy=other), [])
    party.play_rounds(1)


def test_a_copy_too_deep_to_hash_never_reaches_the_host():
    party, ben, cai = in_mid_round()
    elect(party, ben, cai, silence=1)
    copy = cai.client.saved.copy
    record = replace(copy.record, room=replace(copy.record.room, standings="deep"))
    frame = encode(m.Testimony(replace(copy, record=record)))[4:]
    frame = frame.replace(b"\xa4deep", b"\x91" * 1_000 + b"\xc0")
    with pytest.raises(BadFrame):
        party.room.receive(cai.connection, decode(frame, m.Request), party.now)
