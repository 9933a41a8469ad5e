"""Splitting a hand into the combinations that are cheapest to get rid of."""

from collections.abc import Iterator
from functools import lru_cache

from engine.cards import Cards, rank_of, suit_of
from engine.pokeran import holdings
from engine.pokeran.combos import ACE, TWO, Combo, Kind, by_rank, classify, in_order, strength

# The cost of the weakest and of the strongest play of a kind, in leads needed to shed it.
# A play that tends to win the lead back costs less than nothing.
_COSTS = {
    Kind.SINGLE: (1.2, -0.7),
    Kind.PAIR: (1.0, -0.7),
    Kind.THREE_OF_A_KIND: (0.7, -0.7),
    Kind.DOUBLE_PAIR: (0.9, -0.4),
    Kind.STRAIGHT: (0.8, 0.5),
    Kind.FLUSH: (0.5, 0.2),
    Kind.FULL_HOUSE: (0.2, -0.5),
    Kind.FOUR_OF_A_KIND: (-0.4, -0.6),
    Kind.STRAIGHT_FLUSH: (-0.6, -0.7),
    Kind.ROYAL_FLUSH: (-0.7, -0.7),
    Kind.BOMB: (-1.5, -1.7),
}
_BEAM_WIDTH = 4

Plan = tuple[Combo, ...]


def cost(combo: Combo) -> float:
    weakest, strongest = _COSTS[combo.kind]
    # Cubed, since only the top few ranks win tricks.
    return weakest + (strongest - weakest) * (strength(combo.top) / 51) ** 3


def total_cost(plan: Plan) -> float:
    return sum(map(cost, plan))


@lru_cache(maxsize=256)
def best_plan(hand: Cards, decks: int) -> Plan:
    """Take out straights and flushes one by one, following the few most promising ways."""
    best = plan_by_rank(hand, decks)
    beam: list[tuple[Plan, Cards]] = [((), hand)]
    while beam:
        ways = [
            ((*taken, run), holdings.without(rest, run.cards))
            for taken, rest in beam
            for run in _runs(rest)
        ]
        plans = {rest: (taken, taken + plan_by_rank(rest, decks)) for taken, rest in ways}
        promising = sorted(plans, key=lambda rest: total_cost(plans[rest][1]))[:_BEAM_WIDTH]
        beam = [(plans[rest][0], rest) for rest in promising]
        best = min([best, *[plans[rest][1] for rest in promising]], key=total_cost)
    return best


def plan_by_rank(hand: Cards, decks: int) -> Plan:
    """Bombs, threes, pairs and singles, with weak pairs carried by threes or by other pairs."""
    sets = [combo for group in by_rank(hand).values() for combo in _split(group)]
    pairs = [combo for combo in sets if combo.kind is Kind.PAIR and not _is_high(combo)]
    threes = [combo for combo in sets if combo.kind is Kind.THREE_OF_A_KIND]
    joined = list(zip(threes, pairs, strict=False))
    if decks == 2:
        spare = pairs[len(joined) :]
        joined += zip(spare[: len(spare) // 2], reversed(spare), strict=False)
    for first, second in joined:
        if rank_of(first.top) != rank_of(second.top):
            sets.remove(first)
            sets.remove(second)
            sets.append(classify(in_order(first.cards + second.cards)))
    return tuple(sets)


def _is_high(combo: Combo) -> bool:
    return rank_of(combo.top) in (ACE, TWO)


@lru_cache(maxsize=2048)
def _split(group: Cards) -> Plan:
    """The cards of one rank as sets. Each 2 stays single, to win a trick of its own."""
    if not group:
        return ()
    if len(set(group)) == 4:
        part = in_order(set(group))
    elif rank_of(group[0]) == TWO:
        part = group[:1]
    else:
        part = group[: 2 if len(group) == 4 else 3]
    return (classify(part), *_split(holdings.without(group, part)))


def _runs(hand: Cards) -> Iterator[Combo]:
    """Likely straights and flushes: those that use the cards with the least company."""
    groups = by_rank(hand)
    groups.pop(TWO, None)
    suits: list[list[int]] = [[], [], [], []]
    for group in sorted(groups.values(), key=len):
        for card in group:
            suits[suit_of(card)].append(card)
    spare = {
        rank: min(group, key=lambda card: (-group.count(card), len(suits[suit_of(card)])))
        for rank, group in groups.items()
    }
    for low in groups:
        ranks = range(low, low + 5)
        if all(rank in groups for rank in ranks):
            yield classify(tuple([spare[rank] for rank in ranks]))
    for suit in suits:
        if len(suit) >= 5:
            yield classify(in_order(suit[:5]))
