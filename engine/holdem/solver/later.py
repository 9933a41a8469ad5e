"""The streets to come between two players, solved in outline together with this one.

Each way that a street can end opens a small game, with one size of bet and one raise. So a player
who never checks a good hand is bluffed on the next street, and the solver learns not to.
"""

from collections.abc import Sequence

import numpy as np

from engine.holdem.solver.buckets import Deal
from engine.holdem.solver.regrets import Learner
from engine.holdem.solver.tables import Array

_BET_POTS = 0.75
_SLIP = 1e-3  # so that every line is played, and gets a sound answer

# A letter a move: x is a check, and the others a bet, raise, call and fold.
_ENDS = ("xx", "bc", "xbc", "brc", "xbrc", "bf", "xbf", "brf", "xbrf")
_GO_ON = 3  # the first so many lead to another street's betting
_MATCHED = [end.count("b") + end.count("r") - end.count("f") for end in _ENDS]

_LINES = sorted({end[:moves] for end in _ENDS for moves in range(5)})
_PLAYER = np.array([(len(line) + 1) % 2 for line in _LINES])
_BEFORE = np.array([_LINES.index(line[:-1]) for line in _LINES])
_OWN = _PLAYER[:, None] == _PLAYER
_SIBLINGS = (_OWN & (_BEFORE[:, None] == _BEFORE)).astype(np.float32)
_AFTER = _OWN * np.array(
    [[line.startswith(each) for each in _LINES] for line in _LINES], np.float32
)

# By player, then end: their last line, and whether it is a fold.
_AT = np.array([_LINES.index(end) for end in _ENDS])
_LAST = np.where(_PLAYER[_AT] == [[0], [1]], _AT, _BEFORE[_AT])
_FOLDS = np.array([line.endswith("f") for line in _LINES])[_LAST]
_BELOW = _AFTER[_LAST.ravel()].T.copy()


class Later:
    """One street's games. Arrays go by player or line, then by game, then by kind of hand."""

    def __init__(self, deals: Sequence[Deal], pots: Array, behind: Array) -> None:
        self._deal = deals[0]
        bet = np.minimum(_BET_POTS * pots, behind)
        raised = np.minimum(bet + _BET_POTS * (pots + 2 * bet), behind)
        matched = np.array([0 * bet, bet, raised])[_MATCHED]
        # Beyond a showdown for the pot as it was: chips for certain, and chips times equity.
        self._certain = (_FOLDS[::-1, :, None] * (pots + 2 * matched) - matched)[..., None]
        self._contested = np.where(_FOLDS.sum(axis=0)[:, None], -pots, 2 * matched)[..., None]

        more = matched[:_GO_ON]
        then = (pots + 2 * more).ravel(), (behind - more).ravel()
        self._next = Later(deals[1:], *then) if deals[1:] else None
        self._shape = len(_LINES), len(pots), len(self._deal.equity)
        stakes = np.broadcast_to(pots[:, None], self._shape).reshape(len(_LINES), -1)
        self._learner = Learner(_SIBLINGS, _PLAYER == 0, stakes)

    def added(self, ranges: Array, *, learning: bool) -> Array:
        """What the betting adds to a showdown for each hand, times the weight of the rival's."""
        (lines, games, kinds), (becomes, equity) = self._shape, self._deal
        chances = self._learner.chances if learning else self._learner.average
        reach = np.exp(_AFTER @ np.log(chances + _SLIP))
        held = reach.reshape(self._shape) * (ranges @ becomes)[_PLAYER]
        weight = np.einsum("...k->...", held)[..., None] + 1e-20
        beaten = (held.reshape(-1, kinds) @ equity).reshape(self._shape)
        chips = self._certain * weight[_LAST[::-1]] + self._contested * beaten[_LAST[::-1]]
        if self._next:
            going_on = held[_LAST[:, :_GO_ON]].reshape(2, -1, kinds)
            added = self._next.added(going_on, learning=learning)
            chips[:, :_GO_ON] += added.reshape(2, _GO_ON, games, kinds)
        won = reach[_LAST] * chips.reshape(2, len(_ENDS), -1)
        if learning:
            gains = _BELOW @ won.reshape(-1, games * kinds) / reach
            self._learner.learn(reach, gains, weight[_BEFORE].repeat(kinds).reshape(lines, -1))
        total: Array = won.sum(axis=1).reshape(2, games, kinds) @ becomes.T
        return total
