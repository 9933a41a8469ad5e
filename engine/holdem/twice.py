"""Reading a record of a hand that was run twice. PHH itself tells only of the first board."""

from collections.abc import Mapping
from typing import Any, cast

from msgspec.structs import replace

from engine.cards import Cards, NotACard, parse_cards
from engine.game import BadRecord, Finished, Frame, Replay, Verdict
from engine.holdem import frames, match, pots, referee
from engine.holdem.record import SECOND_BOARD, TRUE_STACKS
from engine.holdem.view import BoardDealt, Ended, SecondBoardDealt, Standings, View


def verify(fields: Mapping[str, Any]) -> Verdict:
    verdict = referee.verify(fields)
    if not isinstance(verdict, Finished):
        return verdict
    end: View = replay(fields, frames.replay(fields, None)).frames[-1].view
    if end.result is None:
        raise BadRecord(f"`{SECOND_BOARD}` needs a first board that is known")
    stacks = tuple([end.stacks[seat] for seat in end.dealt])
    if TRUE_STACKS not in fields:
        return Finished(stacks)
    return Finished(stacks, verdict.matches is not False and list(stacks) == fields[TRUE_STACKS])


def replay(fields: Mapping[str, Any], once: Replay) -> Replay:
    """`once` is the hand as PHH has it."""
    if once.outcome is None:
        return once
    told = once.frames[:-1]
    river: View = told[-1].view
    shown = next((frame for frame in told if any(frame.view.shown)), None)
    all_in = shown and len(shown.view.table) < len(river.table) == 5
    if not (shown and all_in and all(len(river.shown[seat]) == 2 for seat in river.live)):
        raise BadRecord(f"`{SECOND_BOARD}` needs hands that were shown with cards to come")
    shared = len(shown.view.table)
    for place, frame in enumerate(told):
        if len(frame.view.table) > shared and isinstance(frame.events[-1], BoardDealt):
            told[place] = replace(frame, view=frame.view.noting(twice_from=shared))
    board = _second_board(fields[SECOND_BOARD], river, shared)
    view = river.noting(twice_from=shared, second_board=board)
    end = pots.showdown(view)
    assert end.result
    told += Frame(view, (SecondBoardDealt(board),), None), Frame(end, (Ended(end.result),), None)
    before = cast(Standings, once.standings)
    return replace(once, frames=told, outcome=match.outcome(before, end))


def _second_board(text: object, river: View, shared: int) -> Cards:
    try:
        board = parse_cards(str(text)[:100])
    except NotACard as error:
        raise BadRecord(f"`{SECOND_BOARD}`: {error}") from None
    fresh = set(board[shared:]).difference(river.table, *river.shown)
    if len(board) != 5 or board[:shared] != river.table[:shared] or len(fresh) != 5 - shared:
        raise BadRecord(
            f"`{SECOND_BOARD}` must be the {shared} shared cards, then new ones up to 5"
        )
    return board
