"""Simulated time: one queue of events, each owned by a process that may sleep or die."""

from heapq import heappop, heappush
from itertools import count
from math import inf


class Crash(Exception):
    """Ends the running process where it stands."""


class Clock:
    def __init__(self, trace=None):
        self.now = 0.0
        self.trace = trace
        self._queue = []
        self._order = count()

    def at(self, when, process, action, *args):
        heappush(self._queue, (max(when, self.now), next(self._order), process, action, args))

    def after(self, seconds, process, action, *args):
        self.at(self.now + seconds, process, action, *args)

    def run_until(self, end):
        queue = self._queue
        while queue and queue[0][0] <= end:
            self.now, _, process, action, args = heappop(queue)
            if process and not process.alive:
                continue
            if process and process.asleep_until > self.now:
                self.at(process.asleep_until, process, action, *args)
                continue
            try:
                action(*args)
            except Crash:
                process.crash()
        self.now = end

    def say(self, who, what):
        if self.trace:
            self.trace(f"{self.now:8.3f} {who:4} {what}")


class Alarm:
    def __init__(self, clock, process, ring):
        self._clock, self._process, self._ring = clock, process, ring
        self._deadline = self._queued = inf

    def set(self, deadline):
        self._deadline = deadline
        if deadline < self._queued:
            self._queued = deadline
            self._clock.at(deadline, self._process, self._wake, deadline)

    def _wake(self, queued):
        if queued == self._queued:
            deadline, self._deadline, self._queued = self._deadline, inf, inf
            if deadline <= self._clock.now:
                self._ring()
            else:
                self.set(deadline)
