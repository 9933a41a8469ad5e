import subprocess
import sys

import pytest
from msgspec.structs import replace

from lanplay.client import scenes as s
from lanplay.client.room import room as client_room
from lanplay.ui.terminal.dialogs.panel import PanelView
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.pokeran.table import PokeranTable
from protocol.messages import Leave
from tests.support.archive import ANA, archive_of, played
from tests.support.scenes import SETTINGS, room_scene
from tests.support.screen import Screen

FAULT = "This screen hit a fault"


def display_of(scene):
    sent = []
    display = Display(scene, sent.append, lambda: None, Look())
    display.resize(80, 24)
    return display, sent


def text(display):
    return "\n".join(display.canvas.lines())


def break_down(*_arguments):
    raise ZeroDivisionError


@pytest.mark.parametrize(("key", "title"), [("=", "Leaderboard"), ("l", "HISTORY")])
def test_home_opens_what_is_remembered(key, title):
    with Screen(s.HomeScene("Ana", archive=archive_of(ANA, played()))) as screen:
        screen.find("today's missions")
        screen.press(key)
        screen.find(title)
        screen.press("escape")
        assert title not in screen.text


@pytest.mark.parametrize("keys", ["?", "=", "l", "u", ",", "uo", "us", "z", "ur", ["c-c"]])
def test_my_turn_and_my_clock_show_whatever_is_open(keys):
    scene = room_scene("playing", settings=replace(SETTINGS, clock=30), archive=archive_of(ANA))
    with Screen(scene) as screen:
        screen.show(replace(scene, seen=replace(scene.seen, deadline=screen.now() + 30)))
        screen.press(*keys)
        screen.wait(10)
        x, y = screen.find("YOUR TURN") if keys == "ur" else (2, 23)
        assert "YOUR TURN" in screen.lines[y] and "█░" in screen.lines[y]
        assert screen.pyte.buffer[y][x].bold


@pytest.mark.parametrize(
    ("owner", "method", "keys"),
    [
        (PokeranTable, "draw", "3"),
        (PokeranTable, "key", "3"),
        (PokeranTable, "update", "3"),
        (PanelView, "draw", "?"),
        (PanelView, "update", "?"),
        (client_room, "page", "3"),
    ],
)
def test_a_fault_is_told_in_a_line_and_the_screen_carries_on(monkeypatch, owner, method, keys):
    display, sent = display_of(room_scene("playing"))
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, break_down)
        display.receive(keys)
        assert FAULT in text(display)
        assert "ZeroDivisionError" in sent[0].traceback
        display.key("c-c")
        display.key("c-c")
        assert [effect for effect in sent if not isinstance(effect, s.Mishap)] == [Leave()]
    display.key("escape")
    display.key("u")
    assert "Leave the room" in text(display) and FAULT not in text(display)


def test_one_can_quit_even_if_the_room_cannot_be_left(monkeypatch):
    display, sent = display_of(room_scene("playing"))
    monkeypatch.setattr(client_room, "offers", break_down)
    display.key("c-c")
    assert s.Quit() not in sent
    display.key("c-c")
    assert sent[-1] == s.Quit()


def test_drawing_changes_nothing():
    display, sent = display_of(room_scene("playing"))
    display.receive("?")
    display.key("end")
    before, model = text(display), display.viewer.model
    display.resize(120, 60)
    display.resize(80, 24)
    assert (text(display), sent) == (before, []) and display.viewer.model is model


def test_the_home_screen_is_painted_without_loading_any_other():
    script = """
import sys
from lanplay.client.scenes import HomeScene
from lanplay.ui.terminal.screen import Look
from lanplay.ui.terminal.display import Display
Display(HomeScene("Sari"), print, print, Look()).resize(80, 24)
print(*sys.modules)
"""
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    others = ("room", "replay", "pokeran", "holdem", "dialogs.panel")
    assert "lanplay.ui.terminal.home.home" in loaded
    assert not {f"lanplay.ui.terminal.{name}" for name in others} & set(loaded)
