"""Keeps a person within the room's message limit, however long a key is held down."""

from protocol.messages import Act, Leave, Request
from protocol.room.connections import MESSAGE_BURST, MESSAGES_PER_SECOND, Allowance


class Manners:
    """Half of the limit, since all that is sent during a stall arrives at once."""

    def __init__(self, now: float) -> None:
        self._allowance = Allowance(MESSAGE_BURST // 2, MESSAGES_PER_SECOND / 2, now)
        self._answered_turn: int | None = None

    def allow(self, request: Request, now: float) -> bool:
        """Leaving, and the first answer to each turn, always go."""
        if isinstance(request, Act) and request.turn != self._answered_turn:
            self._answered_turn = request.turn
            return True
        return isinstance(request, Leave) or self._allowance.spend(now)
