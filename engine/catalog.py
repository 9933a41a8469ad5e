"""The list of games."""

from engine.game import AnyGame
from engine.holdem.game import Holdem
from engine.pokeran.game import Pokeran

GAMES: dict[str, AnyGame] = {Pokeran.name: Pokeran(), Holdem.name: Holdem()}
