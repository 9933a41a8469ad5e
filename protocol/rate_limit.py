"""How fast a client may talk, and what keeps it within that however long a key is held down."""

from protocol.messages import Act, Leave, Request

MESSAGES_PER_SECOND = 20
MESSAGE_BURST = 100


class Allowance:
    """A burst that may be spent at once, and comes back at a steady rate."""

    def __init__(self, burst: int, per_second: float, now: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), now

    def spend(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at, enough = now, self._left >= 1
        self._left -= enough
        return enough

    def refund(self) -> None:
        self._left += 1


class Throttle:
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
