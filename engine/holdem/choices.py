"""What the seat to act may do, worked out from what everyone can see."""

from engine.game import IllegalAction, Seat
from engine.holdem.view import ANSWERS, Action, Choices, View

_NO_RAISE = range(0)


def legal(view: View) -> Choices | None:
    """None unless it is the turn of the seat whose view this is."""
    return None if view.seat is None or view.seat != view.turn else choices(view, view.seat)


def seat_to_act(view: View) -> Seat:
    """The seat whose view this is. Raises IllegalAction unless it is its turn."""
    if view.seat is None or view.seat != view.turn:
        raise IllegalAction("not_your_turn")
    return view.seat


def answers(view: View) -> tuple[Action, ...]:
    """Yes and no, if the dealer has a question for the seat whose view this is."""
    asking = view.custom.asking
    return ANSWERS[asking] if asking and view.seat == view.turn else ()


def choices(view: View, seat: Seat) -> Choices:
    """What a seat could do if it were to act now."""
    bet, stack, price = view.bets[seat], view.stacks[seat], view.price
    if bet + stack <= price:
        return Choices(stack, _NO_RAISE)
    return Choices(price - bet, _NO_RAISE if bar_to_raising(view, seat) else raises(view, seat))


def raises(view: View, seat: Seat) -> range:
    """The totals of a seat that may raise. All-in is allowed even if short of a full raise."""
    least, most = view.price + view.full_raise, view.bets[seat] + view.stacks[seat]
    return range(min(least, most), most + 1)


def bar_to_raising(view: View, seat: Seat) -> str | None:
    """The code of the refusal that any raise would get."""
    price, bets, stacks, acted_at = view.price, view.bets, view.stacks, view.acted_at[seat]
    if bets[seat] + stacks[seat] <= price:
        return "too_short_to_raise"
    if acted_at is not None and price - acted_at < view.full_raise:
        return "raise_not_reopened"
    for other in view.live:
        if other != seat and bets[other] + stacks[other] > price:
            return None
    return "nobody_to_raise"
