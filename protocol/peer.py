"""Following, losing and replacing a host: one player's stay in one room, as a state machine.

A peer *follows* a host over a link. When the link closes or falls silent, it *seeks*: it looks for
rooms of the same id, dials the best claim, pauses, and looks again. Once it is named as the host,
or its place in line comes up, it *opens* the room itself, *hosts* it, and sits in it over a link
within its own process. A host without a majority searches too, and *gives way* to a better claim
that lets it in. succession.py says whose claim is best and whose turn it is.

A driver owns the sockets, the disk and the clock. Until the peer is `done`, it does as `state` says
and reports back; `_NEXT` has every change of state. Whenever the peer is `searching`, the driver
takes each `search_step`. What happens on a link comes back as effects, to carry out in order.
"""

from collections.abc import Iterable
from math import inf
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from msgspec.structs import replace

from protocol import messages as m
from protocol.client import Client
from protocol.heartbeat import Heartbeat
from protocol.keys import Keys
from protocol.room.effects import Save
from protocol.room.room import Room
from protocol.saved import Saved
from protocol.succession import QUICK, Claim, beyond_doubt, choose, enough, patience, stand, timers

LOOK_SECONDS = 1.5  # at most, for one look around
KNOCK_SECONDS = 0.15  # within a look, between tries at an address that refuses
GLANCE_SECONDS = 0.3  # at least, when it is our turn to stand
RETRY_SECONDS = 0.4  # a pause
LOOK_FIRST_SECONDS = 1.2  # for a newer host, before an old one opens its room again

State: TypeAlias = Literal["seeking", "following", "opening", "hosting", "giving_way"]
_Event: TypeAlias = Literal["let_in", "link_lost", "our_turn", "room_opened", "room_closed"]

# An event that is not listed leaves the state as it is.
_NEXT: dict[tuple[State, _Event], State] = {
    ("seeking", "let_in"): "following",
    ("seeking", "our_turn"): "opening",
    ("seeking", "room_opened"): "hosting",  # a new room, or practice
    ("following", "link_lost"): "seeking",
    ("opening", "room_opened"): "hosting",
    ("hosting", "let_in"): "giving_way",
    ("hosting", "room_closed"): "seeking",
    ("giving_way", "room_closed"): "following",
}

_FOR_GOOD = ("finished", "host_left", "left", "removed", "misbehaved", "full", "locked")


class Send(NamedTuple):
    request: m.Request
    once_saved: bool = False  # not before every earlier Save is on the disk


# "leave" is to forget the room, then say so on the link if there is one, and stop.
Effect: TypeAlias = Send | Save | Literal["show", "hang_up", "leave"]
SearchStep: TypeAlias = Literal["look", "pause"] | Claim  # a claim is to be dialled


class Peer:
    def __init__(
        self, me: m.PlayerId, keys: Keys, rng: Random, now: float, *, votes: bool = True
    ) -> None:
        self.state: State = "seeking"
        self.client = Client(me, rng, keys=keys if votes else None)
        self.room: Room | None = None  # our own, while it is open
        self.heartbeat = Heartbeat(now, local=True)
        self._me, self._keys, self._rng = me, keys, rng
        self._host_heard_at = self._look_first_until = now
        self._last_step: SearchStep | Literal["turned_away"] | None = None
        self._claims: set[Claim] = set()  # from the latest look, and not yet dialled

    @property
    def saved(self) -> Saved:
        assert self.client.saved
        return self.client.saved

    @property
    def done(self) -> bool:
        return bool(self.client.closed or not self.client.saved)

    @property
    def gone_for_good(self) -> bool:
        """There is no way back to keep."""
        return self.client.closed in _FOR_GOOD

    def _on(self, event: _Event) -> None:
        self.state = _NEXT.get((self.state, event), self.state)

    # Searching

    def go_back(self, saved: Saved, now: float) -> None:
        """Start from what an earlier process saved. The others may have replaced us since."""
        self.client = Client(self._me, self._rng, saved, self._keys)
        assert self.client.witness
        self.client.witness.start_listening(now)
        if not enough(saved.state, [self._me]):
            self._look_first_until = now + LOOK_FIRST_SECONDS

    @property
    def searching(self) -> bool:
        outnumbered = self.state == "hosting" and self.room is not None and self.room.state.halted
        return not self.done and (self.state == "seeking" or outnumbered)

    def search_step(self, now: float) -> SearchStep | None:
        """None ends the search. Answer a look with `found`, and a dial that works with `let_in`."""
        self._last_step = step = self._next_step(now) if self.searching else None
        return step

    def _next_step(self, now: float) -> SearchStep | None:
        known, last, silence = self.saved.state, self._last_step, now - self._host_heard_at
        if last in ("turned_away", "pause"):
            return "look" if last == "pause" else "pause"
        if last and (best := choose(known, self._me, self._claims, silence)):
            self._claims.remove(best)
            return best
        if last and self.state == "seeking" and silence >= patience(known, self._me):
            self.client.saved = stand(self.saved, self._me)
        elif self.state != "seeking" or known.host != self._me or now < self._look_first_until:
            return "pause" if last else "look"
        self._on("our_turn")
        return None

    def look_seconds(self, now: float) -> float:
        """The longest that a look may take."""
        known = self.saved.state
        if self.state != "seeking" or timers(known) != QUICK:
            return LOOK_SECONDS
        left = self._host_heard_at + patience(known, self._me) - now
        return min(max(left, GLANCE_SECONDS), LOOK_SECONDS)

    def ends_look(self, claim: Claim, now: float) -> bool:
        known, silence = self.saved.state, now - self._host_heard_at
        if self.state == "seeking" and timers(known) == QUICK:
            return choose(known, self._me, [claim], silence) is not None
        return beyond_doubt(known, self._me, claim)

    def found(self, claims: Iterable[Claim]) -> None:
        self._claims = set(claims)

    def let_in(self) -> bool:
        """False if the link is no longer wanted, as when our own majority has come back."""
        if wanted := self.searching:
            self._on("let_in")
        return wanted

    # Hosting

    def open_room(self, saved: Saved, now: float, *, close_when_over: bool = False) -> Room:
        self._on("room_opened")
        results = self.client.seen.results if self.client.seen else ()
        self.room = Room(
            saved,
            self._keys,
            self._rng,
            now,
            results=results,
            close_when_over=close_when_over,
            lost_at=None if saved.state.elected else self._host_heard_at,
        )
        return self.room

    def room_closed(self) -> None:
        assert self.room
        self._on("room_closed")
        saved, self.room = self.room.saved, None
        self.client.saved = replace(saved, heard=(self.client.saved or saved).heard)

    # On a link

    def sit(self, name: str, address: str | None, now: float, *, watch: bool) -> list[Effect]:
        """A link is ready. With no address, it leads to our own room."""
        if address:
            self._on("let_in")
        self.heartbeat = Heartbeat(now, local=address is None)
        return [Send(self.client.hello(name, address, watch=watch))]

    def send(self, request: m.Request, now: float) -> list[Effect]:
        """A host's leaving is its room's business, which hands over first."""
        if isinstance(request, m.Leave) and not self.room:
            self.client.closed = "left"
            return ["leave"]
        self.heartbeat.sent_at = now
        return [Send(request)]

    def receive(self, report: m.Report | None, now: float) -> list[Effect]:
        """None stands for a message of an unknown type. Raises BadFrame."""
        if isinstance(report, m.Closed):
            self.client.receive(report, now)
            return ["hang_up"]
        self.heartbeat.heard_at = now
        effects = [] if self.client.closed else self._take(report or m.Ping(), now)
        if (seen := self.client.seen) and seen.room.elected and not seen.lost:
            self._host_heard_at = now
        return effects

    def _take(self, report: m.Report, now: float) -> list[Effect]:
        client, before = self.client, self.client.saved
        shows = self._note_quiet(False) or not isinstance(report, m.Ping | m.Copy | m.Recall)
        replies = [Send(r, isinstance(r, m.Ack | m.Kept)) for r in client.receive(report, now)]
        if not client.seen:
            return []
        saves = client.saved is not before and not self.room and client.seen.seat is not None
        effects: list[Effect] = [Save(self.saved), *replies] if saves else [*replies]
        return [*effects, "show"] if shows else effects

    def _note_quiet(self, quiet: bool) -> bool:
        seen = self.client.seen
        if changed := bool(seen and not seen.lost and seen.quiet != quiet):
            assert seen
            self.client.seen = replace(seen, quiet=quiet)
        return changed

    @property
    def deadline(self) -> float:
        seen, heartbeat = self.client.seen, self.heartbeat
        unsaid = seen and not (seen.lost or seen.quiet)
        return min(heartbeat.deadline, heartbeat.quiet_at if unsaid else inf)

    def tick(self, now: float) -> list[Effect]:
        if self.heartbeat.dead_at <= now:
            return ["hang_up"]
        effects = self.send(m.Ping(), now) if self.heartbeat.ping_at <= now else []
        return [*effects, "show"] if self._note_quiet(self.heartbeat.quiet_at <= now) else effects

    def link_lost(self) -> None:
        if self.state == "following" and (not self.client.seen or self.client.seen.lost):
            self._last_step = "turned_away"
        self._on("link_lost")
        if not self.client.closed:
            self.client.lose()
