"""Where breaks, chat and a change of game meet."""

import pytest
from msgspec.structs import asdict, replace

from protocol.messages import Deal, SetPresence
from tests.support.scenes import PLAYERS, SETTINGS, room_scene
from tests.support.screen import Screen


def with_room(scene, **changes):
    room = replace(scene.seen.room, **changes)
    return room_scene(seen={**asdict(scene.seen), "room": room})


def on_a_break(phase, **changes):
    seats = (replace(PLAYERS[0], presence="bot_plays"), *PLAYERS[1:])
    return with_room(room_scene(phase), seats=seats, **changes)


@pytest.mark.parametrize("phase", ["lobby", "playing", "between"])
def test_one_key_ends_a_break(phase):
    with Screen(on_a_break(phase)) as screen:
        screen.find("come back (z)")
        screen.press("z")
        assert screen.sent == [SetPresence("here")]


def test_a_bots_turn_does_not_call_me_back():
    with Screen(room_scene()) as screen:
        screen.show(on_a_break("playing"))
        screen.find("Budi to move")
        assert "YOUR TURN" not in screen.text
        assert "\a" not in screen.written


def test_a_break_does_not_hide_a_change_of_game():
    with Screen(on_a_break("playing", next_settings=replace(SETTINGS, game="holdem"))) as screen:
        screen.find("After this round the room plays Hold'em.")
        screen.press("u")
        screen.find("z  Come back")
        screen.find("Keep playing Pokeran")


def test_open_chat_says_how_to_take_my_turn():
    with Screen(room_scene("playing", seen={"to_act": 1})) as screen:
        screen.press("/")
        assert "Your turn" not in screen.text
        screen.show(room_scene("playing"))
        screen.find("Your turn: press Esc to play")


@pytest.mark.parametrize("me", ["budi", "watcher"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_undealt_table_shows_who_is_there(me, seats):
    scene = room_scene("between", me=me, seen={"view": None, "round": 0})
    with Screen(with_room(scene, seats=PLAYERS[:seats])) as screen:
        screen.find("Sari")
        screen.find("Shed your cards first")
        assert "Next round" not in screen.text
        if me == "budi":
            screen.click("Start the game")
            assert screen.sent == [Deal()]
