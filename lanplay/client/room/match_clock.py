"""A timed match's clock, which runs on from the room's last reading."""

from math import ceil

from lanplay.client.moment import InRoom
from protocol.room.match_clock import runs


def seconds_to(m: InRoom, played: float) -> int:
    """Until the clock shows so much."""
    seen, left = m.seen, played - m.seen.room.played
    if runs(seen.room) and not seen.lost:
        return m.seconds_until(seen.room_at + left)
    return max(0, ceil(left))


def held_for(m: InRoom) -> int:
    room = m.seen.room
    return seconds_to(m, room.held_until) if room.phase == "between" and room.held_until else 0


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
