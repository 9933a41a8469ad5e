"""What the bots have noticed of everyone's play, from a spectator's view of each round."""

from typing import Any

from engine.bots import Habits
from protocol.deal.round import Round
from protocol.messages import PlayerId, RoomState


class Notebook:
    def __init__(self) -> None:
        self._habits: dict[tuple[str, PlayerId], Any] = {}

    def at(self, room: RoomState) -> Habits:
        return tuple([self._habits.get((room.settings.game, seat.id)) for seat in room.seats])

    def observe(self, round_: Round) -> None:
        room = round_.dealt.room
        learnt = round_.game.bots.observe(self.at(room), round_.view(None))
        keys = [(room.settings.game, seat.id) for seat in room.seats]
        self._habits = dict(zip(keys, learnt, strict=True))
