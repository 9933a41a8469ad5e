"""One seed's evening: people gather, things go wrong, and then the game must go on."""

from math import inf
from random import Random

from protocol import messages as m
from protocol.room.match import can_deal, open_room
from protocol.saved import Saved
from protocol.succession import enough, heirs
from tests.simulation import faults
from tests.simulation.clock import Clock
from tests.simulation.disk import read_back
from tests.simulation.ledger import require
from tests.simulation.network import Network
from tests.simulation.process import Process
from tests.simulation.referee import Referee

NAMES = ("a", "b", "c", "d", "e", "f")
STORM_SECONDS = 24.0
PATIENCE_SECONDS = 30  # of calm, before people without a majority carry on separately
RECOVERY_SECONDS = 150


def simulate(seed, trace=None):
    """How often each path was taken, or a Violation."""
    world = World(seed, trace)
    world.storm()
    world.calm()
    return world.referee.hits


class World:
    def __init__(self, seed, trace=None):
        self.rng = rng = Random(seed)
        self.clock = Clock(trace)
        self.network = Network(self.clock, rng)
        self.referee = Referee(self)
        self.people = NAMES[: rng.choice([2, 3, 3, 3, 4, 4, 5, 6])]
        self.seats = max(2, len(self.people) + rng.choice([-1, 0, 0, 0, 1]))
        self.lobby_seconds = 0.5
        self.think_seconds = 1.5
        self.disk_seconds = rng.choice([0.005, 0.05, 0.5])
        self.outdated = rng.choice(self.people) if rng.random() < 0.1 else None  # as 0.1.0 is
        self.liar = rng.choice(self.people[2:] or "b") if rng.random() < 0.25 else None
        self.disks = {}
        self._processes = {}
        self.stormy = True

    def running(self):
        return [process for process in self._processes.values() if process.alive]

    def hosts(self):
        return [process.host for process in self._processes.values() if process.host]

    def launch(self, id):
        """Go back to the room on the disk, or else join any."""
        if any(process.id == id for process in self.running()):
            return
        if saved := self.disks.get(id):
            self.clock.say(id, "restarts")
            self._processes[id] = Process(self, id)
            self._processes[id].go_back(read_back(saved))
        elif self.stormy and (hosts := self._hosts_near(id)):
            self.clock.say(id, "joins")
            self._processes[id] = Process(self, id)
            self._processes[id].join(self.rng.choice(hosts), watch=self.rng.random() < 0.1)

    def storm(self):
        rng, clock, (first, *others) = self.rng, self.clock, self.people
        room = open_room("room", first, faults.some_settings(rng, self.seats), "123456", 4000)
        self._processes[first] = Process(self, first)
        self._processes[first].open_room(Saved(room))
        for id in others:
            late = rng.random() < 0.1
            clock.after(rng.uniform(0.01, STORM_SECONDS if late else 0.4), None, self.launch, id)
        clock.after(self.lobby_seconds + 0.01, None, self._nudge)
        for _ in range(rng.randint(2, 6)):
            clock.after(rng.uniform(0, STORM_SECONDS - 6), None, self._strike, faults.FAULTS)
        clock.run_until(STORM_SECONDS)

    def on_change(self, process, before, after):
        """Faults are drawn to the moments that are over in milliseconds."""
        old, new = before.state, after.state
        moments = [(s.result, s.term, s.since, s.host, s.deals, s.voters) for s in (old, new)]
        if self.stormy and moments[0] != moments[1] and self.rng.random() < 0.12:
            delay = self.rng.choice([0, 0.002, 0.02])
            self.clock.after(delay, None, self._strike, faults.SUDDEN, process)

    def on_crash(self, process):
        self.referee.hits["crashes"] += 1
        self.clock.after(faults.a_while(self), None, self.launch, process.id)

    def calm(self):
        """Everyone still in a room must hear the result of a round that ends after this."""
        self.clock.say("", "the faults stop")
        self.stormy, self.think_seconds, self.network.lag = False, 0.2, 0.0
        self.network.unblock(set(self.network.blocked))
        for process in self.running():
            process.steps_left = inf
        old = [r for results in self.referee.ledger.results.values() for r in results.values()]
        for second in range(RECOVERY_SECONDS):
            for id in self.people if second % 10 == 0 else ():
                self.launch(id)
            self._nudge()
            self.clock.run_until(self.clock.now + 1)
            heard = self.referee.last_result
            waiting = [p.id for p in self._expectant() if heard.get(p.id) in (None, *old)]
            if not waiting:
                return
            if second >= PATIENCE_SECONDS:
                self._free_the_stranded()
        require(False, "progress", f"{' '.join(waiting)} still waiting")

    def _hosts_near(self, id):
        return [host for host in self.hosts() if (id, host.process.id) not in self.network.blocked]

    def _strike(self, choices, victim=None):
        hosts, running = [host.process for host in self.hosts()], self.running()
        if self.stormy and running:
            fault = self.rng.choice(choices)
            usual = [victim] if victim else hosts
            victim = self.rng.choice(usual if usual and self.rng.random() < 0.7 else running)
            self.clock.say(victim.id, f"FAULT {fault.__name__}")
            fault(self, victim)

    def _nudge(self):
        """People come back to their seats, and end any break."""
        for process in self.running():
            seen = process.client.seen
            if seen and not (seen.lost or seen.room.halted or seen.room.handing_over):
                process.person.look()
                if seen.hosting and seen.room.paused:
                    faults.ask(self, process, m.Pause(False))
                if seen.seat is not None and seen.room.seats[seen.seat].presence != "here":
                    faults.ask(self, process, m.SetPresence("here"))

    def _members(self, room):
        return [
            process
            for process in self.running()
            if process.client.saved and process.client.saved.state.id == room.id
        ]

    def _expectant(self):
        """Once the players have all gone, a spectator or a leaver has nothing to wait for."""
        return [
            process
            for process in self.running()
            if process.client.saved
            and any(
                each.host
                or each.id in (player.id for player in heirs(each.client.saved.state))
                or each.id == each.client.saved.state.host
                for each in self._members(process.client.saved.state)
            )
        ]

    def _free_the_stranded(self):
        for host in self.hosts():
            state = host.room.state
            members = [process.id for process in self._members(state)]
            if state.halted and not enough(state, members, to_elect=not state.elected):
                self.clock.say(state.host, "has no majority left")
                faults.ask(self, host.process, m.Separate())
            elif not can_deal(state):  # no bot plays Hold'em for someone who is gone for good
                for player in state.seats:
                    if not (player.bot or player.left or player.id in members):
                        faults.ask(self, host.process, m.Remove(player.id))
