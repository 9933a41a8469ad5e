"""A voter's copy of the round in play, from which a new host can go on. See docs/peers.md.

The host deals each other voter a share of its value, and signs the log after every move. A voter
saves both, and acknowledges. It gives the share up only to a successor whom a majority elected,
and only when it has itself stopped hearing every other host.
"""

from collections.abc import Collection
from math import inf

from msgspec.structs import replace

from protocol import messages as m
from protocol.heartbeat import SILENCE_SECONDS
from protocol.keys import Keys, statement
from protocol.office import elected_by
from protocol.succession import electorate

SHARES_KEPT = 3  # a host may be lost when only some have its newest


def log_statement(room: m.RoomState, record: bytes, log: m.Log) -> bytes:
    """`record` is the digest of the DealRecord."""
    return statement("log", room.id, log.term, record, log.count, log.moves)


def sharing_statement(record: bytes, sharing: m.Sharing) -> bytes:
    return statement("shares", record, sharing.term, sharing.hashes)


def recall_statement(room: m.RoomState, voter: m.PlayerId) -> bytes:
    """It names the voter, so that nobody else can pass it on as their own."""
    return statement("recall", room.id, room.since, room.deals, voter)


def shares_needed(voters: int) -> int:
    return voters // 2 + 1


def merged(old: m.Copy | None, new: m.Copy) -> m.Copy:
    if old is None or old.record != new.record:
        return new
    shares = (*(each for each in old.shares if each not in new.shares), *new.shares)
    return replace(new, shares=shares[-SHARES_KEPT:], value=new.value or old.value)


class Witness:
    """Answers a new host's Recall, when it is safe to."""

    def __init__(self, me: m.PlayerId, keys: Keys) -> None:
        self._me, self._keys = me, keys
        self._host: m.PlayerId | None = None
        self._heard_at = self._last_host_heard_at = -inf
        self._asked_in: tuple[str, int] | None = None

    def hear(self, room: m.RoomState, now: float) -> None:
        """Any message from an elected host."""
        if room.host == self._me:
            return
        if room.host != self._host:
            self._host, self._last_host_heard_at = room.host, self._heard_at
        self._heard_at = now

    def start_listening(self, now: float) -> None:
        """A process that has just begun cannot know that the last host is silent."""
        self._heard_at = now

    def ask(self, room: m.RoomState, recall: m.Recall) -> None:
        if self._keys.signed_by(room.host, recall_statement(room, self._me), recall.signature):
            self._asked_in = room.host, room.since

    def answer(self, room: m.RoomState, copy: m.Copy | None, now: float) -> list[m.Request]:
        silence = now - self._last_host_heard_at
        if self._asked_in != (room.host, room.since) or silence < SILENCE_SECONDS:
            return []
        self._asked_in = None
        if copy is None or copy.record.room.deals != room.deals:
            return [m.Testimony()]

        def succeeds(term: int, voters: Collection[m.PlayerId]) -> bool:
            return room.since > term and elected_by(voters, room.host, room, self._keys)

        dealt = copy.record.room
        shares = tuple(s for s in copy.shares if succeeds(s.sharing.term, s.sharing.voters))
        value = copy.value if succeeds(dealt.since, electorate(dealt)) else None
        return [m.Testimony(replace(copy, shares=shares, value=value))]
