"""Writing a hand down as PHH, from one seat's last view."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from engine import notes
from engine.cards import spell_cards
from engine.holdem import customs, pots
from engine.holdem.view import MAX_HISTORY, Chips, Move, Stakes, View

SECOND_BOARD, TRUE_STACKS = "_second_board", "_finishing_stacks"
_STREETS = ((0, 0), (0, 3), (3, 4), (4, 5))  # as slices of the board


class Notes(notes.Notes, frozen=True, kw_only=True):
    """Seats count from 1."""

    dealt: tuple[int, ...] = ()  # where p1, p2 and so on sat
    stacks: Chips = ()  # by seat, of those not dealt in too
    waiting: tuple[int, ...] = ()
    stakes: Stakes | None = None
    straddle: bool | UnsetType = UNSET
    big_blind_ante: bool | UnsetType = UNSET

    def restored(self, view: View) -> View:
        """A record's first view, with what PHH cannot say of the customs."""
        if self.straddle is True and len(view.dealt) > 2:
            if not view.bets[view.dealt[2]]:  # no small blind was posted, so the straddle is second
                view = replace(view, small_blind=None, big_blind=view.dealt[0])
            straddler = view.dealt[view.dealt.index(view.big_blind) + 1]
            view = replace(view, full_raise=2 * view.stakes.big_blind).noting(straddler=straddler)
        if self.big_blind_ante is True:
            ante, stacks = view.pot - sum(view.bets), list(view.starting_stacks)
            stacks[view.big_blind] += ante
            view = replace(view, starting_stacks=tuple(stacks), pots=view.pots if ante else ())
            view = view.noting(dead_ante=ante)
        return view


def write(view: View, names: Sequence[str]) -> dict[str, Any] | None:
    if view.result is None or len(view.history) >= MAX_HISTORY:
        return None
    dealt, stakes = view.dealt, view.stakes
    owed = {view.small_blind: stakes.small_blind, view.big_blind: stakes.big_blind}
    custom, antes = view.custom, [stakes.ante] * len(dealt)
    if custom.straddler is not None:
        owed[custom.straddler] = 2 * stakes.big_blind
    if custom.dead_ante is not None:
        antes = [custom.dead_ante if seat == view.big_blind else 0 for seat in dealt]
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
        straddle=custom.straddler is not None or UNSET,
        big_blind_ante=custom.dead_ante is not None or UNSET,
    )
    return {
        "variant": "NT",
        "ante_trimming_status": custom.dead_ante is None,
        "antes": antes[::-1] if len(dealt) == 2 else antes,
        "blinds_or_straddles": blinds[::-1] if len(dealt) == 2 else blinds,
        "min_bet": stakes.big_blind,
        "starting_stacks": [view.starting_stacks[seat] for seat in dealt],
        "actions": list(_actions(view)),
        "players": [names[seat] for seat in dealt],
        **_result(view),
        **notes.write(noted),
    }


def _result(view: View) -> dict[str, Any]:
    """PHH has one board, so to other programs the first of two wins everything."""
    stacks = [view.stacks[seat] for seat in view.dealt]
    if not view.custom.second_board:
        return {"finishing_stacks": stacks}
    unpaid = list(view.stacks)
    for given in pots.awards(view):
        for seat, share in zip(given.winners, given.shares, strict=True):
            unpaid[seat] -= share
    once = pots.showdown(replace(view, stacks=tuple(unpaid)).noting(second_board=()))
    return {
        "finishing_stacks": [once.stacks[seat] for seat in view.dealt],
        SECOND_BOARD: spell_cards(view.custom.second_board, ""),
        TRUE_STACKS: stacks,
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
            mucked = customs.mucked(view)
            seats = tuple([seat for seat in view.dealt if view.shown[seat] or seat in mucked])
            for seat in customs.show_order(view, seats):
                yield f"{players[seat]} sm {spell_cards(view.shown[seat], '')}".rstrip()


def _spell(move: Move) -> str:
    return {"fold": "f", "check": "cc", "call": "cc"}.get(move.kind, f"cbr {move.amount}")
