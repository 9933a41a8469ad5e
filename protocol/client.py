"""The player's side: reports go in, `seen` is what they add up to, and replies come out."""

from random import Random
from typing import Any

from msgspec.structs import replace

from engine.cards import PACK
from engine.game import AnyGame, Event
from protocol import messages as m
from protocol import roster
from protocol.checks import checked_result, checked_room, cleaned_refusal
from protocol.codec import BadFrame, convert
from protocol.deal.audit import Audit, Check
from protocol.features import FEATURES
from protocol.progress import Progress
from protocol.room.match_clock import runs
from protocol.saved import Saved
from protocol.seen import Happened, LogEntry, Seen
from protocol.text import CHAT_CHARS, CODE_CHARS, NAME_CHARS, clean

LOG_ENTRIES = 300
RESULTS_KEPT = 300


class Client:
    """It outlives its connections. `saved` must be on the disk before a reply is sent."""

    features: m.Features = FEATURES

    def __init__(
        self, me: m.PlayerId, rng: Random, saved: Saved | None = None, *, peer: bool = True
    ) -> None:
        self.me = me
        self.saved = saved
        self.seen: Seen | None = None  # until a room has welcomed us
        self.closed: str | None = None  # the reason
        self.checks: list[Check] = []  # that the latest report gave rise to
        self._peer = peer
        self._audit = Audit(me, rng)
        self._address: str | None = None
        if saved:
            self.seen = Seen(me, saved.state, lost=True)

    def hello(self, name: str, address: str | None, *, watch: bool = False) -> m.Hello:
        """The first message on a connection to that address; None is within this process."""
        self._address = address
        if not self.saved:
            return m.Hello(name, watch, self._peer, features=self.features)
        known = self.saved.state
        watch = self.me not in (known.host, *known.waiting, *(each.id for each in known.seats))
        return m.Hello(name, watch, self._peer, known, self.saved.heard, self.features)

    def lose(self) -> None:
        """The connection has gone, with no reason given."""
        if self.seen:
            self.seen = replace(self.seen, lost=True, to_act=None, deadline=None)

    def receive(self, report: m.Report, now: float) -> list[m.Request]:
        """Raises BadFrame for a report that makes no sense."""
        seen, self.checks = self.seen, []
        match report:
            case m.Closed(reason) if reason != m.TRY_AGAIN:
                self.closed = self.closed or clean(reason, CODE_CHARS)
            case m.RoomState():
                return self._enter(checked_room(report), now)
            case _ if seen is None or seen.lost:
                pass
            case m.Update():
                self.seen = _update(seen, report, now)
                self._audit.witness(report, self.seen.view)
            case m.Result() if self.saved and report.number > self.saved.heard:
                result = checked_result(report)
                self.saved = replace(self.saved, heard=result.number)
                self._settle(seen, result)
            case m.Shuffle() | m.Commitments() | m.Shuffled():
                return self._audit.answer(report, seen.room)
            case m.Opened():
                self._note(seen, self._audit.open(report), reopened=True)
            case m.Shown(deal, seat, name, cards) if deal == seen.deal and seen.view:
                shown = {**seen.shown, seat: (seen.shown.get(seat, ()) + cards)[: len(PACK)]}
                logged = m.Shown(deal, seat, clean(name, NAME_CHARS), cards)
                if seat < len(seen.room.seats):
                    self.seen = replace(seen, shown=shown, log=_logged(seen, logged))
            case m.Refused(refusal, turn):
                self.seen = replace(seen, refused=m.Refused(cleaned_refusal(refusal), turn))
            case m.Notice(code, name):
                notice = m.Notice(clean(code, CODE_CHARS), clean(name, NAME_CHARS))
                self.seen = replace(seen, log=_logged(seen, notice))
            case m.Chat(player, name, text, reaction):
                chat = m.Chat(player, clean(name, NAME_CHARS), clean(text, CHAT_CHARS), reaction)
                self.seen = replace(seen, log=_logged(seen, chat))
        return []

    def _enter(self, room: m.RoomState, now: float) -> list[m.Request]:
        seen = _enter(self.seen, room) if self.seen else Seen(self.me, room)
        self.seen = replace(seen, room_at=now) if runs(room) else seen
        heard = self.saved.heard if self.saved else (room.match, room.settled)
        if room.host == self.me:
            self.saved = Saved(room, heard)
            return []
        if self._address and not room.handing_over:  # a host does not know how we reach it
            room = roster.amend(room, room.host, address=self._address)
        self.saved = Saved(room, heard)
        return (
            [m.Ack(room.term, room.revision)] if self._peer and self.seen.seat is not None else []
        )

    def _settle(self, seen: Seen, result: m.Result) -> None:
        if result.match == seen.room.match:
            results = (*seen.results, result)[-RESULTS_KEPT:]
            seen = replace(seen, results=results, progress=seen.progress.after(result))
        seen = replace(seen, log=_logged(seen, result))
        self._note(seen, [self._audit.settle(result)], reopened=False)

    def _note(self, seen: Seen, checks: list[Check], *, reopened: bool) -> None:
        tally = dict(seen.audit)
        for check in checks:
            tally["not_opened"] = tally.get("not_opened", 0) - reopened
            tally[check.verdict] = tally.get(check.verdict, 0) + 1
        alarms = [m.Notice("mismatch")] * any(check.verdict == "mismatch" for check in checks)
        verdict = checks[-1].verdict if checks else seen.verdict
        self.checks = checks
        self.seen = replace(seen, audit=tally, verdict=verdict, log=_logged(seen, *alarms))


def _enter(seen: Seen, room: m.RoomState) -> Seen:
    after = replace(seen, room=room, refused=None, lost=False)
    if seen.lost and room.elected and room.host != seen.room.host:  # we missed the announcement
        unfinished = seen.room.phase == "playing" and room.settled == seen.room.settled
        news = [m.Notice("new_host", after.host_name), *[m.Notice("void")] * unfinished]
        after = replace(after, log=_logged(after, *news))
    void = room.phase != "playing" and seen.round > room.settled
    outdated = seen.lost and seen.deal != room.deals and room.phase == "playing"
    if room.match != seen.room.match:
        after = replace(after, results=(), progress=Progress())
    elif _same_seating(seen.room, room) and after.seat == seen.seat and not (void or outdated):
        return after
    return replace(after, view=None, to_act=None, deadline=None)


def _same_seating(old: m.RoomState, new: m.RoomState) -> bool:
    """Nobody may move under a view. A 0.1.0 host gives seats away in mid-round."""
    if old.phase != "playing" or new.phase != "playing":
        return [player.id for player in old.seats] == [player.id for player in new.seats]
    places = {player.id: seat for seat, player in enumerate(old.seats)}
    unmoved = all(places.get(player.id, seat) == seat for seat, player in enumerate(new.seats))
    return unmoved and len(old.seats) == len(new.seats)


def _update(seen: Seen, update: m.Update, now: float) -> Seen:
    game = seen.game
    view = convert(update.view, game.view_type)
    if update.to_act is not None and update.to_act >= len(seen.room.seats):
        raise BadFrame("the seat to act is not at the table")
    names = seen.names
    events = _events(game, update.events)
    news = [Happened(game.name, event, names, view.seat, view) for event in events]
    return replace(
        seen,
        view=view,
        round=update.round,
        turn=update.turn,
        to_act=update.to_act,
        deadline=None if update.seconds is None else now + update.seconds,
        bank=update.bank,
        shown=seen.shown if update.turn == seen.turn else {},
        refused=None,
        log=_logged(seen, *news),
    )


def _events(game: AnyGame, events: tuple[Any, ...]) -> list[Event]:
    """Kinds that a later version added are skipped."""
    return [
        convert(fields, kind)
        for fields in events
        for kind in game.event_types
        if isinstance(fields, dict) and fields.get("type") == kind.__struct_config__.tag
    ]


def _logged(seen: Seen, *entries: LogEntry) -> tuple[LogEntry, ...]:
    return (seen.log + entries)[-LOG_ENTRIES:]
