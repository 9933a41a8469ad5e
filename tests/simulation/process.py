"""One run of lanplay: lanplay/session/{network,hosting,search}.py, with a generator for a task.

It yields the seconds that it sleeps, or None to wait until `_resume` is called.
"""

from math import inf
from random import Random

from msgspec.structs import replace

from protocol.room.room import Room
from protocol.succession import choose, claim, enough, may_stand, stand
from tests.simulation.clock import Crash
from tests.simulation.host import Host
from tests.simulation.person import Person
from tests.simulation.visit import Visit

RETRY_SECONDS = 0.4
LOOK_FIRST_SECONDS = 1.2
PROBE_SECONDS = 1.5
FAREWELL_SECONDS = 2.0
FOR_GOOD = ("finished", "host_left", "left", "removed", "misbehaved", "full", "locked")


class Process:
    def __init__(self, world, id, saved=None):
        self.world, self.id = world, id
        self.alive = True
        self.asleep_until = 0.0
        self.steps_left = inf  # until it crashes
        self.host = None
        self.visit = Visit(self, saved)
        self.client, self.writer = self.visit.client, self.visit.writer
        self.person = Person(self)
        self._task = None
        self._idle = False

    def open_room(self, saved):
        self._start(self._follow(self._host(saved)))

    def join(self, host, *, watch):
        self._start(self._follow(self._dial(host, host.room.state.id), watch=watch))

    def go_back(self):
        self._start(self._follow(self._look_first()))

    def step(self):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise Crash

    def crash(self):
        """A killed process has its links closed for it. A flat battery says nothing."""
        world, quietly = self.world, self.world.rng.random() < 0.5
        world.clock.say(self.id, "crashes")
        for end in world.network.ends_of(self):
            end.other.silent |= quietly
        self.exit()
        world.on_crash(self)

    def exit(self):
        self.alive, self.host = False, None
        for end in self.world.network.ends_of(self):
            end.close()

    def _start(self, task):
        self._task = task
        self.world.clock.after(0, self, self._resume)

    def _resume(self):
        if (seconds := next(self._task, None)) is not None:
            self.world.clock.after(seconds, self, self._resume)

    def _follow(self, first, *, watch=False):
        client, way = self.client, (yield from first)
        while not client.closed:
            saved = client.saved
            if way:
                self.visit.sit(way, way.other.process.id, self._resume, watch=watch)
                yield
                way = None
                if client.saved is saved and not client.closed:
                    yield RETRY_SECONDS
            elif saved is None:
                break
            elif saved.state.host == self.id:
                way = yield from self._host(saved)
            else:
                way = yield from self._look_until(
                    lambda known: may_stand(known, self.id, self.visit.silence)
                )
                if not way:
                    client.saved = stand(saved, self.id)
        self.world.clock.say(self.id, f"exits: {client.closed}")
        self.world.referee.exits(client)
        if client.closed in FOR_GOOD:
            self.writer.save(None)
        self.writer.then(self.exit)

    def _look_first(self):
        state, clock = self.client.saved.state, self.world.clock
        if state.host != self.id or enough(state, [state.host]):
            return None
        until = clock.now + LOOK_FIRST_SECONDS
        return (yield from self._look_until(lambda _known: clock.now > until))

    def _look_until(self, done):
        while True:
            known = self.client.saved.state
            way = yield from self._find_host(known)
            if way or done(known):
                return way
            yield RETRY_SECONDS

    def _find_host(self, known):
        hosts = {
            claim(host.room.state): host
            for host in self.world.hosts()
            if host.room.state.id == known.id and self._reaches(host)
        }
        at_once = any(each.elected and choose(known, self.id, [each], 0) for each in hosts)
        yield self.world.network.delay() if at_once else self.world.rng.random() * PROBE_SECONDS
        while best := choose(known, self.id, hosts, self.visit.silence):
            if way := (yield from self._dial(hosts.pop(best), known.id)):
                return way
        return None

    def _reaches(self, host):
        return host.process.host is host and self.world.network.reaches(self, host.process)

    def _dial(self, host, room_id):
        yield self.world.network.delay()
        if not self._reaches(host) or host.room.state.id != room_id:
            return None
        ours, theirs = self.world.network.link(self, host.process)
        host.serve(theirs, self.id)
        return ours

    def _host(self, saved):
        """Until the room closes, or a host with a better claim lets us in."""
        world, client, visit = self.world, self.client, self.visit
        results = client.seen.results if client.seen else ()
        room = Room(saved, Random(world.rng.random()), world.clock.now, results=results)
        world.referee.opens(self.id, saved)
        self.host = Host(self, room, self._stir)
        ours, theirs = world.network.link(self, self)
        self.host.serve(theirs, None)
        visit.sit(ours, None, self._stir)
        way = None
        while visit.end and not way:
            self._idle = True
            yield
            way = yield from self._look_until(lambda _known: not (room.state.halted and visit.end))
            if way and not (room.state.halted and visit.end):
                way = way.close()
        if way:
            visit.get_up()
        else:
            yield FAREWELL_SECONDS
        self.host.stop()
        self.host = None
        client.saved = replace(room.saved, heard=(client.saved or saved).heard)
        return way

    def _stir(self):
        """The room has halted or closed."""
        if self._idle:
            self._idle = False
            self.world.clock.after(0.001, self, self._resume)
