"""A real Room among honest Clients with one that lies, and a real Client whose host lies."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from engine.catalog import GAMES
from protocol import messages as m
from protocol.checks import check_hello
from protocol.client import Client
from protocol.codec import BadFrame, encode, take_frame
from tests.fuzz.mutate import mutant, mutate, seeded, seeds
from tests.protocol.test_succession import elect, in_mid_round
from tests.support.keys import ToyKeys
from tests.support.room import Party, Person, over_the_wire

each_game = pytest.mark.parametrize("name", GAMES)


def table(name, seed):
    options = {"tournament": True} if name == "holdem" and seed % 2 else {}
    party = Party(name, seed, auto_deal=True, options=options, rounds=3)
    party.join("budi")
    party.join("eko", address="10.0.0.3")
    party.join("sari", watch=True)
    party.host.say(m.Deal())
    return party


def play(party, steps):
    for _ in range(steps):
        mover = next((p for p in party.present() if p.seen and p.seen.my_turn), None)
        if mover and not mover.seen.frozen:
            mover.move()
        elif party._thoughts:
            party.think()
        else:  # not party.wait, which never ends at a table that bots have to themselves
            party.now += 0.5
            for person in party.present():
                person.say(m.Ping())
            party.carry_out(party.room.tick(party.now))


def arrive(party, id, hello, *, silent=False):
    """As lanplay.net.host lets someone in."""
    check_hello(hello, party.room.state)
    person = Person(party, id, next(party._connections))
    party.people[person.connection], person.silent = person, silent
    party.carry_out(party.room.connect(person.connection, id, "10.0.0.3", party.now))
    person.say(hello)
    return person


def false_hello(later, ours, rng):
    """One that passes the check."""
    while True:
        standings = to_builtins(later.standings)
        for _ in range(rng.randrange(4)):
            standings = mutate(standings, rng)
        phase = rng.choice(["lobby", "playing", "between", "over"])
        known = replace(later, standings=standings, phase=phase)
        with suppress(BadFrame):
            if hello := mutant(m.Hello("Eko", known=known), m.Request, rng):
                check_hello(hello, ours)
                return hello


def requests(person, rng):
    room, seen = person.party.room.state, person.seen
    moves = seen.game.spell_legal(seen.view) if seen.my_turn else ["pass"]
    return [
        m.Act(seen.turn, rng.choice(moves).partition("..")[0]),
        m.Ack(room.term, room.revision),
        m.Commit(room.deals, bytes(32)),
        m.Reveal(room.deals, bytes(32)),
        m.Hello("Eko", known=room),
        m.Say("hi", "nice"),
        m.SetPresence(rng.choice(["here", "sitting_out", "bot_plays"])),
        m.Configure(room.settings),
        m.Arrange(tuple(player.id for player in room.seats)),
        m.Remove("budi"),
        m.WantSeat(), m.Deal(), m.Deal(), m.Separate(), m.EndMatch(), m.Lock(), m.Pause(False),
    ]  # fmt: skip


def assert_all_can_return(party):
    for person in party.present():
        if person.seen:
            frame = bytearray(encode(person.client.hello("Name", None)))
            assert take_frame(frame)
            assert over_the_wire(person.client.hello("Name", None), m.Request)


@each_game
def test_a_room_fed_changed_requests(name):
    refused = 0
    for seed in seeds(4):
        with seeded(seed) as rng:
            party = table(name, seed)
            for _ in range(80):
                person = rng.choice(party.present())
                request = rng.choice(requests(person, rng))
                person.silent = rng.random() < 0.2  # so that shuffles wait for its false answers
                person.say(mutant(request, m.Request, rng) or request)
                play(party, rng.randrange(2))
                person.silent = False
            assert_all_can_return(party)
            refused += sum(len(person.heard(m.Refused)) for person in party.people.values())
    assert refused


@each_game
def test_a_room_brought_a_false_later_state(name, monkeypatch):
    monkeypatch.setattr(Client, "features", ("home_game",))  # so unsigned states are taken up
    adopted = 0
    for seed in seeds(10):
        with seeded(seed) as rng:
            party = table(name, seed)
            play(party, rng.choice([0, 3, 25]))
            budi, eko = party.people[2], party.people[3]
            budi.drop()
            eko.drop()
            # A higher term unseats the host, who alone is no majority, and takes up what is newer.
            state = party.room.state
            liar = arrive(party, "eko", m.Hello("Eko", known=replace(state, term=1)), silent=True)
            liar.drop()
            arrive(party, "eko", false_hello(replace(state, term=9, since=9), state, rng))
            adopted += party.room.state.since > 9
            arrive(party, "budi", budi.client.hello("Budi", "10.0.0.1"))
            for request in m.Separate(), m.Pause(False), m.Deal():
                party.host.say(request)
            play(party, rng.choice([10, 10, 100]))
            party.join("dewi")
            party.configure(seats=3)
            play(party, 5)
            assert_all_can_return(party)
    assert adopted


def test_a_round_outlives_its_host_whatever_one_voter_testifies():
    for seed in seeds(20):
        with seeded(seed) as rng:
            party, ben, cai, *others = in_mid_round(friends=("ben", "cai", "dewi", "eka"))
            elect(party, ben, cai, *others, silence=1)  # so the honest have yet to answer
            true = m.Testimony(cai.client.saved.copy)
            cai.say(mutant(true, m.Testimony, rng) or true)
            party.wait(4)
            assert ("round_kept", "") in ben.notices


@cache
def evening(name):
    party = table(name, 0)
    party.people[2].say(m.Say("hi"))
    party.people[2].say(m.Lock())
    party.host.say(m.EndMatch())
    party.play_rounds(1)
    return [report for report in party.people[2].reports if not isinstance(report, m.Ping)]


@each_game
def test_a_client_fed_changed_reports(name):
    reports, refused, verdicts = evening(name), 0, set()
    for seed in seeds(60):
        with seeded(seed) as rng:
            client = Client("budi", Random("budi"), keys=ToyKeys("budi"))
            for report in reports:
                if rng.random() < (0.03 if isinstance(report, m.Update) else 0.15):
                    report = mutant(rng.choice([report] * 5 + [rng.choice(reports)]), m.Report, rng)
                try:
                    replies = client.receive(report, 0.0) if report else []
                except BadFrame:
                    refused += 1
                    continue
                verdicts.update(check.verdict for check in client.checks)
                for reply in replies:
                    assert over_the_wire(reply, m.Request) == reply
            assert over_the_wire(client.hello("Budi", None), m.Request)
    assert refused
    assert verdicts >= {"verified", "mismatch"}
