import pytest
from msgspec.structs import replace

from lanplay.client.room.phones import if_silent
from protocol.messages import Configure, GuestDoor, Notice
from protocol.settings import checked
from tests.support.scenes import PLAYERS, SETTINGS, room_scene
from tests.support.screen import Screen

DOOR = GuestDoor("192.168.100.200", 27753, "204816", "SHA256:" + "k" * 43)
LINE = "ssh -p 27753 -o ServerAliveInterval=2 guest@192.168.100.200"


def with_guests(phase="lobby", **more):
    scene = room_scene(phase, settings=replace(SETTINGS, guests=True), **more)
    return replace(scene, seen=replace(scene.seen, room=replace(scene.seen.room, guests=DOOR)))


def test_the_host_opens_guest_seats_and_the_lobby_shows_the_way_in():
    with Screen(room_scene()) as screen:
        assert "ssh" not in screen.text
        screen.press("up", "right")
        assert screen.sent == [Configure(checked(replace(SETTINGS, guests=True)))]
        screen.show(with_guests())
        for text in (LINE, DOOR.code, DOOR.fingerprint):
            screen.find(text)


def test_the_table_shows_the_new_line_once_the_host_has_changed():
    with Screen(with_guests("playing")) as screen:
        assert LINE not in screen.text
        screen.show(with_guests("playing", seen={"log": (Notice("new_host", "Budi"),)}))
        screen.find(LINE)


@pytest.mark.parametrize(
    ("laptops", "terminal", "phone"),
    [
        (1, f"To come back: {LINE}", "Budi's laptop may be asleep"),
        (2, f"To come back: {LINE}", "Budi's laptop may be asleep"),
        (3, f"Next host: {LINE[:-1]}1", "Sari takes over"),
    ],
)
def test_a_guest_is_promised_a_next_host_only_if_one_could_be_elected(laptops, terminal, phone):
    scene = with_guests("playing", me="dewi", return_code="abcde-fghjk")
    seats = tuple(
        replace(player, peer=seat < laptops, address=f"192.168.100.20{seat}")
        for seat, player in enumerate((*PLAYERS[:3], replace(PLAYERS[0], id="dewi", name="Dewi")))
    )
    room = replace(scene.seen.room, seats=seats, deals=1)
    scene = replace(scene, seen=replace(scene.seen, room=room))
    assert phone in if_silent(scene)
    with Screen(scene) as screen:
        screen.find(terminal)
