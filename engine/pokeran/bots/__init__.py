"""Pokeran players that know nothing but their seat's view."""

from collections.abc import Mapping

from engine.bots import Bot, Bots
from engine.cards import Cards
from engine.characters import Level, Style
from engine.pokeran.bots.dumper import dumper
from engine.pokeran.bots.planner import choose
from engine.pokeran.view import View


class PokeranBots(Bots[View, Cards]):
    def bot(self, level: Level, style: Style) -> Bot[View, Cards]:
        return choose

    def yardsticks(self) -> Mapping[str, Bot[View, Cards]]:
        return {"dumper": dumper}


BOTS = PokeranBots()
