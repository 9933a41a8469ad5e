"""The match outlives its host, and never silently runs twice."""

import tomllib

import pytest

from engine.catalog import GAMES
from tests.support.evening import CODE, ROUNDS, TITLE, Evening
from tests.support.seat import play_until

BOTH = "pokeran", "holdem"


def dealt_again(friend, host):
    """The first view under a new host, who has kept the room's title and code."""
    room = friend.seat.expect("room")
    assert (room["host"], room["room"], room["code"]) == (host.name, TITLE, CODE)
    return friend.seat.expect("view")


def test_without_multicast_the_next_in_order_takes_over_from_a_dead_host(lan):
    evening = Evening(lan, "pokeran", multicast=False)
    ana, budi, citra = evening.friends
    evening.stop_at(citra, round=2)
    ana.seat.kill()
    views = [dealt_again(friend, budi) for friend in (budi, citra)]
    assert [(view["round"], view["seat"]) for view in views] == [(2, 2), (2, 3)]

    ana.start("host", "pokeran", "--resume")
    view = dealt_again(ana, budi)
    assert (view["round"], view["seat"]) == (2, 1)
    evening.finish(ana, budi, citra)


def test_a_host_that_is_cut_off_makes_no_results_and_then_follows_the_majority(lan):
    evening = Evening(lan, "holdem", "--set", "stack=777")
    ana, budi, citra = evening.friends
    evening.stop_at(ana, round=2)
    lan.partition(ana.laptop)
    ana.seat.answer()
    assert ana.seat.expect("waiting")["reason"] == "outnumbered"
    assert [dealt_again(friend, budi)["round"] for friend in (budi, citra)] == [2, 2]
    lan.heal()
    assert dealt_again(ana, budi)["round"] == 2
    (result,) = ana.seen("result")
    play_until(lambda: ana.seat.turn, ana.seat, budi.seat, citra.seat)
    all_in = ana.seat.turn["legal"][-1].partition("..")[2]
    assert int(all_in) == 777 + result["standings"][0]  # the void round's bets came back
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
    assert dealt_again(alone, alone)["round"] == 2
    parting.finish(alone)


@pytest.mark.parametrize("game", GAMES)
def test_a_host_who_leaves_hands_over_after_the_round(lan, game, tmp_path):
    evening = Evening(lan, game, "--bots", "easy")
    ana, budi, citra = evening.friends
    evening.stop_at(budi, round=2)
    ana.seat.process.terminate()
    ana.seat.turn = None
    play_until(lambda: ana.seat.catch_up() or ana.seat.last("end"), budi.seat, citra.seat)
    assert (ana.seat.finish(), ana.seat.last("end")["reason"]) == (0, "left")
    assert ana.laptop.saved_tables() == []
    results = evening.finish(budi, citra)
    assert ana.seen("result") == results[:2]
    assert [room["host"] for room in citra.seen("room")] == ["Ana", "Budi"]
    assert [audit["verdict"] for audit in citra.seen("audit")] == ["verified"] * ROUNDS

    if game == "pokeran":  # the opened shuffles tell Citra every hand
        file = tmp_path / "night.toml"
        export = citra.laptop.python("-m", "lanplay", "replay", "--name", "Citra", "--export", file)
        assert export.process.wait() == 0
        for record in tomllib.loads(file.read_text(encoding="utf-8")).values():
            assert len(set(" ".join(record["hands"]).split())) == 3 * 13
        verdicts = citra.laptop.run("verify", file)
        assert [(v["status"], v["matches"]) for v in verdicts] == [("finished", True)] * ROUNDS
