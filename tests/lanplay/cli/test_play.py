import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import FIXTURES


def lanplay(*args, **popen):
    return subprocess.run(
        [sys.executable, "-m", "lanplay", *args],
        capture_output=True,
        text=True,
        timeout=60,
        stdin=subprocess.DEVNULL,
        **popen,
    )


def converse(args, answer):
    """Play a whole match as a script would, and return every object that was printed."""
    command = [sys.executable, "-m", "lanplay", *args, "--json", "--pace", "0"]
    printed = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for line in process.stdout:
            printed.append(json.loads(line))
            if printed[-1]["type"] == "turn":
                process.stdin.write(answer(printed).encode() + b"\r\n")
                process.stdin.flush()
    assert process.returncode == 0
    return printed


def test_a_script_plays_a_match_to_its_end():
    printed = converse(
        ["play", "Pokeran", "--rounds", "2", "--name", "Ana"],
        lambda printed: printed[-1]["legal"][-1].upper().replace("T", "10"),
    )
    types = [line["type"] for line in printed]
    assert (types[0], printed[0]["host"], types[-1]) == ("room", "Ana", "end")
    assert "error" not in types
    assert {types[n - 1] for n, kind in enumerate(types) if kind == "turn"} == {"view"}
    assert [line["round"] for line in printed if line["type"] == "result"] == [1, 2]


def test_a_refused_action_is_explained_and_asked_for_again():
    def answer(printed):
        return printed[-1]["legal"][0] if printed[-2]["type"] == "error" else "zz"

    printed = converse(["play", "pokeran", "--rounds", "1"], answer)
    at = next(n for n, line in enumerate(printed) if line["type"] == "error")
    assert "zz" in printed[at]["reason"]
    assert printed[at + 1] == printed[at - 1]


def test_the_end_of_the_input_leaves_the_table():
    done = lanplay("play", "pokeran", "--json", "--pace", "0")
    assert (done.returncode, json.loads(done.stdout.splitlines()[-1])["type"]) == (0, "end")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("play pokeran --seats 6", "2 to 4 seats"),
        ("play pokeran --set jokers=2", "no option 'jokers'"),
        ("play pokeran --set dead_cards=perhaps", "true or false"),
        ("play pokeran --pace nan", "0 to 3600"),
        ("host pokeran --start-at 5", "never be met"),
        ("host pokeran --code -", "--open"),
        ("play pokeran", "needs a terminal"),
    ],
)
def test_wrong_usage_names_its_cause(args, cause):
    done = lanplay(*args.split())
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_name_outside_a_pipes_code_page_is_printed_with_a_stand_in(tmp_path):
    file = shutil.copy(FIXTURES / "notes-v1.toml", tmp_path / "牌.toml")
    done = lanplay("verify", file, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "?.toml [" in done.stdout
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("padding", [300, 5_000])
def test_a_line_over_the_limit_is_refused_and_no_stump_is_played(padding):
    def answer(printed):
        move = printed[-1]["legal"][0]
        return move if printed[-2]["type"] == "error" else move + " " * padding + "zz"

    printed = converse(["play", "holdem", "--rounds", "1", "--seats", "2"], answer)
    at = next(n for n, line in enumerate(printed) if line["type"] == "turn")
    assert "longer than 200 characters" in printed[at + 1]["reason"]
    assert printed[at + 2] == printed[at]


def test_a_script_may_answer_as_a_person_would():
    def answer(printed):
        assert printed[-2]["type"] != "error"
        return "Lewat" if "pass" in printed[-1]["legal"] else printed[-1]["legal"][0]

    converse(["play", "pokeran", "--rounds", "1", "--bots", "easy"], answer)
