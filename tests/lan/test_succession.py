"""The match outlives its host, and never silently runs twice."""

import signal
import tomllib

import pytest

from engine.catalog import GAMES
from tests.support.evening import ROUNDS, Evening

BOTH = "pokeran", "holdem"
ALL_VERIFIED = dict.fromkeys(range(1, ROUNDS + 1), "verified")


def test_without_multicast_the_next_in_order_goes_on_with_a_dead_hosts_round(lan):
    evening = Evening(lan, "pokeran", multicast=False)
    ana, budi, citra = evening.friends
    _, turn = evening.stop_at(citra, round=2)
    hands = [view["hand"] for view in evening.views()]
    ana.seat.kill()
    views = [friend.view_under(budi) for friend in (budi, citra)]
    assert citra.seat.expect("turn") == turn

    ana.start("host", "pokeran", "--resume")
    views.insert(0, ana.view_under(budi))
    assert [(view["round"], view["hand"]) for view in views] == [(2, hand) for hand in hands]
    evening.finish(ana, budi, citra)
    assert budi.verdicts() == citra.verdicts() == ALL_VERIFIED


def test_a_host_who_closes_the_lid_wakes_as_a_player_in_the_same_round(lan):
    evening = Evening(lan, "holdem")
    ana, budi, citra = evening.friends
    _, turn = evening.stop_at(citra, round=2)
    before = evening.views()
    ana.laptop.unplug()
    ana.seat.process.send_signal(signal.SIGSTOP)
    assert [friend.view_under(budi) for friend in (budi, citra)] == before[1:]
    assert citra.seat.expect("turn") == turn

    ana.seat.process.send_signal(signal.SIGCONT)
    ana.laptop.plug_in()
    assert ana.view_under(budi) == before[0]
    evening.finish(ana, budi, citra)
    assert citra.verdicts() == {2: "verified", 3: "verified"}  # round 1's folded hands stay shut


def test_a_host_that_is_cut_off_makes_no_results_and_is_asked_for_its_move_again(lan):
    evening = Evening(lan, "holdem")
    ana, budi, citra = evening.friends
    view, turn = evening.stop_at(ana, round=2)
    before = evening.views()
    lan.partition(ana.laptop)
    ana.seat.answer(lambda _legal: "all-in")
    assert ana.seat.expect("waiting")["reason"] == "outnumbered"
    assert [friend.view_under(budi) for friend in (budi, citra)] == before[1:]
    lan.heal()
    assert (ana.view_under(budi), ana.seat.expect("turn")) == (view, turn)
    assert len(ana.seen("result")) == 1
    evening.finish(ana, budi, citra)


def test_one_of_two_who_is_cut_off_either_separates_or_waits(lan):
    """Two tables share the wait."""
    evenings = parting, patient = [Evening(lan, game, "--bots", "easy", people=2) for game in BOTH]
    turns = [evening.stop_at(evening.friends[1], round=2) for evening in evenings]
    guests = alone, budi = [evening.friends[1] for evening in evenings]
    lan.partition(alone.laptop, budi.laptop)
    for guest in guests:
        guest.seat.until(lambda line: line == {"type": "waiting", "reason": "outnumbered"})
        assert (len(guest.seen("room")), len(guest.seen("result"))) == (1, 1)

    budi.laptop.plug_in()
    turn = budi.seat.expect("turn")
    assert (budi.seat.last("view"), turn) == turns[1]
    patient.finish(*patient.friends)

    alone.seat.send("separate")
    assert alone.view_under(alone)["round"] == 2
    parting.finish(alone)


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_leaves_hands_over_in_mid_round(lan, game, tmp_path):
    evening = Evening(lan, game, "--bots", "easy")
    ana, budi, citra = evening.friends
    _, turn = evening.stop_at(budi, round=2)
    before = evening.views()
    ana.seat.process.terminate()
    assert (ana.seat.finish(), ana.seat.last("end")["reason"]) == (0, "left")
    assert ana.laptop.saved_tables() == []
    assert [friend.view_under(budi) for friend in (budi, citra)] == before[1:]
    assert budi.seat.expect("turn") == turn
    results = evening.finish(budi, citra)
    assert ana.seen("result") == results[:1]
    assert [room["host"] for room in citra.seen("room")] == ["Ana", "Budi"]
    assert citra.verdicts() == ALL_VERIFIED

    if game == "pokeran":  # the opened shuffles tell Citra every hand
        file = tmp_path / "night.toml"
        export = citra.laptop.python("-m", "lanplay", "replay", "--name", "Citra", "--export", file)
        assert export.process.wait() == 0
        for record in tomllib.loads(file.read_text(encoding="utf-8")).values():
            assert len(set(" ".join(record["hands"]).split())) == 3 * 13
        verdicts = citra.laptop.run("verify", file)
        assert [(v["status"], v["matches"]) for v in verdicts] == [("finished", True)] * ROUNDS
