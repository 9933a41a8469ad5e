"""A finished round, as one player remembers it."""

from typing import Any

from msgspec import Struct

from engine.game import Seat
from protocol.messages import Result


class PlayedRound(Struct, frozen=True):
    result: Result
    ended_at: float  # Unix time
    seat: Seat | None  # the player's own at the table; None for a spectator
    record: dict[str, Any] | None  # from `Game.record`; None if the player missed the round's end
