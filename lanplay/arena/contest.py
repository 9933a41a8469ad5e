"""A whole contest, shared among the cores. The result is the same however many there are."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from math import sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from engine.catalog import GAMES
from lanplay.arena.duplicate import Contest, Sitting, Tally
from lanplay.i18n import use_language
from lanplay.net.subprocesses import stand_back
from protocol.settings import game_options

_MOST_WORKERS = 61  # Windows refuses more
_shared: dict[str, Any] = {}  # within a worker


class Showing(NamedTuple):
    bot: str
    seats: int
    mean: float
    low: float  # of the 95% interval
    high: float
    ms_per_move: float


def hold(contest: Contest, deals: int, jobs: int, progress: Callable[[int], None]) -> list[Showing]:
    bots, runs = GAMES[contest.settings.game].bots, runs_of(contest, deals)
    spawn = multiprocessing.get_context("spawn")
    done, stop = spawn.Value("q", 0), spawn.Event()
    workers = min(jobs, len(runs), _MOST_WORKERS)
    with ProcessPoolExecutor(workers, spawn, _start, (done, stop)) as pool:
        try:
            futures = [pool.submit(_play, contest, run) for run in runs]
            while (state := wait(futures, 0.2, FIRST_EXCEPTION)).not_done:
                for future in state.done:
                    future.result()
                progress(done.value)
            sittings = [future.result() for future in futures]
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)
    scale = bots.scale(game_options(contest.settings))
    return [
        _showing(name, contest.lineup.count(name), [each[name] for each in sittings], scale)
        for name in dict.fromkeys(contest.lineup)
    ]


def runs_of(contest: Contest, deals: int) -> list[range]:
    size = max(5, GAMES[contest.settings.game].bots.rounds_to_learn // len(contest.lineup))
    return [range(deals)[first : first + size] for first in range(0, deals, size)]


def interval(scores: list[float]) -> tuple[float, float]:
    """The mean, and its margin at 95%."""
    return fmean(scores), _t95(len(scores) - 1) * stdev(scores) / sqrt(len(scores))


def _showing(name: str, seats: int, tallies: list[Tally], scale: float) -> Showing:
    mean, margin = interval([score * scale for tally in tallies for score in tally.scores])
    pace = sum(tally.seconds for tally in tallies) / max(1, sum(tally.moves for tally in tallies))
    return Showing(name, seats, mean, mean - margin, mean + margin, 1000 * pace)


def _t95(freedom: int) -> float:
    """Student's t by its series in 1/n, which is within 1% from four degrees of freedom on."""
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def _start(done: Any, stop: Any) -> None:
    stand_back()
    use_language(None)
    _shared.update(done=done, stop=stop)


def _play(contest: Contest, deals: range) -> dict[str, Tally]:
    def count() -> None:
        if _shared["stop"].is_set():
            raise InterruptedError
        with _shared["done"].get_lock():
            _shared["done"].value += 1

    return Sitting(contest).play(deals, count)
