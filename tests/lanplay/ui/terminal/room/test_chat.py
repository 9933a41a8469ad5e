import pytest

from lanplay.client.room.log import CHAT_FADE_SECONDS
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Chat, Deal, Say
from protocol.text import CHAT_CHARS
from tests.support.room import Party
from tests.support.scenes import SeatScreen, room_scene
from tests.support.screen import Screen


@pytest.mark.parametrize("phase", ["lobby", "playing", "between"])
def test_a_draft_keeps_its_case_and_outlasts_my_turn(phase):
    with Screen(room_scene(phase, me="sari")) as screen:
        screen.press("/", "Pass, u 2?", "escape")
        screen.click("chat")
        screen.show(room_scene("playing", me="sari", seen={"to_act": 1, "turn": 2}))
        screen.find("YOUR TURN")
        screen.paste("OK\nthen")
        screen.press("enter")
        assert screen.sent == [Say("Pass, u 2?OK then")]
        screen.find("u menu")


def test_a_click_on_the_game_leaves_chat_without_typing():
    with Screen(room_scene()) as screen:
        screen.press("/", "hello")
        screen.click("Start the game")
        screen.click("Start the game")
        assert screen.sent == [Deal()]


def test_the_end_of_the_match_does_not_take_the_keys():
    with Screen(room_scene("playing")) as screen:
        screen.press("/", "g")
        screen.show(room_scene("over"))
        screen.press("g", "enter")
        assert screen.sent == [Say("gg")]


def test_a_line_has_a_limit():
    with Screen(room_scene()) as screen:
        screen.press("/")
        screen.paste("x" * 10_000)
        screen.find(f"{CHAT_CHARS}/{CHAT_CHARS}")
        screen.press("enter")
        assert screen.sent == [Say("x" * CHAT_CHARS)]


def test_a_line_sent_too_fast_comes_back():
    party = Party()
    with SeatScreen(party.host) as screen:
        for number in range(30):
            screen.press("/", f"line {number}", "enter")
            if "too fast" in screen.text:
                break
        screen.press("/")
        assert screen.lines[-1].strip() == f"› line {number}"
        party.wait(10)
        screen.press("enter")
        said = [chat.text for chat in party.host.heard(Chat)]
        assert said == [f"line {each}" for each in range(number + 1)]
        assert "too fast" not in screen.text


def test_reactions_by_key_and_by_mouse():
    with Screen(room_scene("playing")) as screen:
        screen.press("e", "2", "e", "escape", "/", "tab")
        screen.click("Good game!")
        assert screen.sent == [Say(reaction="ouch"), Say(reaction="good_game")]


@pytest.mark.parametrize(
    "text",
    ["小麦" * 5000, "😎👨\u200d👩 " * 50, "<b>'\x1b[2J\n\u202e" * 99, "w" * 10_000],
    ids=range(4),
)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True)], ids=["unicode", "ascii"])
def test_other_peoples_text_stays_inside_its_box(text, look):
    def edges(text):
        party = Party(title=text)
        for id in ("bo", "cy"):
            party.join(id, text[:100]).say(Say(text[:CHAT_CHARS]))
        party.host.say(Say("one"))
        party.host.say(Say("two"))
        found = []
        with SeatScreen(party.host, look=look) as screen:
            for keys in ((), ("s",), ("escape", "u", "i")):
                screen.press(*keys)
                cells = screen.pyte.buffer
                rows = range(7, 18) if not keys else range(10, 14)
                found.append(
                    [[x for x in range(80) if cells[y][x].data in ("│", "|")][-1:] for y in rows]
                )
                assert screen.lines[-1].endswith("/ chat  u menu  ? help ")
        return found

    assert edges(text) == edges("Bo")


def test_the_lobby_and_a_wide_table_show_recent_chat():
    log = (Chat("sari", "Sari", "I <3 u"), Chat("mai", "小麦", reaction="laugh"))
    scene = room_scene(seen={"log": log})
    with Screen(scene) as screen:
        screen.find("Sari: I <3 u")
        screen.resize(120, 40)
        screen.show(room_scene("playing", seen={"log": log}))
        assert "Sari: I <3 u" in screen.lines[-5][80:]
        assert "小麦: Ha ha!" in screen.lines[-4][80:]


def test_the_last_line_leaves_the_table_until_someone_replies():
    log = (Chat("sari", "Sari", "brb"),)
    with Screen(room_scene("playing", seen={"log": log})) as screen:
        screen.find("Sari: brb")
        screen.wait(CHAT_FADE_SECONDS)
        assert "brb" not in screen.text
        screen.press("/")
        screen.find("Sari: brb")
        screen.press("escape")
        screen.show(room_scene("playing", seen={"log": (*log, Chat("sari", "Sari", "brb"))}))
        screen.find("Sari: brb")
