import pytest
from msgspec.structs import replace

from lanplay.client import scenes as s
from lanplay.client.room.headlines import HEADLINE_SECONDS
from lanplay.client.room.trouble import on_leaving
from protocol import messages as m
from tests.support.scenes import PLAYERS, SETTINGS, nearby_room, room_scene
from tests.support.screen import Screen

PEERS = tuple(replace(player, peer=not player.bot) for player in PLAYERS)
ALONE = tuple(replace(player, connected=player.bot or player.id == "budi") for player in PEERS)
HOLDEM = replace(SETTINGS, game="holdem")
QUESTION = "Carry on separately"


def table(me="budi", phase="playing", seen=(), settings=SETTINGS, **room):
    scene = room_scene(phase, me, settings=settings, seen=seen)
    room = replace(scene.seen.room, **{"seats": PEERS, "port": 4747, **room})
    return replace(scene, seen=replace(scene.seen, room=room))


def test_picks_and_a_draft_outlast_a_lost_connection():
    with Screen(table("mai")) as screen:
        screen.press("space")
        picked = screen.lines[13:18]
        screen.press("/", "hello")
        screen.show(table("mai", seen={"lost": True, "to_act": None}))
        screen.press("enter")
        assert "The host is not answering" in screen.text
        assert screen.sent == []
        screen.show(table("mai"))
        screen.press("enter")
        assert screen.sent == [m.Say("hello")] and screen.lines[13:18] == picked


@pytest.mark.parametrize("settings", [SETTINGS, HOLDEM])
def test_one_can_leave_while_lost_with_no_view(settings):
    with Screen(table(seen={"lost": True, "view": None}, settings=settings)) as screen:
        assert "Reconnecting" in screen.text
        screen.press("c-c", "c-c")
        assert screen.sent == [m.Leave()]


def test_a_silent_host_is_named_before_the_link_is_given_up():
    with Screen(table("mai", seen={"quiet": True}, deals=1)) as screen:
        screen.find("The host is not answering")
        screen.find("Sari is next in line")


def test_a_lasting_halt_asks_and_no_game_key_answers():
    halted = table(seats=ALONE, stalled=True)
    with Screen(halted) as screen:
        assert "Waiting for Sari, 小麦" in screen.text and QUESTION not in screen.text
        screen.stop_clock()
        screen.wait(15)
        screen.press("enter", "escape", "space", *"ynpfkcras23")
        assert QUESTION in screen.text and screen.sent == []
        screen.press("w")
        assert QUESTION not in screen.text
        screen.click("Wait, or carry on?")
        screen.click(QUESTION)
        assert screen.sent == [m.Separate()]
        screen.press("w")
        assert QUESTION in screen.text
        screen.show(table())
        assert QUESTION not in screen.text and "YOUR TURN" in screen.text


def test_a_candidate_is_not_the_host():
    with Screen(table(seats=ALONE, elected=False)) as screen:
        assert "host Budi" not in screen.text
        screen.press("u")
        assert "Leave the room" in screen.text and "For the host" not in screen.text


def test_a_void_round_is_noticed_and_forgets_the_picks():
    again = {"turn": m.TURNS_PER_DEAL + 1, "log": (m.Notice("new_host", "Sari"), m.Notice("void"))}
    with Screen(table()) as screen:
        unpicked = screen.lines[13:18]
        screen.press("space")
        assert screen.lines[13:18] != unpicked
        screen.show(table(seen=again))
        assert "Sari is the host now" in screen.lines[1] and screen.lines[13:18] == unpicked
        screen.wait(HEADLINE_SECONDS)
        assert "Sari is the host now" not in screen.lines[1]


@pytest.mark.parametrize(
    ("room", "truth"),
    [
        ({"deals": 0, "phase": "lobby"}, "closes"),
        ({"seats": ALONE}, "closes"),
        ({}, "A bot finishes"),
        ({"handing_over": True}, "void"),
        ({"phase": "between"}, "Sari becomes the host"),
    ],
)
def test_the_host_is_told_what_leaving_does(room, truth):
    assert truth in on_leaving(table(**{"deals": 1, **room}))


def test_verdicts_are_quiet_but_a_mismatch_stays():
    verified = table(phase="between", seen={"verdict": "verified", "audit": {"verified": 1}})
    with Screen(verified) as screen:
        screen.click("Shuffle: verified")
        assert "redid the shuffle" in screen.text
        screen.press("escape")
        screen.show(replace(verified, practice=True))
        assert "Shuffle" not in screen.text
        screen.show(table(seen={"verdict": "verified", "audit": {"verified": 1, "mismatch": 1}}))
        assert "MISMATCH" in screen.lines[0]


def test_everyone_in_the_lobby_learns_that_folded_cards_are_uncovered():
    with Screen(table("sari", "lobby", settings=HOLDEM)) as screen:
        assert "uncovers folded cards" in screen.text
        for settings in (SETTINGS, replace(HOLDEM, audit=False)):
            screen.show(table("sari", "lobby", settings=settings))
            assert "uncovers folded cards" not in screen.text


def test_the_end_of_a_match_shows_the_verdict_instead_of_the_warning():
    with Screen(
        table("sari", "over", {"verdict": "verified", "audit": {"verified": 2}}, HOLDEM)
    ) as screen:
        screen.press("escape")
        assert "Shuffles: 2 verified" in screen.lines[-2]


def test_home_offers_the_way_back_first():
    scene = s.HomeScene("Sari", interrupted=(table().seen.room,))
    with Screen(scene) as screen:
        assert "▸ Go back to Friday night" in screen.text
        screen.press("enter")
        assert screen.sent == [s.GoBack("room")]


def test_a_room_keeps_its_number_when_another_vanishes():
    rooms = (nearby_room("One"), nearby_room("Two"))
    with Screen(s.HomeScene("Sari", rooms)) as screen:
        screen.show(s.HomeScene("Sari", rooms[1:]))
        screen.press("1", "2")
        assert screen.sent == [s.Join(rooms[1])]


@pytest.mark.parametrize("elected", [True, False])
def test_a_room_stalled_by_lost_saves_says_so_and_offers_to_separate(elected):
    with Screen(table(stalled=True, elected=elected, forgetful=("sari", "mai"))) as screen:
        assert "Sari, 小麦 came back with nothing saved" in screen.text
        screen.wait(60)
        screen.press("space")
        assert QUESTION in screen.text and "goes on by itself" not in screen.text
        screen.press("x")
        assert screen.sent == [m.Separate()]
