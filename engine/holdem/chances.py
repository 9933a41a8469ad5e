"""Each hand's share of the pot, once the cards lie face up and the board has yet to come."""

from itertools import combinations
from random import Random

from engine.cards import PACK, Cards
from engine.holdem.hands import strength

SAMPLED_BOARDS = 10_000  # before the flop, where there are 1.7 million: good to about a point


def chances(hands: tuple[Cards, ...], board: Cards) -> tuple[float, ...]:
    """Exact from the flop on. A tie is shared. Every computer gets the same figures."""
    rest = sorted(set(PACK).difference(board, *hands))
    if board:
        endings = list(combinations(rest, 5 - len(board)))
    else:
        rng = Random(0)
        endings = [tuple(rng.sample(rest, 5)) for _ in range(SAMPLED_BOARDS)]
    won = [0.0] * len(hands)
    for ending in endings:
        strengths = [strength(hand + board + ending) for hand in hands]
        best = max(strengths)
        for place, each in enumerate(strengths):
            won[place] += (each == best) / strengths.count(best)
    return tuple(share / len(endings) for share in won)
