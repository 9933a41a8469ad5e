"""Writing a hand down as PHH from one seat's last view, and stepping through it again."""

from collections.abc import Iterator, Mapping, Sequence
from operator import sub
from typing import Any

from msgspec.structs import replace

from engine import notes
from engine.cards import Cards, spell_cards
from engine.game import BadRecord, Events, Frame, Illegal, IllegalAction, Outcome, Replay, Seat
from engine.holdem import phh, pots, table
from engine.holdem.replay import UNKNOWN, Referee, posted
from engine.holdem.view import (
    MAX_HISTORY,
    MAX_SEATS,
    Acted,
    Action,
    BoardDealt,
    Chips,
    Dealt,
    Ended,
    Move,
    Options,
    Result,
    Showed,
    Stakes,
    Standings,
    View,
)

_STREETS = ((0, 0), (0, 3), (3, 4), (4, 5))  # as slices of the board


class Notes(notes.Notes, frozen=True, kw_only=True):
    """Seats count from 1."""

    dealt: tuple[int, ...] = ()  # where p1, p2 and so on sat
    stacks: Chips = ()  # by seat, of those not dealt in too
    waiting: tuple[int, ...] = ()
    stakes: Stakes | None = None


def write(view: View, names: Sequence[str]) -> dict[str, Any] | None:
    if view.result is None or len(view.history) >= MAX_HISTORY:
        return None
    dealt, stakes = view.dealt, view.stakes
    owed = {view.small_blind: stakes.small_blind, view.big_blind: stakes.big_blind}
    blinds = [owed.get(seat, 0) for seat in dealt]
    noted = Notes(
        names=tuple(names),
        seat=notes.kept_by(view.seat),
        dealt=tuple([seat + 1 for seat in dealt]),
        stacks=view.starting_stacks,
        waiting=tuple([seat + 1 for seat in view.waiting]),
        stakes=stakes,
    )
    return {
        "variant": "NT",
        "ante_trimming_status": True,
        "antes": [stakes.ante] * len(dealt),
        "blinds_or_straddles": blinds[::-1] if len(dealt) == 2 else blinds,
        "min_bet": stakes.big_blind,
        "starting_stacks": [view.starting_stacks[seat] for seat in dealt],
        "actions": list(_actions(view)),
        "players": [names[seat] for seat in dealt],
        "finishing_stacks": [view.stacks[seat] for seat in dealt],
        **notes.write(noted),
    }


def _actions(view: View) -> Iterator[str]:
    players = {seat: f"p{place}" for place, seat in enumerate(view.dealt, 1)}
    for seat, player in players.items():
        hole = view.hand if seat == view.seat else view.shown[seat]
        yield f"d dh {player} {spell_cards(hole, '') or '????'}"
    last_betting = view.history[-1].street if view.history else 0
    for start, street in _STREETS:
        if cards := view.table[start:street]:
            yield f"d db {spell_cards(cards, '')}"
        yield from (f"{players[m.seat]} {_spell(m)}" for m in view.history if m.street == street)
        if street == last_betting:
            shown = [seat for seat in view.dealt if view.shown[seat]]
            yield from (f"{players[seat]} sm {spell_cards(view.shown[seat], '')}" for seat in shown)


def _spell(move: Move) -> str:
    return {"fold": "f", "check": "cc", "call": "cc"}.get(move.kind, f"cbr {move.amount}")


def replay(fields: Mapping[str, Any], seat: Seat | None) -> Replay:
    hand, noted = phh.read(fields), notes.read(fields, Notes)
    first = _first_view(hand, noted)
    film, fault = _Film(first), None
    for position, step in hand.steps.items():
        try:
            film.take(replace(step, seat=first.dealt[step.seat]))
        except IllegalAction as illegal:
            fault = Illegal(position, illegal.refusal)
            break
    seats = len(first.stacks)
    stacks = list(first.starting_stacks)
    for place, chips in zip(first.dealt, hand.stacks, strict=True):
        stacks[place] = chips  # with any dead ante, which the referee leaves out
    standings = Standings(scores=(0,) * seats, stacks=tuple(stacks))
    outcome = None if fault else film.finish(standings)
    holes = [film.hole(place) for place in range(seats)]
    eyes = noted.eyes([s for s in range(seats) if holes[s] or s not in first.dealt])
    seat = seat if seat in eyes else eyes[0]
    own = () if seat is None else holes[seat]
    frames = [replace(f, view=replace(f.view, seat=seat, hand=own)) for f in film.frames]
    players = fields.get("players")
    if not noted.names and isinstance(players, list):
        noted = replace(noted, names=tuple(map(str, players)))
    options = Options(tournament=first.stakes.level > 0)
    return Replay(frames, noted.named(seats), eyes, options, standings, outcome, fault)


def _first_view(hand: phh.Hand, noted: Notes) -> View:
    players = len(hand.stacks)
    seats = max(players, len(noted.stacks))
    if seats > MAX_SEATS:
        raise BadRecord(f"the table has room for {MAX_SEATS} players, and this hand has {seats}")
    dealt = tuple([seat - 1 for seat in noted.dealt] or range(players))
    fits = len(dealt) == len(set(dealt)) == players and set(dealt) <= set(range(seats))
    if not fits or 0 < len(noted.stacks) < players:
        raise BadRecord("the seats in `_notes` do not fit the players")
    small = min(hand.blinds[:2]) or hand.min_bet // 2
    stakes = replace(noted.stakes or Stakes(small, 0, min(hand.antes)), big_blind=hand.min_bet)
    waiting = tuple([seat for seat in range(seats) if seat + 1 in noted.waiting])
    return replace(posted(hand, stakes, dealt, noted.stacks), waiting=waiting)


class _Film:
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
            action = Action("check") if move.kind == "check" else step.action
            self.frames[-1] = replace(last, turn=move.seat, action=action)
            self.frames.append(Frame(view, (Acted(move),), view.turn))
        elif step.kind == "board":
            self._add(view, (BoardDealt(len(view.table), step.cards),))
        else:
            self._show(view, step.seat, self.hole(step.seat) if step.kind == "show" else ())
        self._showing = step.kind in ("show", "muck")

    def _show(self, view: View, seat: Seat, cards: Cards) -> None:
        """Everyone shows in one frame."""
        shown = (*view.shown[:seat], cards or view.shown[seat], *view.shown[seat + 1 :])
        events: Events = (Showed(seat, cards),) if shown != view.shown else ()
        earlier = self.frames.pop().events if self._showing else self._returned()
        self.frames.append(
            Frame(replace(pots.gather(view)[0], shown=shown), earlier + events, None)
        )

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
        return Outcome(
            scores, pots.winners(end), ("",) * len(scores), table.after_hand(before, end)
        )
