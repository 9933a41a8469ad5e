"""The hard bot: it tries its likeliest moves on many guesses of the hidden hands.

Every move meets the same guesses, so luck cancels, and the moves that fall behind are dropped.
A guess is played out by rules of thumb or, near the end of the round, searched in full.
"""

from functools import lru_cache
from math import sqrt
from operator import sub
from random import Random

from engine.bots import Habits
from engine.cards import Cards
from engine.characters import Style
from engine.pokeran import moves
from engine.pokeran.bots import endgame, instinct, planner
from engine.pokeran.bots.candidates import least_harmful, plan_after, sensible_plays
from engine.pokeran.bots.counting import bomb_chance, loss_if_bombed
from engine.pokeran.bots.guessing import likely_deals
from engine.pokeran.bots.pieces import Hand, hand_of, play_of
from engine.pokeran.bots.plan import best_plan, quick_plan, total_cost
from engine.pokeran.bots.playout import play_out
from engine.pokeran.bots.points import SCALE
from engine.pokeran.bots.styles import liking
from engine.pokeran.view import PASS, Options, View

_EFFORT = 88_000  # a decision's playouts, times the cards still held at the table
_MOST_PLAYOUTS = 2300
_PLAYOUTS_PER_DEAL = 3  # what guessing and planning the hidden hands costs
_FIELD = (12, 8, 6, 5, 4, 4, 3, 3, 2, 2)  # moves left in each heat
_ANSWERS = 5
_LIKELY_LEAD = 1.3  # standard errors
_NOT_WORTH_FINDING = 0.04  # points
_TRUST_IN_THE_PLAN = 0.03  # points
_TRUST_IN_INSTINCT = 0.002  # points, by appeal and cards left: long playouts are less sure
_LEAST_APPEAL = -10
_LIKELY_MOVES = 6
_EFFORT_AFTER_INSTINCT = 1.85  # it settles many decisions by itself, which leaves time for the rest
_LEANING_IF_SOLVED = 0.2  # enough to choose between equals
_STYLE_POINTS = 0.35
# Nobody knows how freely a rival spends high cards. When cards count, holding them back is dear.
_RIVAL_DARING = {"places": (0.25, 0.25, 0.8), "cards": (0.8, 1.0, 1.4)}
# With one deck, bombs are so rare that the few playouts with a chain would drown the rest.
_MOST_AT_STAKE = {1: 6, 2: 1000}


def choose(style: Style, view: View, rng: Random, habits: Habits = ()) -> Cards:
    planned = planner.choose("steady", view, rng)
    if planned == view.hand:
        return planned
    if instinct.applies(view):
        leaning, effort = _by_instinct(view), _EFFORT_AFTER_INSTINCT
    else:
        leaning, effort = _by_plan(view, planned), 1.0
    field = list(leaning)
    if len(field) == 1:
        return field[0]
    trial = Trial(view, field, rng)
    if trial.is_solved:
        return max(field, key=lambda move: trial.worth(move) + _LEANING_IF_SOLVED * leaning[move])
    leaning = {move: leaning[move] + _STYLE_POINTS * liking(style, view, move) for move in field}

    def may_overtake(move: Cards, best: Cards) -> bool:
        margin = leaning[move] - leaning[best] - _NOT_WORTH_FINDING
        return not trial.is_better(best, move, by=margin, errors=_LIKELY_LEAD)

    for size in _FIELD:
        field = field[:size]
        trial.run(field, share=effort / len(_FIELD))
        field.sort(key=lambda move: -trial.worth(move) - leaning[move])
        field[1:] = [move for move in field[1:] if may_overtake(move, field[0])]
        if len(field) == 1:
            break
    return field[0]


class Trial:
    """The scores that some moves come to, deal by guessed deal. Worth is in points over SCALE."""

    def __init__(self, view: View, field: list[Cards], rng: Random) -> None:
        self._view, self._rng, self._deals = view, rng, likely_deals(view, rng)
        solved = endgame.solve(view, field, self._deals)
        self.is_solved = bool(solved)
        self._scores = solved or {move: [] for move in field}
        self._scale = SCALE[view.options.scoring]
        self._risks = {move: _uncounted_risk(view, move) for move in field}

    def run(self, field: list[Cards], share: float) -> None:
        """Spend a share of a decision's effort on playouts, unless the scores are exact."""
        if self.is_solved:
            return
        view, options = self._view, self._view.options
        assert view.seat is not None
        most_at_stake = _most_at_stake(options)
        left = {move: hand_of(plan_after(view, move), options) for move in field}
        playouts = share * min(_EFFORT / sum(view.counts) / options.decks, _MOST_PLAYOUTS)
        for _ in range(max(3, round(playouts / (len(field) + _PLAYOUTS_PER_DEAL)))):
            hands = [_planned(cards, options) for cards in next(self._deals)]
            daring = self._rng.choices(_RIVAL_DARING[options.scoring], k=len(hands))
            for move in field:
                hands[view.seat] = left[move]
                play, copies = play_of(move, options) if move else None, [hand[:] for hand in hands]
                self._scores[move].append(play_out(view, play, copies, daring, most_at_stake))

    def worth(self, move: Cards) -> float:
        scores = self._scores[move]
        return (sum(scores) / len(scores) - self._risks[move]) / self._scale

    def is_better(self, move: Cards, other: Cards, by: float, errors: float) -> bool:
        """Whether `move` is ahead by `by` points, after allowing so many standard errors."""
        gaps = list(map(sub, self._scores[move], self._scores[other]))
        count, total = len(gaps), sum(gaps)
        # A few large gaps are assumed on top, since a short run may not have met any.
        spread = (sum([gap * gap for gap in gaps]) - total * total / count) / self._scale**2 + 16
        return self.worth(move) - self.worth(other) > by + errors * sqrt(spread) / count


def _by_instinct(view: View) -> dict[Cards, float]:
    """The moves to try, likeliest first, and the head start of each."""
    legal = moves.legal(view)
    if len(legal) == 1:
        return {legal[0]: 0.0}
    appeal = instinct.appeal(view, legal)
    field = sorted(legal, key=appeal.__getitem__, reverse=True)
    if not endgame.is_near(view):
        field = [move for move in field[:_LIKELY_MOVES] if appeal[move] > _LEAST_APPEAL]
    return {move: _TRUST_IN_INSTINCT * sum(view.counts) * appeal[move] for move in field}


def _by_plan(view: View, planned: Cards) -> dict[Cards, float]:
    field = _candidates(view, planned) + (moves.legal(view) if endgame.is_near(view) else [])
    return {move: _TRUST_IN_THE_PLAN * (move == planned) for move in field}


def _candidates(view: View, planned: Cards) -> list[Cards]:
    """The planner's move, the cheapest others and, in answer, the strongest and a pass."""
    plays = sensible_plays(view)
    if view.table:
        strongest = [combo for combo in plays if not combo.trumps][-1:] + plays[-1:]
        combos = least_harmful(view, plays, _ANSWERS) + strongest
        return list(dict.fromkeys([planned, PASS, *[combo.cards for combo in combos]]))
    in_plan = [combo for combo in best_plan(view.hand, view.options) if combo in plays]
    others = least_harmful(view, [combo for combo in plays if combo not in in_plan], 10)
    others.sort(key=lambda combo: total_cost(plan_after(view, combo.cards)))
    leads = least_harmful(view, in_plan, 8) + others[:4]
    return list(dict.fromkeys([planned, *[combo.cards for combo in leads]]))


def _uncounted_risk(view: View, move: Cards) -> float:
    """The part of a bomb's cost that playouts leave out, by calculation instead."""
    if not move:
        return 0.0
    combo = view.options.ranking.classify(move)
    excess = loss_if_bombed(view, combo) - _most_at_stake(view.options)
    return excess * bomb_chance(view, combo) if excess > 0 else 0.0


def _most_at_stake(options: Options) -> int:
    return _MOST_AT_STAKE[options.decks] * SCALE[options.scoring]


@lru_cache(maxsize=4096)
def _planned(cards: Cards, options: Options) -> Hand:
    return hand_of(quick_plan(cards, options), options)
