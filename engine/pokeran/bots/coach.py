"""Hints and second looks. The same position always gives the same ones.

The move is the hard bot's. Its reason is the most telling fact about it that can be checked.
"""

from collections.abc import Iterator

from engine.bots import Advice, rng_for
from engine.cards import Cards, spell_cards
from engine.pokeran import holdings, moves
from engine.pokeran.bots import search
from engine.pokeran.bots.counting import (
    bomb_risk,
    is_unanswerable,
    may_answer,
    rivals,
    unseen_cards,
)
from engine.pokeran.bots.plan import best_plan, top_paketan
from engine.pokeran.bots.points import SCALE
from engine.pokeran.combos import Combo, Kind, Ranking, bombs_needed
from engine.pokeran.scoring import stakes
from engine.pokeran.view import PASS, View

_CLEARLY_WORSE = 0.5  # points over SCALE, beyond what chance explains
_CHANCE = 2.0  # standard errors
_RISK_WORTH_NAMING = 0.15  # points
_HIGH = 40  # the strength of the lowest king


def advise(view: View) -> Advice:
    move = search.choose("steady", view, rng_for(view))
    plays, classify = moves.plays(view), view.options.ranking.classify
    reasons = _why_play(view, classify(move), plays) if move else _why_pass(view, plays)
    return next(reasons, Advice(move))


def review(view: View, action: Cards) -> Advice | None:
    """The advice, if on fresh guesses of the hidden hands it scores clearly more."""
    played = view.options.ranking.in_order(action)
    if played == view.hand:
        return None
    advice, rng = advise(view), rng_for((view, played))
    if advice.action == played:
        return None
    field = [advice.action, played]
    trial = search.Trial(view, field, rng)
    trial.run(field, share=0.5)
    if not trial.is_better(advice.action, played, _CLEARLY_WORSE, _CHANCE):
        return None
    cost = (trial.worth(advice.action) - trial.worth(played)) * SCALE[view.options.scoring]
    return Advice(advice.action, advice.reason, advice.details, cost)


def _why_play(view: View, combo: Combo, plays: list[Combo]) -> Iterator[Advice]:
    move, strength = combo.cards, view.options.ranking.strength
    rest, unseen = holdings.without(view.hand, move), unseen_cards(view)
    if not rest:
        yield Advice(move, "goes_out")
    if len(plays) == 1 and not view.table:
        yield Advice(move, "only_move")
    if combo.bombs and (chain := stakes(view)) and chain.points:
        yield Advice(move, "chain", {"seat": chain.bombed, "points": chain.points})
    for seat in rivals(view):
        if may_answer(view, seat, combo) and _blocks(view, combo, plays, view.counts[seat]):
            yield Advice(move, "blocks", {"seat": seat})
    certain = is_unanswerable(view, combo, unseen)
    if (certain or view.table) and len(best_plan(rest, view.options)) == 1:
        yield Advice(move, "clears_the_way")
    if certain:
        bombable = _hold_a_bomb(unseen, combo, view.options.ranking)
        yield Advice(move, "only_bombs_beat" if bombable else "unbeatable")
    if not view.table and len(move) >= 3:
        yield Advice(move, "sheds_many")
    if not view.table and view.hand[0] in move:
        yield Advice(move, "sheds_lowest")
    if view.table and combo.power == plays[0].power:
        yield Advice(move, "cheapest")
    if kept := _spared(view, move, plays[0].cards):
        yield Advice(move, "keeps_whole", {"kept": spell_cards(kept)})
    if view.table and strength(combo.top) >= _HIGH:
        yield Advice(move, "fights_for_lead")
    if strength(rest[-1]) >= _HIGH > strength(move[-1]):
        yield Advice(move, "keeps_stronger")


def _why_pass(view: View, plays: list[Combo]) -> Iterator[Advice]:
    if not plays:
        yield Advice(PASS, "only_move")
    weakest = plays[0]
    if weakest.trumps:
        yield Advice(PASS, "keeps_bomb")
    if bomb_risk(view, weakest) >= _RISK_WORTH_NAMING:
        yield Advice(PASS, "bomb_risk")
    if kept := _spared(view, PASS, weakest.cards):
        yield Advice(PASS, "keeps_whole", {"kept": spell_cards(kept)})
    if view.options.ranking.strength(weakest.cards[-1]) >= _HIGH:
        yield Advice(PASS, "keeps_stronger")


def _hold_a_bomb(cards: Cards, combo: Combo, ranking: Ranking) -> bool:
    """Whether the cards make a bomb of the kind that goes on the play."""
    if Kind.BOMB in ranking.trumps:
        return bool(holdings.bombs(cards, bombs_needed(combo), ranking))
    return any(each.trumps for each in top_paketan(cards, ranking))


def _blocks(view: View, combo: Combo, plays: list[Combo], held: int) -> bool:
    """Whether the play is too long for a rival's last cards, or the highest that they must top."""
    size = len(combo.cards)
    if held > 2 or combo.trumps:
        return False
    if size > held:
        return not view.table
    powers = [play.power for play in plays if len(play.cards) == size]
    return size == held and min(powers) < combo.power == max(powers)


def _spared(view: View, move: Cards, instead: Cards) -> Cards:
    """A planned combination that the move leaves whole, and the weakest play would break up."""

    def survives(cards: Cards, play: Cards) -> bool:
        rest = holdings.without(view.hand, play)
        return all(rest.count(card) >= cards.count(card) for card in cards)

    for combo in best_plan(view.hand, view.options):
        broken = not survives(combo.cards, instead) and not set(combo.cards) <= set(instead)
        if broken and survives(combo.cards, move):
            return combo.cards
    return ()
