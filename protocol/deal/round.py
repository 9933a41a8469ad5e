"""One round of the game, with a number for every turn."""

from collections.abc import Iterable
from typing import Any

from engine.catalog import GAMES
from engine.game import Events, IllegalAction, Outcome, Seat, heard_by
from protocol.checks import checked_room
from protocol.codec import MAX_TEXT_BYTES, as_received
from protocol.deal.shuffle import commitment, shuffled
from protocol.ledger import ledger
from protocol.messages import (
    MOVE_SEPARATOR,
    TURNS_PER_DEAL,
    DealRecord,
    PlayerId,
    Result,
    RoomState,
    Update,
)
from protocol.saved import Dealt
from protocol.settings import game_options


def sitting_out(room: RoomState) -> frozenset[Seat]:
    return frozenset(n for n, each in enumerate(room.seats) if each.presence == "sitting_out")


def deal_record(
    room: RoomState, value: bytes, others: dict[PlayerId, bytes], *, opens: bool
) -> DealRecord:
    """It keeps only as much of the room as a round depends on."""
    lean = RoomState(
        room.id, room.host, None, room.settings, room.seats, room.standings,
        match=room.match, settled=room.settled, deals=room.deals, since=room.since,
    )  # fmt: skip
    return DealRecord(as_received(lean), commitment(value), others, opens)


def dealt_from(record: DealRecord, value: bytes) -> Dealt:
    room = checked_room(record.room)
    pack = GAMES[room.settings.game].pack(game_options(room.settings))
    return Dealt(room, shuffled(pack, value, record.values))


class Round:
    def __init__(self, dealt: Dealt, moves: Iterable[str] = ()) -> None:
        room = dealt.room
        self.dealt = dealt
        self.game = GAMES[room.settings.game]
        self.number = room.settled + 1
        self.moves: tuple[str, ...] = ()
        options = game_options(room.settings)
        self._step(self.game.start(options, room.standings, dealt.deck, sitting_out(room)))
        for move in moves:
            self.play(move)

    @property
    def turn(self) -> int:
        return self.dealt.room.deals * TURNS_PER_DEAL + len(self.moves)

    def play(self, move: str = "") -> None:
        """A move by the seat to act, or else the dealer's next step."""
        if self.outcome:
            raise IllegalAction("not_your_turn")
        if self.to_act is None:
            self._step(self.game.advance(self._state))
            self.moves += ("",)
        else:
            action = self.game.parse(move)
            self._step(self.game.apply(self._state, self.to_act, action))
            self.moves += (self.game.spell(action),)

    def view(self, seat: Seat | None) -> Any:
        return self.game.view(self._state, seat)

    def fallback(self) -> str:
        return self.game.spell(self.game.fallback(self.view(self.to_act)))

    def update(self, seat: Seat | None, *, news: bool) -> Update:
        events = heard_by(seat, self._events) if news else ()
        moves = MOVE_SEPARATOR.join(self.moves) if self.outcome else ""
        moves = moves if len(moves.encode()) <= MAX_TEXT_BYTES else ""
        return Update(self.number, self.turn, self.to_act, self.view(seat), events, moves=moves)

    def result(self, room: RoomState, outcome: Outcome) -> Result:
        return Result(
            room=room.id,
            game=self.game.name,
            match=room.match,
            round=self.number,
            players=self.dealt.room.seats,
            scores=outcome.scores,
            totals=outcome.standings.scores,
            winners=outcome.winners,
            titles=outcome.titles,
            deal=self.dealt.room.deals,
            ledger=ledger(room),
            kind=self.game.kind(game_options(self.dealt.room.settings)),
        )

    def _step(self, step: tuple[Any, Events]) -> None:
        self._state, self._events = step
        self.to_act: Seat | None = self.game.turn(self._state)
        self.outcome: Outcome | None = self.game.outcome(self._state)
