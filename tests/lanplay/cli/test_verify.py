import json
import tomllib
from argparse import Namespace
from pathlib import Path

import pytest
import tomli_w

from lanplay.cli.verify import run
from tests.support.paths import ROOT

CASES = ROOT / "tests/cases/pokeran.toml"
ROUND = {
    "variant": "pokeran",
    "leader": 2,
    "hands": ["3d 5c Th", "4d 9s 2s"],
    "actions": ["p2 4d", "p1 5c", "p2 2s", "p1 pass", "p2 9s"],
}


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    """Run on files with these contents, named 1.toml, 2.toml and so on. None is a missing file."""
    monkeypatch.chdir(tmp_path)

    def verify(*contents, as_json=True):
        paths = [Path(f"{number}.toml") for number in range(1, len(contents) + 1)]
        for path, content in zip(paths, contents, strict=True):
            if isinstance(content, dict):
                content = tomli_w.dumps(content).encode()
            if content is not None:
                path.write_bytes(content)
        status = run(Namespace(files=paths, json=as_json))
        out, err = capsys.readouterr()
        return status, [json.loads(line) if as_json else line for line in out.splitlines()], err

    return verify


@pytest.mark.parametrize("file", [CASES, CASES.with_name("house-rules.toml")])
def test_every_case_gets_its_verdict(verify, file):
    cases = tomllib.loads(file.read_text("utf-8"))
    status, verdicts, errors = verify(file.read_bytes())
    assert (status, errors) == (1, "")
    assert [verdict.pop("id") for verdict in verdicts] == list(cases)
    for (name, case), verdict in zip(cases.items(), verdicts, strict=True):
        if verdict["status"] == "illegal":
            assert "_" not in verdict.pop("reason"), name
        assert verdict == {**case["_expect"], "file": "1.toml"}, name


@pytest.mark.parametrize(("scores", "status"), [([-4, 4], 0), ([4, -4], 1)])
def test_a_recorded_result_is_checked(verify, scores, status):
    verdict = {"id": None, "status": "finished", "result": [-4, 4], "matches": status == 0}
    assert verify({**ROUND, "scores": scores}) == (status, [{**verdict, "file": "1.toml"}], "")


def test_an_action_after_the_end_is_illegal(verify):
    status, [verdict], _ = verify({**ROUND, "actions": [*ROUND["actions"], "p1 3d"]})
    assert (status, verdict["status"], verdict["action"]) == (1, "illegal", 6)


def test_records_as_people_type_and_save_them(verify):
    typed = {**ROUND, "version": 1, "hands": ["3D, 5c, 10♥", " 4d9s2S "], "_by": {"name": "x"}}
    typed["actions"] = ["P2  4D", " p1\t5♣", "p2 2s ", "p1 PASS", "p2 9s"]
    saved = tomli_w.dumps(typed).replace("\n", "\r\n").encode("utf-8-sig")
    assert verify(saved) == verify(ROUND)


def test_sentences_for_people(verify):
    rounds = {"_note": "x", "a": ROUND, "b\x1b": {**ROUND, "actions": []}}
    assert verify(rounds, as_json=False)[:2] == (
        0,
        ["1.toml [a]: finished with [-4, 4].", "1.toml [b]: unfinished; seat 2 is to act."],
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"variant": "bridge"}, "'bridge' is not supported"),
        ({"hands": ["3d", "3d"]}, "3d is dealt 2 times"),
        ({"hands": ["3d 3d", "3d 4d"], "decks": 2}, "3d is dealt 3 times"),
        ({"hands": ["3d", "4d 5d"]}, "equal in size"),
        ({"hands": ["", ""]}, "empty"),
        ({"hands": ["3d"]}, "2 to 4 hands, not 1"),
        ({"hands": ["3d", "4d", "5d", "6d", "7d"]}, "2 to 4 hands, not 5"),
        ({"hands": ["3d", "4x"]}, "'4x' is not a card"),
        ({"hands": "3d 4d"}, "`hands`"),
        ({"decks": 3}, "`decks`"),
        ({"decks": True}, "`decks`"),
        ({"leader": 0}, "from 1 to 2, not 0"),
        ({"leader": 3}, "from 1 to 2, not 3"),
        ({"scores": [4]}, "2 numbers, not 1"),
        ({"score": [4, -4]}, "`score`"),
        ({"version": 2}, "`version`"),
        ({"actions": ["4d"]}, "action 1, '4d'"),
        ({"actions": ["p2 4d", "p1 fold"]}, "action 2, 'p1 fold'"),
    ],
)
def test_a_broken_round_is_named_and_the_rest_are_reported(verify, change, cause):
    status, verdicts, errors = verify({"bad": ROUND | change, "good": ROUND})
    assert (status, [verdict["id"] for verdict in verdicts]) == (2, ["good"])
    assert errors.startswith("1.toml [bad]: ")
    assert cause in errors


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot read"),
        (b"", "no rounds"),
        (b"hands = []", "`variant` is missing"),
        (b"hands = [", "not valid TOML"),
        pytest.param(b"a = " + b"[" * 5000, "not valid TOML", id="deep"),
        (b"\xff\xfe", "not UTF-8"),
        pytest.param(b"#" * (2**20 + 1), "limit of 512 KB", id="large"),
    ],
)
def test_a_broken_file_is_named_and_the_rest_are_reported(verify, content, cause):
    status, verdicts, errors = verify(content, ROUND)
    assert (status, [verdict["file"] for verdict in verdicts]) == (2, ["2.toml"])
    assert errors.startswith("1.toml: ")
    assert cause in errors


@pytest.mark.parametrize("terminal", [True, False])
def test_a_long_file_shows_progress_only_on_a_terminal(tmp_path, monkeypatch, capsys, terminal):
    path = tmp_path / "long.toml"
    path.write_text(tomli_w.dumps({str(number): ROUND for number in range(250)}))
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    assert run(Namespace(files=[path], json=True)) == 0
    out, err = capsys.readouterr()
    assert len([json.loads(line) for line in out.splitlines()]) == 250
    counts = [f"[{'-' * 30}] 0 of 250", "[" + "#" * 24 + "------] 200 of 250", " " * 43, ""]
    assert err.split("\r") == (counts if terminal else [""])
