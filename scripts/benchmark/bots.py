"""Hold'em's solver: its evaluator beside eval7, and what a hard bot's thinking costs.

Hard bots play each other with uneven stacks of 20 to 200 big blinds, so no hand helps the next.
Each table size has a new process, whose first decision includes loading numpy. A cold decision is
made with nothing remembered of the hand, as a hint may be.
"""

import resource
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import fmean

from msgspec.structs import replace
from rows import Row, as_ms, faster, in_turns

from engine.cards import PACK, spell_card
from engine.catalog import GAMES
from lanplay.net.subprocesses import stand_back

EVALUATIONS, DECISIONS = 200_000, 400
MEAN_SECONDS, WORST_SECONDS, MEGABYTES = 0.15, 1.5, 250


def measure(folder, args) -> Iterator[Row]:
    for seats in 2, 6, 9:
        with ProcessPoolExecutor(1, get_context("spawn"), stand_back) as pool:
            times, cold, megabytes = pool.submit(think, seats).result()
        mean, worst = fmean(times), max(*times, *cold)
        yield Row(
            f"A hard Hold'em bot at {seats} seats: mean, worst, memory",
            f"{as_ms(mean)}, {as_ms(worst)}, {megabytes:.0f} MB",
            target=f"{as_ms(MEAN_SECONDS)}, {as_ms(WORST_SECONDS)}, {MEGABYTES} MB",
            missed=mean > MEAN_SECONDS or worst > WORST_SECONDS or megabytes > MEGABYTES,
        )
    yield evaluations()


def think(seats: int) -> tuple[list[float], list[float], float]:
    game, rng = GAMES["holdem"], Random(seats)
    bot, options, times, views = game.bots.bot("hard", "steady"), game.options_type(), [], []

    def timed(view, into):
        began = time.process_time()
        action = bot(view, rng)
        into.append(time.process_time() - began)
        return action

    while len(times) < DECISIONS:
        stacks = tuple(50 * rng.randint(20, 200) for _ in range(seats))
        standings = replace(game.opening_standings(options, seats), stacks=stacks)
        state = game.start(options, standings, tuple(rng.sample(PACK, 52)))[0]
        while not game.outcome(state):
            if (seat := game.turn(state)) is None:
                state = game.advance(state)[0]
            else:
                views.append(game.view(state, seat))
                state = game.apply(state, seat, timed(views[-1], times))[0]
    cold = []
    for view in sorted(views, key=lambda view: len(view.history))[-5:]:
        timed(replace(view, stakes=replace(view.stakes, level=len(cold) + 1)), cold)
    return times, cold, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def evaluations() -> Row:
    """The same hands, already in each one's own form."""
    import eval7
    import numpy as np

    from engine.holdem.solver.batch import strengths

    rng = Random(1)
    hands = [rng.sample(PACK, 7) for _ in range(EVALUATIONS)]
    cards = [eval7.Card(spell_card(card)) for card in PACK]
    ours, theirs = np.array(hands), [[cards[card] for card in hand] for hand in hands]

    def rate(evaluate) -> float:
        began = time.process_time()
        evaluate()
        return EVALUATIONS / (time.process_time() - began)

    batched, by_eval7 = in_turns(
        9,
        lambda: rate(lambda: strengths(ours)),
        lambda: rate(lambda: list(map(eval7.evaluate, theirs))),
    )
    return faster("Seven-card evaluations a second, in a batch", batched, "eval7", by_eval7, 5)
