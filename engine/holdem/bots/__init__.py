"""Hold'em players that know nothing but their seat's view and each other's habits.

Whatever uses the solver is imported when it is first asked, as numpy takes time and memory.
"""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from engine.bots import Advice, Bot, Bots, Habits
from engine.cards import Cards
from engine.characters import Level, Style
from engine.holdem.bots.beginner import Beginner
from engine.holdem.bots.habits import observe
from engine.holdem.bots.odds import outs, pot_odds
from engine.holdem.bots.yardsticks import YARDSTICKS
from engine.holdem.choices import choices, seat_to_act
from engine.holdem.view import Action, Options, Question, View

_ANSWERS: dict[Question, Advice] = {
    "straddle": Advice(Action("no-straddle"), "blind"),
    "twice": Advice(Action("twice"), "steadier"),
}


class Odds(NamedTuple):
    outs: Cards  # on the flop and the turn: the next cards that make a better kind of hand
    equity: float  # the share of the pot to expect, against the hands that the betting suggests
    needed: float  # the equity at which a call breaks even; 0 with nothing to call


def odds_of(view: View) -> Odds:
    """All zero for a spectator, or after a fold."""
    if view.seat is None or view.seat not in view.live or not view.hand:
        return Odds((), 0.0, 0.0)
    if len(view.live) == 1:
        return Odds((), 1.0, 0.0)
    from engine.holdem.bots.coach import equity

    needed = pot_odds(view, view.seat, choices(view, view.seat).call)
    return Odds(outs(view.hand, view.table), equity(view, view.seat), needed)


def _choose(level: Level, style: Style, view: View, rng: Random, habits: Habits = ()) -> Action:
    seat = seat_to_act(view)
    if view.custom.asking:
        answer: Action = _ANSWERS[view.custom.asking].action
        return answer
    if level == "easy":
        return Beginner(style, view, seat, rng).choose()
    from engine.holdem.bots.player import choose

    return choose(level, style, view, rng, habits)


def _best_response(level: Level, view: View, rng: Random, habits: Habits = ()) -> Action:
    if view.custom.asking:
        return _choose(level, "steady", view, rng)
    from engine.holdem.bots.best_response import against

    return against(level, view, habits)


class HoldemBots(Bots[View, Action]):
    rounds_to_learn = 300
    unit = "bb/100"
    observe = staticmethod(observe)

    def bot(self, level: Level, style: Style) -> Bot[View, Action]:
        return partial(_choose, level, style)

    def yardsticks(self) -> Mapping[str, Bot[View, Action]]:
        return YARDSTICKS | {"lbr": partial(_best_response, "hard")}

    def scale(self, options: Options) -> float:
        return 100 / options.big_blind

    def advise(self, view: View) -> Advice:
        from engine.holdem.bots.coach import advise

        return _ANSWERS[view.custom.asking] if view.custom.asking else advise(view)

    def review(self, view: View, action: Action) -> Advice | None:
        from engine.holdem.bots.coach import review

        return None if view.custom.asking else review(view, action)


BOTS = HoldemBots()
