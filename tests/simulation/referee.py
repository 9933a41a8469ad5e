"""Sees all that is sent and saved, and raises Violation at the first broken promise."""

from collections import Counter

from protocol import messages as m
from tests.simulation.ledger import Ledger, require
from tests.simulation.rounds import Rounds


class Referee:
    def __init__(self, clock):
        self.hits = Counter()
        self.ledger = Ledger(self.hits)
        self.rounds = Rounds(self.hits, self.ledger)
        self.last_result = {}  # the latest that each person has counted
        self._clock = clock
        self._counted = set()
        self._latest = None

    def sends(self, host, to, message, saves):
        """`saves` are what the room held after and before the step that made this message."""
        if isinstance(message, m.Update):
            self.rounds.shows(host, to, message, saves)
        if self._clock.trace:
            self._clock.say(host, f"-> {to:4} {_describe(message)}")
        if message is self._latest:
            return
        self._latest = message
        match message:
            case m.RoomState(elected=True):
                self.ledger.governs(host, message)
            case m.Result():
                self.rounds.settles(message)
                self.ledger.announces(host, message)
            case m.Opened():
                self.rounds.opens(message.secret)
            case m.Notice("void"):
                self.hits["void rounds"] += 1

    def saves(self, who, saved):
        if saved and saved.dealt:
            require(saved.dealt.room.host == who, "secrecy", f"{who} saves another host's deck")
            self.rounds.keeps(saved)

    def acknowledges(self, who, ack, on_disk):
        unsaved = on_disk and (on_disk.state.term, on_disk.state.revision) < (
            ack.term,
            ack.revision,
        )
        require(not unsaved, "round lost", f"{who} acknowledges what a crash would forget")

    def opens(self, who, saved):
        state = saved.state
        self._clock.say(who, f"opens a room: {_describe(state)}")
        if not state.elected:
            self.hits["candidacies"] += 1
        elif saved.dealt and state.phase == "playing":
            self.hits["resumes in mid-round"] += 1

    def concludes(self, client, report):
        for check in client.checks:
            result = check.result
            self.hits[f"verdicts: {check.verdict}"] += 1
            require(check.verdict != "mismatch", "audit", f"{client.me} doubts deal {result.deal}")
            if isinstance(report, m.Result):
                key = client, result.number
                require(key not in self._counted, "counted twice", f"{client.me}, {result.number}")
                self._counted.add(key)
                self.last_result[client.me] = result

    def exits(self, client):
        self.hits[f"exits: {client.closed}"] += 1
        require(client.closed != "misbehaved", "progress", f"honest {client.me} is thrown out")


def _describe(message):
    match message:
        case m.RoomState() as room:
            seats = " ".join(p.id + "?" * (not p.connected) for p in room.seats if not p.bot)
            flags = [
                f for f in ("elected", "stalled", "paused", "handing_over") if getattr(room, f)
            ]
            return (
                f"room {room.id[:4]} host {room.host} term {room.term} since {room.since}"
                f" revision {room.revision} {room.phase} {room.match}.{room.settled}"
                f" deal {room.deals} seats [{seats}] voters [{' '.join(room.voters)}]"
                f" {' '.join(flags)}"
            )
        case m.Update():
            return f"update turn {message.turn} to act {message.to_act}"
        case m.Result():
            return f"result {message.room[:4]} {message.number} deal {message.deal}"
        case m.Notice() | m.Closed() | m.Refused():
            return repr(message)
    return type(message).__name__.lower()
