"""A bot file: a plain heads-up game of Hold'em, which the rule bots beside it each vary.

It guesses the other player's range from the betting, and goes by its equity against that.
"""

from functools import cached_property
from itertools import combinations

from engine.cards import PACK
from engine.holdem.bots.powers import drawing_outs, powers
from engine.holdem.bots.starting import width_of
from engine.holdem.choices import choices
from engine.holdem.hands import strength
from engine.holdem.menu import raises_so_far
from engine.holdem.retracing import retraced

WIDTHS = {hand: width_of(hand) for hand in combinations(PACK, 2)}
SHOWDOWNS = 400


class Spot:
    def __init__(self, turn, wider=1):
        """The other player is expected to raise with `wider` times the usual share of hands."""
        view = self.view = turn.view
        self.wider = wider
        self.rng, self.street, self.raises = turn.rng, len(view.table), raises_so_far(view)
        self.choices, self.width = choices(view, view.seat), width_of(view.hand)
        self.call, self.pot = self.choices.call, view.pot + self.choices.call
        self.stay, self.give_up = ("call", "fold") if self.call else ("check", "check")
        self.opening = not self.street and not view.history
        self.checked_to = bool(self.street and not self.call)

    def bet(self, pots):
        """Or raise. Too little to fold with is not kept back."""
        if not (totals := self.choices.raises):
            return self.stay
        to = max(self.view.price + int(pots * self.pot), totals[0])
        return f"raise {totals[-1] if to > 0.7 * totals[-1] else to}"

    @cached_property
    def theirs(self):
        """A weight for each hand that shares no card with the board."""
        board = set(self.view.table)
        weights = {hand: 1.0 for hand in WIDTHS if board.isdisjoint(hand)}
        for at, action in retraced(self.view):
            if at.turn != self.view.seat:
                narrow = _after_the_flop if at.table else _before_the_flop
                weights = narrow(weights, at, action, self.wider)
        return weights

    @cached_property
    def equity(self):
        mine, board, wins = self.view.hand, self.view.table, []
        held = {hand: w for hand, w in self.theirs.items() if set(mine).isdisjoint(hand)}
        unseen = [card for card in PACK if card not in mine + board]
        for hand in self.rng.choices(list(held), list(held.values()), k=SHOWDOWNS):
            rest = tuple(self.rng.sample(unseen, 5 - len(board)))
            if set(rest).isdisjoint(hand):
                lead = strength(mine + board + rest) - strength(hand + board + rest)
                wins.append((lead > 0) + (lead == 0) / 2)
        return sum(wins) / len(wins)

    @property
    def drawing(self):
        return drawing_outs(self.view.hand, self.view.table) >= 8

    def by_rote(self):
        if not self.street:
            return self._before_the_flop()
        if self.call:
            return self._facing_a_bet()
        bluffs = 0.6 if self.drawing else 0.3 if self.equity < 0.28 else 0
        return self.bet(0.65) if self.equity > 0.7 or self.rng.random() < bluffs else "check"

    def call_or_fold(self):
        """With betting to come, a hand does not get all of its equity."""
        last = self.street == 5 or not all(self.view.stacks) or not self.choices.raises
        placed = 0.95 if self.view.seat == self.view.button else 0.8
        kept = 1 if last or (self.street and self.drawing) else placed
        return self.stay if kept * self.equity * self.pot > self.call else self.give_up

    def _before_the_flop(self):
        if self.opening:
            return self.bet(0.65) if self.width < 0.85 else "fold"
        if self.width < (0.35, 0.15, 0.07 * self.wider, 0.05 * self.wider)[min(self.raises, 3)]:
            return self.bet(1 if self.raises < 2 else 1.5)
        return self.call_or_fold()

    def _facing_a_bet(self):
        bluff = self.drawing and self.raises == 1 and self.street == 3 and self.rng.random() < 0.3
        strong = self.equity > 0.7 + 0.035 * self.street
        return self.bet(0.8) if strong or bluff else self.call_or_fold()


def _before_the_flop(weights, at, action, wider):
    raises = min(raises_so_far(at), 3)
    if action.kind == "raise":
        width = (0.4 if at.history else 0.85, 0.2 * wider, 0.09 * wider, 0.06 * wider)[raises]
        return {hand: w * (1 if WIDTHS[hand] < width else width / 3) for hand, w in weights.items()}
    raising, width = ((0.3, 1), (0.12, 0.75), (0.05, 0.45), (0, 0.15))[raises]
    return {
        hand: w * (1 if raising < WIDTHS[hand] <= width else 0.2) for hand, w in weights.items()
    }


def _after_the_flop(weights, at, action, wider):
    """Bets come from the top of a range and its bottom, and calls from above the price."""
    owed = at.price - at.bets[at.turn]
    size = (action.to - at.price) / (at.pot + owed)
    value = 0.3 / (1 + 2 * owed / at.pot) * (wider if owed else 1)
    hidden = 0.85 if not owed and at.turn != at.button else 0.4  # of the best hands
    bluffs = value * size / (1 + size) * (1 + 0.5 * (5 - len(at.table))) / (1 - value / wider)
    total, below, narrowed = sum(weights.values()), 0, {}
    for hand in sorted(weights, key=powers(at.table).get):
        below += weights[hand] / total
        if action.kind == "raise":
            likely = 1 if below > 1 - value else bluffs
        else:
            likely = hidden if below > 1 - value / 1.5 else 1 if below > owed / at.pot else 0.1
        narrowed[hand] = weights[hand] * likely
    return narrowed


def act(turn):
    return Spot(turn).by_rote()
