"""Hold'em players that know nothing but their seat's view and each other's habits."""

from collections.abc import Mapping
from functools import partial
from random import Random

from engine.bots import Bot, Bots, Habits
from engine.characters import Level, Style
from engine.holdem.bots import coach
from engine.holdem.bots.beginner import Beginner
from engine.holdem.bots.decision import HARD, NORMAL, TEMPERS
from engine.holdem.bots.habits import observe
from engine.holdem.bots.postflop import Postflop
from engine.holdem.bots.preflop import Preflop
from engine.holdem.bots.yardsticks import YARDSTICKS
from engine.holdem.view import Action, Options, View


def _choose(level: Level, style: Style, view: View, rng: Random, habits: Habits = ()) -> Action:
    if view.custom.asking:
        answer: Action = coach.advise(view).action
        return answer
    decision = Beginner if level == "easy" else Postflop if view.table else Preflop
    skill = HARD if level == "hard" else NORMAL
    return decision(skill, TEMPERS[style], view, rng, habits).plan().action


class HoldemBots(Bots[View, Action]):
    rounds_to_learn = 300
    unit = "bb/100"
    observe = staticmethod(observe)
    advise = staticmethod(coach.advise)
    review = staticmethod(coach.review)

    def bot(self, level: Level, style: Style) -> Bot[View, Action]:
        return partial(_choose, level, style)

    def yardsticks(self) -> Mapping[str, Bot[View, Action]]:
        return YARDSTICKS

    def scale(self, options: Options) -> float:
        return 100 / options.big_blind


BOTS = HoldemBots()
