"""From starting a command to what it is started for, beside the least that Python needs.

Both sides are whole processes, timed from their start until their output is read. Neither's exit
is counted. A newcomer has no data folder yet, and so must be given a key and a database.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from processes import LANPLAY, environment, in_a_terminal
from rows import Row, in_turns, within

from lanplay.net.discovery.adverts import ROOMS

TURNS = 15
IMPORTS = "import trio, prompt_toolkit; print('imported', flush=True)"
QUIET_SECONDS = 1.1  # mDNS sends the same answer at most once a second
# It asks from a port of its own: on 5353 the host may get the answer, and a second is lost.
BROWSE = f"""
import threading, zeroconf
done = threading.Event()
def found(zeroconf, service_type, name, state_change):
    if zeroconf.get_service_info(service_type, name):
        print(name, flush=True)
        done.set()
with zeroconf.Zeroconf(["127.0.0.1"], unicast=True) as mdns:
    with zeroconf.ServiceBrowser(mdns, {ROOMS!r}, handlers=[found]):
        assert done.wait(30)
"""


def measure(folder: Path, args) -> Iterator[Row]:
    seconds_to_cards(folder)  # makes the profile, and Python's compiled files
    newcomer, returning, floor = in_turns(
        TURNS,
        lambda: seconds_to_cards(Path(tempfile.mkdtemp(dir=folder), "home")),
        lambda: seconds_to_cards(folder),
        lambda: seconds_to_show("imported", sys.executable, "-c", IMPORTS),
    )
    for who, ours in (("a newcomer", newcomer), ("a returning player", returning)):
        what = f"Launch to cards on screen, for {who}"
        yield within(what, ours, "importing trio and prompt_toolkit", floor, 1.5)

    with in_a_terminal(*LANPLAY, "host", "pokeran", "--name", "Host", "--port", "0") as host:
        host.wait_for("127.0.0.1")
        time.sleep(3)  # past its announcements, so that both must ask
        ours, floor = in_turns(
            TURNS,
            lambda: seconds_to_a_line(*LANPLAY, "rooms"),
            lambda: seconds_to_a_line(sys.executable, "-c", BROWSE),
        )
    yield within("Launch of `rooms` to a room listed", ours, "a bare zeroconf browse", floor, 1.5)


def seconds_to_cards(home: Path) -> float:
    command = *LANPLAY, "play", "pokeran", "--name", "Sari"
    return seconds_to_show("Clear", *command, home=home)  # the button under the hand


def seconds_to_show(text: str, *command: str, home: Path | None = None) -> float:
    began = time.perf_counter()
    with in_a_terminal(*command, home=home) as terminal:
        terminal.wait_for(text)
        return time.perf_counter() - began


def seconds_to_a_line(*command: str) -> float:
    time.sleep(QUIET_SECONDS)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment(), stdout=subprocess.PIPE) as process:
        line, seconds = process.stdout.readline(), time.perf_counter() - began
        process.kill()
    if not line:
        raise RuntimeError(f"{command[-1]!r} found no room")
    return seconds
