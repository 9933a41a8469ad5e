"""Many rounds at once, as arrays. The rules are the engine's, less bombs and the opening lead."""

from random import Random

import numpy as np

from engine.cards import PACK
from engine.pokeran import holdings
from engine.pokeran.bots import features
from engine.pokeran.bots.features import HAND, SIZES, grade, size_of
from engine.pokeran.scoring import LAST_PLACE_POINTS, PLACE_POINTS, cards_left_points
from engine.speed import memoised

features.ones = lambda masks: np.bitwise_count(masks).astype(np.int64)

SEATS = np.arange(4)
_MOVES = 64  # of a hand, the pass first; the rare hand with more loses some of its Paketan
_NEVER_HELD = 1 << 60
_TABLE_SIZES = (4, 4, 4, 4, 4, 4, 3, 2)
_PENALTY = np.array([cards_left_points(held, HAND) for held in range(HAND + 1)])
_SIGN = np.array([0, 0, 1, 2, 0, 3])  # by size, its place in SIZES


def _deals(options, count, rng):
    """By deal, seat and move: the cards' mask, and the play's key."""
    ranking = options.ranking
    coded = memoised(
        lambda cards: (features.mask_of(cards, ranking), features.key_of(ranking.classify(cards)))
    )
    moves = np.zeros((count, 4, _MOVES, 2), np.int64)
    moves[:, :, 1:, 0] = _NEVER_HELD
    for deal in moves:
        deck = rng.sample(PACK, len(PACK))
        for seat in range(4):
            plays = holdings.leads(ranking.in_order(deck[seat::4]), options)
            if len(plays) >= _MOVES:
                plays.sort(key=lambda cards: len(cards) + rng.random())
            deal[seat, 1 : len(plays) + 1] = list(map(coded, plays[: _MOVES - 1]))
    return moves[..., 0].copy(), moves[..., 1].copy()


def _matrix(columns):
    return np.array(columns, np.float32).T


class Tables:
    """Each waits for a seat that has a choice to make."""

    def __init__(self, options, count, deals, seed):
        self.options, self.rows = options, features.rows_of(options.ranking)
        self.rng, self.all = np.random.default_rng(seed), np.arange(count)
        self.pool = _deals(options, deals, Random(seed))
        self.masks, self.keys = np.zeros((2, count, 4, _MOVES), np.int64)
        self.hands, self.passed = np.zeros((count, 4), np.int64), np.zeros((count, 4), bool)
        self.turn, self.owner, self.table, self.unplayed, self.places = np.zeros((5, count), int)
        self.signs = np.zeros((count, 4, 2 * len(SIZES)))
        self.legal = np.zeros((count, _MOVES), bool)
        self._deal(self.all)
        self._pass_if_forced()

    def around(self):
        """An index of the seats of each table, starting from the one to act."""
        return self.all[:, None], (self.turn[:, None] + SEATS) % 4

    def choices(self):
        """The features of each position, of each legal move, and the table of each move."""
        hand = self.hands[self.all, self.turn]
        unseen, rivals = self.unplayed ^ hand, self.around()[1][:, 1:]
        gone = self.hands[self.all[:, None], rivals] == 0
        position = features.of_table(self.table, unseen, features.ones(hand), self.places)
        for seat in np.take_along_axis(rivals, gone.argsort(axis=1, kind="stable"), 1).T:
            held = features.ones(self.hands[self.all, seat])
            there = held > 0
            passed = self.passed[self.all, seat] & there
            owns = (self.owner == seat) & (self.table > 0) & there
            position += features.of_rival(held, passed, owns, self.signs[self.all, seat].T * there)
        at, move = self.legal.nonzero()
        self.offered = mask, key = [
            each[at, self.turn[at], move] for each in (self.masks, self.keys)
        ]
        rest = features.of_hand(hand[at] ^ mask, unseen[at], self.rows)
        return _matrix(position), _matrix(features.of_play(key, unseen[at]) + rest), at

    def laid_open(self):
        """The features of each table with every hand showing, for the critic."""
        around = self.around()
        hands, live = self.hands[around], self.hands.sum(axis=1)
        each = features.of_hand(hands.T.ravel(), (live - hands.T).ravel(), self.rows)
        owns = (around[1] == self.owner[:, None]) & (self.table[:, None] > 0)
        rest = [*features.of_play(self.table, live), *self.passed[around].T, *owns.T, self.places]
        by_seat = np.array(each, np.float32).reshape(-1, len(live))
        return np.vstack([by_seat, np.array(rest, np.float32)]).T

    def play(self, chosen):
        """Make one of the offered moves at each table. The points by seat, and which have ended."""
        mask, key = [each[chosen] for each in self.offered]
        self._pass(self.all[key == 0])
        at = self.all[key > 0]
        seat, mask, key = self.turn[at], mask[at], key[at]
        self.hands[at, seat] ^= mask
        self.unplayed[at] ^= mask
        self.table[at], self.owner[at] = key, seat
        self.signs[at, seat, len(SIZES) + _SIGN[size_of(key)]] = grade(key)
        self.passed[at] &= self.options.pass_locks
        points, over = self._score(at[self.hands[at, seat] == 0])
        self._move_on(at)
        self._deal(over)
        self._pass_if_forced()
        return points, np.isin(self.all, over)

    def _score(self, at):
        points, seat = np.zeros(self.hands.shape, np.float32), self.turn[at]
        if self.options.scoring == "cards":
            points[at] = -_PENALTY[features.ones(self.hands[at])]
            points[at, seat] = -points[at].sum(axis=1)
            return points, at
        points[at, seat] = np.array(PLACE_POINTS)[self.places[at]]
        self.places[at] += 1
        over = at[(self.hands[at] > 0).sum(axis=1) == 1]
        points[over] += LAST_PLACE_POINTS * (self.hands[over] > 0)
        return points, over

    def _deal(self, at):
        deal = self.rng.integers(len(self.pool[0]), size=(len(at), 1))
        order = self.rng.random((len(at), 4)).argsort(axis=1)
        self.masks[at], self.keys[at] = [each[deal, order] for each in self.pool]
        seated = self.rng.choice(_TABLE_SIZES, (len(at), 1)) > SEATS
        self.hands[at] = hands = self.masks[at, :, 1 : HAND + 1].sum(axis=2) * seated
        lowest = np.where(seated, hands & -hands, _NEVER_HELD).argmin(axis=1)
        self.turn[at] = lowest * self.rng.integers(2, size=len(at))  # or a previous winner
        self.table[at] = self.places[at] = self.signs[at] = self.passed[at] = 0
        self.unplayed[at] = (1 << len(PACK)) - 1

    def _pass(self, at):
        seat, key = self.turn[at], self.table[at]
        sign = at, seat, _SIGN[size_of(key)]
        self.signs[sign] = np.maximum(self.signs[sign], 1 - grade(key))
        self.passed[at, seat] = True
        self._move_on(at)

    def _move_on(self, at):
        holds, owner = self.hands[at] > 0, self.owner[at, None]
        waiting = holds & ~self.passed[at] & (owner != SEATS)
        goes_on = waiting.any(axis=1)
        answers = np.where(waiting, (SEATS - self.turn[at, None] - 1) % 4, 4).argmin(axis=1)
        leads = np.where(holds, (SEATS - owner) % 4, 4).argmin(axis=1)
        self.turn[at] = np.where(goes_on, answers, leads)
        self.table[at[~goes_on]] = self.passed[at[~goes_on]] = 0

    def _pass_if_forced(self):
        at = self.all
        while len(at):
            seat, table = self.turn[at], self.table[at, None]
            keys, held = (
                self.keys[at, seat],
                self.masks[at, seat] & ~self.hands[at, seat, None] == 0,
            )
            legal = held & (keys > table) & ((table == 0) | (size_of(keys) == size_of(table)))
            stuck = at[~legal.any(axis=1)]
            legal[:, 0] = table[:, 0] > 0
            self.legal[at] = legal
            self._pass(at := stuck)
