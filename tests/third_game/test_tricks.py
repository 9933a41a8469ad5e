"""A game that shared code has never heard of, in real processes."""

import os
from pathlib import Path

import pytest

from tests.support.paths import ROOT
from tests.support.seat import Seat, play_together

TABLE = "tricks", "--pace", 0, "--rounds", 3, "--name", "Ana"


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    folders = Path(__file__).with_name("listed"), ROOT
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(map(str, folders)))


def run(*arguments):
    with Seat(*arguments) as command:
        assert (command.finish(), command.stderr) == (0, "")
    return command.lines


def test_three_people_and_a_bot_play_over_the_network_and_keep_records(tmp_path):
    hosting = "--start-at", 3, "--port", 0, "--code", "4821", "--set", "low_wins=yes"
    with Seat("host", *TABLE, *hosting) as ana:
        joining = "join", f"127.0.0.1:{ana.expect('room')['port']}", "--code", "4821", "--name"
        with Seat(*joining, "Budi") as budi, Seat(*joining, "Citra") as citra:
            seats = ana, budi, citra
            play_together(*seats)
            assert [(seat.finish(), seat.stderr) for seat in seats] == [(0, "")] * 3
    results = ana.seen("result")
    assert [sum(result["standings"]) for result in results] == [3, 6, 9]
    assert budi.seen("result") == citra.seen("result") == results
    assert len({card for seat in seats for card in seat.seen("view")[0]["hand"]}) == 9
    assert [audit["verdict"] for audit in budi.seen("audit")] == ["verified"] * 3

    file = tmp_path / "evening.toml"
    run("replay", "--name", "Budi", "--game", "tricks", "--export", file)
    verdicts = run("verify", file)
    assert [verdict["matches"] for verdict in verdicts] == [True] * 3
    by_seat = zip(*(verdict["result"] for verdict in verdicts), strict=True)
    assert list(map(sum, by_seat)) == results[-1]["standings"]


def test_a_refusal_is_in_the_games_own_words_and_a_crash_is_resumed():
    with Seat("play", *TABLE) as first:
        first.expect("turn")
        first.send("pass")
        assert first.expect("error")["reason"] == "Name one card."
        turn = first.expect("turn")
    with Seat("play", "tricks", "--name", "Ana", "--resume") as second:
        assert second.expect("turn") == turn
        second.answer()
        second.play()
    assert sum(second.last("result")["standings"]) == 9
