from random import Random

import pytest

from engine.holdem.schedule import Level, read_schedule
from protocol import messages as m
from protocol.ledger import ledger
from protocol.room.room import Room
from tests.support.keys import ToyKeys
from tests.support.room import Party
from tests.support.viewer import Seated


@pytest.mark.parametrize(
    ("typed", "levels"),
    [
        (" 25 / 50 ;\r\nBREAK 10 min, 1K/2k/200,", [(25, 50, 0, 10), (1000, 2000, 200)]),
        ("25/50,50/100,100/200/25,200/400", [(25, 50), (50, 100), (100, 200, 25), (200, 400)]),
        ("500/1,000,1,000/2,000 1,250/2,500", [(500, 1000), (1000, 2000), (1250, 2500)]),
        ("1.000/2.000,rehat 5,1,5rb/3rb", [(1000, 2000, 0, 5), (1500, 3000)]),
        ("250/500,1k/2k", [(250, 500), (1000, 2000)]),
    ],
)
def test_a_schedule_is_read_as_people_type_it(typed, levels):
    assert read_schedule(typed) == tuple(Level(*level) for level in levels)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("25/50, lunch", "'lunch' in levels"),
        ("25/50, 100", "'100' in levels"),
        ("25/50x", "'25/50x' in levels"),
        ("break 5, 25/50", "begin with a break"),
        ("25/50, break 0", "from 1 to 240 minutes"),
        ("25/50, 200/100", r"level 2: the small blind \(200\)"),
        ("0/0", "a blind must be from 1"),
        ("1/2 " * 51, "up to 50 levels"),
        ("1" * 1001, "up to 1,000 characters"),
    ],
)
def test_a_bad_schedule_is_refused_with_its_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_schedule(typed)


def tournament(seats=2, bots="easy", **options):
    party = Party("holdem", seats=seats, bots=bots, options={"tournament": True, **options})
    ben = party.join("ben")
    party.host.say(m.Deal())
    return party, ben


def fold(party):
    mover = next(person for person in party.present() if person.seen.my_turn)
    mover.say(m.Act(mover.seen.turn, "fold"))
    party.wait(0.5)


def test_a_level_changes_between_hands_and_a_pause_stops_its_clock():
    party, ben = tournament(level_minutes=1, levels="5/10, 20/40/5")
    viewer = Seated(ben)
    party.wait(20)
    party.host.say(m.Pause())
    party.wait(60)
    party.host.say(m.Pause(False))
    party.wait(5)
    stage = viewer.look().table.stage
    assert (stage.brief, stage.coming) == ("level 1 (0:35 left)", "next: 20/40/5")
    party.wait(45)
    assert viewer.look().table.stage.title == "level 1"
    fold(party)
    ben.say(m.Deal())
    assert ben.seen.view.stakes.big_blind == 40
    assert viewer.look().table.stage.brief == "level 2 (0:50 left)"
    assert "Level 2: blinds 20/40, ante 5." in [str(entry.line) for entry in viewer.page.log]
    fold(party)
    party.host.say(m.EndMatch())
    assert ben.seen.audit.get("verified") == 2


@pytest.mark.parametrize("early", [False, True])
def test_a_break_holds_the_deal_until_its_end_or_the_hosts_word(early):
    party, ben = tournament(hands_per_level=1, levels="5/10, break 1, 20/40")
    fold(party)
    ben.say(m.Deal())
    ben.say(m.EndBreak())
    assert ben.refusal == "host_only"
    party.wait(50)
    assert Seated(ben).look().step.countdown == "Break: 0:10."
    if early:
        Seated(party.host).use("end_break", sure=True)
    else:
        party.wait(10)
    assert (ben.seen.room.phase, ben.seen.view.stakes.big_blind) == ("playing", 40)


def test_the_clock_is_saved_now_and_then_and_stands_while_the_room_is_down():
    party, ben = tournament(level_minutes=5)
    states = len(ben.heard(m.RoomState))
    party.wait(50)
    assert len(ben.heard(m.RoomState)) - states == 3
    assert ben.client.saved.state.played == 45
    party.now += 3_000
    party.room, party.people = Room(party.saved, ToyKeys("ana"), Random(1), party.now), {}
    host = party.join("ana", address=None)
    party.join("ben")
    party.wait(5)
    assert Seated(host).look().table.stage.left == "4:10"


def knock_out(party):
    """Ana and Ben go all in until one of them has nothing. Returns that one."""
    while all(party.room.state.standings.stacks):
        mover = next((each for each in party.present() if each.seen.my_turn), party.host)
        mover.say(m.Act(mover.seen.turn, "all-in") if mover.seen.my_turn else m.Deal())
    seat = party.room.state.standings.stacks.index(0)
    return next(each for each in party.present() if each.seen.seat == seat)


@pytest.mark.parametrize("rebuys", [False, True])
def test_a_tournament_waits_a_moment_for_a_rebuy_before_it_ends(rebuys):
    party, _ben = tournament(rebuy_levels=1)
    loser = Seated(knock_out(party))
    party.wait(20)
    step = loser.look().step
    assert (step.offers[0].id, step.countdown) == ("rebuy", "Last call for rebuys: 0:10.")
    if rebuys:
        loser.use("rebuy")
    party.wait(10)
    room = party.room.state
    told = sorted((each.place, each.chips, each.total) for each in ledger(room))
    if rebuys:
        assert (room.phase, told) == ("between", [(0, 2500, -2500), (0, 5000, 2500)])
        party.host.say(m.Deal())
        assert len(party.host.seen.view.dealt) == 2
    else:
        assert (room.phase, told) == ("over", [(1, 5000, 2500), (2, 0, -2500)])


@pytest.mark.parametrize(("hands", "stacks"), [(1, 3), (2, 2)])
def test_a_latecomer_gets_a_new_seat_only_while_entry_is_open(hands, stacks):
    party, _ben = tournament(6, "none", rebuy_levels=1, hands_per_level=1)
    for _ in range(hands):
        party.host.say(m.Deal())
        fold(party)
    late = party.join("cy")
    party.host.say(m.Deal())
    view = late.seen.view
    assert (len(view.dealt), sum(view.starting_stacks)) == (stacks, 2500 * stacks)
    assert bool(view.hand) == (stacks == 3)


@pytest.mark.parametrize("seed", range(12))
def test_places_and_totals_stay_right_as_the_field_changes(seed):
    options = {"tournament": True, "stack": 300, "hands_per_level": 2, "rebuy_levels": 3}
    bots = "none" if seed % 2 else "easy"
    party, rng = (
        Party("holdem", seed, seats=4, bots=bots, options=options, auto_deal=True),
        Random(seed),
    )
    party.configure(pace=0.2)
    party.join("ben")
    party.host.say(m.Deal())
    while (room := party.room.state).phase != "over":
        party.play_until(
            lambda: party.room.state.settled > room.settled or party.room.state.phase == "over"
        )
        here = party.present()
        for person in here:
            if rng.random() < 0.6:
                person.say(m.Rebuy())
        if rng.random() < 0.2 and here[1:]:
            rng.choice(here[1:]).say(m.Leave())
        if rng.random() < 0.4 and (id := rng.choice("cdef")) not in [each.id for each in here]:
            party.join(id)
        accounts = ledger(party.room.state)
        places = sorted(each.place for each in accounts if each.place)
        assert places == list(range(len(accounts) - len(places) + 1, len(accounts) + 1))
        assert sum(each.total for each in accounts) == 0
    assert len(places) == len(accounts)
