import pytest
from msgspec.structs import replace

from lanplay.client.scenes import HomeScene, RoomScene
from protocol.messages import Act, Deal, Say
from tests.support.room import Party
from tests.support.scenes import nearby_room, room_scene
from tests.support.screen import Screen

TEXTS = [
    "hi, can we pause", "ok", "ok\r", "call\r", "1,500\r", "1500\r", "482193\r", "f\rf\r",
    "/usr/bin\r", "小麦 p", "\x1b[1;99F", "ab " * 400 + "c",
]  # fmt: skip


def my_turn(game):
    party = Party(game)
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    return RoomScene(replace(party.host.seen, deadline=None))


@pytest.mark.parametrize("place", ["pokeran", "holdem", "lobby", "home"])
def test_a_paste_without_marks_makes_no_move_and_opens_nothing(place):
    others = {"lobby": room_scene(), "home": HomeScene("Sari", (nearby_room(),))}
    with Screen(others.get(place) or my_turn(place)) as screen:
        before = screen.lines
        for text in TEXTS:
            if text.startswith("\x1b") and place == "lobby":
                continue  # where Esc asks about leaving
            screen.wait(1)
            screen.type(text)
            assert (screen.sent, screen.lines[:-2]) == ([], before[:-2]), text
            assert "Pasted text is ignored here." in screen.lines[-2]


def test_the_tail_of_a_long_paste_is_no_key():
    with Screen(my_turn("holdem")) as screen:
        screen.input.send_text("x" * 1024 + "f")
        screen.type("")
        assert screen.sent == []
        screen.wait(1)
        screen.press("f")
        assert [act.action for act in screen.sent] == ["fold"]


def test_cards_typed_over_a_slow_link_are_played():
    scene = room_scene("playing")
    with Screen(scene) as typed, Screen(scene) as lagging:
        typed.press("3", "enter")
        lagging.type("3\r")
        assert lagging.sent == typed.sent and isinstance(typed.sent[0], Act)
    with Screen(scene) as typed, Screen(scene) as lagging:
        typed.press("999jj", "enter")
        lagging.type("999jj\r")
        assert (lagging.text, lagging.sent) == (typed.text, typed.sent)


@pytest.mark.parametrize("reads", [["r1900\r"], ["r", "1,900", "\r"], ["r1", ".9k\r"]])
def test_a_raise_typed_over_a_slow_link_is_made(reads):
    with Screen(my_turn("holdem")) as screen:
        for read in reads:
            screen.type(read)
        assert [act.action for act in screen.sent] == ["raise 1900"]


def test_words_pasted_into_the_raise_box_stay_there():
    with Screen(my_turn("holdem")) as screen:
        screen.press("r")
        screen.type("hi, a pause\r")
        screen.find("hi, a pause")
        assert screen.sent == []


def test_a_paste_reaches_the_chat_line_and_no_further():
    with Screen(my_turn("holdem")) as screen:
        screen.press("/")
        screen.type("one\rcall\rf")
        assert screen.sent == []
        screen.press("enter")
        screen.type("/nice one\r")
        assert screen.sent == [Say("one call f"), Say("nice one")]
