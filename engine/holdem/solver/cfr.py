"""A tree played by all hands at once, as matrix products, until the strategies settle.

Arrays have a row for each of the tree's lines or claims, and a column for each bucket.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.game import Seat
from engine.holdem.solver.buckets import Buckets
from engine.holdem.solver.later import Later
from engine.holdem.solver.regrets import Learner
from engine.holdem.solver.tables import Array
from engine.holdem.solver.tree import Claim, Line, Tree

# With cards to come, a hand that beats one rival tends to beat the next too. 0 is independence.
_TOGETHER = {0: 1.0, 3: 0.5, 4: 0.3, 5: 0.05}
_HALF_DEEP_POTS = 1.5  # with so many pots behind, later streets matter half as much as they can


class Solution(NamedTuple):
    chances: Array  # of each line, at its fork
    likelihoods: Array  # the same, with habits and slips
    values: Array  # the chips that it gains over a fold


def share_of_pot(odds_against: Array, street: int) -> Array:
    """From the sum of `odds` against each rival: exact for one, and Clayton's copula for more."""
    shares: Array = (1 + odds_against) ** (-1 / _TOGETHER[street])
    return shares


def odds(equity: Array, street: int) -> Array:
    against: Array = np.maximum(equity, 1e-4) ** -_TOGETHER[street] - 1
    return against


class Game:
    def __init__(self, tree: Tree, buckets: Buckets, ranges: Mapping[Seat, Array]) -> None:
        lines, claims, count = tree.lines, tree.claims, len(tree.lines)
        self._street, self._possible = len(tree.root.table), buckets.possible
        self._equity = buckets.equity * buckets.possible
        self._future = np.array([buckets.future, -buckets.future.T]) * buckets.possible
        held = {s: np.bincount(buckets.of, ranges[s], len(buckets.equity)) for s in tree.root.live}
        self.ranges = np.array([held[line.seat] for line in lines], np.float32)

        # Between lines: which share a fork, and whose chances multiply.
        self._siblings = np.eye(count, dtype=np.float32)
        self._first = np.array([line.seat == tree.root.turn for line in lines])
        self._pots = _column([1] * count)
        for fork in tree.forks:
            self._siblings[fork.lines, fork.lines] = 1
            self._pots[fork.lines] = fork.view.pot + fork.view.price
        unthinking = _unthinking(lines, self.ranges, buckets.equity)
        self._unthinking = unthinking / np.maximum(1, self._siblings @ unthinking + 1e-3)
        self._free = 1 - self._siblings @ self._unthinking
        self._after = _marks([line.after for line in lines], count)
        self._at_forks = _marks([line.others for line in lines], count)

        # From lines to claims, and back.
        self._owners = np.array([claim.line for claim in claims], int)
        self._below = self._after[self._owners].T.copy()
        self._chips = _column([claim.chips for claim in claims])
        self._others = _marks([claim.others for claim in claims], count)
        self._rivals = _marks([claim.rivals for claim in claims], count)
        order = np.array([tree.root.live.index(line.seat) for line in lines])
        ahead = order[self._owners, None] < order
        each = _column([_future_chips(claim) for claim in claims])
        self._futures = each * np.hstack([self._rivals * ahead, self._rivals * ~ahead])

        self._later = None
        going_on = [number for number, claim in enumerate(claims) if claim.behind]
        if buckets.deals and going_on:
            self._going_on = np.array(going_on).reshape(-1, 2).T  # by player
            ends = [(claims[number].chips, claims[number].behind) for number in going_on[::2]]
            self._later = Later(buckets.deals, *np.array(ends, np.float32).T)

    def solve(self, iterations: int) -> Solution:
        """The player at the root and the others take turns to learn."""
        learner = Learner(self._siblings, self._first, self._pots * np.ones_like(self.ranges))
        for _ in range(iterations):
            learner.learn(*self.play(self._blended(learner.chances), learning=True))
        likelihoods = self._blended(learner.average)
        _, gains, met = self.play(likelihoods)
        return Solution(learner.average, likelihoods, gains / met)

    def _blended(self, chances: Array) -> Array:
        likelihoods: Array = self._free * chances + self._unthinking
        return likelihoods

    def play(self, chances: Array, *, learning: bool = False) -> tuple[Array, Array, Array]:
        """The reach, the gains and the chance of being met, as `Learner.learn` takes them."""
        reach = np.exp(self._after @ np.log(chances))
        held = reach * self.ranges
        met = held @ self._possible
        against, logs = odds(held @ self._equity / met, self._street), np.log(met)
        chips = self._chips * share_of_pot(self._rivals @ against, self._street)
        if self._later:
            lines = self._owners[self._going_on]
            added = self._later.added(held[lines], learning=learning)
            chips[self._going_on] += added / met[lines[::-1]]
        elif self._street < 5:
            chips += self._futures @ (held @ self._future / met).reshape(-1, met.shape[1])
        likely = reach[self._owners] * np.exp(self._others @ logs)
        return reach, self._below @ (likely * chips) / reach, np.exp(self._at_forks @ logs)


def _future_chips(claim: Claim) -> float:
    depth = claim.behind and claim.behind / (claim.behind + _HALF_DEEP_POTS * claim.chips)
    return claim.chips * depth / max(1, len(claim.rivals))


def _unthinking(lines: Sequence[Line], ranges: Array, equity: Array) -> Array:
    """Habits, and slips: every action is taken now and then, so that each gets a sound answer.

    It is weak hands that fold or call out of habit, and strong ones that slip into paying. So an
    odd bet is paid no more often than it takes to keep bluffs from profiting.
    """
    worth = ranges.sum(axis=0) @ equity
    places = np.minimum(1, ranges @ (worth[:, None] <= worth)).astype(np.float32)
    habit = _column([min(line.habit, 0.97) for line in lines])
    kinds = np.array([line.kind for line in lines])[:, None]
    meek = 1 - places ** (habit / (1 - habit))  # its mean is `habit`
    slips_of_the_best, slips_of_the_good = places**30 / 50, places**4 / 200
    raising, calling = habit + slips_of_the_best, meek + slips_of_the_good
    chances: Array = np.select([kinds == "raise", kinds == "call"], [raising, calling], meek) + 1e-4
    return chances


def _marks(rows: Sequence[Iterable[int]], width: int) -> Array:
    marks = np.zeros((len(rows), width), np.float32)
    marks.put([number * width + mark for number, row in enumerate(rows) for mark in row], 1)
    return marks


def _column(values: Sequence[float]) -> Array:
    return np.array(values, np.float32)[:, None]
