"""A home game's customs: the big-blind ante, the straddle, mucking and running it twice."""

from collections.abc import Mapping
from operator import add

from msgspec.structs import replace

from engine.game import Events, Seat
from engine.holdem import betting
from engine.holdem.view import ANSWERS, Action, Answered, Pot, Seats, View


def post_big_blind_ante(view: View) -> View:
    """It is paid from what the blind leaves, and is dead money."""
    stacks = list(view.stacks)
    ante = min(view.stakes.ante, stacks[view.big_blind])
    stacks[view.big_blind] -= ante
    pots = (Pot(ante, view.live),) if ante else ()
    view = replace(view, stacks=tuple(stacks), pots=pots).noting(dead_ante=ante)
    return betting.act_after(view, view.big_blind)


def offer_straddle(view: View) -> View:
    """To the player after the big blind, if they can pay it in full."""
    seat = view.dealt[(view.dealt.index(view.big_blind) + 1) % len(view.dealt)]
    if len(view.dealt) < 3 or view.stacks[seat] < 2 * view.stakes.big_blind:
        return view
    return replace(view, turn=seat).noting(asking="straddle")


def straddle(view: View, seat: Seat) -> View:
    """It is the big blind for the price and the least raise, and so acts last."""
    blinds = (*view.bets[:seat], 2 * view.stakes.big_blind, *view.bets[seat + 1 :])
    unposted = replace(view, stacks=tuple(map(add, view.stacks, view.bets)))
    return betting.post_blinds(unposted, blinds, seat).noting(straddler=seat)


def offer_twice(view: View) -> View:
    """To everyone still in, from the button's left."""
    return replace(view, turn=view.live[0]).noting(asking="twice")


def answer(view: View, seat: Seat, action: Action) -> tuple[View, Events]:
    """Any move but a yes is a no, so that a script which only bets never holds up the table."""
    question = view.custom.asking
    assert question
    agrees = action == ANSWERS[question][0]
    told = (Answered(seat, question, agrees),)
    if question == "twice" and agrees and seat != view.live[-1]:
        return replace(view, turn=view.live[view.live.index(seat) + 1]), told
    view = replace(view, turn=None).noting(asking=None)
    if question == "twice":
        return view.noting(twice_from=len(view.table)) if agrees else view, told
    return straddle(view, seat) if agrees else betting.act_after(view, view.big_blind), told


def show_order(view: View, seats: Seats) -> Seats:
    """The last to bet or raise on the river is first; with no bet, the first left of the button."""
    for move in reversed(view.history):
        if move.street < 5:
            break
        if move.raises and move.seat in seats:
            first = seats.index(move.seat)
            return seats[first:] + seats[:first]
    return seats


def beaten(order: Seats, strengths: Mapping[Seat, int]) -> Seats:
    """Those who, when their turn to show comes, lose to a hand that is already shown."""
    return tuple(
        seat
        for place, seat in enumerate(order)
        if any(strengths[earlier] > strengths[seat] for earlier in order[:place])
    )


def mucked(view: View) -> Seats:
    """Those who saw the river's betting through, and yet are out of the hand."""
    last = {move.seat: move.kind for move in view.history if move.street == 5}
    return tuple(s for s in view.dealt if s not in view.live and last.get(s, "fold") != "fold")
