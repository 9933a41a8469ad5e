"""Windows and Linux at one table. .ci/wine runs this on Linux, with Wine's variables set."""

import subprocess

import pytest

from tests.support.lan import open_lan
from tests.support.seat import play_until

NAMES = {"windows": "Đức", "linux": "Sari 牌"}


@pytest.fixture
def laptops(tmp_path):
    with open_lan(tmp_path) as lan:
        windows, linux, third = lan.laptops(3)
        # The shell takes Linux's Python, which comes next, as its $0.
        windows.prefix += "sh", "-c", 'exec wine "$WINDOWS_PYTHON" "$@"'
        yield {"windows": windows, "linux": linux, "third": third}
        subprocess.run(["wineserver", "--kill"])  # the next test has other namespaces
        subprocess.run(["wineserver", "--wait"], timeout=60)


@pytest.mark.parametrize(
    ("host", "joiner", "game"), [("windows", "linux", "pokeran"), ("linux", "windows", "holdem")]
)
def test_one_finds_the_others_room_and_takes_over_its_round(laptops, host, joiner, game):
    asking = laptops["windows"].python("-c", "import json, sys; print(json.dumps(sys.platform))")
    assert asking.read() == "win32"

    table = "--room", "Friday", "--seats", 4, "--start-at", 3, "--bots", "easy", "--rounds", 2
    first = laptops[host].lanplay(
        "host", game, "--name", NAMES[host], "--code", 4821, "--pace", 0, "--clock", 0, *table
    )
    first.expect("room")
    second = laptops[joiner].lanplay("join", "Friday", "--name", NAMES[joiner], "--code", 4821)
    assert second.expect("room")["host"] == NAMES[host]
    third = laptops["third"].lanplay("join", "Friday", "--name", "Citra", "--code", 4821)
    seats = first, second, third

    play_until(lambda: third.turn, *seats)
    before = third.last("view"), third.turn
    laptops[host].unplug()
    assert third.expect("room")["host"] == NAMES[joiner]
    assert (third.expect("view"), third.expect("turn")) == before
    laptops[host].plug_in()

    play_until(lambda: all(seat.last("end") for seat in seats), *seats)
    assert [(seat.finish(), seat.stderr) for seat in seats] == [(0, "")] * 3
    assert [result["round"] for result in first.seen("result")] == [1, 2]
    assert first.seen("result") == second.seen("result") == third.seen("result")
    assert [audit["verdict"] for audit in third.seen("audit")] == ["verified"] * 2
