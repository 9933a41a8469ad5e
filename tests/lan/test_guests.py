import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from lanplay.net.secure.throttle import ADDRESS_GUESSES
from tests.support.seat import PATIENCE_SECONDS
from tests.support.ssh import ssh_command
from tests.support.terminal import Terminal

RETURN_CODE = r"eturn code (\w{5}-\w{5})"
WHOLE_HAND = r"((?: │\w+ +│){13}) *\n((?: │ \S │){13})"  # a screen may be read in mid-paint
# Whichever of them is legal. Letters with no arrow key between them would pass for a paste.
MOVES = {"pokeran": "\t\rp\x1b[D", "holdem": "k\x1b[Dc\x1b[D"}

TAKEN_OVER = {mode << 5 for mode in (1049, 1000, 1002, 1006, 2004)}  # as pyte keeps private modes


class Evening:
    def __init__(self, lan, game="pokeran", *options):
        self.lan, self.table = lan, ("host", game, "--guests", "--name", "Ana", *options)
        self.home, self.away = lan.laptops(2)
        self.open()

    def open(self):
        self.host = self.home.lanplay(*self.table, "--pace", "0", "--bots", "easy")
        self.room, self.address = self.host.expect("room"), self.home.address

    def command(self, password, *arguments, **more):
        port, password = self.room["guest_port"], password or self.room["guest_code"]
        return ssh_command(self.away, self.lan.folder, port, password, *arguments, **more)

    def guest(self, name, password=None, columns=80, options=()):
        command = self.command(password, *options, f"{name}@{self.address}")
        return self.lan.cleanup.enter_context(Terminal(*command, columns))

    def run(self, *arguments, password=None, **more):
        command, env = self.command(password, *arguments, **more)
        return subprocess.run(
            command, env=env, input="", capture_output=True, text=True, timeout=PATIENCE_SECONDS
        )

    def play(self, guests, until):
        with ThreadPoolExecutor(1) as pool:
            hosts_part = pool.submit(self.host.play, until)
            while not hosts_part.done():
                for guest in guests:
                    if "YOUR TURN" in guest.text and guest.process.poll() is None:
                        guest.type(MOVES[self.table[1]])
                time.sleep(0.05)
            hosts_part.result()


@pytest.mark.parametrize("game", MOVES)
def test_a_player_and_two_guests_finish_rounds(lan, game):
    evening = Evening(lan, game, "--seats", "3", "--rounds", "2", "--clock", "0")
    guests = [evening.guest("sari"), evening.guest("budi")]
    evening.play(guests, "end")
    assert [result["round"] for result in evening.host.seen("result")] == [1, 2]
    for guest in guests:
        guest.until("The match is over")
        assert guest.process.wait(PATIENCE_SECONDS) == 0


def test_a_guest_has_the_whole_screen_but_not_the_rooms_code_or_controls(lan):
    evening = Evening(lan)
    sari = evening.guest("sari")
    sari.until(r"2  sari +you")
    assert evening.room["code"] not in sari.text
    sari.type("/halo\r")
    assert evening.host.expect("chat")["text"] == "halo"
    sari.until("u menu")
    sari.click("menu")
    sari.until("Preferences")
    assert "Replay" not in sari.text
    assert "For the host" not in sari.text
    sari.type("o")
    sari.until("Language")
    sari.type("\x1b[C")
    sari.until("Bahasa")
    sari.resize(60, 20)
    sari.until("60×20")


def test_a_return_code_gets_the_seat_back_and_a_name_does_not(lan):
    evening = Evening(lan, "pokeran", "--start-at", "2", "--clock", "0")
    sari = evening.guest("sari")
    sari.until("You · 13 cards")
    code, hand = sari.until(RETURN_CODE)[1], sari.until(WHOLE_HAND).groups()
    sari.process.kill()
    evening.guest("sari").until("You are watching this round")
    again = evening.guest("anyone", code.upper())
    again.until("You · 13 cards")
    assert again.until(WHOLE_HAND).groups() == hand


def test_a_guest_follows_the_room_to_its_next_host(lan):
    evening = Evening(lan, "holdem", "--start-at", "3", "--clock", "0", "--code", "42")
    laptop = lan.laptop()
    budi, sari = laptop.lanplay("join", "--code", "42", "--name", "Budi"), evening.guest("sari")
    code = sari.until(RETURN_CODE)[1]
    budi.expect("view")
    for number in (signal.SIGINT, signal.SIGTERM):
        evening.host.process.send_signal(number)
    sari.until("no longer seats guests")
    room = budi.until(lambda line: line["type"] == "room" and line["host"] == "Budi")
    assert room["guest_code"] == evening.room["guest_code"]
    evening.room, evening.address = room, laptop.address
    again = evening.guest("sari", code)
    again.until(r"You( [SB]B| \(D\))? +│")
    assert "watching" not in again.text


def test_ssh_notices_a_silent_host_and_leaves_the_way_back_on_the_screen(lan):
    evening = Evening(lan, "pokeran", "--start-at", "2", "--clock", "0")
    sari = evening.guest("sari", options=["-o", "ServerAliveInterval=1"])
    code, line = sari.until(RETURN_CODE)[0], sari.until(r"To come back: ssh .*@[\d.]+ ")[0]
    evening.home.unplug()
    sari.until(r"(?m)^Timeout, server")
    assert code in sari.text.splitlines()[0]
    assert line in sari.text


def test_a_guest_chooses_a_name_that_ssh_would_refuse_and_keeps_it(lan):
    evening = Evening(lan)
    undecided, first = evening.guest("guest"), evening.guest("guest")
    undecided.until("What should friends call you")
    undecided.type("\x03")
    assert undecided.process.wait(PATIENCE_SECONDS) == 0
    first.until("What should friends call you")
    first.type("Ma'ruf")
    first.until("Ma'ruf")
    first.type("\r")
    first.until(r"2  Ma'ruf +you")
    code = first.until(RETURN_CODE)[1]
    first.process.kill()
    evening.guest("guest", code).until(r"  Ma'ruf +you")


def test_a_guest_gets_their_terminal_back_when_the_hosts_window_closes(lan):
    evening = Evening(lan)
    sari = evening.guest("sari")
    sari.until(r"2  sari +you")
    assert sari.screen.mode >= TAKEN_OVER
    host = evening.host.process.pid
    lists = Path(f"/proc/{host}/task").glob("*/children")
    children = [int(pid) for each in lists for pid in each.read_text().split()]
    assert children
    for pid in (*children, host):
        os.kill(pid, signal.SIGHUP)
    sari.until(r"Connection\s+to\s+\S+\s+closed")
    assert not sari.screen.mode & TAKEN_OVER


def test_a_guest_who_stalls_is_dropped_and_wakes_to_their_own_terminal(lan):
    evening = Evening(lan)
    sari, budi = evening.guest("sari"), evening.guest("budi")
    code = sari.until(RETURN_CODE)[1]
    budi.until(r"\d  sari")
    sari.process.send_signal(signal.SIGSTOP)
    budi.until(r"(?s)\A(?!.*sari)")
    sari.process.send_signal(signal.SIGCONT)
    sari.until(f"The connection stalled.*{code}")
    assert not sari.screen.mode & TAKEN_OVER
    assert budi.process.poll() is None  # who was idle for just as long


def test_the_server_offers_nothing_but_the_table(lan):
    evening = Evening(lan)
    to, run, room = f"sari@{evening.address}", evening.run, evening.room
    assert "exec request failed" in run(to, "id").stderr
    assert "exec request failed" in run("-tt", to, "id").stderr
    assert "subsystem request failed" in run("-s", to, "sftp").stderr
    assert run(to, program="sftp").returncode != 0
    assert "needs a terminal" in run("-T", to).stdout
    assert "open failed" in run("-W", f"127.0.0.1:{room['port']}", to).stderr
    assert "forwarding failed" in run("-oExitOnForwardFailure=yes", "-NR9999:[::1]:9", to).stderr
    command, env = evening.command(None, "-TY", "-oXAuthLocation=/missing", to)
    asked = subprocess.run(command, env=env | {"DISPLAY": ":99"}, input=b"", capture_output=True)
    assert b"X11 forwarding request failed" in asked.stderr


def test_an_agent_that_is_offered_is_never_used(lan):
    evening = Evening(lan)
    command, env = evening.command(None, "-TAvv", f"sari@{evening.address}")
    agent = ["ssh-agent", "-a", lan.folder / "agent"]
    log = subprocess.run([*agent, *command], env=env, input=b"", capture_output=True).stderr
    assert b"auth-agent-req@openssh.com" in log
    assert b"auth-agent@openssh.com" not in log


def test_the_room_code_is_no_password_and_guessing_is_throttled(lan):
    evening = Evening(lan)
    guess = ("-T", f"sari@{evening.address}")
    assert "denied" in evening.run(*guess, password=evening.room["code"]).stderr
    for _ in range(ADDRESS_GUESSES * 4):  # a slow machine may have earned a guess back
        evening.run(*guess, password="wrong")
        if refused := "denied" in evening.run(*guess).stderr:
            break
    assert refused
    evening.away = lan.laptop()
    assert "needs a terminal" in evening.run(*guess).stdout


def test_the_host_key_is_the_same_next_week(lan):
    evening = Evening(lan)
    evening.run("-T", f"sari@{evening.address}")
    evening.host.process.terminate()
    evening.host.finish()
    evening.open()
    visit = evening.run("-T", f"sari@{evening.address}")
    assert "needs a terminal" in visit.stdout
    assert "arning" not in visit.stderr.lower()


def test_eight_guests_play_on_past_one_frozen_and_one_enormous(lan):
    evening = Evening(lan, "holdem", "--seats", "9", "--clock", "2", "--rounds", "2")
    frozen = evening.guest("frozen")
    frozen.until("lobby")
    wide = evening.guest("wide", columns=10_000)
    guests = [wide, *(evening.guest(f"friend{n}") for n in range(6))]
    evening.host.expect("view")
    wide.until("POT")
    assert max(len(line.rstrip()) for line in wide.text.splitlines()) == 200
    frozen.process.send_signal(signal.SIGSTOP)
    evening.play(guests, "end")
    assert len(evening.host.seen("result")) == 2


def test_asyncssh_is_not_imported_by_a_host():
    program = "import sys, lanplay.session.network, lanplay.cli.window; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert ("lanplay.session.guest_process" in loaded, "asyncssh" in loaded) == (True, False)
