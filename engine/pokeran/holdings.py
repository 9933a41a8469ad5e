"""Every combination in a hand: each once, however many copies make it, and weakest first.

Hands and plays run weakest card first, which the searches rely on.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product
from operator import attrgetter

from engine.cards import PACK, Cards
from engine.pokeran.combos import TWO, Combo, by_rank, classify, in_order

_SINGLES = {card: classify((card,)) for card in PACK}
_BOMBS = [PACK[first : first + 4] for first in PACK[::4]]
POWER = attrgetter("power")

# A hand is looked at again after every pass, so the last few are kept.
_remembered = lru_cache(maxsize=32)
_by_rank = _remembered(by_rank)


def without(hand: Cards, cards: Cards) -> Cards:
    """The hand less one copy of each card. ValueError if one is not there."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


@_remembered
def singles(hand: Cards) -> list[Combo]:
    return [_SINGLES[card] for card in dict.fromkeys(hand)]


@_remembered
def pairs(hand: Cards) -> list[Combo]:
    return _sets(hand, 2)


@_remembered
def threes(hand: Cards) -> list[Combo]:
    return _sets(hand, 3) if pairs(hand) else []


def double_pairs(hand: Cards) -> list[Combo]:
    return _ranked(
        low.cards + high.cards
        for low, high in combinations(pairs(hand), 2)
        if low.top >> 2 != high.top >> 2
    )


@_remembered
def paketan(hand: Cards) -> list[Combo]:
    if len(hand) < 5:
        return []
    found = _straights(hand) + _flushes(hand)
    for three in threes(hand):
        found += [
            in_order(three.cards + pair.cards)
            for pair in pairs(hand)
            if pair.top >> 2 != three.top >> 2
        ]
    for group in _by_rank(hand).values():
        if len(group) >= 4:
            for four in dict.fromkeys(combinations(group, 4)):
                found += [in_order((*four, card)) for card in without(hand, four)]
    return _ranked(found)


@_remembered
def bombs(hand: Cards, count: int) -> list[Combo]:
    """The ways of laying `count` bombs at once."""
    held = list(filter(set(hand).issuperset, _BOMBS))
    if held:
        held += [bomb for bomb in held if min(map(hand.count, bomb)) == 2]
    if len(held) < count:
        return []
    return _ranked(in_order(sum(chosen, ())) for chosen in combinations(held, count))


def _sets(hand: Cards, size: int) -> list[Combo]:
    found: list[Combo] = []
    for group in _by_rank(hand).values():
        if len(group) >= size:
            found += _sets_of_one_rank(group, size)
    return found


@lru_cache(maxsize=4096)
def _sets_of_one_rank(group: Cards, size: int) -> list[Combo]:
    return _ranked(combinations(group, size))


def _straights(hand: Cards) -> list[Cards]:
    groups = _by_rank(hand)
    ranks = [rank for rank in groups if rank != TWO]
    found: list[Cards] = []
    for low, high in zip(ranks, ranks[4:], strict=False):
        if high - low == 4:
            found += product(*[dict.fromkeys(groups[rank]) for rank in range(low, high + 1)])
    return found


def _flushes(hand: Cards) -> list[Cards]:
    suits: tuple[list[int], ...] = ([], [], [], [])
    for card in hand:
        suits[card & 3].append(card)
    return [five for suit in suits if len(suit) >= 5 for five in combinations(suit, 5)]


def _ranked(plays: Iterable[Cards]) -> list[Combo]:
    return sorted(map(classify, dict.fromkeys(plays)), key=POWER)
