"""The betting, which needs nothing but a spectator's view. Tables and records both go by it."""

from msgspec.structs import replace

from engine.cards import Cards
from engine.game import IllegalAction, Seat
from engine.holdem.choices import bar_to_raising, raises
from engine.holdem.pots import after_fold, gather
from engine.holdem.view import Action, Chips, Kind, Move, Seats, Stakes, View
from engine.seats import CLOCKWISE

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


def post_blinds(view: View, blinds: Chips) -> View:
    view = _post(view, blinds)
    return replace(view, turn=_next_to_act(view, view.live, view.big_blind))


def _post(view: View, amounts: Chips) -> View:
    """Whoever cannot pay in full is all-in, and the price is still the full amount."""
    bets, stacks = list(amounts), list(view.stacks)
    for seat, amount in enumerate(amounts):
        if amount:
            bets[seat] = min(amount, stacks[seat])
            stacks[seat] -= bets[seat]
    return replace(view, bets=tuple(bets), stacks=tuple(stacks), price=max(amounts))


def open_street(view: View, cards: Cards) -> View:
    """Lay out the next cards, once the last street's bets are gathered."""
    turn = None if _nobody_can_bet(view) else _next_to_act(view, view.live, view.button)
    return replace(view, table=view.table + cards, turn=turn)


def betting_is_over(view: View) -> bool:
    """For the whole hand, so that cards may be shown."""
    if view.turn is not None:
        return False
    return len(view.table) == 5 or _nobody_can_bet(view)


def _nobody_can_bet(view: View) -> bool:
    with_chips = 0
    for seat in view.live:
        if view.stacks[seat]:
            with_chips += 1
    return with_chips < 2


def act(view: View, seat: Seat | None, action: Action) -> View:
    if seat is None or seat != view.turn:
        raise IllegalAction("round_over" if view.result else "not_your_turn")
    kind = action.kind
    if kind == "fold":
        return _fold(view, seat)
    if kind == "raise":
        view, move = _raise(view, seat, action.to)
    elif kind == "all-in" and _goes_all_in_by_raising(view, seat):
        view, move = _raise(view, seat, view.bets[seat] + view.stacks[seat])
    else:
        view, move = _call(view, seat, action)
    return replace(view, turn=_next_to_act(view, view.live, seat), history=view.history + (move,))


def _fold(view: View, seat: Seat) -> View:
    others = list(view.live)
    others.remove(seat)
    live = tuple(others)
    return replace(
        view,
        live=live,
        pots=view.pots and after_fold(view.pots, live),
        turn=_next_to_act(view, live, seat),
        history=view.history + (Move(len(view.table), seat, "fold"),),
    )


def _goes_all_in_by_raising(view: View, seat: Seat) -> bool:
    return bar_to_raising(view, seat) not in ("too_short_to_raise", "nobody_to_raise")


def _call(view: View, seat: Seat, action: Action) -> tuple[View, Move]:
    stack, owed = view.stacks[seat], view.price - view.bets[seat]
    chips = owed if owed < stack else stack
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


def _next_to_act(view: View, live: Seats, after: Seat) -> Seat | None:
    """The next seat that is yet to meet the price, if another can still bet or has bet more."""
    stacks = view.stacks
    for seat in CLOCKWISE[len(stacks)][after]:
        if stacks[seat] and seat in live and view.acted_at[seat] != view.price:
            for other in live:
                if other != seat and (stacks[other] or view.bets[other] > view.bets[seat]):
                    return seat
            break
    return None
