"""What a participant must not forget in a crash."""

from msgspec import Struct

from engine.cards import Cards
from protocol.messages import RoomState, RoundNumber


class Dealt(Struct, frozen=True):
    room: RoomState  # as it stood at the deal
    deck: Cards


class Secret(Struct, frozen=True):
    """The source of the host's part in every shuffle from `first` on, until it is opened."""

    value: bytes
    first: int


class Saved(Struct, frozen=True):
    state: RoomState
    heard: RoundNumber = (0, 0)  # the latest result that has been announced
    # Only a host has these
    secret: Secret | None = None
    dealt: Dealt | None = None  # the round in play, or the last while it is on show
    moves: tuple[str, ...] = ()  # made in it since; "" is a step of the dealer's
