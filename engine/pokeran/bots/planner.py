"""A bot that plays to a plan of its hand, and leaves the plan to stop someone going out."""

from functools import partial
from random import Random

from engine.bots import Habits
from engine.cards import PACK, Cards
from engine.pokeran import holdings, moves
from engine.pokeran.bots.plan import Plan, best_plan, cost, plan_by_rank, total_cost
from engine.pokeran.combos import Combo, Kind, by_rank, in_order, strength
from engine.pokeran.scoring import stakes
from engine.pokeran.view import PASS, View

_CANDIDATES = 6  # answers that are weighed with a full plan of what they leave
# How much worse an answer may leave the hand before passing is better.
_BEARABLE_HARM = 0.25
_BEARABLE_HARM_LATE = 2.0
_LONG_LEAD_BONUS = 0.3  # for each card


def choose(view: View, rng: Random, habits: Habits = ()) -> Cards:
    plan = best_plan(view.hand, view.options.decks)
    return _answer(view, plan) if view.table else _lead(view, plan)


def _lead(view: View, plan: Plan) -> Cards:
    if len(view.hand) <= 5:
        for combo in moves.plays(view):
            if combo.cards == view.hand:
                return combo.cards
    if view.must_play_lowest:
        return next(combo.cards for combo in plan if view.hand[0] in combo.cards)
    unseen = _unseen(view)
    winners = [combo for combo in plan if _is_unanswerable(view, combo, unseen)]
    if winners and len(winners) >= len(plan) - 1:  # the lead can be kept to the last card
        return max(winners, key=cost).cards
    rivals = _rival_counts(view)
    safe = [combo for combo in plan if len(combo.cards) not in rivals and not combo.bombs]
    if 1 in rivals and not safe:
        return min(plan, key=cost).cards
    choices = safe if safe and min(rivals) <= 2 else plan
    return max(choices, key=lambda combo: cost(combo) + _LONG_LEAD_BONUS * len(combo.cards)).cards


def _answer(view: View, plan: Plan) -> Cards:
    answers = moves.plays(view)
    if not answers:
        return PASS
    if len(answers[-1].cards) == len(view.hand) or len(answers[0].cards) == len(view.hand):
        return view.hand
    bombs = [combo for combo in answers if combo.bombs]
    chain = stakes(view)
    if bombs and chain and chain.points:
        return bombs[-1].cards  # the highest is the hardest to top
    if len(view.table) == 1 and _next_rival_count(view) == 1 and len(bombs) < len(answers):
        return answers[-1 - len(bombs)].cards
    best = min(_candidates(view, plan, answers), key=partial(_cost_after, view))
    harm = _cost_after(view, best) - total_cost(plan)
    return best.cards if harm < _bearable_harm(view, plan) else PASS


def _candidates(view: View, plan: Plan, answers: list[Combo]) -> list[Combo]:
    """The answers that the plan holds, and those that a rough look says do least harm."""

    def rough_cost(combo: Combo) -> float:
        rest = holdings.without(view.hand, combo.cards)
        return total_cost(plan_by_rank(rest, view.options.decks))

    planned = [combo for combo in answers if combo in plan]
    return planned[:2] + sorted(moves.shortlist(view), key=rough_cost)[:_CANDIDATES]


def _cost_after(view: View, combo: Combo) -> float:
    rest = holdings.without(view.hand, combo.cards)
    return total_cost(best_plan(rest, view.options.decks))


def _bearable_harm(view: View, plan: Plan) -> float:
    """Strong cards are spent once the lead is worth having: near anyone's end of the round."""
    if len(plan) <= 2 or min(_rival_counts(view)) <= 2:
        return _BEARABLE_HARM_LATE
    return _BEARABLE_HARM


def _rival_counts(view: View) -> list[int]:
    return [count for seat, count in enumerate(view.counts) if count and seat != view.seat]


def _next_rival_count(view: View) -> int:
    assert view.seat is not None
    return next(filter(None, view.counts[view.seat + 1 :] + view.counts[: view.seat]))


def _unseen(view: View) -> Cards:
    played = tuple([card for move in view.history for card in move.cards])
    return in_order(holdings.without(PACK * view.options.decks, view.hand + played))


def _is_unanswerable(view: View, combo: Combo, unseen: Cards) -> bool:
    """Whether the play is all but sure to take the trick. Bombs are too rare to fear."""
    size = len(combo.cards)
    if size > max(_rival_counts(view)) or combo.kind >= Kind.FOUR_OF_A_KIND:
        return True
    return size <= 3 and not any(
        len(group) >= size and strength(group[-1]) > strength(combo.top)
        for group in by_rank(unseen).values()
    )
