"""From starting a command to what it is started for, beside the least that Python needs."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from processes import LANPLAY, environment, in_a_terminal, seconds_to_finish
from rows import Row, in_turns, within

from lanplay.net.discovery.adverts import ROOMS

TURNS = 15
QUIET_SECONDS = 1.1  # mDNS sends the same answer at most once a second
# It asks from a port of its own: on 5353 the host may get the answer, and a second is lost.
BROWSE = f"""
import threading, zeroconf
done = threading.Event()
def found(zeroconf, service_type, name, state_change):
    if zeroconf.get_service_info(service_type, name):
        done.set()
with zeroconf.Zeroconf(["127.0.0.1"], unicast=True) as mdns:
    with zeroconf.ServiceBrowser(mdns, {ROOMS!r}, handlers=[found]):
        assert done.wait(30)
"""


def measure(folder: Path, args) -> Iterator[Row]:
    seconds_to_cards(folder)  # a first run also makes the profile
    ours, floor = in_turns(
        TURNS,
        lambda: seconds_to_cards(folder),
        lambda: seconds_to_finish(sys.executable, "-c", "import trio, prompt_toolkit"),
    )
    yield within("Launch to cards on screen", ours, "importing trio and prompt_toolkit", floor, 1.5)

    with in_a_terminal(*LANPLAY, "host", "pokeran", "--name", "Host", "--port", "0") as host:
        host.wait_for("127.0.0.1")
        time.sleep(3)  # past its announcements, so that both must ask
        ours, floor = in_turns(
            TURNS,
            lambda: seconds_to_a_line(*LANPLAY, "rooms"),
            seconds_to_browse,
        )
    yield within("Launch of `rooms` to a room listed", ours, "a bare zeroconf browse", floor, 1.5)


def seconds_to_cards(folder: Path) -> float:
    began = time.perf_counter()
    with in_a_terminal(*LANPLAY, "play", "pokeran", "--name", "Sari") as terminal:
        terminal.wait_for("Clear")  # the button under the hand
        return time.perf_counter() - began


def seconds_to_browse() -> float:
    time.sleep(QUIET_SECONDS)
    return seconds_to_finish(sys.executable, "-c", BROWSE)


def seconds_to_a_line(*command: str) -> float:
    time.sleep(QUIET_SECONDS)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        line, seconds = process.stdout.readline(), time.perf_counter() - began
        process.kill()
    if not line:
        raise RuntimeError(f"{command[-1]!r} found no room")
    return seconds
