from contextlib import closing

import pytest

from lanplay.store.archive import Archive
from lanplay.store.identity import load_identity
from lanplay.client import scenes as s
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.room.teacher import GuidedRoom
from lanplay.ui.terminal.home.home import Home
from lanplay.ui.leaderboard import Leaderboard
from lanplay.ui.missions import mission_line
from lanplay.ui.replay import History, ReplayPage
from lanplay.ui.terminal.room.room import Room
from lanplay.ui.terminal.kit.theme import Look
from tests.support.scenes import room_scene


@pytest.fixture
def archive():
    with closing(Archive(load_identity("Sari"))) as archive:
        yield archive


def display_of(scene):
    display = Display(scene, [].append, lambda: None, Look())
    display.draw(80, 24)
    return display


def test_each_scene_has_its_page_for_as_long_as_it_lasts(archive):
    display = display_of(s.HomeScene("Sari", asking_name=True))
    for scene, kind in [
        (s.HomeScene("Sari"), Home),
        (room_scene("playing", guided=True), GuidedRoom),
        (room_scene("playing"), Room),
        (s.ReplayScene(archive=archive), ReplayPage),
    ]:
        display.show(scene)
        page = display.page
        display.show(scene)
        assert display.draw(80, 24)
        assert type(page) is kind and display.page is page


@pytest.mark.parametrize(("key", "kind"), [("=", Leaderboard), ("l", History)])
def test_home_opens_what_is_remembered(archive, key, kind):
    display = display_of(s.HomeScene("Sari", archive=archive))
    assert mission_line(archive)[:40] in "".join(display.canvas.lines())
    display.key(key)
    assert display.draw(80, 24)
    assert isinstance(display.page.dialog, kind)
    display.key("escape")
    assert display.page.dialog is None
