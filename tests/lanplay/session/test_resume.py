"""`--resume` with real processes and no network."""

import sys

import pytest

from engine.catalog import GAMES
from tests.support.seat import Seat

TABLE = "--name", "Ana", "--pace", 0, "--bots", "easy", "--rounds", 2


def resume(game, command="play"):
    return Seat(command, game, "--name", "Ana", "--resume")


def refusal(seat):
    with seat:
        assert (seat.finish(), seat.lines) == (1, [])
    (sentence,) = seat.stderr.splitlines()
    return sentence


@pytest.mark.parametrize("game", GAMES)
def test_practice_goes_on_from_the_same_turn(game):
    with Seat("play", game, *TABLE) as first:
        first.play(until="result")
        turn = first.expect("turn")
    with resume(game) as second:
        assert (second.expect("turn"), second.last("view")) == (turn, first.last("view"))
        second.answer()
        second.play()
        assert second.finish() == 0
    assert [result["round"] for result in second.seen("result")] == [2]
    assert "no interrupted table" in refusal(resume(game))


def test_a_table_that_was_left_is_not_resumed():
    with Seat("play", "pokeran", *TABLE) as seat:
        seat.process.stdin.close()
        assert (seat.finish(), seat.last("end")["reason"]) == (0, "left")
    assert "no interrupted table" in refusal(resume("pokeran"))


def test_only_a_readable_table_of_that_kind_is_resumed(data_folder):
    with Seat("play", "pokeran", *TABLE) as seat:
        seat.expect("turn")
    assert "no interrupted table" in refusal(resume("holdem"))
    assert "no interrupted table" in refusal(resume("pokeran", "host"))
    (file,) = data_folder.glob("tables/*/*.table")
    file.write_bytes(newer := b"\x7f" + file.read_bytes()[1:])
    assert f"{file} is damaged or from a newer lanplay" in refusal(resume("pokeran"))
    assert file.read_bytes() == newer


@pytest.mark.skipif(sys.platform == "win32", reason="needs ulimit")
def test_a_disk_that_takes_no_more_does_not_stop_play(data_folder):
    small_files = "sh", "-c", 'ulimit -f 1; exec "$@"', "sh"
    with Seat("play", "holdem", *TABLE, prefix=small_files) as seat:
        seat.play()
        assert seat.finish() == 0
    assert (len(seat.seen("result")), seat.seen("error")) == (2, [])
    assert len(seat.stderr.splitlines()) == 1
    assert list(data_folder.glob("tables/*/*")) == []
