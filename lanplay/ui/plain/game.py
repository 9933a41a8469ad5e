"""What each game's plain.py provides, as `PLAIN`."""

from abc import ABC, abstractmethod
from typing import Any

from lanplay.ui.plain.commands import Reply
from protocol.seen import Seen


class PlainGame(ABC):
    """Except for `how_to_move`, these are asked only while there is a view."""

    aid_words: str  # the command for the game's own aid
    aid_help: str  # marked with N_

    @abstractmethod
    def how_to_move(self) -> str: ...

    @abstractmethod
    def hand(self, seen: Seen, by_suit: bool) -> str:
        """Asked only of a player who holds cards."""

    @abstractmethod
    def table(self, seen: Seen) -> str:
        """What a decision rests on, briefly."""

    @abstractmethod
    def players(self, seen: Seen) -> list[str]:
        """The rest of what can be seen, a line a player."""

    @abstractmethod
    def aid(self, seen: Seen) -> Reply: ...

    @abstractmethod
    def choices(self, seen: Seen) -> str:
        """Briefly. This and all that follow are asked only on the player's turn."""

    @abstractmethod
    def moves(self, seen: Seen) -> list[str]:
        """A line for each move worth listing."""

    @abstractmethod
    def to_type(self, action: Any) -> str:
        """How the player would type a move."""

    @abstractmethod
    def judge(self, seen: Seen, typed: str) -> str:
        """The action to send, or IllegalAction."""
