"""The normal bot: it plays to a plan of its hand, counts cards, and stops someone going out."""

from random import Random

from engine.bots import Habits
from engine.cards import Cards
from engine.characters import Style
from engine.pokeran.bots.candidates import least_harmful, plan_after, sensible_plays
from engine.pokeran.bots.counting import (
    bomb_chance,
    bomb_risk,
    is_unanswerable,
    rivals,
    unseen_cards,
)
from engine.pokeran.bots.plan import Plan, best_plan, cost, total_cost
from engine.pokeran.bots.points import SCALE, points_shed
from engine.pokeran.bots.styles import liking
from engine.pokeran.combos import Combo, Kind
from engine.pokeran.scoring import stakes
from engine.pokeran.view import PASS, View

_CANDIDATES = 6  # answers that are weighed with a full plan of what they leave
# How much worse an answer may leave the hand before passing is better.
_BEARABLE_HARM = 0.25
_BEARABLE_HARM_LATE = 2.0
_LONG_LEAD_BONUS = 0.2  # for each card
_HARM_OF_A_POINT = 0.5
_RELIEF_OF_A_POINT = 0.5
_STYLE_IN_ANSWERS = 0.3
_STYLE_IN_LEADS = 0.8


def choose(style: Style, view: View, rng: Random, habits: Habits = ()) -> Cards:
    if len(view.hand) <= 8 and any(combo.cards == view.hand for combo in sensible_plays(view)):
        return view.hand
    plan = best_plan(view.hand, view.options)
    return _answer(style, view, plan) if view.table else _lead(style, view, plan)


def _lead(style: Style, view: View, plan: Plan) -> Cards:
    if view.must_play_lowest:
        return next(combo.cards for combo in plan if view.hand[0] in combo.cards)
    unseen = unseen_cards(view)
    winners = [
        combo
        for combo in plan
        if combo.kind >= Kind.FOUR_OF_A_KIND or is_unanswerable(view, combo, unseen)
    ]
    if winners and len(winners) >= len(plan) - 1:  # the lead can be kept to the last card
        return max(winners, key=lambda combo: cost(combo) - _bomb_harm(view, combo)).cards
    counts = [view.counts[seat] for seat in rivals(view)]
    safe = [combo for combo in plan if len(combo.cards) not in counts and not combo.bombs]
    if 1 in counts and not safe:
        return min(plan, key=cost).cards

    def urgency(combo: Combo) -> float:
        leaning = _STYLE_IN_LEADS * liking(style, view, combo.cards)
        leaning += _relief(view, combo.cards, min(counts))
        return cost(combo) + _LONG_LEAD_BONUS * len(combo.cards) + leaning - _bomb_harm(view, combo)

    return max(safe if safe and min(counts) <= 2 else plan, key=urgency).cards


def _answer(style: Style, view: View, plan: Plan) -> Cards:
    answers = sensible_plays(view)
    if not answers:
        return PASS
    bombs = [combo for combo in answers if combo.trumps]
    chain = stakes(view)
    if bombs and chain and chain.points and _is_worth_bombing(view, bombs[-1], chain.points):
        return bombs[-1].cards  # the highest is the hardest to top
    counts = [view.counts[seat] for seat in rivals(view)]
    if len(view.table) == 1 and counts[0] == 1 and len(bombs) < len(answers):
        return answers[-1 - len(bombs)].cards
    harms = {
        combo.cards: total_cost(plan_after(view, combo.cards)) + _bomb_harm(view, combo)
        for combo in least_harmful(view, answers, _CANDIDATES)
    }
    best = min(harms, key=harms.__getitem__)
    # Strong cards are spent once the lead is worth having: near anyone's end of the round.
    bearable = _BEARABLE_HARM_LATE if len(plan) <= 2 or min(counts) <= 2 else _BEARABLE_HARM
    bearable += _STYLE_IN_ANSWERS * liking(style, view, best) + _relief(view, best, min(counts))
    return best if harms[best] - total_cost(plan) < bearable else PASS


def _is_worth_bombing(view: View, bomb: Combo, gain: int) -> bool:
    if view.chain and view.chain.bombed == view.seat:
        return True
    return gain * (1 - bomb_chance(view, bomb)) >= bomb_risk(view, bomb)


def _bomb_harm(view: View, combo: Combo) -> float:
    return _HARM_OF_A_POINT * bomb_risk(view, combo) / SCALE[view.options.scoring]


def _relief(view: View, cards: Cards, fewest: int) -> float:
    """What being rid of the cards is worth: more as the shortest rival hand runs down."""
    return _RELIEF_OF_A_POINT * points_shed(view, len(cards)) / fewest
