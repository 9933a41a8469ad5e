import json
from pathlib import Path

import pytest

from lanplay.cli import main
from lanplay.store.records import read_rounds, write_rounds
from tests.support.past import NOON, archive_of, match
from tests.support.paths import FIXTURES

KEPT = FIXTURES / "notes-v1.toml"


@pytest.fixture
def replay(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*args):
        return main(["replay", "--name", "Ana", *map(str, args)]), *capsys.readouterr()

    return run


@pytest.fixture
def evening():
    rounds = [*match("pokeran", 2), *match("holdem", 3, start=NOON + 3600)]
    archive_of(*rounds)
    return rounds


def test_the_list_runs_newest_first(replay, evening):
    listed = [json.loads(line) for line in replay("--json")[1].splitlines()]
    assert [row["record"] for row in listed] == [played.record for played in reversed(evening)]
    [line] = replay("--game", "pokeran", "--last", 1)[1].splitlines()
    assert "Pokeran #2  Won by" in line


def test_with_no_rounds_it_says_so(replay):
    assert replay() == (0, "There are no rounds to list.\n", "")
    assert replay("--json") == (0, "", "")
    assert replay("--export", "none.toml")[0] == 1
    assert not Path("none.toml").exists()


def test_exports_run_oldest_first_and_verify(replay, evening):
    assert "Saved 2 rounds" in replay("--export", "rounds.toml")[1]
    assert "Saved 2 rounds" in replay("--export", "hands.PHHS", "--last", 2)[1]
    assert "Saved 1 round " in replay("--export", "hand.phh", "--last", 1)[1]
    pokerkit = pytest.importorskip("pokerkit")
    hands = [*pokerkit.HandHistory.loads_all(Path("hands.PHHS").read_text())]
    hands.append(pokerkit.HandHistory.loads(Path("hand.phh").read_text()))
    assert [hand.actions for hand in hands] == [evening[n].record["actions"] for n in (3, 4, 4)]
    assert [*read_rounds(Path("rounds.toml")).values()] == [p.record for p in evening[:2]]
    assert main(["verify", "hands.PHHS", "hand.phh"]) == 0


@pytest.mark.parametrize(
    ("file", "status", "words"),
    [
        ("mine.toml", 1, "already exists"),
        ("all.txt", 2, "--game"),
        ("all.phh", 1, "end the name with .phhs"),
        ("no/folder.toml", 1, "Cannot write"),
    ],
)
def test_an_export_that_cannot_be_made_changes_nothing(replay, evening, file, status, words):
    Path("mine.toml").write_text("precious")
    result = replay("--export", file)
    assert (result[0], words in result[2]) == (status, True)
    assert [path.read_text() for path in Path().glob("*.*")] == ["precious"]


def test_a_write_that_fails_halfway_keeps_the_old_file(tmp_path):
    def records():
        yield {"variant": "NT"}
        raise OSError("full")

    path = tmp_path / "old.phhs"
    path.write_text("precious")
    with pytest.raises(OSError, match="full"):
        write_rounds(path, records(), lone=False, overwrite=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["precious"]


def test_a_file_is_listed_with_its_faults(replay):
    assert "Won by Sari  (Ana -25, Sari +25)" in replay(KEPT)[1]
    Path("bad.toml").write_text(KEPT.read_text().replace('"p2 f"', '"p1 f"'))
    status, out, error = replay("bad.toml")
    assert (status, error) == (1, "1 record has a fault.\n")
    assert "Action 3 of the record is illegal." in out
    assert replay("missing.phh")[0] == 2
