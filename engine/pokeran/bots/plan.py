"""Splitting a hand into the combinations that are cheapest to get rid of."""

from collections.abc import Iterator
from functools import lru_cache

from engine.cards import Cards, rank_of, suit_of
from engine.pokeran import holdings
from engine.pokeran.combos import ACE, TWO, Combo, Kind, Ranking, by_rank
from engine.pokeran.options import Options
from engine.pokeran.patterns import straights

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
    kind: [weakest + (strongest - weakest) * (strength / 51) ** 3 for strength in range(52)]
    for kind, (weakest, strongest) in _COSTS.items()
}
_TOP = 2  # where a power has the strength of the top card
_BEAM_WIDTH = 4
LARGE_HAND = 18  # cards; more than this make too many Paketan to look at them all

Plan = tuple[Combo, ...]


def cost(combo: Combo) -> float:
    return _COST_BY_TOP[combo.kind][combo.power[_TOP]]


def total_cost(plan: Plan) -> float:
    return sum([_COST_BY_TOP[combo.kind][combo.power[_TOP]] for combo in plan])


@lru_cache(maxsize=1024)
def best_plan(hand: Cards, options: Options) -> Plan:
    return _plan(hand, options, _BEAM_WIDTH if len(hand) <= LARGE_HAND else 1)


def quick_plan(hand: Cards, options: Options) -> Plan:
    return _plan(hand, options, 1)


def _plan(hand: Cards, options: Options, width: int) -> Plan:
    """Take out runs one by one, following the few most promising ways."""
    best = plan_by_rank(hand, options)
    beam: list[tuple[Plan, Cards]] = [((), hand)]
    while True:
        ways = {
            holdings.without(rest, run.cards): (*taken, run)
            for taken, rest in beam
            for run in likely_runs(rest, options.ranking)
        }
        if not ways:
            return best
        plans = {rest: taken + plan_by_rank(rest, options) for rest, taken in ways.items()}
        promising = sorted(plans, key=lambda rest: total_cost(plans[rest]))[:width]
        if total_cost(plans[promising[0]]) < total_cost(best):
            best = plans[promising[0]]
        elif width == 1:
            return best
        beam = [(ways[rest], rest) for rest in promising]


def plan_by_rank(hand: Cards, options: Options) -> Plan:
    """Bombs, threes, pairs and singles, with weak pairs carried by threes or by other pairs."""
    ranking = options.ranking
    sets = [combo for group in by_rank(hand).values() for combo in _split(group, ranking)]
    threes = [combo for combo in sets if len(combo.cards) == 3]
    if options.decks == 1 and not threes:
        return tuple(sets)
    pairs = [combo for combo in sets if len(combo.cards) == 2 and not _is_high(combo)]
    joined = list(zip(threes, pairs, strict=False))
    if options.decks == 2:
        spare = pairs[len(joined) :]
        joined += zip(spare[: len(spare) // 2], reversed(spare), strict=False)
    for first, second in joined:
        if rank_of(first.top) != rank_of(second.top):
            sets.remove(first)
            sets.remove(second)
            sets.append(ranking.classify(first.cards + second.cards))
    return _playable(sets, options)


def plain_sets(hand: Cards, options: Options) -> Plan:
    """As `plan_by_rank`, with nothing carried."""
    groups = by_rank(hand).values()
    return _playable([each for group in groups for each in _split(group, options.ranking)], options)


def _playable(sets: list[Combo], options: Options) -> Plan:
    """Where a three cannot be played alone, it is a single and a pair."""
    if options.triples:
        return tuple(sets)
    plays = [combo.cards for combo in sets]
    parts = [(cards[:1], cards[1:]) if len(cards) == 3 else (cards,) for cards in plays]
    return tuple([options.ranking.classify(cards) for each in parts for cards in each])


def _is_high(combo: Combo) -> bool:
    return rank_of(combo.top) in (ACE, TWO)


@lru_cache(maxsize=2048)
def _split(group: Cards, ranking: Ranking) -> Plan:
    """The cards of one rank as sets. Each 2 stays single, to win a trick of its own."""
    if not group:
        return ()
    if len(set(group)) == 4 and Kind.BOMB in ranking.trumps:
        part = tuple(dict.fromkeys(group))
    elif rank_of(group[0]) == TWO:
        part = group[:1]
    else:
        part = group[: 2 if len(group) == 4 else 3]
    return (ranking.classify(part), *_split(holdings.without(group, part), ranking))


def likely_runs(hand: Cards, ranking: Ranking) -> Iterator[Combo]:
    """Likely Paketan other than full houses: those that use the cards with the least company."""
    if len(hand) < 5:
        return
    groups = by_rank(hand)
    suits: list[list[int]] = [[], [], [], []]
    for group in sorted(groups.values(), key=len):
        for card in group:
            if card >> 2 != TWO:
                suits[card & 3].append(card)

    def spare(rank: int) -> int:
        group = groups[rank]
        return min(group, key=lambda card: (-group.count(card), len(suits[suit_of(card)])))

    for row in _rows_among(tuple(groups), ranking):
        yield ranking.classify(tuple(map(spare, row)))
    for suit in suits:
        if len(suit) >= 5:
            yield ranking.classify(tuple(suit[:5]))
    if Kind.BOMB not in ranking.trumps:  # or else a four is better bare
        yield from top_paketan(hand, ranking)


@lru_cache(maxsize=4096)
def _rows_among(ranks: tuple[int, ...], ranking: Ranking) -> list[tuple[int, ...]]:
    return list(filter(set(ranks).issuperset, ranking.rows))


def top_paketan(hand: Cards, ranking: Ranking) -> Iterator[Combo]:
    """A Four of a Kind for each rank that has one, and every straight flush."""
    groups = by_rank(hand)
    for group in groups.values():
        if len(group) >= 4 and len(hand) >= 5:
            four = tuple(dict.fromkeys(group)) if len(set(group)) == 4 else group[:4]
            fifth = min(holdings.without(hand, four), key=lambda card: len(groups[rank_of(card)]))
            yield ranking.classify((*four, fifth))
    for suit in range(4):
        if len(suited := [card for card in hand if suit_of(card) == suit]) >= 5:
            yield from map(ranking.classify, straights(tuple(suited), ranking))
