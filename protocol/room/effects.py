"""What a room asks of the world. Whoever runs the room carries these out in order."""

from random import Random
from typing import Any, TypeAlias

from msgspec import Struct

from engine.bots import Habits
from engine.catalog import GAMES
from engine.characters import Level, Style
from protocol.messages import Report
from protocol.saved import Saved

ConnectionId: TypeAlias = int


class Send(Struct, frozen=True):
    to: ConnectionId
    message: Report


class HangUp(Struct, frozen=True):
    """Close a connection, after what was sent to it."""

    to: ConnectionId


class Save(Struct, frozen=True):
    """Nothing that follows may be sent until this would survive a crash."""

    saved: Saved


class Think(Struct, frozen=True):
    """Call `decide` somewhere that holds nothing up, and hand its answer to `Room.thought`."""

    turn: int
    game: str
    level: Level
    style: Style
    view: Any
    seed: int
    habits: Habits = ()

    def decide(self) -> str:
        game = GAMES[self.game]
        return game.spell(
            game.bots.bot(self.level, self.style)(self.view, Random(self.seed), self.habits)
        )


Effect: TypeAlias = Save | Send | HangUp | Think
