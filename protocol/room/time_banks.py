"""The time banks: seconds that a player may take when the turn clock has run out."""

from protocol.messages import PlayerId, RoomState

MAX_BANK_SECONDS = 30.0
DEALS_TO_REFILL = 5


class Banks:
    """A full bank is worth one more turn, up to the limit."""

    def __init__(self) -> None:
        self._spent: dict[PlayerId, float] = {}

    def left(self, room: RoomState, player: PlayerId) -> float:
        return max(0.0, _full(room) - self._spent.get(player, 0.0))

    def spend(self, room: RoomState, player: PlayerId, seconds: float) -> None:
        if seconds > 0:
            self._spent[player] = min(_full(room), self._spent.get(player, 0.0) + seconds)

    def top_up(self, room: RoomState) -> None:
        share = _full(room) / DEALS_TO_REFILL
        self._spent = {id: spent - share for id, spent in self._spent.items() if spent > share}


def _full(room: RoomState) -> float:
    return min(room.settings.clock, MAX_BANK_SECONDS)
