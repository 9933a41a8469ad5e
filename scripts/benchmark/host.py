"""What hosting costs: `lanplay host holdem` with its screen at 80x24. This group needs Linux.

Idle: the table waits for the host's move, with no turn clock, since that repaints every second.
Friends are `lanplay join` processes. Processor time counts the host's child processes too.

Memory: the host plays a bot, with the journal and archive on. To get through the rounds, its turn
clock runs out at once, and its terminal is so slow that most scenes are never painted. Resident
memory counts shared libraries in full, so the process in which the bots think is given apart. Flat
means within 5%.

Lag: from a key that hides or shows the host's cards to the first byte of its paint. The guests are
OpenSSH clients, and one of them presses that key just before each of the host's. One claims 10,000
columns, and the terminal of another is never read. A table without guests takes turns with this.
"""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from termios import tcsetwinsize

from hosts import children, cpu_seconds, hosting, megabytes, output_during, room_of
from processes import COLUMNS, LANPLAY, LINES, PATIENCE_SECONDS, Terminal, environment
from rows import Row, percentile, within

from protocol.messages import GuestDoor

IDLE_SECONDS = 15
MOST_PERCENT = 1
EARLY, LATE = 1_000, 10_000
MOST_MEGABYTES = 100
MOST_GROWTH = 1.05
TURNS, KEYS_A_TURN, KEY_SECONDS = 6, 50, 0.036
CALLER = "def act(turn):\n    return turn.legal[1]\n"


def measure(folder: Path, args) -> Iterator[Row]:
    yield idle("An idle table", "Ana", folder, friends=0)
    yield idle("An idle table with 8 friends connected", "Budi", folder, friends=8)
    yield from lag(folder)
    yield from memory()


def idle(what: str, name: str, folder: Path, friends: int) -> Row:
    (bot := folder / "caller.py").write_text(CALLER)
    flags = "--seats", "9", "--clock", "0", "--start-at", str(1 + friends)
    with hosting(name, *flags) as host, ExitStack() as stack:
        join = *LANPLAY, "join", f"127.0.0.1:{room_of(name).port}", "--json", "--bot", bot
        for number in range(friends):
            command = *join, "--name", f"Friend {number}"
            stack.enter_context(running(command, env=environment(), stdout=subprocess.DEVNULL))
        host.wait_for("YOUR TURN")
        output_during(3, host)
        before = cpu_seconds(host.process.pid)
        painted = len(output_during(IDLE_SECONDS, host))
        percent = 100 * (cpu_seconds(host.process.pid) - before) / IDLE_SECONDS
        assert sum(seat.peer and seat.connected for seat in room_of(name).seats) == 1 + friends
    return Row(
        what,
        f"{percent:.2f}% of a core, {painted} bytes painted",
        target=f"under {MOST_PERCENT}%, and none",
        missed=percent >= MOST_PERCENT or painted > 0,
    )


def memory() -> Iterator[Row]:
    flags = "--seats", "2", "--bots", "easy", "--start-at", "1", "--clock", "0.001"
    sizes = []
    with hosting("Sari", *flags) as host:
        for rounds in (EARLY, LATE):
            trickle_until(rounds, "Sari", host)
            sizes.append(megabytes(host.process.pid))
        thinker = sum(map(megabytes, children(host.process.pid)))
    early, late = sizes
    yield Row(
        f"Memory of a host with its screen, round {LATE:,}",
        f"{late:.1f} MB",
        f"round {EARLY:,}: {early:.1f} MB",
        f"{late / early:.2f}×",
        f"under {MOST_MEGABYTES} MB, and flat",
        late >= MOST_MEGABYTES or late > early * MOST_GROWTH,
    )
    yield Row("Memory of its bots' process", f"{thinker:.1f} MB")


def trickle_until(rounds: int, name: str, host: Terminal) -> None:
    settled, give_up = 0, time.monotonic() + PATIENCE_SECONDS
    while settled < rounds:
        time.sleep(1)
        host.read(0)
        before, settled = settled, room_of(name).settled
        if settled > before:
            give_up = time.monotonic() + PATIENCE_SECONDS
        elif time.monotonic() > give_up:
            raise TimeoutError("play has stopped")


def lag(folder: Path) -> Iterator[Row]:
    what, flags = "The host's key to its paint with 8 ssh guests", ("--seats", "9", "--clock", "0")
    if not shutil.which("ssh"):
        yield Row(what, "not measured: there is no `ssh`")
        return
    with ExitStack() as stack:
        alone = stack.enter_context(hosting("Dewi", *flags, "--start-at", "1"))
        alone.wait_for("YOUR TURN")
        busy = stack.enter_context(hosting("Rio", *flags, "--start-at", "9", "--guests"))
        door, widths = room_of("Rio").guests, [COLUMNS] * 7 + [10_000]
        guests = [stack.enter_context(guest(folder, door, width)) for width in widths]
        for each in (busy, *guests):
            each.wait_for("POT")
        ours, floor = [], []
        for _ in range(TURNS):
            ours += key_delays(busy, guests)
            floor += key_delays(alone, [])
        assert sum(not seat.bot and seat.connected for seat in room_of("Rio").seats) == 9
    for name, percent in (("median", 50), ("p95", 95)):
        seconds, beside = percentile(ours, percent), percentile(floor, percent)
        yield within(f"{what}, {name}", seconds, "no guests", beside, None)


def key_delays(host: Terminal, guests: Sequence[Terminal]) -> list[float]:
    """The first guest is the frozen one."""
    host.settle(0.5)
    delays, typists = [], cycle(guests)
    for _ in range(KEYS_A_TURN):
        if guests:
            next(typists).type("v")
        began = time.perf_counter()
        host.type("v")
        if not host.read(PATIENCE_SECONDS):
            raise TimeoutError("a key was not painted")
        delays.append(time.perf_counter() - began)
        output_during(KEY_SECONDS, host)
        for each in guests[1:]:
            each.settle(0)
    return delays


@contextmanager
def guest(folder: Path, door: GuestDoor, columns: int) -> Iterator[Terminal]:
    """None of the user's own ssh configuration, keys or known hosts is touched."""
    askpass = folder / "askpass"
    if not askpass.exists():
        askpass.write_text(f"#!/bin/sh\necho {door.code}\n")
        askpass.chmod(0o700)
    command = ["ssh", "-F", os.devnull, "-p", str(door.port), "-oPubkeyAuthentication=no"]
    command += [f"-oUserKnownHostsFile={folder / 'known_hosts'}"]
    command += ["-oStrictHostKeyChecking=accept-new", "guest@127.0.0.1"]
    env = environment() | {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
    ours, theirs = os.openpty()
    tcsetwinsize(theirs, (LINES, columns))
    with running(command, env=env, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        yield Terminal(process, ours)
    os.close(ours)


@contextmanager
def running(command: Sequence[str | Path], **options) -> Iterator[subprocess.Popen]:
    with subprocess.Popen(command, **{"stdin": subprocess.PIPE} | options) as process:
        try:
            yield process
        finally:
            process.kill()
