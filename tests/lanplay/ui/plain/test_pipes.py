"""The installed command, as a listener uses it."""

import json
import os
import re
import signal
import subprocess
import sys
import sysconfig
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.paths import FIXTURES
from tests.support.seat import PATIENCE_SECONDS, Process

LANPLAY = Path(sysconfig.get_path("scripts"), "lanplay")
KEPT = FIXTURES / "notes-v1.toml"
QUICK = "--pace", "0", "--bots", "easy"


class Listener(Process):
    def __init__(self, *arguments):
        super().__init__("-m", "lanplay", *arguments, "--plain")

    def _read_stdout(self):
        for text in self.process.stdout:
            self._unread.put(json.dumps(text.removesuffix("\n")))
        self._unread.put(None)

    def hears(self, pattern):
        return re.search(pattern, self.until(lambda line: re.search(pattern, line)))

    def asks(self, typed, pattern):
        self.send(typed)
        return self.hears(pattern)

    def follows_hints(self, until):
        while not re.search(until, cue := self.hears(f"^Your turn|Type deal|{until}")[0]):
            if cue == "Type deal":
                self.send("deal")
                continue
            self.send(self.hinted())

    def hinted(self):
        """The move, typed as it was read out."""
        return self.asks("hint", r"^Hint: (.+?)( \(.+\))? - ")[1]


def piped(text, *arguments):
    command = [LANPLAY, *arguments, "--plain", "--name", "Ana"]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
    )


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_a_whole_match(game):
    with Listener("play", game, *QUICK, "--rounds", "2", "--name", "Ana") as ana:
        ana.follows_hints(until="Type rematch")
        ana.send("leave")
        assert (ana.finish(), ana.stderr) == (0, "")
    assert all(line.isascii() and line.isprintable() for line in ana.lines)
    assert len([line for line in ana.lines if re.match(r"(Round|Hand) \d:", line)]) == 2
    assert not [line for line in ana.lines if line.startswith("Not played")]


def test_moves_piped_ahead_are_never_played():
    done = piped("fold\r\n" * 3_000, "play", "holdem", *QUICK, "--seats", "2")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Not played" in done.stdout
    assert "You fold" not in done.stdout


def test_commands_can_be_piped_from_home_and_need_no_prompt_toolkit(monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    done = piped("\ufeffPLAY Hold'em\nwho\nlanguage id\nquit\nhelp\n")
    assert done.returncode == 0
    assert "Seats: 1, Ana (you)" in done.stdout
    assert "1 Ana: you." in done.stdout
    assert "Bahasa Indonesia" in done.stdout
    assert "lanplay.ui.plain" in done.stderr
    assert "prompt_toolkit" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_cleanly(number):
    with Listener("play", "pokeran", *QUICK, "--name", "Ana") as ana:
        ana.hears("^Your turn")
        ana.process.send_signal(number)
        assert (ana.finish(), ana.stderr, ana.lines[-1]) == (0, "", "Goodbye.")


def test_a_newcomer_joins_with_a_code_and_the_host_runs_the_room():
    hosting = "host", "pokeran", "--port", "0", "--code", "4821", "--name", "Ana"
    with Listener() as budi, ExitStack() as stack:
        budi.hears("What is your name")
        budi.asks("Budi", "^Hello, Budi")
        ana = stack.enter_context(Listener(*hosting))
        address = ana.hears(r"lanplay join (\S+)")[1]
        budi.asks(f"join {address}", "Type the room's code")
        budi.asks("1111", "wrong code")
        budi.asks("4821", "Waiting for Ana")
        budi.asks("pause", "not open to you")
        budi.send("say hi\x1b[2J\rYour turn.")
        ana.hears(r'^Chat from Budi: "hi\[2J Your turn\."$')
        ana.asks("game holdem", "^Hold'em")
        ana.asks("set big blind 100", "settings have changed")
        budi.hears("settings have changed")
        budi.asks("settings", "^Small blind: 50")
        ana.asks("arrange budi ana bot", r"^Seats: 1, Budi; 2, Ana \(you\); 3, \w+ \(bot\)\.")
        ana.asks("remove ana", "cannot be removed")
        ana.asks("remove ana", "cannot be removed")
        ana.asks("lock", "is locked")
        ana.send("remove bu")
        budi.hears("The host removed you")
        for each in (ana, budi):
            each.process.stdin.close()
            assert (each.finish(), each.stderr) == (0, "")


def test_a_line_over_the_limit_is_refused_whole():
    done = piped("quit" + " " * 5_000 + "x\nrooms\n")
    assert "longer than 1,000 characters" in done.stdout
    assert "No room is nearby" in done.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_replay_is_listed_for_a_script_and_told_at_a_terminal():
    import pty

    command = [sys.executable, "-m", "lanplay", "replay", KEPT, "--plain", "--name", "Ana"]
    listed = subprocess.run(command, input="", capture_output=True, text=True, check=True)
    assert "Won by Sari  (Ana -25, Sari +25)" in listed.stdout
    ours, theirs = pty.openpty()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs) as process:
        os.write(ours, b"watch 1\nall\nquit\n")
        assert process.wait(PATIENCE_SECONDS) == 0
    told = os.read(ours, 10_000).decode()
    os.close(ours), os.close(theirs)
    assert "That is the end of this round" in told
