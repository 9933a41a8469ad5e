"""CFR+ with discounting (Brown and Sandholm, 2019): how a strategy learns from its own play.

Arrays have a row for each line of play, and a column for each kind of hand.
"""

import numpy as np

from engine.holdem.solver.tables import Array

_STEADYING = 0.4  # pots. Regrets never total less, or close choices would swing to and fro


class Learner:
    def __init__(self, siblings: Array, first: Array, pots: Array) -> None:
        """`siblings` marks the lines of each fork. Those of `first` and the rest take turns."""
        self._siblings, self._floor = siblings, _STEADYING * pots
        self._turns = np.flatnonzero(~first), np.flatnonzero(first)
        self._regrets, self._total = np.zeros((2, *pots.shape), np.float32)
        self._step = 0
        self.chances = self._share_out(self._regrets)

    def learn(self, reach: Array, gains: Array, met: Array) -> None:
        """By line: its player's chance of taking it; its gain times the next; the others' chance
        of coming to its fork."""
        self._step = step = self._step + 1
        chances, regrets, turn = self.chances, self._regrets, self._turns[step % 2]
        weight = np.sqrt(met)  # rare forks learn faster than they would at their full rarity
        gains = gains / weight
        shortfall = np.maximum(0, self._floor * weight - self._siblings @ regrets)
        learnt = regrets + chances * shortfall + gains - self._siblings @ (chances * gains)
        regrets[turn] = np.maximum(learnt[turn], 0) * (step**1.5 / (step**1.5 + 1))
        self._total += step**5.0 * reach  # so that the wild first steps leave no trace
        self.chances = self._share_out(regrets)

    @property
    def average(self) -> Array:
        return self._share_out(self._total)

    def _share_out(self, weights: Array) -> Array:
        weights = weights + 1e-20
        shares: Array = weights / (self._siblings @ weights)
        return shares
