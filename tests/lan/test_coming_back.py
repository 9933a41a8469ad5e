"""A player or the host drops, and returns to the same cards."""

import signal

import pytest

from engine.catalog import GAMES
from tests.support.evening import CODE, TITLE, Evening
from tests.support.seat import first_move


def asked_again(friend):
    turn = friend.seat.expect("turn")
    return friend.seat.last("view"), turn


@pytest.mark.parametrize(
    ("game", "arguments"), [("pokeran", (TITLE, "--code", CODE)), ("holdem", ("10.77.0.1",))]
)
def test_killed_processes_come_back_to_the_same_turn(lan, game, arguments):
    evening = Evening(lan, game)
    ana, budi, citra = evening.friends
    before = evening.stop_at(budi, round=2)

    budi.seat.kill()
    namesake = lan.laptop().lanplay("join", TITLE, "--code", CODE, "--name", "Budi")
    assert namesake.expect("line")["place"] == 1
    namesake.kill()
    budi.start("join")
    assert asked_again(budi) == before
    budi.seat.kill()
    budi.start("join", *arguments)
    assert asked_again(budi) == before

    budi.seat.answer()
    before = evening.stop_at(citra, round=2)
    room, hand = ana.seat.last("room"), ana.seat.last("view")["hand"]
    budi.seat.process.send_signal(signal.SIGSTOP)  # or he takes over, if Ana is slow to start
    ana.seat.kill()
    assert ana.start("host", game, "--resume").expect("room") == room
    assert asked_again(citra) == before
    budi.seat.process.send_signal(signal.SIGCONT)
    assert set(ana.seat.expect("view")["hand"]) <= set(hand)
    evening.finish(ana, budi, citra)
    assert citra.verdicts()[2] == "verified"


@pytest.mark.parametrize("game", GAMES)
def test_silent_links_new_addresses_and_closed_lids_cost_nothing(lan, game):
    evening = Evening(lan, game)
    ana, budi, citra = evening.friends
    before = evening.stop_at(budi, round=1)

    budi.laptop.unplug()
    budi.seat.answer()  # into the void
    citra.laptop.change_address("10.77.0.33")
    assert budi.seat.expect("waiting")["reason"] == "lost"
    lan.heal()
    assert asked_again(budi) == before
    citra.seat.expect("waiting")
    citra.seat.expect("view")

    before = evening.stop_at(citra, round=2)
    for friend in (budi, citra):
        friend.seat.process.send_signal(signal.SIGSTOP)
    assert ana.seat.expect("waiting")["reason"] == "outnumbered"
    for friend in (budi, citra):
        friend.seat.process.send_signal(signal.SIGCONT)
    assert asked_again(citra) == before
    if game == "pokeran":  # a script that answers both the old `turn` and the new
        citra.seat.send(first_move(before[1]["legal"]))
    citra.seat.answer()
    evening.finish(ana, budi, citra)
