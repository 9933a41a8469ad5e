"""Splitting a hand into the combinations that are cheapest to get rid of."""

from collections.abc import Iterator
from functools import lru_cache

from engine.cards import PACK, Cards, rank_of, suit_of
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
# Cubed, since only the top few ranks win tricks.
_COST_BY_TOP = {
    kind: [weakest + (strongest - weakest) * (strength(top) / 51) ** 3 for top in PACK]
    for kind, (weakest, strongest) in _COSTS.items()
}
_BEAM_WIDTH = 4
LARGE_HAND = 18  # cards; more than this make too many Paketan to look at them all

Plan = tuple[Combo, ...]


def cost(combo: Combo) -> float:
    return _COST_BY_TOP[combo.kind][combo.top]


def total_cost(plan: Plan) -> float:
    return sum([_COST_BY_TOP[combo.kind][combo.top] for combo in plan])


@lru_cache(maxsize=1024)
def best_plan(hand: Cards, decks: int) -> Plan:
    return _plan(hand, decks, _BEAM_WIDTH if len(hand) <= LARGE_HAND else 1)


def quick_plan(hand: Cards, decks: int) -> Plan:
    return _plan(hand, decks, 1)


def _plan(hand: Cards, decks: int, width: int) -> Plan:
    """Take out straights and flushes one by one, following the few most promising ways."""
    best = plan_by_rank(hand, decks)
    beam: list[tuple[Plan, Cards]] = [((), hand)]
    while True:
        ways = {
            holdings.without(rest, run.cards): (*taken, run)
            for taken, rest in beam
            for run in likely_runs(rest)
        }
        if not ways:
            return best
        plans = {rest: taken + plan_by_rank(rest, decks) for rest, taken in ways.items()}
        promising = sorted(plans, key=lambda rest: total_cost(plans[rest]))[:width]
        if total_cost(plans[promising[0]]) < total_cost(best):
            best = plans[promising[0]]
        elif width == 1:
            return best
        beam = [(ways[rest], rest) for rest in promising]


def plan_by_rank(hand: Cards, decks: int) -> Plan:
    """Bombs, threes, pairs and singles, with weak pairs carried by threes or by other pairs."""
    sets = [combo for group in by_rank(hand).values() for combo in _split(group)]
    threes = [combo for combo in sets if len(combo.cards) == 3]
    if decks == 1 and not threes:
        return tuple(sets)
    pairs = [combo for combo in sets if len(combo.cards) == 2 and not _is_high(combo)]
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


def likely_runs(hand: Cards) -> Iterator[Combo]:
    """Likely straights and flushes: those that use the cards with the least company."""
    if len(hand) < 5:
        return
    groups = by_rank(hand)
    groups.pop(TWO, None)
    suits: list[list[int]] = [[], [], [], []]
    for group in sorted(groups.values(), key=len):
        for card in group:
            suits[suit_of(card)].append(card)

    def spare(rank: int) -> int:
        group = groups[rank]
        return min(group, key=lambda card: (-group.count(card), len(suits[suit_of(card)])))

    ranks = list(groups)
    for low, high in zip(ranks, ranks[4:], strict=False):
        if high - low == 4:
            yield classify(tuple(map(spare, range(low, high + 1))))
    for suit in suits:
        if len(suit) >= 5:
            yield classify(in_order(suit[:5]))
