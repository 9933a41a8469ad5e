"""The normal and hard bots: the solver's play, with a character's taste in close decisions."""

from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots import Habits
from engine.characters import Level, Style
from engine.holdem.bots.reads import leanings_of
from engine.holdem.solver.batch import index_of
from engine.holdem.solver.reading import Policy, Reading, read
from engine.holdem.solver.tables import Array
from engine.holdem.view import Action, View

_RARE = 0.04  # a smaller chance is only what the solver had no time to unlearn
_BEFORE_THE_FLOP = 0.4  # of the pot counts: it is so small that even junk would seem near enough


class Skill(NamedTuple):
    work: int  # about half of a solve's iterations
    patience: float  # sound decisions that a stranger is credited with
    close: float  # pots: a choice that costs about this much seems as good as the best
    whims: float  # how readily such a choice is made, at the rate of the whole range


SKILLS: dict[Level, Skill] = {
    "normal": Skill(work=35, patience=5, close=0.24, whims=0.8),
    "hard": Skill(work=80, patience=3, close=0.06, whims=0),
}

# Whims lean to caution, as most people's do. Not on the river, where any bluff would then pay.
_CAUTION = {"fold": 8.0, "check": 2.5}

# The weight added to each kind of action, when it seems as good as the best.
_TASTES: dict[Style, dict[str, float]] = {
    "steady": {},
    "bold": {"raise": 1.0},
    "careful": {"fold": 1.0, "check": 0.7},
    "tricky": {"check": 0.6, "call": 0.8, "raise": 0.3},
}


def choose(level: Level, style: Style, view: View, rng: Random, habits: Habits) -> Action:
    reading = reading_of(level, view, habits)
    policy = reading.policy()
    mine = chances(level, style, reading, policy)[:, index_of(view.hand)]
    return rng.choices(policy.actions, mine.tolist())[0]


def reading_of(level: Level, view: View, habits: Habits = ()) -> Reading:
    skill = SKILLS[level]
    return read(view, leanings_of(habits, view, skill.patience), skill.work)


def chances(level: Level, style: Style, reading: Reading, policy: Policy) -> Array:
    """By action and hand. A raise that taste adds has the sizes of the rest, so none is a tell."""
    skill, view = SKILLS[level], reading.view
    assert view.turn is not None
    kinds = np.array([action.kind for action in policy.actions])
    used = policy.chances @ reading.ranges[view.turn] + 1e-9
    liked = np.array([_TASTES[style].get(kind, 0) for kind in kinds]) * (1 + skill.whims)
    caution = _CAUTION if len(view.table) < 5 else {}
    whims = skill.whims * np.array([caution.get(kind, 1) for kind in kinds])
    taste = used * (whims + liked / ((kinds[:, None] == kinds) @ used))
    pot = view.pot - view.price / 2 if view.table else view.pot * _BEFORE_THE_FLOP
    close = skill.close * max(1, pot)
    costs = policy.values.max(axis=0) - policy.values
    weights = policy.chances + taste[:, None] * np.exp(-((costs / close) ** 2))
    weights *= weights >= _RARE * weights.sum(axis=0)
    shares: Array = weights / weights.sum(axis=0)
    return shares
