"""Hands that play alike share a bucket, so that the solver has dozens to consider, not 1,326."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.holdem.solver.batch import HANDS
from engine.holdem.solver.showdowns import beaten, renumbered, run_outs, sharing_a_turn
from engine.holdem.solver.tables import Array, table

GRADES = 40  # of strength at a showdown
_LEVELS = {3: 18, 4: 20}  # of mean strength, each split by how far the next cards may move it
_SPREADS = 3
_LATER_GRADES, _LATER_LEVELS = 16, 12
_BETTING_TO_COME = {3: 1.5, 4: 1.0, 5: 0.0}  # in rivers' worth


class Deal(NamedTuple):
    """A card to come, as if it fell for each player separately."""

    becomes: Array  # by kind of hand before it, the chance of each kind after it
    equity: Array  # between the kinds after it


class Buckets(NamedTuple):
    """The squares have a row for the rival's bucket, and a column for one's own."""

    of: Array  # by hand
    possible: Array  # the share of the pairs of hands that have no card in common
    equity: Array
    future: Array  # in pots: what later streets add for the one who acts first, with deep stacks
    deals: tuple[Deal, ...] = ()  # if later streets are to be solved instead


def buckets_for(board: Cards, weights: Array, *, duel: bool = False) -> Buckets:
    """After the flop, strength is measured against `weights`, and so is finest where they are."""
    if not board:
        return _before_the_flop()
    places, possible = beaten(board, weights), run_outs(board)[1]
    grades = grade(places, GRADES)
    levels = _LEVELS.get(len(board))
    of = _by_prospects(places, possible, levels, _SPREADS) if levels else grades[0]
    count, rows = of.max() + 1, np.arange(len(places))[:, None]
    cells = ((of * len(rows) + rows) * GRADES + grades).ravel()
    shape = count, len(rows), GRADES
    held = np.bincount(cells, (possible * weights).ravel(), np.prod(shape)).reshape(shape)
    held = held.astype(np.float32) + 1e-20

    weight = held.sum(axis=2)
    meetings = weight @ weight.T + 1e-37

    def pairwise(by_grade: Array) -> Array:
        mean: Array = (held @ by_grade).reshape(count, -1) @ held.reshape(count, -1).T / meetings
        return mean

    future = _BETTING_TO_COME[len(board)] * table("river_future")
    deals = _deals(board, of, places, possible * weights) if duel and len(board) < 5 else ()
    everything = np.ones((count, count), np.float32)
    return Buckets(of, everything, pairwise(SHOWDOWN), pairwise(future), deals)


def _deals(board: Cards, of: Array, places: Array, weights: Array) -> tuple[Deal, ...]:
    river = grade(places, _LATER_GRADES)
    showdown = SHOWDOWN[:_LATER_GRADES, :_LATER_GRADES]
    if len(board) == 4:
        return (Deal(_becomes(of, river, weights, _LATER_GRADES), showdown),)
    rows = sharing_a_turn()
    turn = _by_prospects(places[rows], run_outs(board)[1][rows], _LATER_LEVELS, 2)
    last = Deal(_becomes(turn, river[rows], weights[rows], _LATER_GRADES), showdown)
    becomes = _becomes(of, turn, weights[rows].sum(axis=0), len(last.becomes))
    return Deal(becomes, last.becomes @ showdown @ last.becomes.T), last


def _becomes(before: Array, after: Array, weights: Array, kinds: int) -> Array:
    size = (before.max() + 1) * kinds
    counts = np.bincount((before * kinds + after).ravel(), weights.ravel(), size).reshape(-1, kinds)
    shares: Array = (counts + 1e-20) / (counts + 1e-20).sum(axis=1, keepdims=True)
    return shares.astype(np.float32)


SHOWDOWN = (np.triu(np.ones((GRADES, GRADES))) - np.eye(GRADES) / 2).astype(np.float32)


def starting_kinds() -> Array:
    """By hand, its square of the usual 13 by 13 chart."""
    (low, high), suited = HANDS.T >> 2, np.equal(*HANDS.T & 3)
    squares: Array = np.where(suited, 13 * high + low, 13 * low + high)
    return squares


@cache
def _before_the_flop() -> Buckets:
    names = "possible", "equity", "future"
    possible, equity, future = (table(name).astype(np.float32) for name in names)
    return Buckets(starting_kinds(), possible, equity, future)


def grade(places: Array, count: int) -> Array:
    """Finer near the top, where the most chips go in."""
    squared = places * places
    warped = 0.6 * places + 0.4 * squared * squared * squared
    grades: Array = np.minimum((warped * count).astype(int), count - 1)
    return grades


def _by_prospects(places: Array, possible: Array, levels: int, spreads: int) -> Array:
    count = np.maximum(1, possible.sum(axis=0))
    mean = (places * possible).sum(axis=0) / count
    spread = (places * places * possible).sum(axis=0) / count - mean * mean
    level = grade(mean, levels)
    least, most = np.full(levels, 1.0), np.zeros(levels)
    np.minimum.at(least, level.ravel(), np.where(count > 1, spread, 1).ravel())
    np.maximum.at(most, level.ravel(), spread.ravel())
    part = (spread - least[level]) / (most[level] - least[level] + 1e-6)
    return renumbered(level * spreads + (part.clip(0, 0.99) * spreads).astype(int))
