"""From a player's sending an action until the last person in the room has decoded its update.

Nine people play Hold'em at random, each in a process of their own with a journal, an archive and no
screen; one of them hosts. The floor runs in the same processes, one go before every action: the
player sends a request of the same size on a second TLS connection, and the host answers by sending
everyone the bytes of their latest update again. It decodes, checks and saves nothing.

In the crowded room, four of the nine are `hard` bots, each of which starts thinking as soon as the
person before it has acted. The 32 spectators share one process, and are waited for too.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from processes import environment
from rows import Row, percentile, within
from timed_seats import Table

FULL = Table(people=9, spectators=0, rounds=80, pace=0.015, pause=0.015)
CROWDED = Table(people=5, spectators=32, rounds=60, pace=0, pause=0.04)
PATIENCE_SECONDS = 120


def measure(folder: Path, args) -> Iterator[Row]:
    for what, table, most in (
        ("An action to all 9 players", FULL, 3),
        ("The same with 32 spectators and `hard` bots", CROWDED, None),
    ):
        ours, bare = delays(play(folder, table))
        for name, percent in (("median", 50), ("p99", 99)):
            seconds, floor = percentile(ours, percent), percentile(bare, percent)
            yield within(f"{what}, {name} of {len(ours):,}", seconds, "bare TLS", floor, most)


def play(folder: Path, table: Table) -> list[dict]:
    """Everyone's notes of one match."""
    with ExitStack() as stack:

        def start(role: str, number: int, *ports: str) -> subprocess.Popen:
            script = Path(__file__).with_name("timed_seats.py")
            command = [sys.executable, script, json.dumps(table), role, *ports]
            env = environment() | {"LANPLAY_HOME": str(folder / f"{role}{number}")}
            process = subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        host = start("host", 0)
        ports = host.stdout.readline().split()
        others = [start("player", number, *ports) for number in range(1, table.people)]
        if table.spectators:
            others.append(start("spectators", 0, *ports))
        outputs = [process.communicate(timeout=PATIENCE_SECONDS)[0] for process in (host, *others)]
    return [json.loads(line) for output in outputs for line in output.splitlines()]


def delays(notes: list[dict]) -> tuple[list[float], list[float]]:
    """Ours and the floor's. The monotonic clock is the same in every process."""
    actions = sorted(action for each in notes for action in each["actions"])
    decoded = [dict(each["decoded"]) for each in notes]
    received = zip(*[each["received"] for each in notes], strict=True)
    ours = [max(times[turn + 1] for times in decoded) - at for turn, _, at in actions]
    bare = [max(times) - at for (_, at, _), times in zip(actions, received, strict=True)]
    return ours, bare
