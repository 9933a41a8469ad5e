"""Pokeran players that know nothing but their seat's view."""

from collections.abc import Mapping
from functools import partial

from engine.bots import Bot, Bots
from engine.cards import Cards
from engine.characters import Level, Style
from engine.pokeran.bots import beginner, coach, planner, search
from engine.pokeran.bots.dumper import dumper
from engine.pokeran.view import View

_LEVELS = {"easy": beginner.choose, "normal": planner.choose, "hard": search.choose}


class PokeranBots(Bots[View, Cards]):
    advise = staticmethod(coach.advise)
    review = staticmethod(coach.review)

    def bot(self, level: Level, style: Style) -> Bot[View, Cards]:
        return partial(_LEVELS[level], style)

    def yardsticks(self) -> Mapping[str, Bot[View, Cards]]:
        return {"dumper": dumper}


BOTS = PokeranBots()
