"""What a participant must not forget in a crash."""

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Cards
from protocol.messages import Copy, OpenedValues, RoomState, RoundNumber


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
    inherited: OpenedValues | None = None  # the value of a deal that another host began
    # Any voter has these
    signed: RoomState | None = None  # the newest state that an elected host signed, untouched
    copy: Copy | None = None  # of the latest round, until its result is announced

    @property
    def known(self) -> RoomState:
        """What a hello brings: the state as it was signed, with any term promised since."""
        state, signed = self.state, self.signed
        if signed and (signed.since, signed.revision) == (state.since, state.revision):
            return replace(signed, term=state.term)
        return state
