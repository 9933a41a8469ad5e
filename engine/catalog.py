"""The list of games."""

from engine.game import AnyGame
from engine.pokeran.game import Pokeran

GAMES: dict[str, AnyGame] = {game.name: game for game in [Pokeran()]}
