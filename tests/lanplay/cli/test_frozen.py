"""The download's entry point and notices. scripts/try_download.py tries a real build."""

import io
import pickle
import subprocess
import sys
from functools import partial

import pytest

from lanplay.cli import frozen
from lanplay.net.subprocesses import HOME, module_command
from scripts import build_download


class Keyboard(io.StringIO):
    def isatty(self):
        return True


def test_it_stands_in_for_python_in_a_second_process():
    python, *arguments = module_command("lanplay.net.bot_process")
    done = subprocess.run(
        [python, "-m", "lanplay.cli.frozen", *arguments],
        input=pickle.dumps(partial(str.lower, "HERE")),
        capture_output=True,
        cwd=HOME,
        check=True,
    )
    assert pickle.loads(done.stdout) == "here"


@pytest.mark.parametrize(
    ("arguments", "stdin", "main", "status", "waits"),
    [
        ([], Keyboard, lambda: 2, 2, True),
        ([], Keyboard, lambda: 1 / 0, 1, True),
        ([], Keyboard, lambda: 0, 0, False),
        ([], io.StringIO, lambda: 2, 2, False),
        (["rooms"], Keyboard, lambda: 2, 2, False),
    ],
)
def test_only_an_error_after_a_double_click_holds_the_window(
    arguments, stdin, main, status, waits, monkeypatch, capsys
):
    monkeypatch.setattr(sys, "argv", ["lanplay", *arguments])
    monkeypatch.setattr(sys, "stdin", stdin())
    monkeypatch.setattr(frozen, "main", main)
    assert frozen.start() == status
    assert ("Press Enter" in capsys.readouterr().out) == waits


def test_notices_cover_a_library_and_those_it_brings():
    libraries = build_download.needed(["zeroconf", "absent; python_version < '3'"])
    assert list(libraries) == ["ifaddr", "zeroconf"]
    assert "LESSER GENERAL PUBLIC LICENSE" in build_download.notice(libraries["zeroconf"])


def test_modules_that_are_imported_by_name_are_carried():
    wanted = {"lanplay.cli.home", "lanplay.guests.ssh.server", "engine.holdem"}
    assert wanted <= set(build_download.own_modules())
