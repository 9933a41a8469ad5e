"""What a bot makes of its rivals' habits.

One player's few hands show only a gross habit. A liking shows in the whole table's. That someone
seldom bets proves nothing, as their few bets may all be bluffs: only showdowns tell that.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from math import copysign, sqrt
from typing import get_args

from engine.bots import Habits
from engine.game import Seat
from engine.holdem.bots.habits import Count, Habit, Spot, bet_of, habit_of, short
from engine.holdem.leanings import SIZES, Deed, Facing, Leaning, Leanings
from engine.holdem.view import View

_TOLERANCE = 0.3  # of the way from the usual rate to always
_HABITS = (0.97, 0.9, 0.75, 0.5, 0)  # few, so that solutions can be used again
_LIKING_POTS = 0.12  # at most thrice this, so that nobody can lead a bot far astray
_HONESTY = (0, 0.35, 0.55, 0.65)  # as a habit of checking
_CHANCE = 0.7  # standard errors
_STREETS = 0, 3, 4, 5


def leanings_of(habits: Habits, view: View, patience: float) -> dict[int, Leanings]:
    """Of this seat's rivals, by street. A stranger counts as `patience` sound decisions."""
    if not any(habits):
        return {}
    rivals = {seat: habit_of(habits, seat) for seat in view.dealt if seat != view.seat}
    return {street: tuple(_leanings(rivals, view, street, patience)) for street in _STREETS}


def _leanings(
    rivals: Mapping[Seat, Habit], view: View, street: int, patience: float
) -> Iterator[Leaning]:
    for faced, done in product(get_args(Facing), get_args(Deed)):
        spot = street, faced, done
        liking = _LIKING_POTS * _steps(_evidence(rivals.values(), spot), patience)
        for seat, rival in rivals.items():
            habit = _habit(rival, spot, patience)
            if street and (faced, done) == ("nothing", "stay"):
                habit = max(habit, _honesty(rival, patience))
            if (habit or liking) and (street or not short(view, seat)):
                yield Leaning(seat, faced, done, habit, liking)


def _evidence(rivals: Iterable[Habit], spot: Spot) -> list[Count]:
    """A liking for folding shows in folds, and one for betting in the bluffs that are shown."""
    street, faced, done = spot
    if done == "fold" and (street or faced in ("steal", "raise")):
        return [rival.deeds.get(spot, Count()) for rival in rivals]
    if street and done in SIZES:
        return [rival.bluffs.get(bet_of(spot), Count()) for rival in rivals]
    return []


def _honesty(rival: Habit, patience: float) -> float:
    """Whoever both bets seldom and shows few bluffs is believed."""
    checks = [rival.deeds.get((street, "nothing", "stay"), Count()) for street in _STREETS[1:]]
    steps = min(_steps(checks, patience), -_steps([*rival.bluffs.values()], patience))
    return _HONESTY[max(0, steps)]


def _habit(rival: Habit, spot: Spot, patience: float) -> float:
    """Before the flop, a wild raiser is expected to be so in spots that have seldom come up."""
    (street, _, done), count, expected = spot, rival.deeds.get(spot, Count()), 0.0
    if not street and done in SIZES:
        alike = [rival.deeds.get((street, faced, done), Count()) for faced in get_args(Facing)]
        expected = sum([c.excess for c in alike]) / sum([c.room for c in alike], patience)
    rate = (count.excess + patience * expected) / (count.room + patience)
    strength = (rate - _TOLERANCE) / (1 - _TOLERANCE)
    return next(step for step in _HABITS if step <= max(0, strength + 0.1))


def _steps(counts: list[Count], patience: float) -> int:
    """From -3 to 3, by how far the logarithm of the odds is from the usual, less mere chance."""
    excess, variance = sum([c.excess for c in counts]), sum([c.variance for c in counts])
    beyond_chance = max(0, abs(excess) - _CHANCE * sqrt(variance))
    return int(copysign(min(3, round(6 * beyond_chance / (variance + patience))), excess))
