import pytest

from lanplay.client.scenes import Invite
from protocol.messages import Deal
from tests.support.room import Party
from tests.support.scenes import SeatScreen, nearby_player, room_scene
from tests.support.screen import Screen


def playing(game="pokeran", **settings):
    party = Party(game, **settings)
    guest = party.join("bo")
    party.host.say(Deal())
    return party, guest


@pytest.mark.parametrize("phase", ["lobby", "playing", "between"])
def test_only_the_host_has_the_hosts_part(phase):
    for me in ("budi", "sari", "a spectator"):
        with Screen(room_scene(phase, me=me)) as screen:
            assert screen.lines[-1].endswith("/ chat  u menu  ? help ")
            screen.click("menu")
            assert ("Lock the room" in screen.text) == (me == "budi")
            screen.click("Preferences")
            screen.find("Bell")


def test_everyone_sees_a_pause_and_the_host_resumes():
    party, guest = playing()
    with SeatScreen(party.host) as host, SeatScreen(guest) as other:
        host.press("u", "p")
        other.press("enter")
        other.find("PAUSED")
        other.find("Waiting for Ana to resume")
        host.click("Resume the game")
        assert not party.room.state.paused


def test_locking_and_inviting_in_mid_match():
    party, _guest = playing()
    friend = nearby_player("Dewi")
    with SeatScreen(party.host, nearby=(friend,)) as screen:
        screen.press("u", "k")
        assert "locked" in screen.lines[0]
        screen.press("u", "k", "u", "i")
        screen.find("123456")
        assert not party.room.state.locked
    with Screen(room_scene("playing", nearby=(friend,))) as screen:
        screen.press("u", "i", "enter")
        assert screen.sent == [Invite(friend)]


def test_ending_a_match_then_playing_the_other_game():
    party, guest = playing(title="Friday", clock=60.0)
    with SeatScreen(party.host) as screen:
        screen.press("u", "n", "y")
        screen.find("This round is the last")
        party.play_rounds(1)
        screen.refresh()
        screen.press("g")
        room = party.room.state
        assert (room.settings.game, room.phase) == ("holdem", "playing")
        assert (room.settings.title, room.settings.clock) == ("Friday", 60)
        assert guest.seen.seat is not None


def test_settings_build_on_those_that_wait():
    party, _guest = playing()
    with SeatScreen(party.host) as screen:
        screen.press("u", "g", "y")
        screen.find("After this round the room plays Hold'em.")
        screen.press(",")
        screen.find("‹ Hold'em ›")
        screen.press("left", "enter")
        assert party.room.state.next_settings is None


def test_a_match_to_a_score():
    party = Party()
    with SeatScreen(party.host) as screen:
        screen.click("open-ended")
        assert party.room.state.settings.rounds == 10
        screen.press("right", "down", "right")
        assert (party.room.state.settings.rounds, party.room.state.settings.target) == (0, 200)


def test_a_spectator_asks_for_a_seat():
    party, _guest = playing()
    watcher = party.join("cy", watch=True)
    with SeatScreen(watcher) as screen:
        screen.find("ask for a seat (z)")
        screen.click("sit down")
        screen.find("take a bot's seat at the next deal")
        screen.press("z")
        assert party.room.state.waiting == ()


def test_a_warning_leaves_the_table_in_view():
    message = "The disk is full. " + "Free some space. " * 5 + "Play goes on."
    with Screen(room_scene("playing", message=message)) as screen:
        screen.find("The disk is full.")
        screen.find("YOUR TURN")
        screen.click("Warning")
        screen.find("goes on.")
