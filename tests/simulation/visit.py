"""lanplay/session/visit.py: one process's client, and its end of one link after another."""

from math import inf
from random import Random

from protocol import messages as m
from protocol.client import Client
from protocol.heartbeat import Heartbeat
from tests.simulation.clock import Alarm
from tests.simulation.disk import JournalWriter

_PING = m.Ping()


class Visit:
    def __init__(self, process, saved):
        self._process, self._world, self._clock = process, process.world, process.world.clock
        self.client = Client(process.id, Random(self._world.rng.random()), saved)
        self.writer = JournalWriter(process)
        self.end = None
        self._host_heard_at = self._clock.now
        self._heartbeat = self._on_over = None
        self._alarm = Alarm(self._clock, process, self._beat)

    @property
    def silence(self):
        return self._clock.now - self._host_heard_at

    def sit(self, end, address, on_over, *, watch=False):
        self.end, self._on_over = end, on_over
        end.on_message, end.on_lost = self._hear, self._hang_up
        self._heartbeat = Heartbeat(self._clock.now, local=address is None)
        self.send(self.client.hello(self._process.id, address, watch=watch))
        self._alarm.set(self._heartbeat.deadline)

    def get_up(self):
        self.end.close()
        self.end = None
        self._alarm.set(inf)
        if not self.client.closed:
            self.client.lose()

    def send(self, request):
        if isinstance(request, m.Leave) and not self._process.host:
            self.client.closed = "left"
            self.writer.save(None)
            self.writer.then(self._say_goodbye, self.end)
        elif self.end:
            self._put(self.end, request)

    def _say_goodbye(self, end):
        if end:
            self._put(end, m.Leave())
        self._process.exit()

    def _put(self, end, request):
        self._heartbeat.sent_at = self._clock.now
        end.send(request)

    def _hang_up(self):
        self.get_up()
        self._on_over()

    def _hear(self, report):
        client = self.client
        if isinstance(report, m.Closed):
            client.receive(report, self._clock.now)
            self._hang_up()
            return
        self._heartbeat.heard_at = self._clock.now
        if not (isinstance(report, m.Ping) or client.closed):
            self._take(report)
        if (seen := client.seen) and seen.room.elected and not seen.lost:
            self._host_heard_at = self._clock.now

    def _take(self, report):
        client, before = self.client, self.client.saved
        replies = client.receive(report, self._clock.now)
        if not (client.seen and client.saved):
            return
        if client.saved is not before and not self._process.host and client.seen.seat is not None:
            self.writer.save(client.saved)
        for reply in replies:
            if isinstance(reply, m.Ack):
                self.writer.then(self._put, self.end, reply)
            else:
                self._put(self.end, reply)
        if client.checks:
            self._world.referee.concludes(client, report)
        self._process.person.look()

    def _beat(self):
        if self._heartbeat.dead_at <= self._clock.now:
            self._hang_up()
            return
        if self._heartbeat.ping_at <= self._clock.now:
            self.send(_PING)
        self._alarm.set(self._heartbeat.deadline)
