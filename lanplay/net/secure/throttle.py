"""Limits on strangers: how many may be mid-handshake or inside, and how fast they may guess."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import trio

from lanplay.net.link import Link

HANDSHAKE_SECONDS = 15
MAX_HANDSHAKES = 96
MAX_HANDSHAKES_PER_ADDRESS = 32
_STALE_SECONDS = 2

MAX_CONNECTIONS = 64
MAX_CONNECTIONS_PER_ADDRESS = 52  # a full table and all its spectators, and a few reconnecting

ADDRESS_GUESSES = 5
ADDRESS_GUESS_SECONDS = 5
ROOM_GUESSES = 30
ROOM_GUESS_SECONDS = 2


@dataclass(eq=False)
class Visit:
    """One handshake in progress."""

    address: str
    scope: trio.CancelScope
    steps: int = 0
    heard_at: float = field(default_factory=trio.current_time)

    def advance(self) -> None:
        self.steps += 1
        self.heard_at = trio.current_time()

    def claim(self) -> tuple[int, float]:
        """The lowest claim is evicted: the stale first, then whoever has come least far."""
        stale = trio.current_time() - self.heard_at > _STALE_SECONDS
        return (-1 if stale else self.steps, self.heard_at)


class Porch:
    """Room for a limited number of handshakes. A newcomer always gets a place."""

    def __init__(self) -> None:
        self._visits: set[Visit] = set()

    @contextmanager
    def visit(self, address: str) -> Iterator[Visit]:
        """Raises TooSlowError on eviction, or when the handshake's time is up."""
        neighbours = {visit for visit in self._visits if visit.address == address}
        self._make_room(neighbours, MAX_HANDSHAKES_PER_ADDRESS)
        self._make_room(self._visits, MAX_HANDSHAKES)
        with trio.fail_after(HANDSHAKE_SECONDS) as scope:
            visit = Visit(address, scope)
            self._visits.add(visit)
            try:
                yield visit
            finally:
                self._visits.discard(visit)

    def _make_room(self, crowd: set[Visit], limit: int) -> None:
        if len(crowd) >= limit:
            stalest = min(crowd, key=Visit.claim)
            self._visits.remove(stalest)
            stalest.scope.cancel()


class Places:
    """Room for a limited number of connections past the handshake."""

    def __init__(self) -> None:
        self._addresses: dict[Link, str] = {}  # oldest first

    async def take(self, link: Link, address: str) -> bool:
        """False if it is full. A link that is not in use gives up its place."""
        neighbours = [each for each, theirs in self._addresses.items() if theirs == address]
        if len(neighbours) >= MAX_CONNECTIONS_PER_ADDRESS:
            rivals = neighbours
        elif len(self._addresses) >= MAX_CONNECTIONS:
            rivals = list(self._addresses)
        else:
            rivals = []
        idle = next((each for each in rivals if not each.in_use), None)
        if rivals and not idle:
            return False
        self._addresses[link] = address
        if idle:
            self.release(idle)
            await idle.aclose()
        return True

    def release(self, link: Link) -> None:
        self._addresses.pop(link, None)


@dataclass
class _Allowance:
    """A token bucket, kept as the time at which it will be full again."""

    burst: int
    refill_seconds: float
    full_at: float = float("-inf")

    def wait_seconds(self) -> float:
        return self.full_at - (self.burst - 1) * self.refill_seconds - trio.current_time()

    def spend(self) -> None:
        self.full_at = max(self.full_at, trio.current_time()) + self.refill_seconds


class Guesses:
    """Wrong codes are rationed. Right ones cost nothing."""

    def __init__(self) -> None:
        self._overall = _Allowance(ROOM_GUESSES, ROOM_GUESS_SECONDS)
        self._erred: dict[str, _Allowance] = {}
        self._known: set[str] = set()  # addresses that have given the right code
        self._queue = trio.StrictFIFOLock()

    def barred(self, address: str) -> bool:
        """While the room's allowance is spent, what is left goes to those who have not erred."""
        own = self._erred.get(address)
        if own is None or own.full_at <= trio.current_time():
            return False
        return own.wait_seconds() > 0 or self._overall.wait_seconds() > 0

    async def allow(self, address: str, *, right: bool) -> bool:
        """Whether the verdict may be told. Neither that nor the wait depends on the verdict."""
        if address not in self._known and not self.barred(address):
            async with self._queue:
                if not self.barred(address) and (wait := self._overall.wait_seconds()) > 0:
                    await trio.sleep(wait)
        if self.barred(address):
            return False
        if right:
            self._known.add(address)
        else:
            self._charge(address)
        return True

    def _charge(self, address: str) -> None:
        now = trio.current_time()
        self._known.discard(address)
        self._erred = {who: own for who, own in self._erred.items() if own.full_at > now}
        self._erred.setdefault(address, _Allowance(ADDRESS_GUESSES, ADDRESS_GUESS_SECONDS)).spend()
        self._overall.spend()
