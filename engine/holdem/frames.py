"""Stepping through a recorded hand, as one seat saw it."""

from collections.abc import Mapping
from operator import sub
from typing import Any

from msgspec.structs import astuple, replace

from engine import notes
from engine.cards import Cards
from engine.game import BadRecord, Events, Frame, IllegalAction, Outcome, Replay, Seat
from engine.holdem import match, phh, pots
from engine.holdem.record import Notes
from engine.holdem.referee import UNKNOWN, Referee, posted, refused
from engine.holdem.view import (
    CHECK,
    MAX_SEATS,
    Acted,
    BoardDealt,
    Dealt,
    Ended,
    Mucked,
    Options,
    Result,
    Showed,
    Stakes,
    Standings,
    View,
)


def replay(fields: Mapping[str, Any], seat: Seat | None) -> Replay:
    hand, noted = phh.read(fields), notes.read(fields, Notes)
    first = _first_view(hand, noted)
    steps, fault = _Steps(first), None
    for position, step in hand.steps.items():
        try:
            steps.take(replace(step, seat=first.dealt[step.seat]))
        except IllegalAction as illegal:
            fault = refused(hand, position, illegal)
            break
    seats = len(first.stacks)
    stacks = list(first.starting_stacks)
    for place, chips in zip(first.dealt, hand.stacks, strict=True):
        stacks[place] = chips  # with any dead ante, which the referee leaves out
    standings = Standings(scores=(0,) * seats, stacks=tuple(stacks))
    outcome = None if fault else steps.finish(standings)
    holes = [steps.hole(place) for place in range(seats)]
    eyes = noted.eyes([s for s in range(seats) if holes[s] or s not in first.dealt])
    seat = seat if seat in eyes else eyes[0]
    own = () if seat is None else holes[seat]
    frames = [replace(f, view=replace(f.view, seat=seat, hand=own)) for f in steps.frames]
    players = fields.get("players")
    if not noted.names and isinstance(players, list):
        noted = replace(noted, names=tuple(map(str, players)))
    options = Options(tournament=first.stakes.level > 0)
    return Replay(
        frames, noted.named(seats), eyes, options, standings, outcome, fault, hand.decimals
    )


def _first_view(hand: phh.Hand, noted: Notes) -> View:
    players = len(hand.stacks)
    seats = max(players, len(noted.stacks))
    if seats > MAX_SEATS:
        raise BadRecord(f"the table has room for {MAX_SEATS} players, and this hand has {seats}")
    dealt = tuple([seat - 1 for seat in noted.dealt] or range(players))
    fits = len(dealt) == len(set(dealt)) == players and set(dealt) <= set(range(seats))
    if not fits or 0 < len(noted.stacks) < players:
        raise BadRecord("the seats in `_notes` do not fit the players")
    small = min(map(abs, hand.blinds[:2])) or hand.min_bet // 2
    stakes = replace(noted.stakes or Stakes(small, 0, min(hand.antes)), big_blind=hand.min_bet)
    if min(astuple(stakes)) < 0:
        raise BadRecord("the stakes in `_notes` are below zero")
    waiting = tuple([seat for seat in range(seats) if seat + 1 in noted.waiting])
    return noted.restored(replace(posted(hand, stakes, dealt, noted.stacks), waiting=waiting))


class _Steps:
    """A spectator's frames, cut where a table sends them. It stops at an unknown board card."""

    def __init__(self, view: View) -> None:
        self._referee = Referee(view)
        dealt = Dealt(view.button, view.small_blind, view.big_blind)
        self.frames = [Frame(view, (dealt,), view.turn)]
        self._showing = False

    def hole(self, seat: Seat) -> Cards:
        cards = self._referee.holes[seat]
        return cards if len(cards) == 2 else ()

    def take(self, step: phh.Step) -> None:
        self._referee.take(step)
        view, last = self._referee.view, self.frames[-1]
        if step.kind == "hole" or UNKNOWN in view.table:
            return
        view = replace(view, shown=last.view.shown)
        if step.kind == "bet":
            move = view.history[-1]
            action = CHECK if move.kind == "check" else step.action
            if last.turn is not None:  # or it is a check that was no decision
                self.frames[-1] = replace(last, action=action)
            self.frames.append(Frame(view, (Acted(move),), view.turn))
        elif step.kind == "board":
            if not (cards := view.table[len(last.view.table) :]):
                return  # the flop is shown once it is whole
            self._add(view, (BoardDealt(len(view.table), cards),))
        else:
            self._show(view, step.seat, self._referee.showed[step.seat])
        self._showing = step.kind in ("show", "muck")

    def _show(self, view: View, seat: Seat, cards: Cards) -> None:
        """Everyone shows in one frame."""
        shown = (*view.shown[:seat], cards or view.shown[seat], *view.shown[seat + 1 :])
        events: Events = (Showed(seat, cards),) if shown != view.shown else ()
        if seat not in view.live:
            events = (Mucked(seat),)
        earlier = self.frames.pop().events if self._showing else self._returned()
        view = replace(pots.gather(view)[0], shown=shown)
        self.frames.append(Frame(view, earlier + events, None))

    def _add(self, view: View, events: Events) -> None:
        self.frames.append(Frame(view, self._returned() + events, view.turn))

    def _returned(self) -> Events:
        return pots.gather(self.frames[-1].view)[1]

    def finish(self, before: Standings) -> Outcome | None:
        end = None if self._referee.undealt else self._referee.awarded()
        if end is None or end.result is None or UNKNOWN in end.table:
            return None
        gains = map(sub, end.stacks, before.stacks)
        scores = tuple([gain if seat in end.dealt else None for seat, gain in enumerate(gains)])
        result, shown = Result(scores, end.result.awards), self.frames[-1].view.shown
        end = replace(end, starting_stacks=before.stacks, shown=shown, result=result)
        self._add(end, (Ended(result),))
        return match.outcome(before, end)
