"""The player's side: reports go in, `seen` is what they add up to, and replies come out."""

from collections.abc import Iterator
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
from protocol.deal.copy import Witness, merged
from protocol.features import FEATURES
from protocol.keys import Keys
from protocol.office import ballot
from protocol.progress import Progress
from protocol.room.match_clock import runs
from protocol.saved import Saved
from protocol.seen import Happened, LogEntry, Seen
from protocol.succession import rounds_survive
from protocol.text import CHAT_CHARS, CODE_CHARS, NAME_CHARS, clean

LOG_ENTRIES = 300
RESULTS_KEPT = 300


class Client:
    """It outlives its connections. `saved` must be on the disk before a reply is sent."""

    features: m.Features = FEATURES

    def __init__(
        self, me: m.PlayerId, rng: Random, saved: Saved | None = None, keys: Keys | None = None
    ) -> None:
        """With keys, it is a peer: it saves, votes, and keeps a copy of the round."""
        self.me = me
        self.saved = saved
        self.seen: Seen | None = None  # until a room has welcomed us
        self.closed: str | None = None  # the reason
        self.checks: list[Check] = []  # that the latest report gave rise to
        self._keys = keys
        self.witness = keys and Witness(me, keys)
        self._audit = Audit(me, rng)
        self._address: str | None = None
        if saved:
            self.seen = Seen(me, saved.state, lost=True)

    def hello(self, name: str, address: str | None, *, watch: bool = False) -> m.Hello:
        """The first message on a connection to that address; None is within this process."""
        self._address, peer = address, bool(self._keys)
        if not self.saved:
            return m.Hello(name, watch, peer, features=self.features)
        known = self.saved.state
        watch = self.me not in (known.host, *known.waiting, *(each.id for each in known.seats))
        return m.Hello(name, watch, peer, self.saved.known, self.saved.heard, self.features)

    def lose(self) -> None:
        """The connection has gone, with no reason given."""
        if self.seen:
            self.seen = replace(self.seen, lost=True, quiet=False, to_act=None, deadline=None)

    def receive(self, report: m.Report, now: float) -> list[m.Request]:
        """Raises BadFrame for a report that makes no sense."""
        replies, seen = self._take(report, now), self.seen
        if self.witness and self.saved and seen and seen.room.elected and not seen.lost:
            self.witness.hear(seen.room, now)
            replies += self.witness.answer(seen.room, self.saved.copy, now)
        return replies

    def _take(self, report: m.Report, now: float) -> list[m.Request]:
        seen, self.checks = self.seen, []
        match report:
            case m.Closed(reason) if reason != m.TRY_AGAIN:
                self.closed = self.closed or clean(reason, CODE_CHARS)
            case m.RoomState():
                return self._enter(report, now)
            case _ if seen is None or seen.lost:
                pass
            case m.Update():
                self.seen = _update(seen, report, now)
                self._audit.witness(report, self.seen.view)
                copy = self.saved and self.saved.copy
                if copy and report.log and copy.record.room.deals == self.seen.deal:
                    return self._keep(replace(copy, log=report.log), seen.room)
            case m.Copy() if self.saved:
                return self._keep(merged(self.saved.copy, report), seen.room, again=True)
            case m.Recall() if self.witness:
                self.witness.ask(seen.room, report)
            case m.Result() if self.saved and report.number > self.saved.heard:
                result = checked_result(report)
                self.saved = replace(self.saved, heard=result.number)
                if self.saved.copy and self.saved.copy.record.room.deals <= result.deal:
                    self.saved = replace(self.saved, copy=None)
                self._settle(seen, result)
            case m.Shuffle() | m.Commitments() | m.Shuffled():
                return self._audit.answer(report, seen.room)
            case m.Opened() | m.OpenedValues():
                self._note(seen, self._audit.open(report), reopened=True)
            case m.Shown(deal, seat, name, cards) if deal == seen.deal and seen.view:
                shown = {**seen.shown, seat: (seen.shown.get(seat, ()) + cards)[: len(PACK)]}
                logged = m.Shown(deal, seat, clean(name, NAME_CHARS), cards)
                if seat < len(seen.room.seats):
                    self.seen = replace(seen, shown=shown, log=_logged(seen, logged))
            case m.Refused(refusal, turn):
                self.seen = replace(seen, refused=m.Refused(cleaned_refusal(refusal), turn))
            case m.Notice(code, name, cause):
                notice = m.Notice(clean(code, CODE_CHARS), clean(name, NAME_CHARS), cause)
                self.seen = replace(seen, log=_logged(seen, notice))
            case m.Chat(player, name, text, reaction):
                chat = m.Chat(player, clean(name, NAME_CHARS), clean(text, CHAT_CHARS), reaction)
                self.seen = replace(seen, log=_logged(seen, chat))
        return []

    def _enter(self, sent: m.RoomState, now: float) -> list[m.Request]:
        room, before = checked_room(sent), self.saved
        if self.seen and self.seen.room.since != room.since:
            self._audit.change_term()
        seen = _enter(self.seen, room) if self.seen else Seen(self.me, room)
        self.seen = replace(seen, room_at=now) if runs(room) else seen
        if self._address and room.host != self.me and not room.handing_over:
            room = roster.amend(room, room.host, address=self._address)  # which it cannot know
        self.saved = self._to_save(room, sent)
        if not self._keys or room.host == self.me or self.seen.seat is None:
            return []
        votes = not room.elected and before and room.term > before.state.term
        vote = self._keys.sign(ballot(room, room.term, room.host)) if votes else b""
        return [m.Ack(room.term, room.revision, vote)]

    def _to_save(self, room: m.RoomState, sent: m.RoomState) -> Saved:
        """Where states are signed, a candidate gets only a promise to follow no older term."""
        old = self.saved or Saved(room, (room.match, room.settled))
        if room.id != old.state.id:
            old = Saved(room, old.heard)
        if room.elected:
            return Saved(room, old.heard, signed=sent if sent.signature else None, copy=old.copy)
        if old.signed and rounds_survive(old.signed) and room.host != self.me:
            elected = old.state.elected and old.state.host != self.me
            room = replace(old.state, term=max(room.term, old.state.term), elected=elected)
        return Saved(room, old.heard, signed=old.signed, copy=old.copy)

    def _keep(self, copy: m.Copy, room: m.RoomState, *, again: bool = False) -> list[m.Request]:
        """Not from a host who is no longer elected, since we may have voted for another."""
        log, saved = copy.log, self.saved
        if not (self._keys and saved and log and room.elected and room.host != self.me):
            return []
        if log.term != room.since or (copy == saved.copy and not again):
            return []
        self.saved = replace(saved, copy=copy)
        return [m.Kept(log.term, copy.record.room.deals, log.count)]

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
    if seen.lost and room.elected and room.host != seen.room.host:
        after = replace(after, log=_logged(after, *_missed_takeover(seen, after)))
    void = room.phase != "playing" and seen.round > room.settled
    outdated = seen.lost and seen.deal != room.deals and room.phase == "playing"
    if room.match != seen.room.match:
        after = replace(after, results=(), progress=Progress())
    elif _same_seating(seen.room, room) and after.seat == seen.seat and not (void or outdated):
        return after
    return replace(after, view=None, to_act=None, deadline=None)


def _missed_takeover(before: Seen, after: Seen) -> Iterator[m.Notice]:
    old, new = before.room, after.room
    yield m.Notice("replaced" if before.hosting and old.elected else "new_host", after.host_name)
    if old.phase == "playing" and (old.match, old.settled) == (new.match, new.settled):
        if new.phase != "playing" or new.deals != old.deals:
            yield m.Notice("void")
        elif not new.recovering:
            yield m.Notice("round_kept")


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
