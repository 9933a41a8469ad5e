import os
import sqlite3
import threading
import time
from contextlib import closing

import pytest
from msgspec.structs import replace

from lanplay.store import archive as archive_module
from lanplay.store import database
from lanplay.store.archive import last_name
from lanplay.store.preferences import Preferences
from lanplay.store.results import LARGEST
from tests.support.archive import ANA, BOT, BUDI, RECORD, archive_of, played
from tests.support.paths import FIXTURES

FIXTURE = FIXTURES / "archive-v1.sql"


def table(archive, today=False, practice=False):
    board = archive.board("pokeran", today=today, practice=practice)
    return [(each.player.name, each.rounds, each.wins, each.score) for each in board]


def run_sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def test_reading_makes_no_file(data_folder):
    archive = archive_of()
    assert (archive.rounds(), table(archive), last_name(), archive.problem) == ([], [], None, "")
    assert not data_folder.exists()


def test_each_profile_has_its_own_preferences_and_the_last_name_is_known():
    for player, bell in ((ANA, True), (BUDI, False)):
        archive = archive_of(player)
        archive.keep_preferences(Preferences(bell=bell))
        archive.remember_name()
        archive.close()
        assert last_name() == player.name
    assert [archive_of(player).preferences().bell for player in (ANA, BUDI)] == [True, False]


def test_an_unknown_preference_costs_only_itself():
    path = archive_of(ANA, played()).path
    run_sql(path, """UPDATE profiles SET preferences = '{"sort": "luck", "bell": false}'""")
    assert archive_of().preferences() == Preferences(bell=False)


def test_history_is_newest_first_and_only_of_rounds_with_a_record():
    rounds = played(1, 100), played(2, 200, game="holdem"), played(3, 300, record=None)
    archive = archive_of(ANA, *rounds)
    assert archive.rounds() == [rounds[1], rounds[0]]
    assert archive.rounds("pokeran") == archive.rounds(limit=1, offset=1) == [rounds[0]]
    assert (archive.count_rounds(), archive.count_rounds("holdem")) == (2, 1)
    assert archive_of(BUDI).rounds() == []


def test_a_round_kept_again_counts_once_and_takes_the_better_record():
    records = None, RECORD, {"all": "known"}, None
    archive = archive_of(ANA, *(played(record=record) for record in records))
    assert [each.record for each in archive.rounds()] == [{"all": "known"}]
    assert (archive.count_rounds(), archive.missions().points) == (1, 20)
    assert table(archive) == [("Ana", 1, 1, 5), ("Rio", 1, 0, -2), ("Budi", 1, 0, -3)]


def test_windows_racing_on_one_folder_count_each_round_once():
    windows = [(archive_of(ANA), 0), (archive_of(ANA), 0), (archive_of(BUDI), 1)]
    for number in range(40):
        for archive, seat in windows:
            archive.keep(played(number, seat=seat))
    for archive, _seat in windows:
        archive.close()
    assert [(each.problem, each.count_rounds()) for each, _seat in windows] == [("", 40)] * 3
    assert [each.missions().points for each, _seat in windows] == [100, 100, 40]
    assert table(archive)[0] == ("Ana", 40, 40, 200)


def test_practice_and_earlier_days_are_kept_apart():
    archive = archive_of(ANA, played(1, at=86_400), played(2), played(3, players=(ANA, BOT)))
    assert table(archive)[0] == ("Ana", 2, 2, 10)
    assert table(archive, today=True)[0] == ("Ana", 1, 1, 5)
    assert table(archive, practice=True) == [("Ana", 1, 1, 5), ("Rio", 1, 0, -3)]


def test_only_hands_played_in_person_advance_missions():
    away = (replace(ANA, presence="bot_plays"), BUDI, BOT)
    rounds = played(1, seat=None), played(2, scores=(None, 1, -1)), played(3, players=away)
    assert not any(each.progress for each in archive_of(ANA, *rounds).missions().today)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed")
def test_missions_start_afresh_at_local_midnight(monkeypatch):
    midnight = 20_000 * 86_400 - 7 * 3600
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "WIB-7")
        time.tzset()
        patch.setattr(time, "time", lambda: midnight - 1)
        archive = archive_of(ANA, played(1), played(2))
        before = archive.missions()
        patch.setattr(time, "time", lambda: midnight)
        after = archive.missions()
        again = archive_of(ANA, played(2), played(3)).missions()
    time.tzset()
    assert [(each.points, each.today[0].progress) for each in (before, after, again)] == [
        (20, 2), (20, 0), (40, 1),
    ]  # fmt: skip


def test_a_strange_host_is_tamed():
    odd = replace(BUDI, name="'); DROP TABLE rounds;\x1b\n" + "x" * 10_000)
    strange = {"scores": (2**64, -(2**64)), "titles": (), "winners": (0, 0, 7, -1), "match": 2**64}
    archive = archive_of(ANA, played(players=(ANA, odd, BOT), **strange), played(2, game="chess"))
    assert archive.problem == ""
    assert table(archive) == [("Ana", 1, 1, LARGEST), ("'); DROP TABLE round", 1, 0, -LARGEST)]


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:-4096] + b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(b"x"), "damaged"),
        (lambda path: os.truncate(path, 9000), "damaged"),
        (scribble, "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 0"), "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer"),
    ],
)
def test_a_damaged_or_newer_file_is_left_as_it_is(spoil, word):
    path = archive_of(ANA, played()).path
    spoil(path)
    before = path.read_bytes()
    archive = archive_of(BUDI, played(2))
    archive.keep_preferences(Preferences(bell=False))
    archive.close()
    assert word in archive.problem.replace(str(path), "")
    assert not archive.preferences().bell
    assert path.read_bytes() == before


def test_rounds_wait_out_a_full_disk(monkeypatch):
    archive, connect, problems = archive_of(ANA, played()), sqlite3.connect, []
    archive.on_change = lambda: problems.append(archive.problem)

    def cramped(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", cramped)
        archive.keep(played(2, record={"long": [str(n**3) for n in range(9000)]}))
        archive.close()
    assert "disk is full" in problems[-1]
    assert archive.count_rounds() == 1
    archive.close()
    assert (problems[-1], archive.count_rounds()) == ("", 2)


def test_a_folder_that_cannot_be_made_is_reported(data_folder):
    data_folder.write_text("a file")
    assert "cannot be used" in archive_of(ANA, played()).problem


def test_a_stalled_disk_blocks_nobody_and_the_queue_is_bounded(monkeypatch):
    archive, moving = archive_of(), threading.Event()
    monkeypatch.setattr(archive_module, "MAX_QUEUED", 3)
    monkeypatch.setattr(
        archive_module, "writing", lambda *a, **k: moving.wait(20) and database.writing(*a, **k)
    )
    for number in range(5):
        archive.keep(played(number))
    moving.set()
    archive.close()
    assert archive.count_rounds() == 3
    assert "too slow" in archive.problem


@pytest.mark.parametrize(
    "later", [[], ["ALTER TABLE titles RENAME TO t; ALTER TABLE t RENAME TO titles"]]
)
def test_version_1_is_read_and_migrated(data_folder, monkeypatch, later):
    run_sql(data_folder / database.FILE_NAME, FIXTURE.read_text())
    monkeypatch.setattr(database, "MIGRATIONS", database.MIGRATIONS + later)
    archive = archive_of()
    assert archive.rounds() == [played(2, 2e9, game="holdem"), played(1, 1e9)]
    assert (last_name(), archive.preferences().language) == ("Ana", "id")
    assert (archive.missions().points, table(archive)[0]) == (40, ("Ana", 1, 1, 5))
    with closing(sqlite3.connect(archive.path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)


def chips_by_board(archive):
    boards = (archive.board(name, today=False, practice=False) for name in HOLDEM_BOARDS)
    return [(board[0].rounds, board[0].score, board[0].titles) for board in boards]


HOLDEM_BOARDS = "holdem", "holdem tournament"
AT_LEVEL_ONE = {"_notes": {"stakes": [25, 50, 0, 1, 9]}}


def test_tournament_chips_are_counted_apart():
    cash, told = played(1, game="holdem"), played(2, game="holdem", kind="tournament")
    archive = archive_of(ANA, cash, told, played(3, game="holdem", record=AT_LEVEL_ONE))
    assert chips_by_board(archive) == [(1, 5, {"Dewa Judi": 1}), (2, 10, {"Dewa Judi": 2})]
    assert archive.count_rounds("holdem") == 3


def test_an_upgrade_moves_only_the_hands_that_tell_of_a_tournament(monkeypatch):
    with monkeypatch.context() as old:
        old.setattr(database, "MIGRATIONS", database.MIGRATIONS[:1])
        old.setattr("lanplay.store.boards.kind_in", lambda _record: "")
        records = enumerate((RECORD, None, AT_LEVEL_ONE))
        archive_of(ANA, *(played(n, game="holdem", record=record) for n, record in records))
    assert chips_by_board(archive_of()) == [(2, 10, {"Dewa Judi": 2}), (1, 5, {"Dewa Judi": 1})]


def test_version_2_stays_readable(data_folder):
    run_sql(data_folder / database.FILE_NAME, (FIXTURES / "archive-v2.sql").read_text())
    archive = archive_of()
    assert chips_by_board(archive) == [(1, 5, {"Dewa Judi": 1})] * 2
    assert [(each.total, each.chips) for each in archive.rounds()[0].result.ledger] == [(5, 105)]
