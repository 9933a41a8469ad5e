"""What differs on Windows and macOS. All that can run anywhere does."""

import shutil
import signal
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest
import trio

from lanplay.arena.own_bot import OwnBot
from lanplay.errors import BadUsage
from lanplay.store import database, folder, records
from lanplay.store.journal import Journal, read
from lanplay.ui import signals
from protocol.text import NAME_CHARS, clean
from tests.support.paths import FIXTURES, ROOT

HOST, FOLLOWER = (FIXTURES / f"journal-v1-{part}.table" for part in ("host", "follower"))


def lanplay(*args, typed=""):
    command = [sys.executable, "-m", "lanplay", *map(str, args)]
    return subprocess.run(command, input=typed.encode(), capture_output=True, cwd=ROOT, timeout=60)


def test_a_pipe_carries_any_name():
    done = lanplay("play", "pokeran", "--plain", "--name", "Đức 牌", typed="seats\n")
    assert "Đức 牌" in done.stdout.decode()
    assert "牌.phh" in lanplay("verify", "牌.phh").stderr.decode()


def test_verify_expands_wildcards_but_not_brackets(tmp_path):
    for name in "[1]a.toml", "[1]b.toml", "1c.toml":
        shutil.copy(FIXTURES / "notes-v1.toml", tmp_path / name)
    done = lanplay("verify", tmp_path / "[1]*.toml")
    assert [name in done.stdout for name in (b"]a.toml", b"]b.toml", b"1c.toml")] == [1, 1, 0]
    nothing = lanplay("verify", tmp_path / "*.phh")
    assert (nothing.returncode, b"*.phh" in nothing.stderr) == (2, True)


def test_a_table_that_a_scanner_has_open_is_saved_and_left(data_folder):
    journal, later = Journal("ab" * 32), read(FOLLOWER)
    journal.write(read(HOST))
    (path,) = data_folder.glob("tables/*/*")
    with path.open("rb"):
        journal.write(later)
        assert ([table.saved for table in journal.tables()], journal.problem) == ([later], "")
        journal.forget(later.state.id)
        assert (journal.tables(), journal.problem) == ([], "")
    journal.tables()
    assert list(path.parent.iterdir()) == []


def test_an_export_replaces_a_file_that_a_scanner_has_open(tmp_path):
    (path := tmp_path / "hands.phhs").write_bytes(b"the old hands")
    with path.open("rb"), records.new_file(path, overwrite=True) as file:
        file.write(b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has console events")
async def test_closing_the_window_asks_the_program_to_leave_and_waits_for_it(monkeypatch):
    left = threading.Event()
    monkeypatch.setattr(signals, "time", SimpleNamespace(sleep=lambda _seconds: left.wait()))
    system = threading.Thread(target=signals.on_console_event, args=[2], daemon=True)
    with trio.fail_after(30), signals.open_signals() as received:
        system.start()
        assert await anext(received) == signal.SIGBREAK
    assert system.is_alive()
    left.set()
    assert not signals.on_console_event(0)  # Ctrl-C is left to Python


def test_macos_is_asked_to_flush_the_drive(tmp_path, monkeypatch):
    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _file, command: asked.append(command))
    monkeypatch.setattr(folder, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    folder.create_once(tmp_path / "key", "secret")
    assert asked == [51]
    with database.writing(tmp_path / "history", check=False) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("blank", "\u3164\u2800\u115f\u1160\uffa0\u034f\U000e0100\U000e0fff")
def test_a_name_of_blanks_is_no_name(blank):
    assert clean(blank * 3, NAME_CHARS) == ""
    assert clean(f"{blank}Sari", NAME_CHARS) == "Sari"


def test_a_bot_saved_as_utf_16_is_told_so_and_a_byte_order_mark_is_fine(tmp_path):
    path, source = tmp_path / "bot.py", "def act(turn):\r\n    return 'pass'\r\n"
    path.write_bytes(source.encode("utf-16"))
    with pytest.raises(BadUsage, match="saved as UTF-16"):
        OwnBot(path)
    path.write_bytes(source.encode("utf-8-sig"))
    assert OwnBot(path).act("pokeran", None, None) == "pass"
