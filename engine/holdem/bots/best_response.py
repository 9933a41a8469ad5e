"""Local best response (Lisý and Bowling, 2017): a rival who knows how a bot plays every hand.

It follows the bot's true range, and takes the action that gains most if the hand is then checked
down. What it wins is a floor for what a perfect rival would. It is meant for two seats.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace

from engine.bots import Habits
from engine.characters import Level
from engine.holdem.betting import act
from engine.holdem.bots.player import chances, reading_of
from engine.holdem.choices import choices
from engine.holdem.retracing import retraced
from engine.holdem.solver.batch import index_of, without
from engine.holdem.solver.showdowns import showdown_share
from engine.holdem.solver.tables import Array
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

Strategy: TypeAlias = Callable[[View, Action], Array]
"""By hand, the chance that the seat to act takes an action."""

_FIRST_STREET = 4  # it checks and calls until the turn, which won the most in the paper
_SIZES = (0.5, 1, 2, 1000)  # in pots


def against(level: Level, view: View, habits: Habits) -> Action:
    return respond(partial(_chance, level, habits), view)


def respond(strategy: Strategy, view: View) -> Action:
    seat = view.seat
    assert seat is not None
    mine = choices(view, seat)
    stay = CALL if mine.call else CHECK
    if len(view.table) < _FIRST_STREET or len(view.live) > 2:
        return stay
    held = without(view.hand + view.table).astype(float)
    for before, action in retraced(view):
        if before.turn != seat and before.turn in view.live:
            held *= strategy(before, action) + 1e-9
    pot = view.pot + mine.call
    gains = {stay: _wins(view, held) * pot - mine.call, FOLD: 0.0}
    for size in _SIZES if mine.raises else ():
        to = min(max(view.price + round(size * pot), mine.raises[0]), mine.raises[-1])
        more, bet = to - view.price, Action("raise", to)
        staying = held * (1 - strategy(act(view, seat, bet), FOLD))
        called = staying.sum() / held.sum()
        if_called = _wins(view, staying) * (pot + 2 * more) - more
        gains[bet] = (1 - called) * pot + called * if_called - mine.call
    return max(gains, key=gains.__getitem__)


def _wins(view: View, held: Array) -> float:
    return showdown_share(view.table, index_of(view.hand), [held])


def _chance(level: Level, habits: Habits, view: View, action: Action) -> Array:
    reading = reading_of(level, replace(view, seat=view.turn), habits)
    policy = reading.policy()
    taken = np.array([each == action for each in policy.actions])
    chance: Array = taken @ chances(level, "steady", reading, policy)
    return chance
