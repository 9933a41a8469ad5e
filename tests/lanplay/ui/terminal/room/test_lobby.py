from msgspec.structs import replace

from engine.game import Refusal
from lanplay.client.scenes import Invite
from protocol.messages import Configure, Deal, Refused
from protocol.settings import checked
from tests.support.scenes import SETTINGS, nearby_player, room_scene
from tests.support.screen import Screen


def test_the_lobby_shows_the_way_in():
    with Screen(room_scene(addresses=("10.77.0.1",))) as screen:
        for text in ("Room code 482193", "█ █ █▀█ ▀▀█", "lanplay join 10.77.0.1", "小麦"):
            screen.find(text)
        assert "bot, seat is free" in screen.lines[screen.find("Kancil")[1]]


def test_the_host_changes_settings_and_starts():
    with Screen(room_scene()) as screen:
        screen.click("Decks")
        screen.press("up", "right", "right")
        assert screen.sent[-1] == Configure(
            checked(replace(SETTINGS, seats=6, options={"decks": 2}))
        )
        screen.click("‹ two")
        assert screen.sent[-1] == Configure(
            checked(replace(SETTINGS, seats=4, options={"decks": 1}))
        )
        screen.press("t", "c-u", "Kopi", "enter")
        assert screen.sent[-1].settings.title == "Kopi"
        screen.click("Start the game")
        assert screen.sent[-1] == Deal()


def test_a_refused_change_is_undone_and_explained():
    with Screen(room_scene()) as screen:
        screen.press("down", "left", "left")
        screen.find("3 people are seated, too many for Pokeran with 2 seats.")
        screen.press("up")
        screen.find("‹ 3 ›")
        refused = Refused(Refusal("too_many_people", {"people": 4}))
        screen.show(room_scene(seen={"refused": refused}))
        screen.find("‹ 4 ›")
        screen.find("4 people are seated")


def test_everyone_nearby_can_be_invited():
    nearby = tuple(nearby_player(f"Friend{letter}") for letter in "ABCDEFG")
    with Screen(room_scene(nearby=nearby, invited={"friendb": "declined"})) as screen:
        assert "declined" in screen.lines[screen.find("FriendB")[1]]
        screen.press("1", "m")
        screen.click("FriendG")
        assert screen.sent == [Invite(nearby[0]), Invite(nearby[6])]


def test_others_can_only_read():
    with Screen(room_scene(me="sari")) as screen:
        screen.find("Waiting for Budi")
        screen.press("right", "enter", "t", ",")
        screen.click("Decks")
        assert "‹" not in screen.text
        assert screen.sent == []


def test_g_changes_the_game():
    with Screen(room_scene()) as screen:
        screen.press("g")
        assert [(sent.settings.game, sent.settings.guests) for sent in screen.sent] == [
            ("holdem", False)
        ]
