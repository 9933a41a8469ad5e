"""Everyone's range, followed through a hand from what all can see.

A move is as likely from each hand as the solver finds it. One that the last solution did not
foresee, such as a bet of another size, is added to the tree and solved for.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import Cards
from engine.game import Seat
from engine.holdem import betting
from engine.holdem.leanings import Leanings, habitual
from engine.holdem.menu import menu, raises_so_far
from engine.holdem.pots import gather
from engine.holdem.retracing import blinds_posted, retraced
from engine.holdem.solver.batch import HANDS, index_of, without
from engine.holdem.solver.buckets import buckets_for
from engine.holdem.solver.cfr import Game, odds, share_of_pot
from engine.holdem.solver.showdowns import showdown_share
from engine.holdem.solver.tables import Array
from engine.holdem.solver.tree import Tree
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

# The share of a move's range that is left to hands which "never" make it. People check and call
# with much that the solver would not, so to trust those is to pay off every trap.
_DOUBT, _DOUBT_OF_QUIET_RIVALS, _DOUBT_OF_SELF = 0.015, 0.3, 0.005
_MOST_RAISES = 6  # on a street. Later moves go unread, so that no raising war is slow
_REMEMBERED = 1000


class Policy(NamedTuple):
    """Arrays have a row for each action, and a column for each hand."""

    actions: list[Action]
    chances: Array
    likelihoods: Array  # as others should expect them: with habits and slips
    values: Array  # in chips, over a fold


class _Solved(NamedTuple):
    of: Array  # each hand's bucket
    policies: dict[View, Policy]  # with a column for each bucket


@dataclass(frozen=True, eq=False)
class Reading:
    view: View  # a spectator's
    ranges: Mapping[Seat, Array]
    leanings: Leanings  # on this street
    work: int
    solved: _Solved | None = None
    reader: Seat | None = None  # from the flop on. Before it, everyone shares one reading

    def policy(self, including: Action | None = None) -> Policy:
        """For the player to act."""
        solved = self._solution(including)
        actions, *by_bucket = solved.policies[self.view]
        return Policy(actions, *[np.take(rows, solved.of, axis=1) for rows in by_bucket])

    def after(self, action: Action) -> "Reading":
        return _after(self, action)

    def equity(self, seat: Seat, hand: Cards) -> float:
        """This hand's share of the pot, if all who are left went to a showdown."""
        board, mine, street = self.view.table, index_of(hand), len(self.view.table)
        rivals = [self.ranges[other] * without(hand) for other in self.view.live if other != seat]
        if board:
            return showdown_share(board, mine, rivals)
        starting = buckets_for(board, rivals[0])
        against = starting.equity[starting.of, starting.of[mine]]
        each = np.array([np.average(against, weights=rival) for rival in rivals])
        return float(share_of_pot(odds(each, street).sum(), street))

    def _solution(self, including: Action | None) -> _Solved:
        known = self.solved and self.solved.policies.get(self.view)
        if self.solved and known and including in (None, *known.actions):
            return self.solved
        assert self.view.turn is not None
        return _solve(self, None if including in menu(self.view, self.view.turn) else including)


def read(view: View, leanings: Mapping[int, Leanings], work: int) -> Reading:
    """`leanings` go by street, and `work` bounds each solve."""
    reading = _opening(blinds_posted(view), leanings.get(0, ()), work)
    for before, action in retraced(view):
        reading = _dealt_up_to(reading, before.table, leanings, view.seat).after(action)
    reading = _dealt_up_to(reading, view.table, leanings, view.seat)
    if _betting(reading.view) == _betting(view):
        return reading
    return Reading(view, reading.ranges, reading.leanings, work)


def _betting(view: View) -> object:
    return view.turn, view.live, view.stacks, view.bets, view.price, view.pot


@lru_cache(_REMEMBERED)
def _opening(view: View, leanings: Leanings, work: int) -> Reading:
    any_two = np.full(len(HANDS), 1 / len(HANDS), np.float32)
    return Reading(view, dict.fromkeys(view.dealt, any_two), leanings, work)


def _dealt_up_to(
    reading: Reading, board: Cards, leanings: Mapping[int, Leanings], reader: Seat | None
) -> Reading:
    if board == reading.view.table:
        return reading
    return _dealt(reading, board, leanings.get(len(board), ()), reader)


@lru_cache(_REMEMBERED // 50)
def _dealt(reading: Reading, board: Cards, leanings: Leanings, reader: Seat | None) -> Reading:
    view = betting.open_street(gather(reading.view)[0], board[len(reading.view.table) :])
    ranges = {seat: _whole(held * without(board)) for seat, held in reading.ranges.items()}
    return replace(reading, view=view, ranges=ranges, leanings=leanings, solved=None, reader=reader)


@lru_cache(3 * _REMEMBERED)
def _after(reading: Reading, action: Action) -> Reading:
    seat, view = reading.view.turn, betting.act(reading.view, reading.view.turn, action)
    if seat is None or not _telling(reading, seat, action):
        return replace(reading, view=view)
    solved, held = reading._solution(action), reading.ranges[seat]
    policy = solved.policies[reading.view]
    likely = policy.likelihoods[policy.actions.index(action), solved.of]
    doubt = _DOUBT_OF_QUIET_RIVALS if view.table and action.kind != "raise" else _DOUBT
    doubt = _DOUBT_OF_SELF if seat == reading.reader else doubt
    ranges = {**reading.ranges, seat: (1 - doubt) * _whole(held * likely) + doubt * held}
    return replace(reading, view=view, ranges=ranges, solved=solved)


def _telling(reading: Reading, seat: Seat, action: Action) -> bool:
    """People limp with almost anything, and check almost anything to a crowd."""
    view = reading.view
    if action == CHECK:
        return len(view.live) < 4
    if habitual(reading.leanings, view, seat, action):
        return False
    raises = raises_so_far(view)
    return action != FOLD and raises < _MOST_RAISES and (raises > 0 or action != CALL)


@lru_cache(_REMEMBERED)
def _solve(reading: Reading, extra: Action | None) -> _Solved:
    view, ranges = reading.view, reading.ranges
    tree = Tree(view, extra, reading.leanings)
    everyone = np.sum([ranges[seat] for seat in view.live], axis=0)
    buckets = buckets_for(view.table, everyone, duel=len(view.live) == 2)
    # A crowd needs many solves, so each is shorter. Those before the flop are often used again.
    scale = max(1, len(view.live) - 3) if view.table else 0.5
    size = len(tree.lines) * len(buckets.equity) * scale
    solution = Game(tree, buckets, ranges).solve(_iterations(reading.work, size))
    policies = {
        fork.view: Policy(fork.actions, *[rows[fork.lines].copy() for rows in solution])
        for fork in tree.forks
        if fork.thorough
    }
    return _Solved(buckets.of, policies)


def _iterations(work: int, size: float) -> int:
    """`work` of them for a tree of the usual size, and fewer for a larger one."""
    return max(2, round(work * 2 / (1 + size / 12_000)))


def _whole(weights: Array) -> Array:
    shares: Array = weights / weights.sum()
    return shares
