"""What the bots have noticed of everyone's play, from a spectator's view of each round."""

from typing import Any

from engine.bots import Habits
from protocol.messages import PlayerId, RoomState
from protocol.room.table import Table


class Notebook:
    def __init__(self) -> None:
        self._habits: dict[tuple[str, PlayerId], Any] = {}

    def at(self, room: RoomState) -> Habits:
        return tuple([self._habits.get((room.settings.game, seat.id)) for seat in room.seats])

    def observe(self, table: Table) -> None:
        room = table.dealt.room
        learnt = table.game.bots.observe(self.at(room), table.view(None))
        keys = [(room.settings.game, seat.id) for seat in room.seats]
        self._habits = dict(zip(keys, learnt, strict=True))
