"""One round in play. Every move, a person's or a bot's, goes through `play`."""

from typing import Any

from engine.cards import Cards
from engine.catalog import GAMES
from engine.game import Events, IllegalAction, Outcome, Seat, heard_by
from protocol.messages import PlayerId, Result, RoomState, Update
from protocol.room.roster import seat_of
from protocol.settings import game_options


class Table:
    def __init__(self, room: RoomState, deck: Cards, turn: int, now: float) -> None:
        self.game = GAMES[room.settings.game]
        self.players = room.seats  # as dealt: whoever sits down later sees none of these cards
        self.round = room.settled + 1
        self.turn = turn
        self._step(self.game.start(game_options(room.settings), room.standings, deck), now)

    def play(self, player: PlayerId, turn: int, action: str, room: RoomState, now: float) -> None:
        seat = seat_of(room.seats, player)
        if seat is None:
            raise IllegalAction("not_seated")
        if seat != self.to_act:
            raise IllegalAction("not_your_turn")
        if turn != self.turn:
            raise IllegalAction("late")
        self._step(self.game.apply(self._state, seat, self.game.parse(action)), now)

    def advance(self, now: float) -> None:
        self._step(self.game.advance(self._state), now)

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self._state, seat)

    def fallback(self) -> str:
        return self.game.spell(self.game.fallback(self.view(self.to_act)))

    def update(self, seat: Seat | None, seconds: float | None, *, news: bool) -> Update:
        events = heard_by(seat, self._events) if news else ()
        return Update(self.round, self.turn, self.to_act, self.view(seat), events, seconds)

    def result(self, match: int, outcome: Outcome) -> Result:
        totals = outcome.standings.scores
        return Result(
            match, self.round, self.players, outcome.scores, totals, outcome.winners, outcome.titles
        )

    def _step(self, step: tuple[Any, Events], now: float) -> None:
        self._state, self._events = step
        self.turn += 1
        self.turn_began = now
        self.to_act: Seat | None = self.game.turn(self._state)
        self.outcome: Outcome | None = self.game.outcome(self._state)
