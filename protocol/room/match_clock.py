"""How long a timed match has been played. Each state that is sent carries a fresh reading."""

from math import inf

from msgspec import ValidationError

from engine.catalog import GAMES
from protocol.messages import RoomState
from protocol.settings import game_options

READING_SECONDS = 15.0  # at most between two states, so a crash or a takeover gives no more back


def runs(room: RoomState) -> bool:
    under_way = room.phase in ("playing", "between") and not room.frozen
    try:
        return under_way and GAMES[room.settings.game].timed(game_options(room.settings))
    except ValidationError:  # options that this version lacks
        return False


class MatchClock:
    def __init__(self, played: float) -> None:
        self._played = played
        self._read_at = inf  # while it stands still

    def played(self, now: float) -> float:
        """A long gap between readings is a computer that slept, while nobody could play."""
        return self._played + min(max(0.0, now - self._read_at), 2 * READING_SECONDS)

    def read(self, room: RoomState, now: float) -> float:
        """From now on it runs or stands as that state says."""
        self._played, self._read_at = self.played(now), now if runs(room) else inf
        return self._played

    def when(self, played: float) -> float:
        """The time at which it will show so much."""
        return -inf if played <= self._played else self._read_at + played - self._played

    @property
    def next_reading(self) -> float:
        return self._read_at + READING_SECONDS
