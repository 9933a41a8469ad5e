"""Every combination in a hand: each once, however many copies make it, and weakest first."""

from bisect import bisect_right
from itertools import combinations

from engine.cards import Cards, rank_of
from engine.pokeran.combos import bombs_needed, classify, in_order, power, ranked
from engine.pokeran.patterns import flushes, higher_singles, may_hold_a_bomb, sets, straights


def without(hand: Cards, cards: Cards) -> Cards:
    """The hand less one copy of each card. ValueError if one is not there."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def leads(hand: Cards, decks: int) -> list[Cards]:
    """All that may open a trick, kind by kind."""
    if len(hand) == 1:
        return [hand]
    held = sets(hand)
    found = singles(hand) + held.pairs + held.threes
    if decks == 2:
        found += double_pairs(hand)
    found += paketan(hand)
    return found + bombs(hand, 1) if held.bombs else found


def answers(table: Cards, hand: Cards) -> list[Cards]:
    """All that beat the table: stronger plays of as many cards, and bombs."""
    if len(table) == 1:
        found = higher_singles(table[0], hand)
        return found + bombs(hand, 1) if may_hold_a_bomb(hand) else found
    target = classify(table)
    alike = [] if target.bombs else _BY_SIZE[len(table)](hand)
    found = alike + bombs(hand, bombs_needed(target))
    return found[bisect_right(found, target.power, key=power) :]


def singles(hand: Cards) -> list[Cards]:
    return higher_singles(None, hand)


def pairs(hand: Cards) -> list[Cards]:
    return sets(hand).pairs


def threes(hand: Cards) -> list[Cards]:
    return sets(hand).threes


def double_pairs(hand: Cards) -> list[Cards]:
    both = combinations(pairs(hand), 2)
    return ranked([low + high for low, high in both if rank_of(low[0]) != rank_of(high[0])])


def paketan(hand: Cards) -> list[Cards]:
    if len(hand) < 5:
        return []
    found, held = straights(hand) + flushes(hand), sets(hand)
    for three in held.threes:
        others = [pair for pair in held.pairs if rank_of(pair[0]) != rank_of(three[0])]
        found += [in_order(three + pair) for pair in others]
    for four in held.fours:
        found += [in_order((*four, card)) for card in without(hand, four)]
    return ranked(found)


def bombs(hand: Cards, count: int) -> list[Cards]:
    """The ways of laying `count` bombs at once."""
    held = sets(hand).bombs
    return held and ranked([in_order(sum(chosen, ())) for chosen in combinations(held, count)])


_BY_SIZE = {2: pairs, 3: threes, 4: double_pairs, 5: paketan}
