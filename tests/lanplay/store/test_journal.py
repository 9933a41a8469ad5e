import errno
import os
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards import spell_card
from lanplay.net.secure.keys import PlayerKeys
from lanplay.store.identity import Identity
from lanplay.store.journal import TABLES_KEPT, Journal, read
from protocol.deal.round import Round
from protocol.office import follows_from
from protocol.room.recovery import replayed
from tests.support.paths import FIXTURES

HOST, FOLLOWER = (FIXTURES / f"journal-v1-{part}.table" for part in ("host", "follower"))


@pytest.fixture
def journal():
    journal = Journal("ab" * 32)
    yield journal
    journal.close()


@pytest.fixture
def file(journal, data_folder):
    journal.write(read(HOST))
    (path,) = data_folder.glob("tables/*/*")
    return path


def kept(journal):
    return [table.saved for table in journal.tables()]


def renamed(saved, id):
    return replace(saved, state=replace(saved.state, id=id))


def test_a_hosts_file_of_version_1_gives_the_same_turn():
    saved = read(HOST)
    table = Round(saved.dealt, saved.moves)
    assert (table.number, table.to_act, saved.state.code) == (2, 0, "4821")
    assert " ".join(map(spell_card, table.view(0).hand)) == "3d 7h 8h Jc Js Qh Qs Ad Ac 2c 2s"


def test_a_followers_file_of_version_1_has_the_standings_and_no_cards():
    saved = read(FOLLOWER)
    assert (saved.state.standings.scores, saved.heard) == ((2, 4, -4), (1, 1))
    assert (saved.dealt, saved.secret, saved.moves) == (None, None, ())


def test_files_of_version_2_rebuild_the_same_round_between_them():
    host, *voters = (read(FIXTURES / f"journal-v2-{n}.table") for n in ("host", "second", "third"))
    keys = PlayerKeys(Identity.temporary("Anyone"))
    value = keys.join({n: each.copy.shares[0].piece for n, each in enumerate(voters, 1)})
    rebuilt = replayed(replace(voters[0].copy, value=value), voters[0].state)
    assert (rebuilt.dealt, rebuilt.moves) == (host.dealt, host.moves) and len(host.moves) > 2
    assert all(each.copy.value is each.dealt is None for each in voters)
    assert follows_from(host.signed, voters[0].known, keys)  # so what is signed cannot drift


def test_a_voters_logs_are_appended_as_they_come(journal, data_folder):
    whole, before = read(FIXTURES / "journal-v2-second.table"), b""
    for count in range(3):
        log = replace(whole.copy.log, count=count)
        journal.write(saved := replace(whole, copy=replace(whole.copy, log=log)))
        (path,) = data_folder.glob("tables/*/*")
        assert path.read_bytes().startswith(before)
        assert kept(journal) == [saved]
        before = path.read_bytes()


def test_moves_are_appended_as_they_come(journal, data_folder):
    whole, before = read(HOST), b""
    for count in range(len(whole.moves) + 1):
        journal.write(saved := replace(whole, moves=whole.moves[:count]))
        (path,) = data_folder.glob("tables/*/*")
        assert path.read_bytes().startswith(before)
        assert kept(journal) == [saved]
        before = path.read_bytes()


@pytest.mark.parametrize("tail", [b"", b"\xa2", b"\xa2K", bytes(3)])
def test_a_torn_last_move_is_left_out(journal, file, tail):
    journal.close()
    file.write_bytes(file.read_bytes().removesuffix(b"\xa2Kc") + tail)
    assert kept(journal) == [replace(read(HOST), moves=read(HOST).moves[:-1])]
    assert journal.problem == ""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda _: b"",
        lambda data: data[:200],
        lambda data: b"\3" + data[1:],
        lambda _: b"hello",
        lambda data: data.replace(b"state", b"stale", 1),
    ],
    ids=["empty", "cut", "newer", "text", "field"],
)
def test_an_unreadable_file_is_named_and_kept(journal, file, spoil):
    journal.close()
    file.write_bytes(spoilt := spoil(file.read_bytes()))
    assert kept(journal) == []
    assert str(file) in journal.problem
    for number in range(TABLES_KEPT + 1):
        journal.write(renamed(read(FOLLOWER), str(number)))
        journal.close()
    assert file.read_bytes() == spoilt


def test_no_damage_makes_reading_raise(journal, file):
    journal.close()
    rng, whole, refused = Random(5), file.read_bytes(), 0
    for _ in range(1500):
        data = bytearray(whole)
        data[rng.randrange(len(data))] = rng.randrange(256)
        file.write_bytes(data)
        refused += not kept(journal)
    assert refused > 300


def test_only_the_latest_tables_are_kept(journal, data_folder):
    for number in range(TABLES_KEPT + 2):
        journal.write(renamed(read(FOLLOWER), str(number)))
        journal.close()
        for path in data_folder.glob("tables/*/*"):  # the clock may be coarse
            os.utime(path, (0, path.stat().st_mtime - 10))
    assert [int(saved.state.id) for saved in kept(journal)] == list(range(TABLES_KEPT + 1, 1, -1))


@pytest.mark.usefixtures("file")
def test_a_room_that_separates_replaces_its_file(journal):
    journal.write(separated := renamed(read(HOST), "other"))
    assert kept(journal) == [separated]


def test_a_full_disk_leaves_no_outdated_copy_and_is_recovered_from(journal, file, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        journal.write(read(FOLLOWER))
    assert "No space left" in journal.problem
    assert list(file.parent.iterdir()) == []
    journal.write(read(HOST))
    assert (kept(journal), journal.problem) == ([read(HOST)], "")
