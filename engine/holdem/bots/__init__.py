"""Hold'em players that know nothing but their seat's view."""

from collections.abc import Mapping
from functools import partial

from engine.bots import Bot, Bots
from engine.characters import Level, Style
from engine.holdem.bots.player import TEMPERS, choose
from engine.holdem.bots.yardsticks import YARDSTICKS
from engine.holdem.view import Action, Options, View


class HoldemBots(Bots[View, Action]):
    rounds_to_learn = 300
    unit = "bb/100"

    def bot(self, level: Level, style: Style) -> Bot[View, Action]:
        return partial(choose, TEMPERS[style])

    def yardsticks(self) -> Mapping[str, Bot[View, Action]]:
        return YARDSTICKS

    def scale(self, options: Options) -> float:
        return 100 / options.big_blind


BOTS = HoldemBots()
