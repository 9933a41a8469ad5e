from lanplay.client import scenes as s
from lanplay.net.nearby import Invitation
from tests.support.scenes import nearby_room
from tests.support.screen import Screen

FRIDAY, KITCHEN = nearby_room(), nearby_room("Kitchen", reachable=False)


def test_games_and_rooms_are_chosen_by_key_and_click():
    with Screen(s.HomeScene("Sari", (FRIDAY, KITCHEN))) as screen:
        assert "unreachable" in screen.lines[screen.find("Kitchen")[1]]
        screen.press("enter", "down", "enter", "2", "q")
        screen.click("Friday night")
        screen.click("Ctrl-C")
        assert screen.sent == [
            s.Practise("pokeran"),
            s.HostRoom("pokeran"),
            s.Join(KITCHEN),
            s.Join(FRIDAY),
            s.Quit(),
        ]


def test_the_focus_stays_on_its_room_as_others_come_and_go():
    with Screen(s.HomeScene("Sari", (KITCHEN,))) as screen:
        screen.press("up", "up")
        screen.show(s.HomeScene("Sari", (*[nearby_room(f"R{n}") for n in range(30)], KITCHEN)))
        assert "▸" in screen.lines[screen.find("Kitchen")[1]]
        screen.press("enter")
        assert screen.sent == [s.Join(KITCHEN)]
        screen.show(s.HomeScene("Sari"))
        assert "Kitchen" not in screen.text


def test_an_address_is_pasted_and_edited():
    with Screen(s.HomeScene("Sari")) as screen:
        screen.paste("j\r")
        screen.press("J", "enter")
        screen.paste(" 10.77.0.9\r\n")
        screen.press("backspace", "1", "home", "x", "left", "delete", "enter")
        assert screen.sent == [s.Join("10.77.0.1")]


def test_a_wrong_code_is_asked_for_again():
    wrong = s.HomeScene("Sari", joining=s.Join(FRIDAY, "1"), needs="code", message="Wrong code.")
    with Screen(wrong) as screen:
        screen.press("1", "enter")
        screen.show(wrong)
        screen.find("Wrong code.")
        screen.press("48")
        screen.show(wrong)
        screen.press("2193", "enter")
        assert screen.sent == [s.Join(FRIDAY, "1"), s.Join(FRIDAY, "482193")]


def test_a_full_room_can_be_watched_and_a_join_cancelled():
    with Screen(s.HomeScene("Sari", joining=s.Join(FRIDAY, "1"), needs="watch")) as screen:
        screen.click("Watch]")
        screen.show(s.HomeScene("Sari", joining=screen.sent[0]))
        screen.find("Connecting")
        screen.press("escape")
        assert screen.sent == [s.Join(FRIDAY, "1", watch=True), s.CancelJoin()]


def test_an_invitation_waits_for_typing_to_end():
    with Screen(s.HomeScene("Sari")) as screen:
        screen.press("n", "c-u", "<b>")
        screen.show(s.HomeScene("Sari", invitation=Invitation(FRIDAY, "ticket")))
        screen.press("Ayu", "enter")
        screen.find("Budi invites you")
        screen.click("Ctrl-C")
        screen.press("n")
        assert screen.sent == [s.Rename("<b>Ayu"), s.AnswerInvitation(False)]


def test_a_withdrawn_invitation_goes_away():
    with Screen(s.HomeScene("Sari", invitation=Invitation(FRIDAY, "ticket"))) as screen:
        screen.find("invites")
        screen.show(s.HomeScene("Sari"))
        assert "invites" not in screen.text


def test_the_first_run_asks_only_for_a_name():
    with Screen(s.HomeScene("sari", (FRIDAY,), asking_name=True)) as screen:
        assert "Friday" not in screen.text
        screen.click("Continue")
        screen.press("Ayu P", "enter")
        screen.show(s.HomeScene("sari", asking_name=True, message="That name is in use."))
        screen.find("That name is in use.")
        screen.press("2", "enter", "c-u", " ", "enter", "escape")
        assert screen.sent == [s.Rename("sari"), s.Rename("Ayu P"), s.Rename("Ayu P2")]
        screen.show(s.HomeScene("Ayu P2", (FRIDAY,)))
        screen.find("Friday")


def test_a_game_is_learned_by_key_and_click():
    with Screen(s.HomeScene("Sari")) as screen:
        screen.click("Learn Pokeran")
        screen.press("right", "enter")
        assert screen.sent == [s.Practise("pokeran", True), s.Practise("holdem", True)]


def test_a_listed_room_is_watched_by_key_and_click():
    with Screen(s.HomeScene("Sari", (FRIDAY, KITCHEN))) as screen:
        screen.click("[watch]")
        screen.press("up", "up", "w")
        assert screen.sent == [s.Join(FRIDAY, watch=True), s.Join(KITCHEN, watch=True)]


def test_six_rooms_fit_the_smallest_screen():
    with Screen(s.HomeScene("Sari", tuple(nearby_room(f"Room {n}") for n in range(6)))) as screen:
        assert screen.text.count("[watch]") == 6
        screen.find("Join by title")


def test_the_rules_are_read_before_playing():
    with Screen(s.HomeScene("Sari")) as screen:
        screen.click("rules")
        screen.click("Hold'em]")
        screen.find("Controls")
        assert screen.sent == []


def test_a_long_title_gives_way_to_the_rooms_state():
    with Screen(s.HomeScene("Sari", (nearby_room("麦" * 40, version=0),))) as screen:
        screen.find("another version [watch]")
