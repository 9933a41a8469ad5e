from pathlib import Path

import pytest

from lanplay.cli.options import settings_from
from lanplay.cli.parser import build_parser
from lanplay.client.scenes import ChangeSetup, RoomScene
from lanplay.errors import Failure
from lanplay.session.plans import host_plan
from lanplay.store.folder import data_folder
from lanplay.store.setups import change_setup, read_setups
from protocol.settings import default_settings, game_options
from tests.support.listener import Listener
from tests.support.room import Party
from tests.support.screen import Screen
from tests.support.viewer import Seated

SAVED = (Path(__file__).parents[1] / "fixtures" / "setups-v1.json").read_bytes()


def on_disk(content=SAVED):
    data_folder().mkdir(parents=True, exist_ok=True)
    (path := data_folder() / "setups.json").write_bytes(content)
    return path


def from_flags(*flags):
    args = build_parser().parse_args(["host", "holdem", *flags])
    return settings_from(args, host_plan("holdem").settings)


def test_flags_override_a_setup():
    on_disk()
    settings = from_flags("--setup", " friday  CAFÉ", "--seats", "5", "--set", "stack=900")
    options = game_options(settings)
    assert (settings.seats, settings.clock, settings.audit) == (5, 45, False)
    assert (options.stack, options.big_blind) == (900, 30)
    with pytest.raises(Failure, match="This game has: Friday Café"):
        from_flags("--setup", "Monday")


def test_a_setup_is_replaced_and_deleted_by_name():
    on_disk()
    change_setup("pokeran", "Friday Café", default_settings("pokeran"))
    change_setup("holdem", "FRIDAY café", default_settings("holdem"))
    assert [each.settings.seats for each in read_setups()] == [4, default_settings("holdem").seats]
    change_setup("holdem", "friday café", None)
    assert [each.settings.game for each in read_setups()] == ["pokeran"]


@pytest.mark.parametrize(
    ("content", "word"),
    [
        (SAVED[:-9], "damaged"),
        (b"\xff", "damaged"),
        (b'{"version": 2}', "newer"),
        (SAVED.replace(b'"stack"', b'"stak"'), "stak"),
    ],
)
def test_an_unreadable_file_is_kept(content, word):
    path = on_disk(content)
    with pytest.raises(Failure, match=word):
        change_setup("holdem", "New", default_settings("holdem"))
    assert path.read_bytes() == content


def test_setups_show_once_one_exists_and_only_to_the_host():
    def rows(viewer):
        return [row.id for row in viewer.look().lobby.settings if "setup" in row.id]

    party = Party("holdem", title="Kopi")
    assert rows(Seated(party.host, setups=())) == ["save_setup"]
    on_disk()
    assert rows(Seated(party.join("budi"), setups=read_setups())) == []
    host = Seated(party.host, setups=read_setups())
    host.use("set:setup", "friday café")
    assert (party.room.state.settings.seats, party.room.state.settings.title) == (7, "Kopi")
    assert rows(host) == ["set:setup", "save_setup", "delete_setup"]
    host.use("save_setup", "friday café")
    assert host.model.question.title == "Replace this set-up?"


def test_plain_lines_save_use_and_delete():
    on_disk()
    listener = Listener(RoomScene(Party("holdem").host.seen, setups=read_setups()))
    listener.types("set setup friday")
    assert listener.sent[-1].settings.seats == 7
    listener.types("save setup Week 2")
    assert listener.sent[-1].name == "Week 2"
    listener.types("delete setup friday")
    assert listener.sent[-1] == ChangeSetup("holdem", "Friday Café", None)


@pytest.mark.parametrize("panel", [False, True])
def test_a_number_and_a_name_are_typed_in_the_terminal(panel):
    with Screen(RoomScene(Party("holdem").host.seen, setups=())) as screen:
        screen.press(*[","] * panel)
        screen.press("down", "down")
        screen.type("7,50")
        screen.press("0", "enter")
        screen.find("‹ 7,500 ›")
        screen.press("up", "up", "up", " ", *"Sat 2u", "enter")
        saved = screen.sent[-1]
        assert (saved.name, game_options(saved.settings).stack) == ("Sat 2u", 7500)
