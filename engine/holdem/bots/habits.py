"""What each player has been seen to do, beside what a sound player would in their spots."""

from typing import Literal, NamedTuple, TypeAlias

from engine.bots import Habits
from engine.cards import Cards
from engine.game import Seat
from engine.holdem.bots.powers import powers
from engine.holdem.bots.usual import usual_rates
from engine.holdem.leanings import Deed, Facing, deed, facing
from engine.holdem.retracing import retraced
from engine.holdem.view import View

_MEMORY = 0.99  # of the past, kept at each decision, so that a change of gear is noticed
_SHORT_BIG_BLINDS = 20  # with so few, sound play before the flop looks wild
_USUAL_POT = 6  # big blinds

Spot: TypeAlias = tuple[int, Facing, Deed]  # by street first
Bet: TypeAlias = Literal["small", "large", "river"]  # any raise is large

_USUAL_WEAKNESS: dict[Bet, float] = {"small": 0.47, "large": 0.45, "river": 0.58}


class Count(NamedTuple):
    room: float = 0  # the chances that a sound player would have let pass
    excess: float = 0  # how many of those were taken
    variance: float = 0  # of a sound player's excess

    def after(self, done: float, usual: float, weight: float) -> "Count":
        now = 1 - usual, done - usual, usual * (1 - usual)
        return Count(*[_MEMORY**weight * a + weight * b for a, b in zip(self, now, strict=True)])


class Habit(NamedTuple):
    deeds: dict[Spot, Count]
    bluffs: dict[Bet, Count]  # how weak the hands were, of the bets that came to a showdown


def observe(habits: Habits, view: View) -> Habits:
    known = [habit_of(habits, seat) for seat in range(len(view.stacks))]
    learnt = [Habit(dict(deeds), dict(bluffs)) for deeds, bluffs in known]
    for at, action in retraced(view):
        seat = at.turn
        assert seat is not None
        if not at.table and short(at, seat):
            continue
        (deeds, bluffs), done, faced = learnt[seat], deed(at, seat, action), facing(at, seat)
        # Or small pots would be a cheap way to teach a bot something false.
        weight = min(3, at.pot / max(1, at.stakes.big_blind) / _USUAL_POT) if at.table else 1
        for each, usual in usual_rates(at, seat).items():
            spot = len(at.table), faced, each
            deeds[spot] = deeds.get(spot, Count()).after(each == done, usual, weight)
        if at.table and action.kind == "raise":
            bet = bet_of((len(at.table), faced, done))
            past, usual = bluffs.get(bet, Count()), _USUAL_WEAKNESS[bet]
            if seat in view.live and len(view.live) > 1:
                bluffs[bet] = past.after(_weakness(view.shown[seat], at), usual, weight**0.5)
            else:  # so that a name for honesty does not last without showdowns
                bluffs[bet] = Count(*[_MEMORY * each for each in past])
    return tuple(learnt)


def habit_of(habits: Habits, seat: Seat) -> Habit:
    return (habits[seat] if seat < len(habits) else None) or Habit({}, {})


def bet_of(spot: Spot) -> Bet:
    street, faced, size = spot
    if faced != "nothing":
        return "large"
    return "river" if street == 5 else "small" if size == "nudge" else "large"


def short(view: View, seat: Seat) -> bool:
    deepest = max([view.starting_stacks[other] for other in view.dealt if other != seat])
    return min(view.starting_stacks[seat], deepest) <= _SHORT_BIG_BLINDS * view.stakes.big_blind


def _weakness(hand: Cards, at: View) -> float:
    """From 0 for a monster to 1 for a bluff. Whoever hides a card was more likely bluffing."""
    power = powers(at.table).get(tuple(sorted(hand)))
    return 0.75 if power is None else min(1, max(0, 1.9 - 2 * power))
