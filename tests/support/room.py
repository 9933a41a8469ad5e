"""A real Room joined to real Clients by encoded bytes, on a clock that the test moves."""

from itertools import count
from random import Random

from msgspec.structs import replace

from protocol import messages as m
from protocol.client import Client
from protocol.codec import decode, encode
from protocol.room.effects import HangUp, Save, Send, Think
from protocol.room.match import open_room
from protocol.room.room import Room
from protocol.saved import Saved
from protocol.settings import default_settings
from tests.support.keys import ToyKeys


def over_the_wire(message, kinds):
    return decode(encode(message)[4:], kinds)


class Person:
    def __init__(self, party, id, connection):
        self.party, self.id, self.connection = party, id, connection
        self.client = Client(id, Random(id), keys=ToyKeys(id))
        self.reports = []
        self.hung_up = False
        self.silent = False

    @property
    def seen(self):
        return self.client.seen

    def say(self, request):
        request = over_the_wire(request, m.Request)
        self.party.carry_out(self.party.room.receive(self.connection, request, self.party.now))

    def move(self):
        game = self.seen.game
        self.say(
            m.Act(self.seen.turn, game.spell(game.random_action(self.seen.view, self.party.rng)))
        )

    def drop(self):
        self.party.carry_out(self.party.room.disconnect(self.connection, self.party.now))

    def heard(self, kind):
        return [report for report in self.reports if isinstance(report, kind)]

    @property
    def notices(self):
        return [(notice.code, notice.name) for notice in self.heard(m.Notice)]

    @property
    def refusal(self):
        return self.heard(m.Refused)[-1].refusal.code


class Party:
    def __init__(self, game="pokeran", seed=1, **settings):
        settings = replace(default_settings(game), **{"pace": 0.0, "bots": "easy", **settings})
        self.room = Room(
            Saved(open_room("room", "ana", settings, "123456", 4000)),
            ToyKeys("ana"),
            Random(seed),
            100.0,
        )
        self.rng = Random(seed)
        self.now = 100.0
        self.people = {}
        self._connections = count(1)
        self._thoughts = []
        self.host = self.join("ana", address=None)

    def join(self, id, name=None, address="10.0.0.2", **hello):
        person = Person(self, id, next(self._connections))
        self.people[person.connection] = person
        self.carry_out(self.room.connect(person.connection, id, address, self.now))
        person.say(person.client.hello(id.title() if name is None else name, address, **hello))
        return person

    def reconnect(self, old, address="10.0.0.2"):
        self.people[old.connection] = old
        old.hung_up = False
        old.client.lose()
        self.carry_out(self.room.connect(old.connection, old.id, address, self.now))
        old.say(old.client.hello(old.id.title(), address))

    def reopen(self, host, saved, others=None):
        """The room's process is gone, and `host` opens another from what it saved."""
        others = [each for each in self.present() if each is not host] if others is None else others
        self.room = Room(saved, ToyKeys(host.id), self.rng, self.now)
        self.host, self.people, self._thoughts = host, {}, []
        self.reconnect(host, address=None)
        for person in others:
            self.reconnect(person)

    def configure(self, **changes):
        self.host.say(m.Configure(replace(self.host.seen.room.settings, **changes)))

    def carry_out(self, effects):
        replies = []
        for effect in effects:
            match effect:
                case Send(to, message):
                    report = over_the_wire(message, m.Report)
                    self.people[to].reports.append(report)
                    person = self.people[to]
                    replies += [(person, each) for each in person.client.receive(report, self.now)]
                case HangUp(to):
                    self.people[to].hung_up = True
                case Think():
                    self._thoughts.append(effect)
                case Save(saved):
                    self.saved = saved
        for person, reply in replies:
            if not person.silent:
                person.say(reply)

    def present(self):
        return [p for p in self.people.values() if not (p.hung_up or p.silent)]

    def think(self):
        thought = self._thoughts.pop(0)
        self.carry_out(self.room.thought(thought.turn, thought.decide(), self.now))

    def wait(self, seconds):
        """Time passes: bots move, and people only ping."""
        for _ in range(round(seconds * 2)):
            self.now += 0.5
            for person in self.present():
                person.say(m.Ping())
            self.carry_out(self.room.tick(self.now))
            while self._thoughts:
                self.think()

    def play_until(self, done):
        """Everyone present plays at random."""
        for _ in range(20_000):
            if done():
                return
            if self._thoughts:
                self.think()
            elif mover := next((p for p in self.present() if p.seen and p.seen.my_turn), None):
                mover.move()
            else:
                self.wait(0.5)
        raise AssertionError("the table has stalled")

    def play_rounds(self, rounds):
        target = self.room.state.settled + rounds
        self.play_until(lambda: self.room.state.settled >= target)
