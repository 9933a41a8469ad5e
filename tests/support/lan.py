"""A LAN of network namespaces on one switch, with no default route and no way out.

Tests under tests/lan/ get the `lan` fixture; others import it from here.
"""

import os
import secrets
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.seat import Process, Seat
from tests.support.terminal import Terminal


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True, text=True)


class Laptop:
    def __init__(self, lan, number, address):
        self._lan = lan
        self._port = f"p{number}"
        self.namespace = lan.make_namespace(f"pc{number}")
        self.prefix = "ip", "netns", "exec", self.namespace
        self.address = address
        self._switch(f"add {self._port} type veth peer name eth0 netns {self.namespace}")
        self._switch(f"set {self._port} master br0 up")
        self.ip("link set lo up")
        self.ip("link set eth0 addrgenmode none up")
        self._add_address()

    def lanplay(self, *arguments):
        """Start `lanplay ARGUMENTS --json` here. It is killed when the test ends."""
        return self._start(Seat, arguments)

    def terminal(self, *arguments):
        """Start `lanplay ARGUMENTS` here, with its whole screen."""
        command = [*self.prefix, sys.executable, "-m", "lanplay", *arguments]
        env = self._environment() | {"TERM": "xterm-256color", "LANG": "C.UTF-8"}
        return self._lan.cleanup.enter_context(Terminal(command, env))

    def run(self, *arguments):
        """The lines of `lanplay ARGUMENTS --json`, once it has ended well."""
        seat = self.lanplay(*arguments)
        assert seat.finish() == 0, seat.stderr
        return seat.lines

    def python(self, *arguments):
        return self._start(Process, arguments)

    def saved_tables(self):
        return list((self._lan.folder / self._port).glob("tables/*/*"))

    def ip(self, command):
        ip(f"-n {self.namespace} {command}")

    def unplug(self):
        """Lose every packet, while the link still looks up and no connection is closed."""
        self._switch(f"set {self._port} nomaster")

    def pull_cable(self):
        """The link goes down, and the adapter keeps its address."""
        self._switch(f"set {self._port} down")

    def plug_in(self, bridge="br0"):
        self._switch(f"set {self._port} master {bridge}")

    def change_address(self, address):
        self.ip("addr flush dev eth0")
        self.address = address
        self._add_address()

    def add_device(self, name, address):
        """An interface that leads nowhere, like Docker's or a VPN's."""
        self.ip(f"link add {name} up type bridge")
        self.ip(f"addr add {address} dev {name}")

    def block_tcp(self, blocked=True):
        """Like a firewall that drops in silence."""
        self.ip(f"rule {'add' if blocked else 'del'} ipproto tcp blackhole")

    def lose_connections(self):
        """Those that are open go silent, and neither end is told. New ones work."""
        listed = subprocess.check_output([*self.prefix, "ss", "-Htn"], text=True)
        for line in listed.splitlines():
            self.ip(f"rule add ipproto tcp sport {line.split()[3].rpartition(':')[2]} blackhole")

    def block_multicast(self, blocked=True):
        """Like an access point that passes none on to this laptop."""
        flood = "off" if blocked else "on"
        self._switch(f"set {self._port} type bridge_slave mcast_flood {flood}")

    def _add_address(self):
        self.ip(f"addr add {self.address}/{'64 nodad' if ':' in self.address else 16} dev eth0")

    def _switch(self, command):
        ip(f"-n {self._lan.switch} link {command}")

    def _environment(self):
        env = os.environ | {"LANPLAY_HOME": str(self._lan.folder / self._port)}
        env.pop("LANPLAY_INTERFACE", None)
        return env

    def _start(self, kind, arguments):
        process = kind(*arguments, prefix=self.prefix, env=self._environment())
        return self._lan.cleanup.enter_context(process)


class Lan:
    def __init__(self, cleanup, folder):
        self.cleanup = cleanup
        self.folder = folder
        self._name = f"lanplay-{secrets.token_hex(4)}"
        self._laptops = []
        self.switch = self.make_namespace("switch")
        for bridge in ("br0", "br1"):
            ip(f"-n {self.switch} link add {bridge} up type bridge mcast_snooping 0")

    def laptop(self, address=None):
        number = len(self._laptops) + 1
        self._laptops.append(Laptop(self, number, address or f"10.77.0.{number}"))
        return self._laptops[-1]

    def laptops(self, count):
        return [self.laptop() for _ in range(count)]

    def partition(self, *apart):
        """These laptops reach only each other."""
        for laptop in apart:
            laptop.plug_in("br1")

    def heal(self):
        for laptop in self._laptops:
            laptop.plug_in()

    def spoil(self, loss, delay_seconds, jitter_seconds):
        """From now on, frames between these laptops are lost, late and out of order."""
        taps = [f"tap{number}" for number in range(len(self._laptops))]
        for laptop, tap in zip(self._laptops, taps, strict=True):
            ip(f"-n {self.switch} link add to-{tap} up type bridge mcast_snooping 0")
            ip(f"-n {self.switch} tuntap add {tap} mode tap")
            ip(f"-n {self.switch} link set {tap} master to-{tap} up")
            laptop.plug_in(f"to-{tap}")
        hub = "-m", "tests.support.air", loss, delay_seconds, jitter_seconds, *taps
        air = self.cleanup.enter_context(Process(*hub, prefix=("ip", "netns", "exec", self.switch)))
        assert air.read(), air.stderr

    def make_namespace(self, role):
        name = f"{self._name}-{role}"
        ip(f"netns add {name}")
        self.cleanup.callback(ip, f"netns del {name}")
        return name


def give_up(why):
    (pytest.fail if os.environ.get("LANPLAY_REQUIRE_LAN") else pytest.skip)(why)


@pytest.fixture
def lan(tmp_path):
    with open_lan(tmp_path) as network:
        yield network


@contextmanager
def open_lan(folder):
    if sys.platform != "linux":
        give_up("network namespaces need Linux")
    with ExitStack() as cleanup:
        try:
            network = Lan(cleanup, folder)
        except FileNotFoundError:
            give_up("network namespaces need the `ip` command, from iproute2")
        except subprocess.CalledProcessError as error:
            give_up(f"network namespaces cannot be made here: {error.stderr.strip()}")
        yield network
