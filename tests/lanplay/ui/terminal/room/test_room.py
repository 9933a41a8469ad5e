import time

import pytest
from msgspec.structs import replace

from engine.game import Refusal
from lanplay.client.scenes import HomeScene
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Configure, Deal, Leave, Notice, Refused, SetPresence
from protocol.settings import checked
from tests.support.scenes import SETTINGS, room_scene
from tests.support.screen import Screen


def test_leaving_asks_first():
    with Screen(room_scene("playing")) as screen:
        screen.press("c-c")
        screen.find("the room closes for everyone")
        screen.press("escape")
        assert screen.sent == []
        screen.press("c-c", "y", "?", "c-c", "c-c")
        assert screen.sent == [Leave(), Leave()]


def test_the_bell_rings_once_a_turn():
    with Screen(room_scene("playing", me="sari")) as screen:
        assert screen.written.count("\a") == 0
        for turn in (2, 2, 6):
            screen.show(room_scene("playing", me="sari", seen={"to_act": 1, "turn": turn}))
        assert screen.written.count("\a") == 2


def test_the_bell_rings_for_the_same_turn_of_another_room():
    with Screen(HomeScene("Sari")) as screen:
        for _room in range(2):
            screen.show(room_scene("playing", me="sari", seen={"to_act": 1, "turn": 2}))
            screen.show(HomeScene("Sari"))
        assert screen.written.count("\a") == 2


def test_the_clock_runs_down_by_itself():
    with Screen(room_scene("playing")) as screen:
        clock = replace(SETTINGS, clock=30)
        screen.show(
            room_scene("playing", settings=clock, seen={"deadline": time.monotonic() + 0.3})
        )
        assert screen.wait_for("░░░░░░░░░░ 0s")[1] == screen.find("YOUR TURN")[1]


def test_help_has_pages_and_the_log_scrolls():
    log = tuple(Notice("joined", f"Friend{number}") for number in range(40))
    with Screen(room_scene("playing", seen={"log": log})) as screen:
        screen.press("?", "left")
        screen.find("Redraw the screen")
        screen.press("?", "l")
        screen.find("Friend39 joined.")
        screen.press("home", "wheel-down")
        screen.find("Friend3 joined.")
        assert "Friend2 joined." not in screen.text


def test_a_wide_terminal_has_standings_beside_the_table():
    with Screen(room_scene("playing", scores=(3, 9, 3, -15))) as screen:
        assert "Leaderboard" not in screen.text
        screen.resize(120, 40)
        x, y = screen.find("Leaderboard")
        assert x > 80
        places = [line.split("│")[-2].split() for line in screen.lines[y + 1 : y + 5]]
        assert places == [
            ["1", "Sari", "+9"],
            ["▸", "2", "Budi", "+3"],
            ["2", "小麦", "+3"],
            ["4", "Kancil", "-15"],
        ]


def test_settings_in_mid_match_are_sent_only_when_applied():
    with Screen(room_scene("playing", practice=True)) as screen:
        screen.press(",", "down", "down", "right")
        screen.find("This starts a new match")
        screen.press("escape")
        screen.click("Settings]")
        screen.press("down", "left", "enter")
        assert screen.sent == [Configure(checked(replace(SETTINGS, seats=3)))]


def test_enter_asks_for_the_next_round():
    with Screen(room_scene("between", me="sari")) as screen:
        screen.click("Next round")
        assert screen.sent == [Deal()]


@pytest.mark.parametrize(("me", "sent"), [("budi", [Deal()]), ("mai", [])])
def test_only_the_host_is_offered_a_rematch(me, sent):
    with Screen(room_scene("over", me=me, scores=(3, 9, 3, -15))) as screen:
        screen.find("Sari wins the match!")
        screen.press("enter")
        assert screen.sent == sent


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
def test_ascii_mode_sends_only_ascii(phase):
    with Screen(room_scene(phase), look=Look(ascii=True, colour=False)) as screen:
        screen.press("escape", "escape", "?", "tab", "tab", "?", ",")
        assert screen.written.isascii()
        assert "38;5;" not in screen.written


def test_sitting_out_and_coming_back():
    scene = room_scene("playing")
    room = scene.seen.room
    away = tuple(replace(player, presence="sitting_out") for player in room.seats)
    with Screen(scene) as screen:
        screen.press("z", "s", "z")
        screen.click("Let a bot play")
        screen.show(
            room_scene(
                "playing",
                seen={
                    "room": replace(room, seats=away),
                    "refused": Refused(Refusal("cannot_deal")),
                },
            )
        )
        screen.find("You are sitting out")
        screen.find("Sari (away)")
        screen.press("z", "enter")
        assert screen.sent == [SetPresence(way) for way in ("sitting_out", "bot_plays", "here")]
