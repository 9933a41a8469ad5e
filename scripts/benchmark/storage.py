"""Launches with a long history, beside the same with a tenth of it.

The real archive keeps the history: random rounds of both games with their records, at a hundred a
day up to now. Each launch is timed from its start to its exit. The home screen is closed as soon as
it shows today's missions, and `host --resume` as soon as a killed host's turn is back on screen.
"""

import json
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from processes import LANPLAY, environment, in_a_terminal, seconds_to_finish
from random_play import our_round
from rows import Row, in_turns, within

from engine.catalog import GAMES
from lanplay.store.archive import MAX_QUEUED, Archive
from lanplay.store.identity import load_identity
from lanplay.store.played import PlayedRound
from protocol.messages import Player, Result

FEW, MANY = 10_000, 100_000
ROUND_SECONDS = 24 * 3600 / 100
ROUNDS_A_MATCH = 50
TURNS = 5
NAMES = ("Ana", "Budi", "Sari", "Dewi")


def measure(folder: Path, args) -> Iterator[Row]:
    archive = Archive(load_identity(NAMES[0]))
    archive.remember_name()
    kill_a_host()
    shutil.move(folder / "tables", folder / "killed")
    history, homes = newest_first(archive.identity.id), []
    for size in (FEW, MANY):
        while missing := size - archive.count_rounds():
            for played in islice(history, min(missing, MAX_QUEUED)):
                archive.keep(played)
            archive.close()
            if archive.problem:
                raise OSError(archive.problem)
        homes.append(folder / f"home{size}")
        shutil.copytree(folder, homes[-1], ignore=shutil.ignore_patterns("home*"))
    for what, launch in (("Home screen", home), ("`stats`", stats), ("`--resume`", resume)):
        few, many = in_turns(TURNS, *[partial(launch, each) for each in homes])
        yield within(f"{what} with {MANY:,} stored rounds", many, f"{FEW:,}", few, 2)


def newest_first(me: str) -> Iterator[PlayedRound]:
    """The same few hundred rounds, played again in room after room."""
    players = (Player(me, NAMES[0]), *[Player(name * 16, name) for name in NAMES[1:]])
    rng, now, samples = Random(1), time.time(), []
    for game in GAMES.values():
        play = our_round(game, game.options_type(), len(NAMES))
        for state in [play(rng) for _ in range(4 * ROUNDS_A_MATCH)]:
            samples.append(
                (game.name, game.outcome(state), game.record(game.view(state, 0), NAMES))
            )
    for age, (game, end, record) in zip(count(), cycle(samples)):
        room, number = divmod(age, ROUNDS_A_MATCH)
        outcome = end.scores, end.standings.scores, end.winners, end.titles
        result = Result(f"{room:016x}", game, 1, ROUNDS_A_MATCH - number, players, *outcome)
        yield PlayedRound(result, now - age * ROUND_SECONDS, 0, record)


def kill_a_host() -> None:
    """On its turn, with a round behind it."""
    command = [*LANPLAY, "host", "holdem", "--name", NAMES[0], "--json", "--port", "0"]
    command += ["--start-at", "1", "--pace", "0", "--clock", "0"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment(), text=True, **pipes) as host:
        settled = False
        for line in host.stdout:
            kind = json.loads(line)["type"]
            settled |= kind == "result"
            if kind == "turn" and settled:
                break
            if kind == "turn":
                print("fold", file=host.stdin, flush=True)
        host.kill()


def lanplay(folder: Path, *arguments: str) -> tuple[str, ...]:
    return "env", f"LANPLAY_HOME={folder}", *LANPLAY, *arguments


def home(folder: Path) -> float:
    return seconds_to_show_and_close("missions", *lanplay(folder))


def stats(folder: Path) -> float:
    return seconds_to_finish(*lanplay(folder, "stats"))


def resume(folder: Path) -> float:
    shutil.copytree(folder / "killed", folder / "tables", dirs_exist_ok=True)
    return seconds_to_show_and_close("YOUR TURN", *lanplay(folder, "host", "holdem", "--resume"))


def seconds_to_show_and_close(text: str, *command: str) -> float:
    began = time.perf_counter()
    with in_a_terminal(*command) as terminal:
        terminal.wait_for(text)
        terminal.process.terminate()
        with suppress(OSError):  # how Linux says that the far end has closed
            terminal.settle(10)
        if status := terminal.process.wait():
            raise subprocess.CalledProcessError(status, command)
        return time.perf_counter() - began
