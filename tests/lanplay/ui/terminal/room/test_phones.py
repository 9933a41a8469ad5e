import os
import shutil
import subprocess

import pytest
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Chat, GuestDoor, PhoneDoor, Player
from tests.support.scenes import SETTINGS, nearby_player, room_scene
from tests.support.screen import Screen

DOOR = PhoneDoor("192.168.100.200", 27754, "73915528")
URL = "http://192.168.100.200:27754/#73915528"
LOOKS = [Look(light=light, colour=colour) for light in (False, True) for colour in (True, False)]


def with_phones(phase="lobby", room=(), **extras):
    scene = room_scene(phase, addresses=(DOOR.address,), **extras)
    room = replace(scene.seen.room, phones=DOOR, **dict(room))
    return replace(scene, seen=replace(scene.seen, room=room))


def crowded():
    game = GAMES["holdem"]
    room = {
        "seats": (Player("budi", "Budi"), *(Player(f"p{n}", f"Friend{n}") for n in range(2, 10))),
        "standings": game.opening_standings(game.options_type(), 9),
        "settings": replace(SETTINGS, game="holdem", seats=9, guests=True),
    }
    ssh = GuestDoor(address=DOOR.address, port=27753, code=DOOR.code, fingerprint="k" * 50)
    said = {"log": (Chat("p2", "Friend2", "hello"),)}
    return with_phones(room=room | {"guests": ssh}, seen=said, nearby=(nearby_player("Dewi"),))


def scanned(screen, look):
    """What a camera reads. Only the cells' colours and half blocks are in the picture."""
    if not shutil.which("zbarimg"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("zbarimg is not installed")

    def grey(colour, default):
        return default if colour == "default" else sum(bytes.fromhex(colour)) // 3

    paper, pixels = 255 * look.light, b""
    for y in range(screen.pyte.lines):
        cells = [screen.pyte.buffer[y][x] for x in range(screen.pyte.columns)]
        for inked in ("▀█", "▄█"):
            row = (grey(c.fg, 255 - paper) if c.data in inked else grey(c.bg, paper) for c in cells)
            pixels += bytes(shade for shade in row for _ in range(4)) * 4
    image = f"P5 {screen.pyte.columns * 4} {screen.pyte.lines * 8} 255\n".encode() + pixels
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", "-"]
    return subprocess.run(command, input=image, capture_output=True).stdout.decode().split()


@pytest.mark.parametrize("look", LOOKS)
def test_a_camera_reads_the_lobby(look):
    with Screen(with_phones(nearby=(nearby_player("Dewi"),)), look=look) as screen:
        assert scanned(screen, look) == [URL]
        for text in (URL, "Room code 482193", "Kancil", "Dewi", "Start the game", "mobile data"):
            screen.find(text)


@pytest.mark.parametrize("look", LOOKS)
def test_one_key_brings_each_link_back_in_play(look):
    with Screen(with_phones("playing", host_code="1234567890123456"), look=look) as screen:
        assert scanned(screen, look) == []
        screen.press("@")
        for url in (URL, URL.replace("#", "display#"), URL.replace(DOOR.code, "1234567890123456")):
            assert scanned(screen, look) == [url]
            screen.find(url)
            screen.press("tab")
        screen.press("@")
        assert scanned(screen, look) == []


@pytest.mark.parametrize("size", [(79, 24), (80, 24), (100, 30), (120, 24), (160, 50)])
def test_nine_seats_and_ssh_guests_fit_beside_it(size):
    with Screen(crowded(), *size) as screen:
        assert scanned(screen, Look()) == [URL]
        for text in (URL, "482193", "Budi", "Friend9", "ssh -p 27753", "password 73915528"):
            screen.find(text)
        screen.find("Friend2: hello")
        screen.press("down", "down")
        screen.find("▸ Starting chips")


def test_ascii_gives_the_link_and_in_a_large_window_the_code():
    look = Look(ascii=True)
    with Screen(with_phones(), look=look) as screen:
        screen.find(f"On a phone, open {URL}")
        screen.press("@")
        screen.find("A larger window")
        screen.resize(100, 40)
        assert scanned(screen, look) == [URL]
        assert screen.text.isascii()


def test_the_lobby_says_why_phones_are_off():
    with Screen(room_scene(settings=replace(SETTINGS, phones=True), no_page=True)) as screen:
        screen.find("Phones are off: their page could not be built.")


def test_the_lobby_says_when_there_is_no_network():
    with Screen(room_scene(settings=replace(SETTINGS, phones=True), offline=True)) as screen:
        screen.find("This computer is on no network.")
