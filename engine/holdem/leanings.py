"""How a bot's rivals stray from sound play, in the terms that the solver takes."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple, TypeAlias

from engine.game import Seat
from engine.holdem.choices import choices
from engine.holdem.menu import raises_so_far
from engine.holdem.view import MAX_STACK, Action, View

Facing: TypeAlias = Literal["nothing", "steal", "bet", "raise", "overbet"]
Deed: TypeAlias = Literal["fold", "stay", "nudge", "raise", "overbet", "plunge", "shove"]

# In pots: the largest of each size, and a usual one. They are counted apart, or whoever makes one
# size with anything would be paid off when they make a far larger one.
SIZES: dict[Deed, tuple[float, float]] = {
    "nudge": (0.6, 0),
    "raise": (2, 1),
    "overbet": (5, 3),
    "plunge": (12, 8),
    "shove": (inf, MAX_STACK),
}
_OVERBET_POTS = 2  # counted apart, as those who call any small bet may yet fold to these


class Leaning(NamedTuple):
    seat: Seat
    facing: Facing
    deed: Deed
    habit: float = 0  # how often they do it without thinking
    liking: float = 0  # in pots: how much more it seems to be worth to them than it is


Leanings: TypeAlias = tuple[Leaning, ...]


def facing(view: View, seat: Seat) -> Facing:
    if not (raises := raises_so_far(view)):
        return "nothing"
    owed = min(view.price - view.bets[seat], view.stacks[seat])
    pot = view.pot - sum([max(0, bet - view.bets[seat] - owed) for bet in view.bets])
    if owed > _OVERBET_POTS * (pot - owed):
        return "overbet"
    if raises > 1:
        return "raise"
    late = set(view.live) - {view.button, view.small_blind} == {seat} == {view.big_blind}
    return "steal" if late and not view.table else "bet"


def deed(view: View, seat: Seat, action: Action) -> Deed:
    if action.kind != "raise":
        return "fold" if action.kind == "fold" else "stay"
    pot = view.pot + view.price - view.bets[seat]
    pots = (action.to - view.price) / max(1, pot)
    size = next(size for size, (largest, _usual) in SIZES.items() if pots <= largest)
    all_in = action.to == view.bets[seat] + view.stacks[seat]
    return "raise" if all_in and size == "nudge" else size


def by_action(
    leanings: Leanings, view: View, seat: Seat, actions: Sequence[Action]
) -> tuple[list[float], list[float]]:
    """Habits and likings. Whoever raises out of habit calls when they cannot."""
    habits, likings = [0.0] * len(actions), [0.0] * len(actions)
    for each in _here(leanings, view, seat):
        fits = [i for i, action in enumerate(actions) if deed(view, seat, action) == each.deed]
        for place in fits:
            habits[place] += each.habit / len(fits)
            likings[place] += each.liking
        if each.deed in SIZES and actions[-1].kind == "call":
            habits[-1] += each.habit
    return habits, likings


def habitual_raises(leanings: Leanings, view: View, seat: Seat) -> list[Action]:
    """A size for each habit of raising, since the menu may have none like it."""
    mine = choices(view, seat)
    habits = [each.deed for each in _here(leanings, view, seat) if each.habit]
    pots = [SIZES[done][1] for done in habits if done in SIZES]
    totals = [view.price + round(size * (view.pot + mine.call)) for size in pots]
    legal = mine.raises
    return [Action("raise", min(max(to, legal[0]), legal[-1])) for to in totals if legal]


def habitual(leanings: Leanings, view: View, seat: Seat, action: Action) -> bool:
    instead = [] if action.kind == "raise" else habitual_raises(leanings, view, seat)
    return by_action(leanings, view, seat, [action, *instead])[0][0] > 0.5


def never_folds(leanings: Leanings, view: View, seat: Seat) -> bool:
    return sum([each.habit for each in _here(leanings, view, seat) if each.deed != "fold"]) > 0.5


def _here(leanings: Leanings, view: View, seat: Seat) -> list[Leaning]:
    faced = leanings and facing(view, seat)
    return [each for each in leanings if each.seat == seat and each.facing == faced]
