"""Hints, odds and second looks. The same position always gives the same ones."""

from typing import NamedTuple

from engine.bots import Advice, rng_for
from engine.cards import PACK, Cards
from engine.holdem.bots.decision import HARD, TEMPERS, Plan
from engine.holdem.bots.postflop import Postflop
from engine.holdem.bots.preflop import Preflop
from engine.holdem.hands import category, strength
from engine.holdem.view import Action, Question, View

_SKILL = HARD._replace(samples=1200)
_TEMPER = TEMPERS["steady"]._replace(traps=0)

ANSWERS: dict[Question, Advice] = {
    "straddle": Advice(Action("no-straddle"), "blind"),
    "twice": Advice(Action("twice"), "steadier"),
}


class Odds(NamedTuple):
    outs: Cards  # on the flop and the turn: the next cards that make a better kind of hand
    equity: float  # the share of the pot to expect, against the hands that the betting suggests
    needed: float  # the equity at which a call breaks even; 0 with nothing to call


def odds(view: View) -> Odds:
    """All zero for a spectator, or after a fold."""
    if view.seat not in view.live or not view.hand:
        return Odds((), 0.0, 0.0)
    if len(view.live) == 1:
        return Odds((), 1.0, 0.0)
    decision = _decision(view)
    return Odds(outs(view.hand, view.table), decision.equity, decision.needed)


def outs(hand: Cards, board: Cards) -> Cards:
    """A card that helps everyone as much, by pairing the board, is no out."""
    if len(board) not in (3, 4):
        return ()
    now = category(strength(hand + board))
    lead = now - category(strength(board))

    def helps(cards: Cards) -> bool:
        kind = category(strength(hand + cards))
        return kind > now and kind - category(strength(cards)) > lead

    return tuple([card for card in PACK if card not in hand + board and helps((*board, card))])


def advise(view: View) -> Advice:
    if view.custom.asking:
        return ANSWERS[view.custom.asking]
    decision = _decision(view)
    return _advice(decision, decision.plan())


def review(view: View, action: Action) -> Advice | None:
    """Matters of taste, such as a bet's size or a modest bluff, pass without comment."""
    if view.custom.asking:
        return None
    decision = _decision(view)
    plan = decision.plan()
    return _advice(decision, plan) if _blunder(decision, plan, action) else None


def _blunder(decision: Preflop | Postflop, plan: Plan, action: Action) -> bool:
    view, call, advised = decision.view, decision.choices.call, plan.action.kind
    if action.kind == "fold":
        return advised != "fold" and (plan.clear or not call)
    total = decision.depth if action.kind == "all-in" else min(action.to, decision.depth)
    if total <= view.price:  # a check or a call
        if advised == "fold":
            return plan.clear
        closing = len(view.table) == 5 and all(
            view.acted_at[s] is not None for s in decision.rivals
        )
        return closing and plan.reason == "value" and decision.equity > 0.95
    if advised == "raise" and (plan.reason not in ("bluff", "draw") or total <= 2 * plan.action.to):
        return False
    wild = total - view.price > 3 * (view.pot + call) and decision.equity < 0.45
    return wild or (advised == "fold" and plan.clear and not view.table)


def _decision(view: View) -> Preflop | Postflop:
    street = Postflop if view.table else Preflop
    return street(_SKILL, _TEMPER, view, rng_for((view.hand, view.table)))


def _advice(decision: Preflop | Postflop, plan: Plan) -> Advice:
    details = {"equity": round(100 * decision.equity), "needed": round(100 * decision.needed)}
    return Advice(plan.action, plan.reason, details)
