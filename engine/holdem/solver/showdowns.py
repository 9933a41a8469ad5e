"""How every hand fares against a range, on each way that the board may run out."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.bots import rng_for
from engine.cards import PACK, Cards
from engine.holdem.solver.batch import HANDS, strengths, without
from engine.holdem.solver.tables import Array

_FLOP_RUN_OUTS_PER_CARD = 2


@lru_cache(maxsize=6)
def run_outs(board: Cards) -> tuple[Array, Array]:
    """By run-out and hand: a rank from 0, and whether it can be held. A flop's are a sample."""
    unseen = [card for card in PACK if card not in board]
    rng_for(board).shuffle(unseen)
    to_come = [[card] for card in unseen] if len(board) == 4 else [[]]
    if len(board) == 3:  # every card comes equally often
        gaps = range(1, _FLOP_RUN_OUTS_PER_CARD + 1)
        to_come = [[card, unseen[i - gap]] for gap in gaps for i, card in enumerate(unseen)]
    boards = np.array([[*board, *cards] for cards in to_come])
    return renumbered(strengths(boards[:, None], HANDS)), without(boards)


def renumbered(numbers: Array) -> Array:
    """In the same order, from 0 and with no gaps."""
    places: Array = (np.cumsum(np.bincount(numbers.ravel()) > 0) - 1)[numbers]
    return places


def sharing_a_turn() -> Array:
    """A column for each card that a flop leaves unseen: the run-outs that hold it."""
    cards, gaps = np.arange(len(PACK) - 3), range(_FLOP_RUN_OUTS_PER_CARD)
    rows = [gap * len(cards) + np.roll(cards, -shift) for gap in gaps for shift in (0, gap + 1)]
    return np.array(rows)


def beaten(board: Cards, weights: Array) -> Array:
    """By run-out and hand, the share of a range that it beats, with half for a tie."""
    ranks, possible = run_outs(board)
    width = ranks.max() + 1
    cells = ranks + width * np.arange(len(ranks))[:, None]
    held = np.bincount(cells.ravel(), (possible * weights).ravel(), len(ranks) * width)
    held = held.reshape(-1, width)
    below = held.cumsum(axis=1)
    shares: Array = ((below - held / 2) / (below[:, -1:] + 1e-30)).astype(np.float32).take(cells)
    return shares


def showdown_share(board: Cards, hand: int, rivals: Sequence[Array]) -> float:
    """One hand's share of the pot. A tie among k is worth 1/k, which is the mean of t^(k-1)."""
    ranks, possible = run_outs(board)
    mine, ticks = ranks[:, [hand]], np.arange(0.5, 40) / 40
    wins = possible[:, [hand]] * np.ones_like(ticks)
    meets = wins.copy()
    for held in rivals:
        below, level = (possible * (ranks < mine)) @ held, (possible * (ranks == mine)) @ held
        wins *= below[:, None] + level[:, None] * ticks
        meets *= (possible @ held)[:, None]
    return float(wins.sum() / (meets.sum() + 1e-300))
