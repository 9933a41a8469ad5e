import pytest
from prompt_toolkit.output import ColorDepth

from lanplay.client import scenes as s
from lanplay.i18n import _
from lanplay.store.preferences import Preferences
from lanplay.ui.terminal.kit.theme import Look
from tests.support.language import pretend_indonesian
from tests.support.scenes import room_scene
from tests.support.screen import Screen


def home(**chosen):
    return s.HomeScene("Sari", preferences=Preferences(**chosen))


def colour_of(screen, text):
    x, y = screen.find(text)
    return screen.pyte.buffer[y][x].fg


def test_each_change_is_sent_on_top_of_the_last():
    with Screen(home()) as screen:
        screen.click("preferences")
        screen.press("left", "down", "enter")
        for label in ("ASCII", "Colour", "Light", "Mouse", "Bell", "Sort", "Auto-pass"):
            screen.click(label)
        screen.click("Done")
        assert "Auto-pass" not in screen.text
        assert screen.sent[0] == s.SetPreferences(Preferences(language="id"))
        everything = Preferences("id", False, True, False, True, False, False, "suit", True)
        assert screen.sent[-1] == s.SetPreferences(everything)


def test_a_language_changes_one_whole_screen_at_once(monkeypatch):
    pretend_indonesian(monkeypatch, {"Done": "Selesai", "quit": "keluar"})
    with Screen(home()) as mine, Screen(home()) as theirs:
        mine.press("p")
        mine.show(home(language="id"))
        mine.press("down")
        mine.find("Selesai")
        mine.resize(100, 30)
        mine.find("keluar")
        theirs.press("down")
        theirs.find("quit")
        assert _("quit") == "quit"


def test_the_sample_follows_the_look():
    with Screen(home()) as screen:
        screen.press("p")
        x, y = screen.find("│J")
        blue = screen.pyte.buffer[y][x + 1].fg
        screen.show(home(four_colours=False))
        assert screen.pyte.buffer[y][x + 1].fg != blue
        screen.show(home(ascii=True))
        assert screen.text.isascii()


def test_no_color_holds_until_the_player_chooses_colour():
    with Screen(home(), look=Look.detect({"NO_COLOR": "1"}, "utf-8")) as screen:
        screen.output.default_color_depth = ColorDepth.MONOCHROME
        assert colour_of(screen, "lanplay") == "default"
        screen.show(home(colour=True))
        assert colour_of(screen, "lanplay") != "default"
        screen.show(home())
        assert colour_of(screen, "lanplay") == "default"


@pytest.mark.parametrize(("mouse", "sequence"), [(True, "\x1b[?1000h"), (False, "\x1b[?1000l")])
def test_the_mouse_is_captured_and_let_go(mouse, sequence):
    with Screen(home(mouse=not mouse)) as screen:
        screen.written = ""
        screen.show(home(mouse=mouse))
        assert sequence in screen.written


@pytest.mark.parametrize("bell", [True, False])
def test_the_bell_can_be_silenced(bell):
    with Screen(home()) as screen:
        screen.show(room_scene("playing", preferences=Preferences(bell=bell)))
        assert ("\a" in screen.written) == bell
