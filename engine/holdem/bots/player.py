"""One decision, from position, cards, price and stack depth."""

from random import Random
from typing import NamedTuple

from engine.bots import Habits
from engine.characters import Style
from engine.game import IllegalAction, Seat
from engine.holdem.bots.odds import equity, pot_odds
from engine.holdem.bots.ranges import likely_hands, opening_width, preflop_width, standing
from engine.holdem.choices import choices
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

_SAMPLED_HANDS = 800  # a decision's budget, shared among the players in each showdown
_SHORT_STACK = 10  # in big blinds: any raise before the flop is all-in
_PREMIUM = 0.01  # aces and kings, which are never folded before the flop


class Temper(NamedTuple):
    looseness: float  # scales the share of hands played
    caution: float  # equity wanted beyond what the odds ask
    bet: float  # the usual bet, in pots
    bluffs: float  # how often a weak hand bets when it could check
    traps: float  # how often a strong hand hides


TEMPERS: dict[Style, Temper] = {
    "steady": Temper(looseness=1.0, caution=0.02, bet=0.65, bluffs=0.15, traps=0.05),
    "bold": Temper(looseness=1.45, caution=-0.01, bet=0.85, bluffs=0.3, traps=0.0),
    "careful": Temper(looseness=0.7, caution=0.06, bet=0.5, bluffs=0.03, traps=0.05),
    "tricky": Temper(looseness=1.15, caution=0.01, bet=0.6, bluffs=0.35, traps=0.4),
}


def choose(temper: Temper, view: View, rng: Random, habits: Habits = ()) -> Action:
    if view.seat is None:
        raise IllegalAction("not_your_turn")
    decision = _Decision(temper, view, view.seat, rng)
    if view.table:
        return decision.after_the_flop()
    return decision.raised() if view.price > view.stakes.big_blind else decision.unraised()


class _Decision:
    def __init__(self, temper: Temper, view: View, seat: Seat, rng: Random) -> None:
        self.temper, self.view, self.seat, self.rng = temper, view, seat, rng
        self.choices = choices(view, seat)
        self.rivals = [other for other in view.live if other != seat]
        self.entered = [other for other in self.rivals if view.acted_at[other] is not None]
        totals = [stack + bet for stack, bet in zip(view.stacks, view.bets, strict=True)]
        self.depth = min(totals[seat], max([totals[other] for other in self.rivals]))
        self.short = self.depth <= _SHORT_STACK * view.stakes.big_blind
        self.stay = CALL if self.choices.call else CHECK
        self.give_up = FOLD if self.choices.call else CHECK

    def unraised(self) -> Action:
        view, limpers = self.view, len(self.entered)
        place = standing(view.hand)
        width = opening_width(view, self.seat) * self.temper.looseness
        if place <= width * 0.7**limpers:
            return self._raise_to(self.depth if self.short else view.price * (2.5 + limpers))
        if limpers and not self.short and place <= width * 1.3:
            return self.stay
        if self.short and self.choices.call and pot_odds(view, self.seat, self.choices.call) < 0.25:
            return self._call_if_priced(self._equity(self.rivals))
        return self.give_up

    def raised(self) -> Action:
        view, place = self.view, standing(self.view.hand)
        theirs = min([preflop_width(view, other) for other in self.rivals])
        if place <= max(_PREMIUM, theirs * 0.2 * self.temper.looseness):
            times = 2 + len(self.entered) if view.price < 5 * view.stakes.big_blind else 2.3
            return self.stay if self._traps() else self._raise_to(view.price * times)
        yet_to_act = len(self.rivals) - len(self.entered)
        share = self._equity(self.entered or self.rivals) - 0.015 * yet_to_act
        # With betting still to come, a middling hand often cannot stay for its share.
        return self._call_if_priced(share * 0.8 if view.price < self.depth / 4 else share)

    def after_the_flop(self) -> Action:
        view, temper, call = self.view, self.temper, self.choices.call
        share = self._equity(self.rivals)
        against_each = share ** (1 / len(self.rivals))
        to = view.price + (view.pot + call) * temper.bet * self.rng.uniform(0.8, 1.2)
        risk = min(1, to / self.depth)
        if against_each > (0.76 if call else 0.58) + 0.1 * risk + temper.caution:
            return self.stay if self._traps() else self._raise_to(to)
        if risk < 0.35 and self.rng.random() < self._bluff_rate(against_each):
            return self._raise_to(to)
        to_come = 5 - len(view.table) if view.price < self.depth else 0
        return self._call_if_priced(share - 0.02 * to_come)

    def _bluff_rate(self, against_each: float) -> float:
        """Mostly when last to act, against few, and with too little to win a showdown."""
        if against_each > 0.45:
            return 0
        last = len(self.entered) == len(self.rivals)
        rate = self.temper.bluffs * (1.5 if last else 1) / len(self.rivals) ** 2
        return rate / 6 if self.choices.call else rate

    def _traps(self) -> bool:
        return len(self.view.table) < 5 and self.rng.random() < self.temper.traps

    def _equity(self, rivals: list[Seat]) -> float:
        ranges = [likely_hands(self.view, rival, self.rng) for rival in rivals]
        samples = _SAMPLED_HANDS // (1 + len(rivals))
        return equity(self.view.hand, self.view.table, ranges, samples, self.rng)

    def _call_if_priced(self, share: float) -> Action:
        needed = pot_odds(self.view, self.seat, self.choices.call) + self.temper.caution
        return self.stay if share >= needed else self.give_up

    def _raise_to(self, wanted: float) -> Action:
        """In round chips and within the rules. Too little to fold with is not kept back."""
        raises, chip = self.choices.raises, self.view.stakes.small_blind
        if not raises:
            return self.stay
        to = self.depth if wanted > 0.6 * self.depth else round(wanted / chip) * chip
        return Action("raise", min(max(to, raises[0]), raises[-1]))
