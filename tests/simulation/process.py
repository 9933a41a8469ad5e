"""One run of lanplay: drives a Peer over the simulated network, disk and clock."""

from math import inf
from random import Random

from lanplay.net.outbox import FAREWELL_SECONDS
from protocol import messages as m
from protocol.features import FEATURES
from protocol.peer import KNOCK_SECONDS, RETRY_SECONDS, Peer, Send
from protocol.room.effects import Save
from protocol.succession import Claim, claim
from tests.simulation.clock import Alarm, Crash
from tests.simulation.disk import JournalWriter
from tests.simulation.host import Host
from tests.simulation.lies import falsified
from tests.simulation.person import Person
from tests.support.keys import ToyKeys


class Process:
    def __init__(self, world, id):
        self.world, self.id, self._clock = world, id, world.clock
        self.alive = True
        self.asleep_until = 0.0
        self.steps_left = inf  # until it crashes
        rng = Random(world.rng.random())
        self.peer = Peer(id, ToyKeys(id, rng), rng, self._clock.now)
        self._features = ("home_game",) if id == world.outdated else FEATURES
        self.peer.client.features = self._features
        self.writer = JournalWriter(self)
        self.person = Person(self)
        self.host = None
        self._end = self._way_in = None  # the link that it sits on, and the latest dialled
        self._found = {}
        self._errand = None  # the look, dial or pause that is under way
        self._alarm = Alarm(self._clock, self, self._tick)

    @property
    def client(self):
        return self.peer.client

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

    # Three ways to start

    def open_room(self, saved):
        self.world.referee.opens(self.id, saved)
        self.host = Host(self, self.peer.open_room(saved, self._clock.now), self._halted)
        ours, theirs = self.world.network.link(self, self)
        self.host.serve(theirs, None)
        self._sit(ours, None)

    def join(self, host, *, watch):
        def arrive():
            if not self._dial(host):
                self._proceed()
            else:
                self._sit(self._way_in, host.process.id, watch=watch)

        self._clock.after(self.world.network.delay(), self, arrive)

    def go_back(self, saved):
        self.peer.go_back(saved, self._clock.now)
        self.peer.client.features = self._features
        self._proceed()

    # What the peer's state asks for

    def _proceed(self):
        peer, network = self.peer, self.world.network
        self._errand = None
        match peer.search_step(self._clock.now), peer.state:
            case "look", _:
                self._look(self._clock.now + peer.look_seconds(self._clock.now))
            case "pause", _:
                self._set_out(RETRY_SECONDS, lambda: None)
            case Claim() as best, _:
                self._set_out(network.delay(), self._knock, self._found[best])
            case None, "giving_way":
                self._hang_up()
                self._close_room()
            case None, "hosting":
                pass
            case _ if peer.done:
                self._finish()
            case None, "following":
                self._sit(self._way_in, self._way_in.other.process.id)
            case None, "opening":
                self.open_room(peer.saved)

    def _set_out(self, seconds, action, *args):
        def errand():
            if self._errand is errand:
                action(*args)
                self._proceed()

        self._errand = errand
        self._clock.after(seconds, self, errand)

    def _halted(self):
        if not self._errand:
            self._set_out(0.001, lambda: None)

    def _look(self, until):
        now, room_id = self._clock.now, self.peer.saved.state.id
        hosts = [host for host in self.world.hosts() if self._reaches(host, room_id)]
        self._found = {claim(host.room.state): host for host in hosts}
        if now >= until or any(self.peer.ends_look(each, now) for each in self._found):
            self._set_out(self.world.network.delay(), self.peer.found, self._found)
            return

        def knock():
            if self._errand is knock:
                self._look(until)

        self._errand = knock
        self._clock.after(KNOCK_SECONDS, self, knock)

    def _reaches(self, host, room_id):
        open = host.process.host is host and room_id in (None, host.room.state.id)
        return open and self.world.network.reaches(self, host.process)

    def _knock(self, host):
        if self._dial(host, self.peer.saved.state.id) and not self.peer.let_in():
            self._way_in.close()

    def _dial(self, host, room_id=None):
        if reached := self._reaches(host, room_id):
            self._way_in, theirs = self.world.network.link(self, host.process)
            host.serve(theirs, self.id)
        return reached

    def _close_room(self, host=None):
        if host in (None, self.host):
            self.host.stop()
            self.host = None
            self.peer.room_closed()
            self._proceed()

    def _finish(self):
        self._clock.say(self.id, f"exits: {self.client.closed}")
        self.world.referee.exits(self.client)
        if self.peer.gone_for_good:
            self.writer.save(None)
        self.writer.then(self.exit)

    # On a link

    def send(self, request):
        self._carry_out(self.peer.send(request, self._clock.now))

    def _sit(self, end, address, *, watch=False):
        self._end, end.on_message, end.on_lost = end, self._hear, self._lose_link
        self._carry_out(self.peer.sit(self.id, address, self._clock.now, watch=watch))

    def _hear(self, report):
        self.world.referee.hears(self.id, self._end.other.process.id, report, self.client.seen)
        self._carry_out(self.peer.receive(report, self._clock.now), report)

    def _tick(self):
        self._carry_out(self.peer.tick(self._clock.now))

    def _hang_up(self):
        if self._end:
            self._end.close()
            self._end = None
            self._alarm.set(inf)
            self.peer.link_lost()

    def _lose_link(self):
        self._hang_up()
        if self.host:
            self._clock.after(FAREWELL_SECONDS, self, self._close_room, self.host)
        else:
            self._proceed()

    def _put(self, end, request, elected=False):
        if end.open and isinstance(request, m.Ack):
            self.world.referee.acknowledges(
                self.id, request, self.world.disks.get(self.id), elected
            )
        if end.open and isinstance(request, m.Kept):
            self.world.referee.keeps(self.id, request, self.world.disks.get(self.id))
        if isinstance(request, m.Testimony):
            self.world.referee.testifies(self.id, end.other.process.id, request)
            if self.id == self.world.liar and request.copy:
                request = m.Testimony(falsified(request.copy, self.id, self.world.rng))
        end.send(request)

    def _carry_out(self, effects, report=None):
        end = self._end
        for effect in effects:
            match effect:
                case Save(saved):
                    self.writer.save(saved)
                case Send(request, once_saved=True) if end:
                    self.writer.then(self._put, end, request, self.client.seen.room.elected)
                case Send(request) if end:
                    self._put(end, request)
                case "show":
                    self.world.referee.concludes(self.client, report)
                    self.person.look()
                case "hang_up":
                    self._lose_link()
                case "leave":
                    self.writer.save(None)
                    if end:
                        self.writer.then(end.send, m.Leave())
                    self.writer.then(self.exit)
        self._alarm.set(self.peer.deadline if self._end else inf)
