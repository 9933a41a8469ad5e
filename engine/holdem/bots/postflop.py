"""After the flop: equity against narrowed ranges, bets for value, and bluffs in proportion."""

from functools import cached_property
from math import prod

from engine.cards import Cards
from engine.holdem.bots.board import drawing_outs, powers
from engine.holdem.bots.decision import Decision, Plan
from engine.holdem.bots.habits import facing_bet, rate
from engine.holdem.bots.odds import Showdowns
from engine.holdem.bots.ranges import STRONG, likely_hands

_GOOD_DRAW = 8  # outs


class Postflop(Decision):
    def plan(self) -> Plan:
        against_each = self.equity ** (1 / len(self.rivals))
        if self.choices.raises:
            if against_each > 0.5 and (to := self._value_bet()):
                if self._traps(against_each):
                    return Plan(self.stay, "trap", clear=True)
                return self.raising(to, "value", clear=True)
            if to := self._bluff(against_each):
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
        power = powers(self.view.table)
        return [sum([power[hand] > STRONG for hand in each]) / len(each) for each in self._ranges]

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
        pot = view.pot + self.choices.call
        for seat, strong in zip(self.rivals, self._strong_shares, strict=True):
            owed = min(to, self.total(seat)) - view.bets[seat]
            spot = facing_bet(len(view.table), self.raises + 1, owed / pot, len(view.live))
            folds = rate(self.habit(seat) if self.skill.presses else {}, spot, "fold")
            shares.append(max(1 - folds, 0.85 * strong, 0.03) if view.stacks[seat] else 1)
        return shares

    def _value_bet(self) -> int:
        """The bet that gains most, of those that are ahead of the hands that would call."""
        view, call = self.view, self.choices.call
        sizes = [size for size in self.skill.sizes if size >= 0.6 or not call]
        best, best_gain = 0, 0.0
        for to in sorted({self._total_for(size) for size in sizes}):
            staying = self._staying(to)
            share, callers = self._showdowns.when_called(staying)
            margin = self._value_margin(to)
            edge = share * (1 + callers) - 1 - 2 * margin
            called = 1 - prod([1 - stays for stays in staying])
            # Hands that fold give up their chance to catch up.
            denied = (1 - called) * view.pot * 0.04 * self._to_come
            gain = called * edge * (to - view.price) + denied
            if edge > 0 and gain > best_gain:
                best, best_gain = to, gain
        return best

    def _value_margin(self, to: int) -> float:
        """The lead wanted over the callers, since a bet can be raised and commits more chips."""
        margin = self.temper.caution + (0.0 if self.skill.presses else 0.07)
        if self.choices.call:
            return margin + (0.1 if to < self.depth or not self._to_come else 0.02)
        return margin + (0.0 if self._to_come else 0.04)

    def _traps(self, against_each: float) -> bool:
        hides = self._to_come and against_each > 0.85 and self.view.pot < self.depth
        return bool(hides) and self.rng.random() < self.temper.traps

    def _bluff(self, against_each: float) -> int:
        """With draws, and with hands that cannot win a showdown."""
        view, call = self.view, self.choices.call
        drawing = self._outs >= _GOOD_DRAW
        if not drawing and against_each > (0.22 if not self._to_come else 0.3 if call else 0.45):
            return 0
        to = self._total_for(
            self.rng.choice([0.65, 0.75] if call or self._to_come < 2 else [0.4, 0.65])
        )
        risk = to - view.bets[self.seat]
        staying = self._staying(to)
        folds = prod([1 - stays for stays in staying])
        rescue = 0.0
        if self._to_come:
            rescue = self._showdowns.when_called(staying)[0] * (1 if drawing else 0.6)
        won = folds * view.pot + (1 - folds) * (rescue * (view.pot + risk + to - view.price) - risk)
        otherwise = max(0, self.equity * 0.7 * (view.pot + call) - call)
        # A bet of p pots can carry p / (1 + p) bluffs for each value bet; a draw carries more.
        often = 0.55 if drawing else 0.3 if self._outs else 0.2
        often *= (0.3 if drawing else 0.1) if call else 1.3 if self.acts_after(self.rivals) else 0.7
        gain = (won - otherwise) / (view.pot + risk)
        if self.skill.presses:
            often += gain * (1.5 if call else 4) if gain > 0 else gain * 4
        else:
            often *= 0.5 * (gain > -0.05 and not self._sticky())
        return to if self.rng.random() < often * self.temper.bluffs else 0

    def _sticky(self) -> bool:
        spot = facing_bet(len(self.view.table), 1, 0.65, 2)
        return any(rate(self.habit(seat), spot, "fold") < 0.2 for seat in self.rivals)

    def _call_or_fold(self) -> Plan:
        share = self.equity
        if self._to_come and self.view.price < self.depth:
            share *= self._realised()
        edge = share - self.needed - self.temper.caution - (0 if self.skill.presses else 0.02)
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
