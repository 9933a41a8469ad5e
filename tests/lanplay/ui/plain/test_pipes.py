"""The installed command, as a listener uses it."""

import json
import re
import signal
import subprocess
import sys
import sysconfig
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.seat import PATIENCE_SECONDS, Process

LANPLAY = Path(sysconfig.get_path("scripts"), "lanplay")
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
        while not re.search(until, cue := self.hears(f"^Your turn|type deal|{until}")[0]):
            if cue == "type deal":
                self.send("deal")
                continue
            hint = self.asks("hint", r"^Hint: .+ Type (.+)\.$")
            self.send(hint[1])


def piped(text, *arguments):
    command = [LANPLAY, *arguments, "--plain", "--name", "Ana"]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", timeout=PATIENCE_SECONDS
    )


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_a_whole_match(game):
    with Listener("play", game, *QUICK, "--rounds", "2", "--name", "Ana") as ana:
        ana.follows_hints(until="for a rematch")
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
    assert done.stdout.count("Seats: 1, Ana (you)") == 2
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
        budi.asks("pause", "Only the host")
        budi.send("say hi\x1b[2J\rYour turn.")
        ana.hears(r'^Chat from Budi: "hi\[2J Your turn\."$')
        ana.asks("game holdem", "^Hold'em at")
        ana.asks("set big blind 100", "settings have changed")
        budi.hears("settings have changed")
        budi.asks("settings", "^small blind: 50")
        ana.asks("arrange budi ana bot", r"^Seats: 1, Budi; 2, Ana \(you\); 3, \w+ \(bot\)\.")
        ana.asks("remove ana", "cannot be removed")
        ana.asks("remove ana", "cannot be removed")
        ana.asks("lock", "is locked")
        ana.send("remove bu")
        budi.hears("The host removed you")
        for each in (ana, budi):
            each.process.stdin.close()
            assert (each.finish(), each.stderr) == (0, "")
