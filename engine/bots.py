"""What a game's bots and its coach provide. They know a seat's view and what everyone has seen."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar
from zlib import crc32

import msgspec
from msgspec import Struct

from engine.characters import Level, Style

Habits: TypeAlias = tuple[Any, ...]
"""By seat, what a game's bots have noticed of each player. None, or no entry, is a stranger."""

ViewT = TypeVar("ViewT", contravariant=True)
ActionT = TypeVar("ActionT")
MoveT = TypeVar("MoveT", covariant=True)


class Bot(Protocol[ViewT, MoveT]):
    def __call__(self, view: ViewT, rng: Random, habits: Habits = (), /) -> MoveT: ...


class Advice(Struct, frozen=True):
    """A move and the reason for it, as data: each screen words it in its own language."""

    action: Any
    reason: str = ""
    details: dict[str, Any] = {}
    cost: float = 0  # in a review: the chips or points that the move played gives up, on average


class Bots(ABC, Generic[ViewT, ActionT]):
    rounds_to_learn: ClassVar[int] = 0  # how long the arena lets habits build up
    unit: ClassVar[str] = "points a round"  # of the arena's results

    @abstractmethod
    def bot(self, level: Level, style: Style) -> Bot[ViewT, ActionT]: ...

    def yardsticks(self) -> Mapping[str, Bot[ViewT, ActionT]]:
        """Simple-minded players to measure bots against, by name."""
        return {}

    def scale(self, options: Any) -> float:
        """What turns a mean score into the `unit`."""
        return 1.0

    def observe(self, habits: Habits, view: ViewT) -> Habits:
        """Learn from a spectator's last view of a round. `habits` has an entry for every seat."""
        return habits

    def advise(self, view: ViewT) -> Advice:
        """The coach's move for the seat to act. The same view always gets the same advice."""
        return Advice(self.bot("hard", "steady")(view, rng_for(view)))

    def review(self, view: ViewT, action: ActionT) -> Advice | None:
        """The coach's advice if it is clearly better than what was played."""
        return None


def rng_for(position: object) -> Random:
    return Random(crc32(msgspec.msgpack.encode(position)))
