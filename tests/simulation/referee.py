"""Sees all that is sent and saved, and raises Violation at the first broken promise."""

from collections import Counter, defaultdict
from math import inf

from protocol import messages as m
from tests.simulation.ledger import Ledger, require
from tests.simulation.rounds import Rounds


class Referee:
    def __init__(self, world):
        self.hits = Counter()
        self.ledger = Ledger(self.hits)
        self.rounds = Rounds(self.hits, self.ledger)
        self.last_result = {}  # the latest that each person has counted
        self._world, self._clock = world, world.clock
        self._heard_at = defaultdict(dict)  # when each person last heard each elected host
        self._counted = set()
        self._latest = None

    def sends(self, host, to, message, saves):
        """`saves` are what the room held after and before the step that made this message."""
        if isinstance(message, m.Update):
            self.rounds.shows(host, to, message, saves)
        if isinstance(message, m.Copy):
            self.rounds.shares(host, to, message, saves[0].state)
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
            case m.Opened() | m.OpenedValues():
                self.rounds.opens(saves[0].state, message)
            case m.Notice("void", culprit, cause):
                self.hits[f"void rounds: {cause or 'no copies'}"] += 1
                lied = cause in ("bad_share", "forged_log") and culprit == self._world.liar
                require(lied or cause in ("", "too_few"), "blame", f"{culprit}, for {cause}")
            case m.Notice("round_kept"):
                self.hits["rounds kept"] += 1
                self.rounds.resumes(saves[0])

    def saves(self, who, saved):
        if saved and saved.dealt:
            dealers = (*saved.state.dealers, saved.dealt.room.host)
            require(who in dealers, "secrecy", f"{who} saves a deck that it never hosted")
            self.rounds.keeps(saved)

    def acknowledges(self, who, ack, on_disk, elected):
        """A candidate's state is not kept, only its term."""
        state = on_disk and on_disk.state
        unsaved = state and (state.term, state.revision) < (ack.term, ack.revision * elected)
        require(not unsaved, "round lost", f"{who} acknowledges what a crash would forget")

    def keeps(self, who, kept, on_disk):
        copy = on_disk and on_disk.copy
        held = copy and copy.log and (copy.record.room.deals, copy.log.term, copy.log.count)
        over = not on_disk or (on_disk.state.result and on_disk.state.result.deal >= kept.deal)
        saved = over or (held and held >= (kept.deal, kept.term, kept.count))
        require(saved, "action lost", f"{who} acknowledges a move that a crash would forget")

    def hears(self, who, host, report, seen):
        """Whoever says that they have stood down is no longer a host."""
        room = report if isinstance(report, m.RoomState) else seen and not seen.lost and seen.room
        if who != host and room and room.elected:
            self._heard_at[who][host] = self._clock.now

    def testifies(self, who, host, testimony):
        if testimony.copy and (testimony.copy.shares or testimony.copy.value):
            self.hits["shares released"] += 1
            others = [at for other, at in self._heard_at[who].items() if other != host]
            silence = self._clock.now - max(others, default=-inf)
            require(silence >= 4, "secrecy", f"{who} heard a host {silence:.1f} s ago")

    def opens(self, who, saved):
        state = saved.state
        self._clock.say(who, f"opens a room: {_describe(state)}")
        if not state.elected:
            self.hits["candidacies"] += 1
        elif saved.dealt and state.phase == "playing":
            self.hits["resumes in mid-round"] += 1
        elif saved.copy and saved.copy.value and state.phase == "playing":
            self.hits["handovers in mid-round"] += 1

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
        case m.Copy():
            return f"copy of deal {message.record.room.deals}, {len(message.shares)} shares"
        case m.Notice() | m.Closed() | m.Refused():
            return repr(message)
    return type(message).__name__.lower()
