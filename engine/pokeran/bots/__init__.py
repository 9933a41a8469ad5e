"""Pokeran players that know nothing but their seat's view."""

from collections.abc import Mapping
from functools import partial

from engine.bots import Advice, Bot, Bots
from engine.cards import Cards
from engine.characters import Level, Style
from engine.pokeran.bots import beginner, coach, planner, search
from engine.pokeran.bots.dumper import dumper
from engine.pokeran.view import View

_LEVELS = {"easy": beginner.choose, "normal": planner.choose, "hard": search.choose}


class PokeranBots(Bots[View, Cards]):
    def bot(self, level: Level, style: Style) -> Bot[View, Cards]:
        return partial(_LEVELS[level], style)

    def yardsticks(self) -> Mapping[str, Bot[View, Cards]]:
        return {"dumper": dumper}

    def advise(self, view: View) -> Advice:
        return coach.advise(view)

    def review(self, view: View, action: Cards) -> Advice | None:
        return coach.review(view, action)


BOTS = PokeranBots()
