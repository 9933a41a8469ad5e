"""Hints, odds and second looks, from the solver. The same position always gives the same ones."""

from engine.bots import Advice
from engine.game import Seat
from engine.holdem.betting import act
from engine.holdem.bots.odds import pot_odds
from engine.holdem.bots.player import chances, reading_of
from engine.holdem.bots.reasons import reason_for
from engine.holdem.choices import choices, seat_to_act
from engine.holdem.retracing import action_of
from engine.holdem.solver.batch import index_of
from engine.holdem.view import FOLD, Action, View

# A move is a matter of taste if the solver makes it this often, or it costs less than one of these.
_SOMETIMES = 0.1
_TRIFLING_POTS, _TRIFLING_BIG_BLINDS = 0.08, 0.3


def equity(view: View, seat: Seat) -> float:
    return reading_of("hard", view).equity(seat, view.hand)


def advise(view: View) -> Advice:
    """The likeliest action of the likeliest kind, and how often each kind is taken."""
    seat, reading = seat_to_act(view), reading_of("hard", view)
    policy = reading.policy()
    mine = chances("hard", "steady", reading, policy)[:, index_of(view.hand)].tolist()
    by_action = dict(zip(policy.actions, mine, strict=True))
    by_kind: dict[str, float] = {}
    for action, chance in by_action.items():
        by_kind[action.kind] = by_kind.get(action.kind, 0) + chance
    best = max(by_action, key=lambda action: (by_kind[action.kind], by_action[action]))
    share, needed = reading.equity(seat, view.hand), pot_odds(view, seat, choices(view, seat).call)
    details = {"equity": round(100 * share), "needed": round(100 * needed), "mix": _tens(by_kind)}
    return Advice(best, reason_for(view, seat, best, share, needed), details)


def review(view: View, action: Action) -> Advice | None:
    """The cost is against the advice, within one solution that holds the move played."""
    seat = seat_to_act(view)
    then = act(view, seat, action)
    played, staked = action_of(then.history[-1]), view.stacks[seat] - then.stacks[seat]
    advice, hand = advise(view), index_of(view.hand)
    policy = reading_of("hard", view).policy(None if played == FOLD else played)
    values = {FOLD: 0.0} | dict(zip(policy.actions, policy.values[:, hand].tolist(), strict=True))
    often = (
        played in policy.actions
        and policy.chances[policy.actions.index(played), hand] >= _SOMETIMES
    )
    like = [value for other, value in values.items() if other.kind == advice.action.kind]
    cost = max(like) - max(values[played], -staked)  # one can always fold later
    trifle = max(_TRIFLING_POTS * view.pot, _TRIFLING_BIG_BLINDS * view.stakes.big_blind)
    if played == advice.action or often or cost < trifle:
        return None
    return Advice(advice.action, advice.reason, advice.details, cost)


def _tens(by_kind: dict[str, float]) -> tuple[tuple[str, int], ...]:
    """Times in ten, most first. They add up to ten."""
    first, *rest = sorted(by_kind, key=lambda kind: -by_kind[kind])
    others = [(kind, times) for kind in rest if (times := round(10 * by_kind[kind]))]
    return (first, 10 - sum([times for _, times in others])), *others
