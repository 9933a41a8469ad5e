"""Many hands at once. A range is an array with a weight for each of `HANDS`."""

from functools import cache, reduce
from itertools import combinations

import numpy as np

from engine.cards import PACK, Cards
from engine.holdem.solver.tables import Array, table

HANDS = np.array(list(combinations(PACK, 2)))
_CARDS = np.array(PACK)
_HOLDS = (HANDS[:, :, None] == _CARDS).any(axis=1).T  # by card, then hand

# No two sets of seven ranks have the same sum of these. Kenneth Shackleton found them.
RANK_KEYS = np.array([0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181])
_KEYS = RANK_KEYS[_CARDS >> 2] << 16 | 1 << 4 * (_CARDS & 3)  # four bits count each suit
_BITS = 1 << 16 * (_CARDS & 3) + (_CARDS >> 2)  # each suit's set of ranks


def index_of(hand: Cards) -> int:
    return int(np.argmax(_HOLDS[hand[0]] & _HOLDS[hand[1]]))


def without(cards: Cards | Array) -> Array:
    """Which hands hold none of the cards; for rows of cards, a row each."""
    held: Array = _HOLDS[np.array(cards, int)].any(axis=-2)
    return ~held


def strengths(*parts: Array) -> Array:
    """Ranks seven cards: higher wins. They lie along the last axes of parts that broadcast."""
    keys = _sum(_KEYS, parts)
    ranks: Array = _unsuited().take(keys >> 16, mode="clip")
    flushes = np.nonzero(keys + 0x3333 & 0x8888)  # from three, a fifth card sets the top bit
    holders = [np.broadcast_to(part, (*keys.shape, part.shape[-1]))[flushes] for part in parts]
    suits = _sum(_BITS, tuple(holders)).view(np.uint16).reshape(-1, 4)
    ranks[flushes] = reduce(np.maximum, table("suited").take(suits, mode="clip").T)
    return ranks


def _sum(by_card: Array, parts: tuple[Array, ...]) -> Array:
    total: Array = reduce(np.add, [np.einsum("...c->...", by_card.take(part)) for part in parts])
    return total


@cache
def _unsuited() -> Array:
    keys, ranks = table("unsuited")
    by_key = np.zeros(keys.max() + 1, np.uint16)
    by_key[keys] = ranks
    return by_key
