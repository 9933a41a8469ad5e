"""The easy bots: they see too many flops, look only at their own cards, and hate to fold."""

from engine.holdem.bots.decision import Decision, Plan
from engine.holdem.bots.powers import drawing_outs, powers
from engine.holdem.bots.starting import width_of


class Beginner(Decision):
    def plan(self) -> Plan:
        return self._after_the_flop() if self.view.table else self._before_the_flop()

    def _before_the_flop(self) -> Plan:
        view, looseness = self.view, self.temper.looseness
        place = width_of(view.hand, all_in=True) * self.rng.uniform(0.75, 1.25)
        blinds = view.price / view.stakes.big_blind
        short = self.depth <= 8 * view.stakes.big_blind
        raising = (0.3 if short else 0.025 if self.raises else 0.11) * looseness**2
        if place < raising and (short or (self.raises < 2 and view.price < self.depth / 6)):
            return self.raising(self.depth if short else view.price * 2.5, "open")
        cost = max(1, min(blinds, self.choices.call / view.stakes.big_blind))
        width = (0.85 if len(view.dealt) == 2 else 0.58) * looseness / cost**0.55
        return Plan(self.stay if place < width else self.give_up, "playable")

    def _after_the_flop(self) -> Plan:
        view, temper, call = self.view, self.temper, self.choices.call
        power = powers(view.table)[tuple(sorted(view.hand))]
        to = view.price + (view.pot + call) * self.rng.uniform(0.3, 0.6) * temper.size
        wanted = 0.97 if call or to > self.depth / 3 else 0.8 + temper.caution
        if power > wanted and self.rng.random() > temper.traps:
            return self.raising(to, "value")
        if not call and to < self.depth / 6 and self.rng.random() < 0.07 * temper.bluffs:
            return self.raising(to, "bluff")
        risk = call / max(1, self.total(self.seat))
        chasing = drawing_outs(view.hand, view.table) and risk < 0.3
        hopeful = power > 0.2 + 0.8 * self.needed + 0.3 * risk + 3 * temper.caution
        return Plan(self.stay if chasing or hopeful else self.give_up, "playable")
