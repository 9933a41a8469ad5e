"""Whatever the surroundings, a command ends in an exit status and no traceback."""

import errno
import getpass
import json
import os
import subprocess
import sys

import pytest

from lanplay.cli import main

LANPLAY = [sys.executable, "-m", "lanplay"]


@pytest.mark.parametrize(("argv", "status"), [(["--help"], 0), (["play", "chess"], 2)])
def test_help_and_wrong_usage_return_their_status(argv, status):
    assert main(argv) == status


def test_rooms_refuses_an_interface_that_is_no_address(capsys, monkeypatch):
    monkeypatch.delattr("lanplay.cli.rooms.open_discovery")  # it must not get that far
    assert main(["rooms", "--interface", "wifi"]) == 2
    assert "not an address of this computer" in capsys.readouterr().err


@pytest.mark.parametrize("error", [OSError, KeyError, ImportError])  # by system and version
def test_an_account_needs_no_login_name(capsys, monkeypatch, error):
    def getuser():
        raise error

    monkeypatch.setattr(getpass, "getuser", getuser)
    assert main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["name"] == "?"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_output_to_a_full_disk():
    with open("/dev/full", "w") as full:
        done = subprocess.run([*LANPLAY, "rules", "holdem"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.decode().strip()) == (1, os.strerror(errno.ENOSPC))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
def test_a_seat_with_standard_input_closed():
    command = [*LANPLAY, "play", "pokeran", "--json", "--pace", "0"]
    done = subprocess.run(["sh", "-c", '"$@" <&-', "sh", *command], capture_output=True)
    assert (done.returncode, json.loads(done.stdout.splitlines()[-1])["type"]) == (0, "end")
