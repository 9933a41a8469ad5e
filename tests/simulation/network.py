"""Links that behave like TCP: frames come in order, late, or never again."""

from collections import deque
from functools import lru_cache

from protocol.codec import decode, encode
from protocol.messages import Report, Request

_HEADER_BYTES = 4
_END = None


@lru_cache(maxsize=64)
def _decoded(frame, is_report):
    """Everyone is sent the same bytes of a broadcast, so they are read once."""
    return decode(frame[_HEADER_BYTES:], Report if is_report else Request)


class End:
    """One end of a link. Its process sets `on_message` and `on_lost`."""

    def __init__(self, network, process, *, reads_reports):
        self.process = process
        self.other = self.on_message = self.on_lost = None
        self.open = True
        self.silent = False
        self._network, self._reads_reports = network, reads_reports
        self._inbox = deque()
        self._due = 0.0

    def send(self, message):
        if self.open:
            self.other.expect(self._network.encoded(message))

    def close(self):
        if self.open:
            self.open = False
            self._network.ends.remove(self)
            self.other.expect(_END)

    def cut(self):
        for end in (self, self.other):
            end._inbox.clear()
            end.expect(_END)

    def expect(self, frame):
        self._inbox.append(frame)
        self._schedule()

    def retransmit(self):
        for _ in self._inbox:
            self._schedule()

    def _schedule(self):
        network = self._network
        delay = 0.0 if self.other.process is self.process else network.delay()
        self._due = max(self._due, network.clock.now + delay)
        network.clock.at(self._due, self.process, self._arrive)

    def _arrive(self):
        route = self.other.process.id, self.process.id
        if not (self.open and self._inbox) or self.silent or route in self._network.blocked:
            return
        if (frame := self._inbox.popleft()) is _END:
            self.close()
            self.on_lost()
        else:
            self.on_message(_decoded(frame, self._reads_reports))


class Network:
    def __init__(self, clock, rng):
        self.clock = clock
        self.ends = []
        self.blocked = set()  # (from, to)
        self.lag = 0.0
        self._rng = rng
        self._last = None, b""

    def delay(self):
        return 0.001 + self._rng.random() ** 3 * (0.03 + self.lag)

    def encoded(self, message):
        if message is not self._last[0]:
            self._last = message, encode(message)
        return self._last[1]

    def link(self, client, host):
        ours, theirs = End(self, client, reads_reports=True), End(self, host, reads_reports=False)
        ours.other, theirs.other = theirs, ours
        self.ends += ours, theirs
        return ours, theirs

    def reaches(self, caller, callee):
        routes = (caller.id, callee.id), (callee.id, caller.id)
        return callee.asleep_until <= self.clock.now and self.blocked.isdisjoint(routes)

    def ends_of(self, process):
        return [end for end in self.ends if end.process is process]

    def unblock(self, routes):
        self.blocked -= routes
        for end in self.ends:
            end.retransmit()
