"""lanplay/net/host.py: carries out a Room's effects. Bots play at random."""

from functools import partial
from itertools import count
from random import Random

from engine.catalog import GAMES
from protocol.checks import check_hello
from protocol.messages import Ping
from protocol.room.effects import HangUp, Save, Send, Think
from tests.simulation.clock import Alarm

_PING = Ping()


class Host:
    def __init__(self, process, room, on_halt):
        self.room = room
        self.open = True
        self.process, self._world, self._clock = process, process.world, process.world.clock
        self._on_halt = on_halt
        self._saved = room.saved
        self._ids = count(1)
        self._ends = {}
        self._alarm = Alarm(self._clock, process, partial(self._call, room.tick))

    def serve(self, end, address):
        id = next(self._ids)
        self._ends[id] = end
        end.on_message = partial(self._greet, id)
        end.on_lost = partial(self._call, self.room.disconnect, id)
        connect = self.room.connect, id, end.other.process.id, address
        self._clock.after(0, self.process, self._call, *connect)

    def stop(self):
        self.open = False
        for end in self._ends.values():
            end.close()

    def _greet(self, id, hello):
        check_hello(hello, self.room.state)
        self._ends[id].on_message = partial(self._call, self.room.receive, id)
        self._ends[id].on_message(hello)

    def _call(self, entry, *args):
        if not self.open:
            return
        room, writer = self.room, self.process.writer
        effects = entry(*args, self._clock.now)
        before, self._saved = self._saved, room.saved
        for effect in effects:
            match effect:
                case Send(to, Ping()):
                    self._ends[to].send(_PING)
                case Send(to, message):
                    writer.then(self._send, self._ends[to], message, (room.saved, before))
                case Save(saved):
                    writer.save(saved)
                case HangUp(to):
                    writer.then(self._ends[to].close)
                case Think():
                    self._think(effect)
        self._alarm.set(room.deadline)
        if room.state is not before.state:
            self._world.on_change(self.process, before, room.saved)
        if room.state.halted:
            self._on_halt()

    def _send(self, end, message, saves):
        if end.open:
            self._world.referee.sends(self.process.id, end.other.process.id, message, saves)
            end.send(message)

    def _think(self, think):
        game = GAMES[think.game]
        action = game.spell(game.random_action(think.view, Random(think.seed)))
        seconds = self._world.rng.random() * 0.2
        self._clock.after(seconds, self.process, self._call, self.room.thought, think.turn, action)
