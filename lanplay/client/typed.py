"""The one reader of typed moves: for the raise box, plain lines and JSON seats alike."""

from typing import Any

from lanplay.client.words import words_for
from protocol.seen import Seen


def read_move(seen: Seen, typed: str) -> Any:
    """The game's action. Raises IllegalAction."""
    return seen.game.parse(words_for(seen.game.name).notation(typed, seen.view))
