"""A hand's betting gone through again, from a view of it."""

from collections.abc import Iterator

from engine.game import IllegalAction
from engine.holdem import betting, customs
from engine.holdem.pots import gather
from engine.holdem.view import CALL, CHECK, FOLD, Action, Move, View

_PLAIN = {"fold": FOLD, "check": CHECK, "call": CALL}


def retraced(view: View) -> Iterator[tuple[View, Action]]:
    """Each move, after a spectator's view of where it was made.

    It stops early if the history is cut short, or an outside record has blinds of its own.
    """
    at = blinds_posted(view)
    for move in view.history:
        if move.street != len(at.table):
            at = betting.open_street(gather(at)[0], view.table[len(at.table) : move.street])
        action = action_of(move)
        try:
            after = betting.act(at, move.seat, action)
        except IllegalAction:
            return
        if after.history[-1] != move:
            return
        yield at, action
        at = after


def action_of(move: Move) -> Action:
    return _PLAIN.get(move.kind) or Action("raise", move.amount)


def blinds_posted(view: View) -> View:
    stakes, seats, custom = view.stakes, range(len(view.stacks)), view.custom
    at = betting.seated(stakes, view.starting_stacks, view.dealt, view.small_blind, view.big_blind)
    if custom.dead_ante is None:
        at = betting.post_antes(at, tuple([stakes.ante * (seat in view.dealt) for seat in seats]))
    owed = {view.small_blind: stakes.small_blind, view.big_blind: stakes.big_blind}
    at = betting.post_blinds(at, tuple([owed.get(seat, 0) for seat in seats]))
    if custom.dead_ante is not None:
        at = customs.post_big_blind_ante(at)
    return at if custom.straddler is None else customs.straddle(at, custom.straddler)
