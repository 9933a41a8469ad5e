from pathlib import Path

import pytest

from engine.catalog import GAMES
from lanplay.client.history.shelf import ArchiveShelf, RecordShelf
from lanplay.client.scenes import Errand, Quit, ReplayScene
from lanplay.store.records import RecordFile, read_rounds
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.kit.theme import Look
from tests.support.past import NOON, archive_of, match
from tests.support.paths import CASES
from tests.support.screen import Screen

HAND = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [25, 50]
min_bet = 50
starting_stacks = [2500, 2500]
players = ["<b>\\u001b[2J\\nAna", "Budi"]
actions = ["d dh p1 AcKd", "d dh p2 7s7h", "p2 cc", "p1 cbr 60"]
"""


@pytest.fixture
def screen():
    archive = archive_of(*match("pokeran", 20), *match("holdem", 2, start=NOON + 3600))
    with Screen(ReplayScene(ArchiveShelf(archive))) as screen:
        yield screen


def test_a_round_runs_forward_and_back_by_key(screen):
    screen.press("down", "down", "enter")
    first = screen.text
    assert "round 20" in first
    screen.press("right", "space", "left")
    assert "step 2 of" in screen.text
    screen.press("end", "p", "home")
    assert screen.text == first
    assert "Pass]" not in first
    screen.press("down")
    assert "round 19" in screen.text
    screen.press("escape")
    assert ("4 of 22" in screen.text, screen.sent) == (True, [])
    screen.press("escape")
    assert screen.sent == [Quit()]


def test_the_mouse_filters_opens_and_steps(screen):
    screen.click(" Pokeran  ")
    assert "1 of 20" in screen.text
    screen.click("#18")
    screen.click("[Right")
    assert "round 18" in screen.text
    assert "step 2 of" in screen.text
    screen.press("escape", "end")
    assert "#1 " in screen.text


def test_an_export_shows_its_path_and_asks_before_replacing(screen, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen.press("a", "1", "c-u", "Night.toml", "enter")
    assert "Saved 20 rounds" in screen.text
    screen.press("enter", "end", "e", "c-u", "Night.toml", "enter")
    assert "exists" in screen.text
    assert len(read_rounds(Path("Night.toml"))) == 20
    screen.press("r")
    assert list(read_rounds(Path("Night.toml"))) == [None]


def test_a_file_is_watched_through_chosen_eyes_up_to_its_fault(tmp_path):
    path = tmp_path / "hand.phh"
    path.write_text(HAND)
    with Screen(ReplayScene(RecordShelf(RecordFile(path)))) as screen:
        assert "as a spectator" in screen.text
        assert "♠" not in screen.text
        screen.press("v")
        assert "♣" in screen.text
        assert "♠" not in screen.text
        screen.press("v", "end")
        assert "as Budi sees it" in screen.text
        assert "♠" in screen.text
        assert "Action 4 of the record is illegal." in screen.text


def test_rounds_that_end_meanwhile_do_not_move_the_list():
    *earlier, latest = match("holdem", 30)
    archive = archive_of(*earlier)
    with Screen(ReplayScene(ArchiveShelf(archive))) as screen:
        archive.keep(latest)
        archive.close()
        screen.press("end", "enter")
        screen.find("hand 1 ")


def test_with_no_archive_there_is_nothing_to_open():
    with Screen(ReplayScene(ArchiveShelf(None))) as screen:
        screen.press("enter", "e", "a", "end", "tab")
        screen.find("Rounds that you play")
        screen.press("escape")
        assert screen.sent == [Quit()]


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_the_awkward_cases_can_be_drawn(game):
    shelf, sent = RecordShelf(RecordFile(CASES / (game + GAMES[game].suffixes[1]))), []
    display = Display(ReplayScene(shelf), sent.append, print, Look(ascii=True))
    display.resize(80, 24)
    display.key("enter")
    for entry in shelf.listed(None):
        steps = len(entry.replay().frames)
        display.key("v")
        for step in range(1, steps + 1):
            drawn = "".join(display.canvas.lines())
            assert drawn.isascii()
            assert f"step {step} of {steps}" in drawn
            display.key("right")
        display.key("down")
    assert all(isinstance(effect, Errand) for effect in sent)
