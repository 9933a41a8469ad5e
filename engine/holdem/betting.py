"""The betting, which needs nothing but a spectator's view. Tables and records both go by it."""

from operator import sub

from msgspec.structs import replace

from engine.cards import Cards
from engine.game import IllegalAction, Seat
from engine.holdem.choices import bar_to_raising, raises
from engine.holdem.pots import after_fold, gather
from engine.holdem.view import MAX_HISTORY, Action, Chips, Kind, Move, Seats, Stakes, View
from engine.seats import clockwise
from engine.speed import appended

NEXT_STREET = {0: 3, 3: 4, 4: 5}


def seated(
    stakes: Stakes, stacks: Chips, dealt: Seats, small_blind: Seat | None, big_blind: Seat
) -> View:
    """A hand before its antes and blinds."""
    seats = len(stacks)
    return View(
        seat=None,
        hand=(),
        table=(),
        stakes=stakes,
        button=dealt[-1],
        small_blind=small_blind,
        big_blind=big_blind,
        dealt=dealt,
        live=dealt,
        starting_stacks=stacks,
        stacks=stacks,
        bets=(0,) * seats,
        price=0,
        full_raise=stakes.big_blind,
        acted_at=(None,) * seats,
        shown=((),) * seats,
    )


def post_antes(view: View, antes: Chips) -> View:
    return gather(_post(view, antes))[0] if any(antes) else view


def post_blinds(view: View, blinds: Chips, straddler: Seat | None = None) -> View:
    """A straddle, which is one of `blinds`, sets the least raise and acts last on this street."""
    view = _post(view, blinds)
    if straddler is None:
        return replace(view, turn=_next_to_act(view, view.big_blind))
    full_raise = max(view.full_raise, blinds[straddler])
    return replace(view, turn=_next_to_act(view, straddler), full_raise=full_raise)


def act_after(view: View, seat: Seat) -> View:
    return replace(view, turn=_next_to_act(view, seat))


def _post(view: View, amounts: Chips) -> View:
    """Whoever cannot pay in full is all-in, and the price is still the full amount."""
    bets = tuple(map(min, amounts, view.stacks))
    return replace(view, bets=bets, stacks=tuple(map(sub, view.stacks, bets)), price=max(amounts))


def open_street(view: View, cards: Cards) -> View:
    """Lay out the next cards, once the last street's bets are gathered."""
    turn = None if _nobody_can_bet(view) else _next_to_act(view, view.button)
    return replace(view, table=view.table + cards, turn=turn)


def betting_is_over(view: View) -> bool:
    """For the whole hand, so that cards may be shown."""
    return view.turn is None and (len(view.table) == 5 or _nobody_can_bet(view))


def _nobody_can_bet(view: View) -> bool:
    return len([seat for seat in view.live if view.stacks[seat]]) < 2


def act(view: View, seat: Seat | None, action: Action) -> View:
    if seat is None or seat != view.turn:
        raise IllegalAction("round_over" if view.result else "not_your_turn")
    kind = action.kind
    if kind == "fold":
        view, move = _fold(view, seat)
    elif kind == "raise":
        view, move = _raise(view, seat, action.to)
    elif kind == "all-in" and _goes_all_in_by_raising(view, seat):
        view, move = _raise(view, seat, view.bets[seat] + view.stacks[seat])
    elif kind in ("call", "check", "all-in"):
        view, move = _call(view, seat, action)
    else:
        raise IllegalAction("not_asked")
    history = appended(view.history, move)[-MAX_HISTORY:]
    return replace(view, turn=_next_to_act(view, seat), history=history)


def _fold(view: View, seat: Seat) -> tuple[View, Move]:
    live = tuple([other for other in view.live if other != seat])
    pots = view.pots and after_fold(view.pots, live)
    return replace(view, live=live, pots=pots), Move(len(view.table), seat, "fold")


def _goes_all_in_by_raising(view: View, seat: Seat) -> bool:
    return bar_to_raising(view, seat) not in ("too_short_to_raise", "nobody_to_raise")


def _call(view: View, seat: Seat, action: Action) -> tuple[View, Move]:
    stack = view.stacks[seat]
    chips = min(view.price - view.bets[seat], stack)
    if chips and action.kind == "check":
        raise IllegalAction("cannot_check", call=chips)
    move = Move(len(view.table), seat, "call" if chips else "check", chips, chips == stack)
    return _put_in(view, seat, chips, view.price, view.full_raise), move


def _raise(view: View, seat: Seat, to: int) -> tuple[View, Move]:
    if code := bar_to_raising(view, seat):
        raise IllegalAction(code)
    totals = raises(view, seat)
    if to < totals.start:
        raise IllegalAction("raise_too_small", least=totals[0])
    if to >= totals.stop:
        raise IllegalAction("raise_too_big", most=totals[-1])
    kind: Kind = "raise" if view.price else "bet"
    move = Move(len(view.table), seat, kind, to, to == totals[-1])
    full_raise = max(view.full_raise, to - view.price)
    return _put_in(view, seat, to - view.bets[seat], to, full_raise), move


def _put_in(view: View, seat: Seat, chips: int, price: int, full_raise: int) -> View:
    stacks, bets, acted_at = list(view.stacks), list(view.bets), list(view.acted_at)
    stacks[seat] -= chips
    bets[seat] += chips
    acted_at[seat] = price
    return replace(
        view,
        stacks=tuple(stacks),
        bets=tuple(bets),
        price=price,
        full_raise=full_raise,
        acted_at=tuple(acted_at),
    )


def _next_to_act(view: View, after: Seat) -> Seat | None:
    """The next player with chips who has not acted at this price, if they have an opponent."""
    for seat in clockwise(len(view.stacks))[after]:
        if view.stacks[seat] and seat in view.live and view.acted_at[seat] != view.price:
            return None if _opponent(view, seat) is None else seat
    return None


def _opponent(view: View, seat: Seat) -> Seat | None:
    """Someone else who can still bet, or who is all-in for more than this player has bet."""
    for other in view.live:
        if other != seat and (view.stacks[other] or view.bets[other] > view.bets[seat]):
            return other
    return None
