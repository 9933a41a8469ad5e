"""After the flop: equity against narrowed ranges, bets for value, and bluffs in proportion."""

from functools import cached_property
from math import inf, prod

from engine.cards import Cards
from engine.holdem.bots.decision import Decision, Plan
from engine.holdem.bots.habits import LEADING, STRANGER, facing_bet, rate, unopened
from engine.holdem.bots.odds import Showdowns
from engine.holdem.bots.powers import drawing_outs, powers
from engine.holdem.bots.ranges import STRONG, likely_hands

_GOOD_DRAW = 8  # outs
_STACK_RISK = 0.06  # a bluff for everything must gain this much more, as it rests on guesses
_LARGEST_BET = {3: 0.75, 4: 1.0, 5: 1.5}  # in pots, by street: there is time to build one


class Postflop(Decision):
    def plan(self) -> Plan:
        against_each = self.equity ** (1 / len(self.rivals))
        if self.choices.raises:
            waits = self._leaves_the_lead()
            if against_each > 0.5 and (to := self._value_bet()):
                if waits or self._traps(against_each):
                    return Plan(self.stay, "trap", clear=True)
                return self.raising(to, "value", clear=True)
            if not waits and (to := self._bluff(against_each)):
                return self.raising(to, "draw" if self._outs else "bluff")
        return self._call_or_fold() if self.choices.call else Plan(self.stay, "free")

    @property
    def equity(self) -> float:
        return self._showdowns.equity

    @cached_property
    def _ranges(self) -> list[list[Cards]]:
        count = round(self.skill.samples / len(self.rivals) ** 0.5)
        return [likely_hands(self.view, self.made_by(s), self.habit(s), count) for s in self.rivals]

    @cached_property
    def _showdowns(self) -> Showdowns:
        return Showdowns(self.view.hand, self.view.table, self._ranges, self.rng)

    @cached_property
    def _outs(self) -> int:
        return drawing_outs(self.view.hand, self.view.table)

    @cached_property
    def _strong_shares(self) -> list[float]:
        """Of each range, the hands that will not let go. Who bet for value calls a raise."""
        power, least = powers(self.view.table), 0.78 if self.choices.call else STRONG
        return [sum([power[hand] > least for hand in each]) / len(each) for each in self._ranges]

    @property
    def _to_come(self) -> int:
        return 5 - len(self.view.table)

    def _total_for(self, pots: float) -> int:
        view = self.view
        return self.raise_to(
            view.price + (view.pot + self.choices.call) * pots * self.temper.size
        ).to

    def _staying(self, to: int) -> list[float]:
        """By rival, the share of their range that would not fold."""
        view, shares = self.view, []
        pot = max(1, view.pot + self.choices.call)  # a record may have no antes or blinds
        for seat, strong in zip(self.rivals, self._strong_shares, strict=True):
            owed = min(to, self.total(seat)) - view.bets[seat]
            spot = facing_bet(len(view.table), self.raises + 1, owed / pot, len(view.live))
            folds = rate(self.habit(seat) if self.skill.presses else STRANGER, spot, "fold")
            shares.append(max(1 - folds, 0.85 * strong, 0.03) if view.stacks[seat] else 1)
        return shares

    def _value_bet(self) -> int:
        """The bet that gains most, of those that are ahead of the hands that would call."""
        view, call = self.view, self.choices.call
        most = inf if self._sticky() else _LARGEST_BET[len(view.table)]
        sizes = [size for size in self.skill.sizes if (0.6 if call else 0) <= size <= most]
        best, best_gain = 0, 0.0
        for to in sorted({self._total_for(size) for size in sizes}):
            staying = self._staying(to)
            share, callers = self._showdowns.when_called(staying)
            edge = share * (1 + callers) - 1 - 2 * self._value_margin(to)
            called = 1 - prod([1 - stays for stays in staying])
            # Hands that fold give up their chance to catch up.
            denied = (1 - called) * view.pot * 0.04 * self._to_come
            gain = called * edge * (to - view.price) + denied
            if edge > 0 and gain > best_gain:
                best, best_gain = to, gain
        return best

    def _value_margin(self, to: int) -> float:
        """The lead wanted over the top of a range. Worse hands call too, but a raise is dear."""
        margin = self.temper.caution + (-0.03 if self.skill.presses else 0.08)
        if self.choices.call:
            return margin + (0.13 if to < self.depth or not self._to_come else 0.05)
        return margin + (0.0 if self.acts_after(self.rivals) or not self._to_come else 0.03)

    def _leaves_the_lead(self) -> bool:
        """Checking to a raiser who will bet again keeps their bluffs in, and our checks strong."""
        view = self.view
        raisers = [move.seat for move in view.history if move.raises]
        if self.choices.call or not raisers or (leader := raisers[-1]) not in self.rivals:
            return False
        if not view.stacks[leader] or self.made_by(leader)[-1].move.kind == "check":
            return False
        spot = unopened(len(view.table), LEADING, len(view.live))
        often = 2.6 * rate(self.habit(leader), spot, "raise") - 0.45
        return self.rng.random() < often * (1 if self._to_come else 0.6)

    def _traps(self, against_each: float) -> bool:
        hides = self._to_come and against_each > 0.85 and self.view.pot < self.depth
        return bool(hides) and self.rng.random() < self.temper.traps

    def _bluff(self, against_each: float) -> int:
        """With draws and hands that cannot win a showdown; more, the likelier that all fold."""
        call, drawing = self.choices.call, self._outs >= _GOOD_DRAW
        if not drawing and against_each > (0.35 if call else 0.6 if self._to_come else 0.45):
            return 0
        sizes = [0.65, 0.8] if call else [0.4, 0.65] if self._to_come == 2 else [0.55, 0.75]
        to = self._total_for(self.rng.choice(sizes))
        gain = self._bluff_gain(to, drawing) - _STACK_RISK * to / self.depth
        # A bet of p pots can carry p / (1 + p) bluffs for each value bet; a draw carries more.
        often = 0.55 if drawing else 0.3 if self._outs else 0.2
        often *= (0.3 if drawing else 0.1) if call else 1.3 if self.acts_after(self.rivals) else 0.7
        if self.skill.presses:
            often += gain * (2 if call and gain > 0 else 7)
        else:
            often *= 0.5 * (gain > -0.08 and not self._sticky())
        return to if self.rng.random() < often * self.temper.bluffs else 0

    def _bluff_gain(self, to: int, drawing: bool) -> float:
        """Over not betting, as a share of what would be in the pot."""
        view, call = self.view, self.choices.call
        risk = to - view.bets[self.seat]
        staying = self._staying(to)
        folds = prod([1 - stays for stays in staying])
        rescue = self._showdowns.when_called(staying)[0] * (1 if drawing else 0.75)
        won = folds * view.pot + (1 - folds) * (rescue * (view.pot + risk + to - view.price) - risk)
        kept = self._realised() * (1 if call or self.acts_after(self.rivals) else 0.85)
        otherwise = max(0, self.equity * kept * (view.pot + call) - call)
        return (won - otherwise) / (view.pot + risk)

    def _sticky(self) -> bool:
        spot = facing_bet(len(self.view.table), 1, 0.65, 2)
        return any(rate(self.habit(seat), spot, "fold") < 0.2 for seat in self.rivals)

    def _call_or_fold(self) -> Plan:
        share = self.equity
        if self._to_come and self.view.price < self.depth:
            share *= self._realised()
        edge = share - self.needed - self.temper.caution - (0 if self.skill.presses else 0.04)
        lead = self.equity - self.needed
        if edge >= 0:
            return Plan(self.stay, "price" if lead >= 0 else "implied", clear=lead > 0.18)
        return Plan(self.give_up, "price" if lead < 0 else "costly", clear=lead < -0.12)

    def _realised(self) -> float:
        """With betting to come, a weak hand often cannot stay for its share. A draw gets paid."""
        last = self.acts_after(self.rivals)
        if self._outs >= _GOOD_DRAW:
            return 1.1 if last else 1.0
        return 1 - self._to_come * (0.06 if last else 0.1)
