"""Make the tables that Hold'em's solver ships with. It takes a few minutes, and repeats exactly.

unsuited, suited   the order of seven-card hands, from engine.holdem.hands
river_future       what a river's betting adds to a showdown, between two even ranges
possible, equity   between the 169 starting hands
future             what the betting after the flop adds to that, from solved flops
"""

import sys
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.holdem.betting import seated
from engine.holdem.hands import strength
from engine.holdem.solver.batch import HANDS, RANK_KEYS, strengths, without
from engine.holdem.solver.buckets import (
    GRADES,
    SHOWDOWN,
    Buckets,
    buckets_for,
    grade,
    starting_kinds,
)
from engine.holdem.solver.cfr import Game
from engine.holdem.solver.tables import table
from engine.holdem.solver.tree import Tree
from engine.holdem.view import Pot, Stakes

PATH = Path(sys.path[0]) / "engine/holdem/solver/tables.npz"
BOARDS, FLOPS, POT = 60_000, 600, 1000
KINDS = np.eye(169, dtype=np.float32)[starting_kinds()]  # by hand, then kind
TABLES = {}


def save(**tables):
    TABLES.update(tables)
    np.savez_compressed(PATH, **TABLES)
    table.cache_clear()


def hand_order():
    mixes = [m for m in combinations_with_replacement(range(13), 7) if max(map(m.count, m)) <= 4]
    unsuited = [strength([4 * rank + i % 4 for i, rank in enumerate(mix)]) for mix in mixes]
    sets = [[4 * rank for rank in range(13) if bits >> rank & 1] for bits in range(1 << 13)]
    suited = [strength(cards) if 5 <= len(cards) <= 7 else 0 for cards in sets]
    order = np.unique(unsuited + suited)
    keys = RANK_KEYS[np.array(mixes)].sum(axis=1)
    assert len(set(keys)) == len(mixes)
    save(
        unsuited=np.array([keys, order.searchsorted(unsuited)], np.int32),
        suited=order.searchsorted(suited).astype(np.uint16),
    )


def added_by_betting(board, buckets, ranges, pots_behind):
    """In pots, for the first of two players: a row for the other's bucket, a column for its own."""
    view = seated(Stakes(1, 2), (POT * pots_behind + POT // 2,) * 2, (0, 1), 1, 0)
    stacks = (POT * pots_behind,) * 2
    view = replace(view, table=board, stacks=stacks, pots=(Pot(POT, (0, 1)),), turn=0)
    tree = Tree(view, None, ())
    game = Game(tree, buckets, ranges)
    chances = game.solve(150).likelihoods
    rivals = [number for number, line in enumerate(tree.lines) if line.seat == 1]
    rows = []
    for bucket in np.eye(len(buckets.equity)):
        game.ranges[rivals] = bucket
        _, gains, met = game.play(chances)
        rows.append(gains[0] / met[0])
    return np.array(rows) / POT - buckets.equity


def river_future():
    places = np.linspace(0, 1, 10_000, endpoint=False)
    of = grade(places, GRADES)
    buckets = Buckets(of, np.ones_like(SHOWDOWN), SHOWDOWN, np.zeros_like(SHOWDOWN))
    even = np.full(len(of), 1 / len(of))
    added = added_by_betting(tuple(range(5)), buckets, {0: even, 1: even}, 5)
    save(river_future=(1.3 * added).astype(np.float32))  # five pots count as 1 / 1.3 of deep


def equities(rng):
    """On each board, two cards that clash with neither hand are as likely as any others."""
    apart = without(HANDS).astype(np.float32)
    leads, met = np.zeros(apart.shape, np.int32), np.zeros(apart.shape, np.float32)
    for _ in range(BOARDS // 100):
        boards = rng.random((100, 52)).argsort(axis=1)[:, :5]
        free = without(boards)
        ranks = strengths(boards[:, None], HANDS).astype(np.int16)
        wins = np.zeros(apart.shape, np.uint8)
        for rank, open_ in zip(ranks, free, strict=True):
            wins += np.where(open_, rank, -1) > np.where(open_, rank, 9999)[:, None]
        leads += wins
        met += free.T.astype(np.float32) @ free
    lead = KINDS.T @ ((leads - leads.T) * apart) @ KINDS / (KINDS.T @ (met * apart) @ KINDS)
    possible = KINDS.T @ apart @ KINDS / np.outer(*[KINDS.sum(axis=0)] * 2)
    save(possible=possible.astype(np.float16), equity=(0.5 + lead / 2).astype(np.float16))


def future(rng):
    """Both players hold any hand, but the better ones more often."""
    worth = (table("equity").astype(float).T @ KINDS.sum(axis=0) / len(HANDS))[starting_kinds()]
    added, met = np.zeros((169, 169)), np.zeros((169, 169))
    for _ in range(FLOPS):
        board = tuple(rng.permutation(52)[:3].tolist())
        weights = (worth - 0.3) ** 2 * without(board)
        weights /= weights.sum()
        buckets = buckets_for(board, weights, duel=True)
        kinds = np.eye(len(buckets.equity))[buckets.of].T @ (KINDS * without(board)[:, None])
        added += kinds.T @ added_by_betting(board, buckets, {0: weights, 1: weights}, 10) @ kinds
        met += np.outer(*[kinds.sum(axis=0)] * 2)
    save(future=(1.15 * added / met).astype(np.float16))  # ten pots count as 1 / 1.15 of deep


if __name__ == "__main__":
    hand_order()
    river_future()
    equities(np.random.default_rng(1))
    future(np.random.default_rng(2))
