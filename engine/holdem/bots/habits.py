"""How often each player raises and folds, beside what a sound player would in the same spots."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.bots import Habits
from engine.game import Seat
from engine.holdem.bots.powers import powers
from engine.holdem.bots.starting import opening_width
from engine.holdem.view import Move, View

Deed: TypeAlias = Literal["raise", "fold", "shove", "bluff"]

LEADING = 0.55  # how often the last to raise bets again, against one rival
_PATIENCE = 6  # a stranger counts as so many ordinary decisions
_MEMORY = 0.993  # of the past, kept at each decision, so that a change of gear is noticed
_SHOVE = 12  # times the price: a raise of this size before the flop is a habit of its own
_WEAK = 0.6  # a power: a bet that is shown down with less was a bluff
_WARINESS = {3: 1.05, 4: 1.15, 5: 1.45}  # by street; 1 would fold just as the pot odds say
_ANYWHERE = {"shove": 0.02, "bluff": 0.22}  # usual rates that do not depend on the spot


class Spot(NamedTuple):
    """What a player faced, and how often a sound player raises and folds there."""

    street: int
    raises: int  # so far on this street, a bet included
    usual_raise: float
    usual_fold: float

    def usual(self, deed: Deed) -> float:
        return _ANYWHERE.get(deed) or (self.usual_raise if deed == "raise" else self.usual_fold)

    def key(self, deed: Deed) -> str:
        """Spots with one key are counted together."""
        return deed if deed in _ANYWHERE else f"{deed} {min(self.street, 4)} {min(self.raises, 2)}"


class Count(NamedTuple):
    chances: float = 0
    taken: float = 0
    usual: float = 0  # of the chances, those that a sound player takes


class Choice(NamedTuple):
    move: Move
    spot: Spot
    pots: float  # the size of a bet or raise
    shove: bool


class Habit(NamedTuple):
    """A player's record, as one observer weighs it."""

    counts: dict[str, Count]
    heed: float = 1


STRANGER = Habit({})


def counts_of(habits: Habits, seat: Seat) -> dict[str, Count]:
    return (habits[seat] if seat < len(habits) else None) or {}


def rate(habit: Habit, spot: Spot, deed: Deed) -> float:
    """How often this player does it here: the usual odds, bent as far as they are elsewhere."""
    usual, count = spot.usual(deed), habit.counts.get(spot.key(deed))
    if count is None or not usual:
        return usual
    expected, patience = count.usual / count.chances, _PATIENCE / habit.heed
    seen = (count.taken + patience * expected) / (count.chances + patience)
    odds = _odds(usual) * _odds(seen) / _odds(expected)
    return odds / (1 + odds)


def observe(habits: Habits, view: View) -> Habits:
    learnt = [dict(counts_of(habits, seat)) for seat in range(len(view.stacks))]
    for move, spot, _, shove in choices_made(view):
        deeds: dict[Deed, bool] = {"raise": move.raises}
        if spot.usual_fold:
            deeds["fold"] = move.kind == "fold"
        if not spot.street and spot.raises < 2:
            deeds["shove"] = shove
        if spot.street and deeds["raise"] and len(hand := view.shown[move.seat]) == 2:
            deeds["bluff"] = powers(view.table[: spot.street])[tuple(sorted(hand))] < _WEAK
        if move.kind == "call" and move.all_in:  # there was no chance to raise
            deeds = {"fold": False} if spot.usual_fold else {}
        counts = learnt[move.seat]
        for deed, done in deeds.items():
            chances, taken, usual = counts.get(spot.key(deed), Count())
            counts[spot.key(deed)] = Count(
                chances * _MEMORY + 1, taken * _MEMORY + done, usual * _MEMORY + spot.usual(deed)
            )
    return tuple(learnt)


def choices_made(view: View) -> Iterator[Choice]:
    """The hand's moves, each with the spot in which it was made."""
    stakes, street, raises, price = view.stakes, 0, 0, view.stakes.big_blind
    bets = {view.small_blind: stakes.small_blind, view.big_blind: price}
    if view.custom.straddler is not None:
        bets[view.custom.straddler] = price = 2 * price
    dead_ante = view.custom.dead_ante
    pot = sum(bets.values()) + (stakes.ante * len(view.dealt) if dead_ante is None else dead_ante)
    players, leader, acted = len(view.dealt), None, set[Seat]()
    for move in view.history:
        seat = move.seat
        if move.street != street:
            street, raises, price, bets, acted = move.street, 0, 0, {}, set()
        owed = max(0, price - bets.get(seat, 0))
        if not street:
            spot = preflop_spot(view, seat, raises, seat in acted)
        elif raises:
            spot = facing_bet(street, raises, owed / max(pot - owed, stakes.big_blind), players)
        else:
            lead = LEADING if seat == leader else 0.36 if leader in (None, *acted) else 0.12
            spot = unopened(street, lead, players)
        raised = move.raises
        pots = max(0, move.amount - price) / (pot + owed) if raised else 0
        yield Choice(move, spot, pots, raised and not street and move.amount > _SHOVE * price)
        added = max(0, move.amount - bets.get(seat, 0)) if raised else move.amount
        pot, bets[seat] = pot + added, bets.get(seat, 0) + added
        acted.add(seat)
        if raised:
            raises, price, leader = raises + 1, move.amount, seat
        elif move.kind == "fold":
            players -= 1
        elif move.kind == "check" and seat == leader:
            leader = None


def preflop_spot(view: View, seat: Seat, raises: int, entered: bool) -> Spot:
    if not raises:
        width = opening_width(view.dealt, view.big_blind, seat)
        return Spot(0, 0, width, 0 if seat == view.big_blind else 0.9 * (1 - width))
    if entered:
        return Spot(0, raises, 0.13 if raises < 3 else 0.3, 0.45)
    if raises > 1:
        return Spot(0, raises, 0.025, 0.95)
    if len(view.dealt) == 2:
        return Spot(0, 1, 0.17, 0.3)
    return Spot(0, 1, 0.08, 0.55) if seat == view.big_blind else Spot(0, 1, 0.065, 0.85)


def unopened(street: int, heads_up_rate: float, players: int) -> Spot:
    return Spot(street, 0, heads_up_rate * (2 / max(2, players)) ** 0.6, 0)


def facing_bet(street: int, raises: int, pots: float, players: int) -> Spot:
    """Enough is defended to keep a bluff from paying; less in a crowd, and as draws run out."""
    stays = (1 + min(max(pots, 0.05), 8)) ** -(_WARINESS[street] + 0.45 * (players > 2))
    return Spot(street, raises, 0.1, 1 - stays)


def _odds(share: float) -> float:
    return (share + 1e-4) / (1 - share + 1e-4)
