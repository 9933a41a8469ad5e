"""Gathering bets into pots, and giving the pots out."""

from collections.abc import Mapping
from operator import sub

from msgspec.structs import replace

from engine.cards import Cards
from engine.game import Events, Seat
from engine.holdem.hands import strength
from engine.holdem.view import Award, Chips, Pot, Result, Returned, Seats, View


def gather(view: View) -> tuple[View, Events]:
    """End a street: a bet that nobody matched goes back, and the rest joins the pots."""
    bets, stacks, pots = view.bets, view.stacks, view.pots
    events: Events = ()
    if any(bets):
        second, top = sorted(bets)[-2:]
        if top > second:
            seat = bets.index(top)
            stacks = (*stacks[:seat], stacks[seat] + top - second, *stacks[seat + 1 :])
            events = (Returned(seat, top - second),)
        paid = tuple(map(sub, view.starting_stacks, stacks))
        if view.customs and (dead := view.customs.dead_ante):
            paid = tuple([chips - dead * (s == view.big_blind) for s, chips in enumerate(paid)])
        pots = _layers(paid, view.live, view.pot - (top - second))
    seats = len(bets)
    return replace(
        view,
        stacks=stacks,
        bets=(0,) * seats,
        pots=pots,
        price=0,
        full_raise=view.stakes.big_blind,
        acted_at=(None,) * seats,
    ), events


def _layers(paid: Chips, live: Seats, total: int) -> tuple[Pot, ...]:
    """A pot for each different total among the live. Dead antes are in `total` but not `paid`."""
    *lower, _ = levels = sorted({paid[seat] for seat in live})
    if not lower:
        return (Pot(total, live),) if total else ()
    above = [sum([chips - level for chips in paid if chips > level]) for level in lower]
    sizes = map(sub, [total, *above], [*above, 0])
    claims = [tuple([seat for seat in live if paid[seat] >= level]) for level in levels]
    return tuple([pot for pot in map(Pot, sizes, claims) if pot.chips])


def after_fold(pots: tuple[Pot, ...], live: Seats) -> tuple[Pot, ...]:
    """Pots that the same players can now win become one."""
    chips: dict[Seats, int] = {}
    seats = live
    for pot in pots:
        seats = tuple([seat for seat in pot.seats if seat in live]) or seats
        chips[seats] = chips.get(seats, 0) + pot.chips
    return tuple(map(Pot, chips.values(), chips))


def award(
    view: View, strengths: Mapping[Seat, int], second: Mapping[Seat, int] | None = None
) -> View:
    """Give out the gathered pots. Only those in a contested pot need a strength.

    With strengths on a `second` board each pot is halved, and an odd chip goes to the first.
    """
    if second is None:
        splits = tuple([_split(pot, strengths) for pot in view.pots])
    else:
        splits = (
            *[_split(Pot((pot.chips + 1) // 2, pot.seats), strengths) for pot in view.pots],
            *[_split(Pot(pot.chips // 2, pot.seats), second) for pot in view.pots],
        )
    stacks = list(view.stacks)
    for given in splits:
        for seat, share in zip(given.winners, given.shares, strict=True):
            stacks[seat] += share
    scores: list[int | None] = [None] * len(stacks)
    for seat in view.dealt:
        scores[seat] = stacks[seat] - view.starting_stacks[seat]
    return replace(view, stacks=tuple(stacks), result=Result(tuple(scores), splits))


def showdown(view: View) -> View:
    """Give out the pots by the hands that are shown, on each board."""
    second = view.customs and view.customs.second_board
    return award(view, _strengths(view, view.table), _strengths(view, second) if second else None)


def _strengths(view: View, board: Cards) -> dict[Seat, int]:
    return {seat: strength(hole + board) for seat, hole in enumerate(view.shown) if hole}


def awards(view: View) -> tuple[Award, ...]:
    """Who won what: one award at least, once the hand is over.

    When everyone folds to a lone big blind there is no pot, and that player wins nothing.
    `Result.awards` stays empty then, because 0.1.0 audits a hand by comparing views.
    """
    if view.result is None:
        return ()
    return view.result.awards or (Award(view.live, (0,)),)


def winners(view: View) -> Seats:
    """The main pot's first."""
    return tuple(dict.fromkeys([seat for given in awards(view) for seat in given.winners]))


def _split(pot: Pot, strengths: Mapping[Seat, int]) -> Award:
    if len(pot.seats) == 1:
        return Award(pot.seats, (pot.chips,))
    best = max([strengths[seat] for seat in pot.seats])
    winners = tuple([seat for seat in pot.seats if strengths[seat] == best])
    share, odd = divmod(pot.chips, len(winners))
    return Award(winners, (share + 1,) * odd + (share,) * (len(winners) - odd))
