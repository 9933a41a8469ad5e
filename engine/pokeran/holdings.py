"""Every combination in a hand: each once, however many copies make it, and weakest first."""

from bisect import bisect_right
from itertools import combinations

from engine.cards import Cards, rank_of
from engine.pokeran.combos import Kind, Ranking, bombs_needed
from engine.pokeran.options import Options
from engine.pokeran.patterns import flushes, higher_singles, may_hold_trumps, sets, straights


def without(hand: Cards, cards: Cards) -> Cards:
    """The hand less one copy of each card. ValueError if one is not there."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def leads(hand: Cards, options: Options) -> list[Cards]:
    """All that may open a trick, kind by kind."""
    if len(hand) == 1:
        return [hand]
    held, ranking = sets(hand), options.ranking
    found = singles(hand, ranking) + held.pairs
    if options.triples:
        found += held.threes
    if options.decks == 2:
        found += double_pairs(hand, ranking)
    found += paketan(hand, ranking)
    return found + bombs(hand, 1, ranking) if held.bombs else found


def answers(table: Cards, hand: Cards, ranking: Ranking) -> list[Cards]:
    """All that beat the table: stronger plays of as many cards, and trumps."""
    if len(table) == 1:
        found = higher_singles(table[0], hand, ranking)
        return found + trumps(table, hand, ranking) if may_hold_trumps(hand, ranking) else found
    target = ranking.classify(table)
    alike = [] if target.bombs else _BY_SIZE[len(table)](hand, ranking)
    found = alike + trumps(table, hand, ranking) if may_hold_trumps(hand, ranking) else alike
    return found[bisect_right(found, target.power, key=ranking.power) :]


def trumps(table: Cards, hand: Cards, ranking: Ranking) -> list[Cards]:
    """The plays that may go on the table though they are of another kind."""
    if Kind.BOMB in ranking.trumps:
        return bombs(hand, bombs_needed(ranking.classify(table)), ranking)
    fives = [] if len(table) == 5 else paketan(hand, ranking)
    return [cards for cards in fives if ranking.classify(cards).trumps]


def singles(hand: Cards, ranking: Ranking) -> list[Cards]:
    return higher_singles(None, hand, ranking)


def pairs(hand: Cards, _ranking: Ranking) -> list[Cards]:
    return sets(hand).pairs


def threes(hand: Cards, _ranking: Ranking) -> list[Cards]:
    return sets(hand).threes


def double_pairs(hand: Cards, ranking: Ranking) -> list[Cards]:
    both = combinations(sets(hand).pairs, 2)
    return ranking.ranked([low + high for low, high in both if rank_of(low[0]) != rank_of(high[0])])


def paketan(hand: Cards, ranking: Ranking) -> list[Cards]:
    if len(hand) < 5:
        return []
    found, held = straights(hand, ranking) + flushes(hand), sets(hand)
    for three in held.threes:
        others = [pair for pair in held.pairs if rank_of(pair[0]) != rank_of(three[0])]
        found += [ranking.in_order(three + pair) for pair in others]
    for four in held.fours:
        found += [ranking.in_order((*four, card)) for card in without(hand, four)]
    return ranking.ranked(found)


def bombs(hand: Cards, count: int, ranking: Ranking) -> list[Cards]:
    """The ways of laying `count` bombs of four cards at once."""
    held = sets(hand).bombs if Kind.BOMB in ranking.trumps else []
    return ranking.ranked([ranking.in_order(sum(some, ())) for some in combinations(held, count)])


_BY_SIZE = {2: pairs, 3: threes, 4: double_pairs, 5: paketan}
