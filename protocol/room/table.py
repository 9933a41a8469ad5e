"""One round of the game, with a number for every turn."""

from typing import Any

from engine.cards import Cards
from engine.catalog import GAMES
from engine.game import Events, Outcome, Seat, heard_by
from protocol.messages import Result, RoomState, Update
from protocol.room.roster import sitting_out
from protocol.settings import game_options


class Table:
    def __init__(self, room: RoomState, deck: Cards, turn: int) -> None:
        self.game = GAMES[room.settings.game]
        self.players = room.seats  # as dealt
        self.round = room.settled + 1
        self.turn = turn
        options = game_options(room.settings)
        self._step(self.game.start(options, room.standings, deck, sitting_out(room)))

    def play(self, seat: Seat, action: str) -> None:
        self._step(self.game.apply(self._state, seat, self.game.parse(action)))

    def advance(self) -> None:
        self._step(self.game.advance(self._state))

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self._state, seat)

    def fallback(self) -> str:
        return self.game.spell(self.game.fallback(self.view(self.to_act)))

    def update(self, seat: Seat | None, *, news: bool) -> Update:
        events = heard_by(seat, self._events) if news else ()
        return Update(self.round, self.turn, self.to_act, self.view(seat), events)

    def result(self, room: RoomState, outcome: Outcome) -> Result:
        totals = outcome.standings.scores
        return Result(
            room.id,
            self.game.name,
            room.match,
            self.round,
            self.players,
            outcome.scores,
            totals,
            outcome.winners,
            outcome.titles,
        )

    def _step(self, step: tuple[Any, Events]) -> None:
        self._state, self._events = step
        self.turn += 1
        self.to_act: Seat | None = self.game.turn(self._state)
        self.outcome: Outcome | None = self.game.outcome(self._state)
