from random import Random

import pytest

from engine.holdem.schedule import Level, read_schedule
from protocol import messages as m
from protocol.room.room import Room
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


def tournament(seats=2, **options):
    party = Party("holdem", seats=seats, options={"tournament": True, **options})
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
    party.room, party.people = Room(party.saved, Random(1), party.now), {}
    host = party.join("ana", address=None)
    party.join("ben")
    party.wait(5)
    assert Seated(host).look().table.stage.left == "4:10"
