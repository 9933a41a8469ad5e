"""Writing a hand down as PHH, from one seat's last view."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine import notes
from engine.cards import spell_cards
from engine.holdem.view import MAX_HISTORY, Chips, Move, Stakes, View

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
    if len(dealt) == 2 and blinds[0] == blinds[1]:
        blinds[1] *= -1  # as a post, or pokerkit takes the button for the big blind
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
