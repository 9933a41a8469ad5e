"""Use a built download as people would, on loopback only, and say how large and quick it is.

python -m scripts.try_download [WRAPPER ...] dist/lanplay/lanplay

A wrapper is whatever starts the program, such as `wine`.
"""

import gzip
import json
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from typing import Any
from urllib.parse import urlsplit

from tests.support.phone import Phone
from tests.support.seat import first_move

PROGRAM = [*sys.argv[1:-1], os.path.abspath(sys.argv[-1])]
PATIENCE_SECONDS = 120


def main() -> None:
    files = [path for path in Path(PROGRAM[-1]).parent.rglob("*") if not path.is_symlink()]
    print(f"{sum(path.stat().st_size for path in files) / 1e6:.0f} MB unpacked")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(LANPLAY_HOME=home, LANPLAY_INTERFACE="127.0.0.1", LANGUAGE="en")
        for check in (starts, translates, thinks_apart, holds_a_contest, seats_a_phone):
            check()
            print("ok:", check.__name__.replace("_", " "), flush=True)


def run(*arguments: str, given: bytes = b"", **env: str) -> bytes:
    command = [*PROGRAM, *arguments]
    done = subprocess.run(
        command, input=given, capture_output=True, timeout=PATIENCE_SECONDS, env=os.environ | env
    )
    assert done.returncode == 0, done
    return done.stdout


def starts() -> None:
    seconds = []
    for _ in range(5):
        began = time.monotonic()
        assert run("--version").startswith(b"lanplay ")
        seconds.append(time.monotonic() - began)
    print(f"{median(seconds):.2f} s to print its version")


def translates() -> None:
    assert run("rules", "pokeran", LANGUAGE="id") != run("rules", "pokeran")


def thinks_apart() -> None:
    """Asked directly, since a host whose bots' process fails thinks for them and says nothing."""
    question = pickle.dumps(partial(str.lower, "HERE"))
    assert pickle.loads(run("-m", "lanplay.net.bot_process", given=question)) == "here"


def holds_a_contest() -> None:
    for game in ("pokeran", "holdem"):
        assert b"hard" in run("arena", game, "hard", "easy", "--deals", "5")


def seats_a_phone() -> None:
    """The host, a phone and a hard bot play a hand of Hold'em."""
    flags = "--phones --port 0 --pace 0 --name Ana --seats 3 --bots hard --start-at 2"
    began = time.monotonic()
    with hosting("holdem", *flags.split()) as (lines, answer):
        link = next(line for line in lines if line["type"] == "room")["web_url"]
        print(f"{time.monotonic() - began:.2f} s to open a room for phones")
        page = HTTPConnection(urlsplit(link).netloc, timeout=PATIENCE_SECONDS)
        page.request("GET", "/")
        assert b"page.js" in gzip.decompress(page.getresponse().read())
        with Phone(link) as phone:
            threading.Thread(target=call_down, args=(phone,), daemon=True).start()
            while (line := next(lines))["type"] != "result":
                if line["type"] == "turn":
                    answer(first_move(line["legal"]))
    people = {each["name"] for each in line["ledger"] if not each["bot"]}
    assert people == {"Ana", "Gita"} and len(line["ledger"]) == 3, line


def call_down(phone: Phone) -> None:
    with suppress(OSError):  # the hand is over, and the phone is put away
        while True:
            phone.until(lambda: phone.model["status"]["mine"])
            turn = phone.model["turn"]
            phone.use("move", "call")
            phone.until(lambda turn=turn: phone.model["turn"] != turn)


@contextmanager
def hosting(*arguments: str) -> Iterator[tuple[Iterator[Any], Callable[[str], None]]]:
    command = [*PROGRAM, "host", *arguments, "--json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as host:
        watchdog = threading.Timer(PATIENCE_SECONDS, host.kill)
        watchdog.start()
        try:
            yield map(json.loads, host.stdout), partial(print, file=host.stdin, flush=True)
        finally:
            watchdog.cancel()
            host.kill()


if __name__ == "__main__":
    main()
