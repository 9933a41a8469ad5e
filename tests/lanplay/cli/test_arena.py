import json
from statistics import stdev

import pytest

from engine.catalog import GAMES
from lanplay.arena.contest import hold
from lanplay.arena.duplicate import Contest, Sitting
from lanplay.cli import main
from protocol.settings import default_settings
from tests.support.paths import ROOT
from tests.support.seat import Process

EXAMPLE = str(ROOT / "docs/examples/eager.py")


def arena(capsys, *arguments):
    assert main(["arena", *arguments, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_both_games(capsys, game):
    mine, theirs = arena(capsys, game, EXAMPLE, "random", "--seats", "3", "--deals", "20")
    assert (mine["bot"], mine["seats"], theirs["seats"], mine["rounds"]) == (EXAMPLE, 1, 2, 60)
    assert mine["low"] < mine["mean"] < mine["high"]


def test_duplicate_deals_cancel_the_luck_between_equals(capsys):
    showings = arena(capsys, "holdem", "random", "RANDOM", "--deals", "30")
    assert [(each["low"], each["high"]) for each in showings] == [(0, 0), (0, 0)]


def test_the_interval_is_students_over_the_deals_on_any_number_of_cores():
    contest = Contest(default_settings("pokeran"), ("easy", "random", "random", "random"), 3)
    scores = Sitting(contest).play(range(10), lambda: None)["easy"].scores
    for jobs in (1, 2):
        showing, _random = hold(contest, 10, jobs, lambda done: None)
        assert showing.mean == pytest.approx(sum(scores) / 10)
        assert showing.high - showing.mean == pytest.approx(2.262 * stdev(scores) / 10**0.5, 1e-3)


FAULTS = [
    ("def act(turn):\n    return 1 / 0", 1, "mine.py:2: ZeroDivisionError"),
    ("def act(turn):\n    return 'dance'", 1, "played 'dance', which was refused"),
    ("def act(turn):\n    return 'raise 1'", 1, "played 'raise 1', which was refused"),
    ("def act(turn):\n    pass", 1, "not None"),
    ("def play(turn): ...", 2, "has no function act"),
    ("def act(turn:", 2, "SyntaxError"),
]


@pytest.mark.parametrize(("source", "status", "words"), FAULTS)
def test_a_faulty_file_is_told_of_in_a_sentence(tmp_path, capsys, source, status, words):
    (path := tmp_path / "mine.py").write_text(source)
    assert main(["arena", "holdem", str(path), "random", "--deals", "5"]) == status
    assert words in capsys.readouterr().err


def test_an_unknown_bot_gets_the_list(capsys):
    assert main(["arena", "pokeran", "genius"]) == 2
    assert "easy, normal, hard" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_the_same_file_takes_a_seat_in_a_room(game):
    table = ("--rounds", 2, "--pace", 0, "--start-at", 2, "--bots", "easy", "--port", 0, "--open")
    with Process("-m", "lanplay", "host", game, "--bot", EXAMPLE, "--name", "Ana", *table) as host:
        address = f"127.0.0.1:{host.read()['port']}"
        with Process("-m", "lanplay", "join", address, "--bot", EXAMPLE) as guest:
            kinds = [line["type"] for line in iter(guest.read, None)]
    assert (kinds.count("result"), kinds[-1], "error" in kinds) == (2, "end", False)


@pytest.mark.parametrize("word", ["dance", "deal"])  # only standard input has commands
def test_a_seated_file_that_fails_leaves_and_says_why(tmp_path, word):
    (path := tmp_path / "mine.py").write_text(f"def act(turn):\n print('hm')\n return {word!r}")
    with Process("-m", "lanplay", "play", "pokeran", "--pace", 0, "--bot", path) as seat:
        assert "error" in [line["type"] for line in iter(seat.read, None)]
        assert seat.process.wait() == 1
