"""The games that people can play. Each folder is loaded when it is first needed."""

from functools import cache
from importlib import import_module
from typing import Any

FOLDERS = {
    "pokeran": "lanplay.client.pokeran",
    "holdem": "lanplay.client.holdem",
}


@cache
def load(game: str, module: str) -> Any:
    """`WORDS` in the game's words.py, or `TABLE` in its table.py."""
    return getattr(import_module(f"{FOLDERS[game]}.{module}"), module.upper())


def next_game(game: str) -> str:
    games = list(FOLDERS)
    return games[(games.index(game) + 1) % len(games)]
