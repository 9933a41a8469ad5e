"""Hold'em players that know nothing but their seat's view."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.characters import Level, Style
from engine.holdem.bots.player import TEMPERS, choose
from engine.holdem.view import Action, View


def bot(level: Level, style: Style) -> Callable[[View, Random], Action]:
    """Every level plays alike."""
    return partial(choose, TEMPERS[style])
