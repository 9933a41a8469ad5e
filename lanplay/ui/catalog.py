"""The games that have a screen. Each folder is loaded when it is first needed."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lanplay.ui.plain.game import PlainGame
    from lanplay.ui.table import Table
    from lanplay.ui.words import GameWords
    from protocol.messages import Request

FOLDERS = {
    "pokeran": "lanplay.ui.pokeran",
    "holdem": "lanplay.ui.holdem",
}


def words_for(game: str) -> "GameWords":
    """`WORDS` in the game's words.py."""
    words: GameWords = import_module(f"{FOLDERS[game]}.words").WORDS
    return words


def table_for(game: str, send: "Callable[[Request], None]") -> "Table":
    """A new `TABLE`, from the game's table.py."""
    table: Table = import_module(f"{FOLDERS[game]}.table").TABLE(send)
    return table


def plain_for(game: str) -> "PlainGame":
    """`PLAIN` in the game's plain.py."""
    plain: PlainGame = import_module(f"{FOLDERS[game]}.plain").PLAIN
    return plain
