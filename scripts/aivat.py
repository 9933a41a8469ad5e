"""Score a Hold'em bot on the arena's deals with most of the luck taken out.

After AIVAT (Burch and others, 2018). The bot's strategy is known for every hand that it might have
held, so a showdown is scored for all of them. Then each card and each of its own choices is charged
with how much better it came out than the others that might have come. Those charges average zero,
so the score estimates the same thing as the arena's, from about a fifth as many deals.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

import numpy as np
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.cards import PACK
from engine.holdem.betting import act
from engine.holdem.bots import BOTS
from engine.holdem.bots.player import SKILLS, chances, reading_of
from engine.holdem.retracing import retraced
from engine.holdem.solver.batch import HANDS, index_of, strengths, without
from engine.holdem.view import FOLD, Options
from lanplay.arena.contest import interval, runs_of
from lanplay.arena.duplicate import Contest, Sitting
from protocol.messages import Settings

RUN_OUTS, OTHER_BOARDS, OWN_HANDS = 24, 40, 60  # samples: too few add noise, but no bias


class Hand:
    """One finished hand, for the bot in `seat`. `held` is how likely it was to hold each hand."""

    def __init__(self, level, habits, seat, cards, rng):
        self.level, self.habits, self.seat, self.cards, self.rng = level, habits, seat, cards, rng
        self.theirs = [card for other, hand in enumerate(cards) if other != seat for card in hand]
        self.held = without(self.theirs).astype(float)
        self.equities = cache(self._equities)

    def luck(self, end):
        luck, after = 0.0, None
        for at, action in retraced(end):
            luck += self._luck_of_cards(after, at.table) if after else 0
            luck += self._luck_of_choice(at, action) if at.turn == self.seat else 0
            after = act(at, at.turn, action)
        luck += self._luck_of_cards(after, end.table)
        if self.seat in end.live and len(end.live) > 1:
            shares = self.equities(end.table, end.live)
            mean = np.average(shares, weights=self.held)
            luck += end.pot * (shares[index_of(self.cards[self.seat])] - mean)
        return luck

    def _luck_of_choice(self, at, action):
        reading = reading_of(self.level, replace(at, seat=self.seat), self.habits)
        policy = reading.policy()
        by_action = chances(self.level, "steady", reading, policy) * self.held
        likely = by_action.sum(axis=1) + 1e-30
        shares = by_action @ self.equities(at.table, at.live) / likely
        worth = [self._worth(at, *each) for each in zip(policy.actions, shares, strict=True)]
        taken = policy.actions.index(action)
        self.held = by_action[taken]
        return worth[taken] - np.average(worth, weights=likely)

    def _worth(self, at, action, share):
        """Roughly, in chips from here on. A raise is called only when that pays."""
        if action == FOLD:
            return 0
        then = act(at, self.seat, action)
        paid = at.stacks[self.seat] - then.stacks[self.seat]
        call = then.price - max(then.bets[s] for s in then.live if s != self.seat)
        called = share * (then.pot + call) - paid
        return min(called, at.pot) if action.kind == "raise" else called

    def _luck_of_cards(self, at, board):
        if at.table == board or self.seat not in at.live:
            return 0
        dealt = board[: max(3, len(at.table) + 1)]
        gone = [*self.theirs, *self.cards[self.seat]]
        boards = np.array([dealt, *self._filled(at.table, len(dealt), OTHER_BOARDS, gone)])
        full = np.array([self._filled(each, 5, RUN_OUTS, self.theirs) for each in boards])
        spread = (np.arange(OWN_HANDS) + 0.5) / OWN_HANDS * self.held.sum()
        hands = self.held.cumsum().searchsorted(spread)
        won, possible = self._showdowns(full, at.live, hands)
        share = won.sum(axis=(1, 2)) / np.maximum(1, possible.sum(axis=(1, 2)))
        behind = min(at.stacks[seat] for seat in at.live)
        # Fitted on other seeds: the best hands win more than the pot.
        later = 0.55 * share - 0.75 * share**3 - 0.9 * (1 - share) ** 3 - 0.6 * (1 - share) ** 10
        worth = at.pot * (share + later * behind / (behind + 1.5 * at.pot))
        self.held = self.held * without(dealt)
        return worth[0] - worth[1:].mean() + self._luck_of_cards(replace(at, table=dealt), board)

    def _equities(self, board, live):
        boards = self._filled(board, 5, 1 if len(board) == 5 else 3 * RUN_OUTS, self.theirs)
        won, possible = self._showdowns(boards, live, slice(None))
        return won.sum(axis=0) / np.maximum(1, possible.sum(axis=0))

    def _showdowns(self, boards, live, hands):
        rivals = np.array([self.cards[seat] for seat in live if seat != self.seat])
        mine, theirs = (strengths(boards[..., None, :], each) for each in (HANDS[hands], rivals))
        best, possible = theirs.max(axis=-1, keepdims=True), without(boards)[..., hands]
        ties = (theirs == best).sum(axis=-1, keepdims=True)
        return ((mine > best) + (mine == best) / (1 + ties)) * possible, possible

    def _filled(self, board, size, count, gone):
        unseen = np.tile(np.setdiff1d(PACK, [*board, *gone]), (count, 1))
        more = self.rng.permuted(unseen, axis=1)[:, : size - len(board)]
        return np.hstack([np.tile(np.array(board, int), (count, 1)), more])


class Watched(Sitting):
    def __init__(self, contest, deals):
        super().__init__(contest)
        self.level, self.rng = contest.lineup[0], np.random.default_rng([contest.seed, deals.start])
        self.scores = []  # by hand: as played, and less the luck

    def round_ended(self, view_of, order, habits):
        super().round_ended(view_of, order, habits)
        seat, end = order.index(0), view_of(None)
        cards = [view_of(each).hand for each in range(len(order))]
        luck = Hand(self.level, habits, seat, cards, self.rng).luck(end)
        self.scores.append((end.result.scores[seat], end.result.scores[seat] - luck))


def scores_by_deal(contest, deals):
    sitting = Watched(contest, deals)
    sitting.play(deals, lambda: None)
    return np.reshape(sitting.scores, (len(deals), -1, 2)).mean(axis=1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("level", choices=SKILLS)
    parser.add_argument("rival", help="as the arena names it")
    parser.add_argument("--seats", type=int, default=2)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--stack", type=int, default=Options().stack)
    parser.add_argument("--jobs", type=int, help="processes to use (one for each core)")
    args = parser.parse_args()
    lineup = args.level, *[args.rival] * (args.seats - 1)
    contest = Contest(Settings("holdem", options={"stack": args.stack}), lineup, args.seed)
    with ProcessPoolExecutor(args.jobs) as pool:
        runs = pool.map(partial(scores_by_deal, contest), runs_of(contest, args.deals))
        scores = np.vstack(list(runs)) * BOTS.scale(Options())
    for name, column in zip(("as played", "less luck"), scores.T, strict=True):
        print("{}: {:+.1f} ± {:.1f} bb/100".format(name, *interval(column.tolist())))


if __name__ == "__main__":
    main()
