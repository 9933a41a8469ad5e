"""Friends do not update on the same day: this version and 0.1.0 share a table, on loopback."""

from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.release import release
from tests.support.seat import Process, Seat, play_together, play_until

__all__ = ["release"]

ROUNDS = 3
each_game = pytest.mark.parametrize("game", ["pokeran", "holdem"])


@pytest.fixture(params=["0.1.0 hosts", "0.1.0 joins"])
def sit_down(request, release):
    """Gives the host and the follower, at a table with one bot."""
    hosting, joining = release.seat, Seat
    if request.param == "0.1.0 joins":
        hosting, joining = joining, hosting

    def sit_down(game):
        table = ["--seats", 3, "--start-at", 2, "--rounds", ROUNDS, "--pace", 0, "--clock", 0]
        host = stack.enter_context(hosting("host", game, "--name", "Ana", "--port", 0, *table))
        room = host.expect("room")
        way_in = f"127.0.0.1:{room['port']}", "--code", room["code"]
        return host, stack.enter_context(joining("join", *way_in, "--name", "Budi"))

    with ExitStack() as stack:
        yield sit_down


def verdicts(seat):
    return [(audit["round"], audit["verdict"]) for audit in seat.seen("audit")]


def standings(seat):
    return [(result["round"], result["standings"]) for result in seat.seen("result")]


def test_the_release_runs_its_own_code(release):
    where = "import json, lanplay; print(json.dumps(lanplay.__file__))"
    with Process("-c", where, env=release.environment()) as python:
        assert Path(python.read()).is_relative_to(release.folder)


@each_game
def test_a_match_is_played_to_its_end_and_verified(game, sit_down):
    host, follower = sit_down(game)
    play_together(host, follower)
    assert standings(host) == standings(follower)
    assert len(standings(host)) == ROUNDS
    for seat in host, follower:
        assert verdicts(seat) == [(number, "verified") for number in range(1, ROUNDS + 1)]
        assert seat.last("end")["reason"] == "finished"
        assert (seat.finish(), seat.stderr, seat.seen("error")) == (0, "", [])


@each_game
def test_the_other_version_takes_over_when_the_host_leaves(game, sit_down):
    host, follower = sit_down(game)
    play_until(lambda: host.turn, host, follower)
    host.process.stdin.close()  # it leaves at this turn, and hands over when the round ends
    assert follower.play()["reason"] == "finished"
    assert [room["host"] for room in follower.seen("room")] == ["Ana", "Budi"]
    assert verdicts(follower) == [(number, "verified") for number in range(1, ROUNDS + 1)]
    assert (host.finish(), follower.finish(), host.stderr, follower.stderr) == (0, 0, "", "")
    assert standings(follower)[:1] == standings(host)[:1] != []


@pytest.mark.parametrize("table", ["holdem --set straddle=true", "pokeran --preset big-two"])
def test_a_new_rule_turns_the_release_away_in_words_that_it_shows(release, built_page, table):
    with Seat("host", *table.split(), "--port", 0, "--phones") as host:
        room = host.expect("room")
        with release.seat("join", f"127.0.0.1:{room['port']}", "--code", room["code"]) as old:
            assert "Update lanplay" in old.expect("room")["room"]
            advice = old.expect("chat")["text"]
    assert "newer lanplay" in advice and advice.endswith(room["web_url"])
