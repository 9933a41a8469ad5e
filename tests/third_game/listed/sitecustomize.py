"""The line in each list of games. With this folder on PYTHONPATH, every process runs it first."""

from engine.catalog import GAMES
from lanplay.client.catalog import FOLDERS
from tests.third_game.game import Tricks

GAMES["tricks"] = Tricks()
FOLDERS["tricks"] = "tests.third_game"
