"""The real `lanplay host` in a pseudo-terminal, and what Linux's /proc says of it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from processes import LANPLAY, Terminal, in_a_terminal

from lanplay.store.identity import load_identity
from lanplay.store.journal import Journal
from protocol.messages import RoomState


@contextmanager
def hosting(name: str, *flags: str) -> Iterator[Terminal]:
    command = *LANPLAY, "host", "holdem", "--name", name, "--open", "--port", "0", "--pace", "0"
    with in_a_terminal(*command, *flags) as terminal:
        terminal.wait_for(name)
        while not Journal(load_identity(name).id).tables():
            terminal.settle(0.1)
        yield terminal


def room_of(name: str) -> RoomState:
    """As that host's journal has it."""
    return Journal(load_identity(name).id).tables()[0].saved.state


def children(pid: int) -> list[int]:
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in threads for child in file.read_text().split()]


def cpu_seconds(pid: int) -> float:
    """Of the process and its children."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    own = (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
    return own + sum(map(cpu_seconds, children(pid)))


def megabytes(pid: int) -> float:
    """Resident, with the pages that it shares."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def output_during(seconds: float, terminal: Terminal) -> bytes:
    output, until = b"", time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        output += terminal.read(left)
    return output
