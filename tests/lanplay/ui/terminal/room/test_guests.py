from msgspec.structs import replace

from protocol.messages import Configure, GuestDoor, Notice
from protocol.settings import checked
from tests.support.scenes import SETTINGS, room_scene
from tests.support.screen import Screen

DOOR = GuestDoor("10.77.0.2", 27753, "204816", "SHA256:" + "k" * 43)
LINE = "ssh -p 27753 guest@10.77.0.2"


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
