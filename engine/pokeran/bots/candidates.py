"""The few moves worth thinking about, out of what may be thousands."""

from engine.cards import Cards
from engine.game import IllegalAction
from engine.pokeran import holdings, moves
from engine.pokeran.bots.plan import (
    LARGE_HAND,
    Plan,
    best_plan,
    likely_runs,
    plan_by_rank,
    total_cost,
)
from engine.pokeran.combos import Combo, bombs_needed, by_rank
from engine.pokeran.view import Options, View


def sensible_plays(view: View) -> list[Combo]:
    """Legal plays, weakest first: all of them, unless the hand is large."""
    hand, ranking = view.hand, view.options.ranking
    if len(hand) <= LARGE_HAND or 0 < len(view.table) <= 3:
        return moves.plays(view)
    groups = by_rank(hand).values()
    pairs = [group[:2] for group in sorted(groups, key=len) if len(group) >= 2]
    sets = [group[:size] for group in groups for size in (1, 2, 3) if len(group) >= size]
    joined = [ranking.in_order(part + pair) for part in sets if len(part) > 1 for pair in pairs[:2]]
    bombs = holdings.bombs(
        hand, bombs_needed(ranking.classify(view.table)) if view.table else 1, ranking
    )
    combos = [*best_plan(hand, view.options), *likely_runs(hand, ranking)]
    found = []
    for cards in dict.fromkeys([*sets, *joined, *[combo.cards for combo in combos], *bombs]):
        try:
            found.append(moves.judge(view, cards))
        except IllegalAction:
            continue
    return sorted(found, key=lambda combo: combo.power)


def plan_after(view: View, cards: Cards) -> Plan:
    """How the rest of the hand would be played."""
    options = view.options
    if len(view.hand) <= LARGE_HAND:
        return best_plan(holdings.without(view.hand, cards), options)
    return _patched(best_plan(view.hand, options), cards, options)


def least_harmful(view: View, plays: list[Combo], count: int) -> list[Combo]:
    """The plays that leave the best hand, at a rough look."""
    options = view.options
    plan = best_plan(view.hand, options)

    def rough_cost(combo: Combo) -> float:
        cost = total_cost(_patched(plan, combo.cards, options))
        if len(combo.cards) < 4:
            return cost
        return min(
            cost, total_cost(plan_by_rank(holdings.without(view.hand, combo.cards), options))
        )

    return sorted(plays, key=rough_cost)[:count]


def _patched(plan: Plan, cards: Cards, options: Options) -> Plan:
    """The plan without the cards, regrouping only what they are taken from."""
    wanted = list(cards)
    kept: list[Combo] = []
    loose: list[int] = []
    for combo in sorted(plan, key=lambda combo: (combo.cards != cards, len(combo.cards))):
        if set(wanted).isdisjoint(combo.cards):
            kept.append(combo)
            continue
        for card in combo.cards:
            if card in wanted:
                wanted.remove(card)
            else:
                loose.append(card)
    return (*kept, *plan_by_rank(options.ranking.in_order(loose), options))
