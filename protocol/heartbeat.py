"""Heartbeats, kept the same way at both ends of a link."""

from math import inf

PING_SECONDS = 1.0
QUIET_SECONDS = 1.75  # before people are told
SILENCE_SECONDS = 4.0


class Heartbeat:
    """When to ping, and when to give up. A link within one process needs neither."""

    def __init__(self, now: float, *, local: bool) -> None:
        self.heard_at = self.sent_at = now
        self._slack = inf if local else 0.0

    @property
    def ping_at(self) -> float:
        return self.sent_at + PING_SECONDS + self._slack

    @property
    def quiet_at(self) -> float:
        return self.heard_at + QUIET_SECONDS + self._slack

    @property
    def dead_at(self) -> float:
        return self.heard_at + SILENCE_SECONDS + self._slack

    @property
    def deadline(self) -> float:
        return min(self.ping_at, self.dead_at)
