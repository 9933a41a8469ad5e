import random

import pytest
import trio

from lanplay.client import scenes as s
from lanplay.ui.terminal.screen import open_screen
from protocol.messages import Leave
from tests.support.scenes import room_scene
from tests.support.screen import KEYS, Screen, Terminal

HOME = s.HomeScene("Sari")


def restored(terminal):
    """The alternate screen and the mouse were last switched off, and the cursor on."""
    at = terminal.written.rfind
    switches = [("?1049l", "?1049h"), ("?1000l", "?1000h"), ("?25h", "?25l")]
    return at("?1049h") >= 0 and all(at(undone) > at(done) for undone, done in switches)


def test_nothing_is_painted_without_a_change():
    with Screen(HOME) as screen:
        paints = screen.shell.app.render_counter
        screen.show(HOME)
        screen.press("x", "\x1b[<35;9;9M")
        assert screen.shell.app.render_counter == paints
        screen.press("down")
        assert screen.shell.app.render_counter == paints + 1


def test_ctrl_l_repairs_the_screen():
    with Screen(HOME) as screen:
        before = screen.text
        screen.write("\x1b[5;5Hstray output")
        screen.press("c-l")
        assert screen.text == before


@pytest.mark.parametrize("size", [(78, 24), (80, 23), (40, 8)])
def test_a_small_terminal_is_asked_to_grow(size):
    with Screen(HOME) as screen:
        before = screen.text
        screen.resize(*size)
        screen.find("larger")
        screen.press("enter")
        screen.resize(1, 1)
        screen.resize(79, 24)  # a standard Windows console
        assert "larger" not in screen.text
        screen.resize(80, 24)
        assert (screen.text, screen.sent) == (before, [])


def test_an_absurd_terminal_is_drawn_at_a_sane_size():
    with Screen(room_scene("playing"), columns=1000, rows=70) as screen:
        assert len(screen.lines[0].rstrip()) == 200
        assert screen.find("? help")[1] == 59


def test_two_shells_share_nothing():
    with Screen(HOME) as one, Screen(HOME) as other:
        one.press("down", "enter")
        other.press("enter")
        assert (one.sent, other.sent) == ([s.HostRoom("pokeran")], [s.Practise("pokeran")])


async def test_scenes_and_effects_cross_between_threads():
    with Terminal() as terminal:
        async with open_screen(HOME, terminal.input, terminal.output) as screen:
            screen.show(s.HomeScene("Dewi"))
            await trio.to_thread.run_sync(terminal.wait_for, "You are Dewi")
            terminal.press("enter")
            assert await screen.effects.receive() == s.Practise("pokeran")
        assert restored(terminal)


async def test_an_error_in_trio_restores_the_terminal_and_keeps_its_type():
    with Terminal() as terminal:
        with pytest.raises(KeyError):
            async with open_screen(HOME, terminal.input, terminal.output):
                await trio.to_thread.run_sync(terminal.wait_for, "Sari")
                raise KeyError
        assert restored(terminal)


@pytest.mark.parametrize(
    "report", ["\x1b[M0%%", "\x1b[M\x7f%%", "\x1b[<0;1M", "\x1b[;;M", f"\x1b[<0;{'9' * 5000};1M"]
)
def test_a_mouse_report_that_cannot_be_read_is_ignored(report):
    with Screen(HOME) as screen:
        screen.type(report + "\x1b[B")
        screen.press("enter")
        assert screen.sent == [s.HostRoom("pokeran")]


@pytest.mark.parametrize("phase", ["lobby", "playing", "over"])
def test_no_bytes_end_the_screen_or_cause_a_fault(phase):
    chance = random.Random(phase)
    pieces = [bytes([byte]) for byte in range(256)] + [key.encode() for key in KEYS.values()] * 4
    pieces += [b"\x1b[M", b"\x1b[<", b"\x1b[", b"\x1bO", b"\x1b[1;1R", b";", b"M", b"0"] * 12
    with Screen(room_scene(phase)) as screen:
        for _ in range(200):
            screen.input.send_bytes(b"".join(chance.choices(pieces, k=chance.randint(1, 6))))
            screen.type("\0\0\0")  # which completes any mouse report
        screen.sent.clear()
        screen.press("escape", "c-c", "c-c")
        assert screen.sent == [Leave()]


async def test_a_closed_terminal_quits():
    with Terminal() as terminal:
        async with open_screen(HOME, terminal.input, terminal.output) as screen:
            terminal.input.close()
            assert await screen.effects.receive() == s.Quit()
