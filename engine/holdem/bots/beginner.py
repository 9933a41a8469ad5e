"""The easy bots: they see too many flops, look only at their own cards, and hate to fold."""

from random import Random
from typing import NamedTuple

from engine.characters import Style
from engine.game import Seat
from engine.holdem.bots.odds import pot_odds
from engine.holdem.bots.powers import drawing_outs, powers
from engine.holdem.bots.starting import width_of
from engine.holdem.choices import choices
from engine.holdem.menu import depth, raises_so_far
from engine.holdem.view import CALL, CHECK, FOLD, Action, View


class _Temper(NamedTuple):
    looseness: float  # scales the share of hands played
    caution: float  # strength wanted beyond what the odds ask
    size: float  # scales bets after the flop
    bluffs: float  # scales how often a weak hand bets
    traps: float  # how often a very strong hand hides


_TEMPERS: dict[Style, _Temper] = {
    "steady": _Temper(looseness=1.0, caution=0.0, size=1.0, bluffs=1.0, traps=0.08),
    "bold": _Temper(looseness=1.4, caution=-0.02, size=1.25, bluffs=1.5, traps=0.0),
    "careful": _Temper(looseness=0.72, caution=0.03, size=0.85, bluffs=0.35, traps=0.05),
    "tricky": _Temper(looseness=1.12, caution=0.0, size=0.95, bluffs=1.6, traps=0.5),
}


class Beginner:
    def __init__(self, style: Style, view: View, seat: Seat, rng: Random) -> None:
        self.temper, self.view, self.seat, self.rng = _TEMPERS[style], view, seat, rng
        self.choices, self.depth = choices(view, seat), depth(view, seat)
        self.stay, self.give_up = (CALL, FOLD) if self.choices.call else (CHECK, CHECK)

    def choose(self) -> Action:
        return self._after_the_flop() if self.view.table else self._before_the_flop()

    def _before_the_flop(self) -> Action:
        view, looseness, raises = self.view, self.temper.looseness, raises_so_far(self.view)
        place = width_of(view.hand) * self.rng.uniform(0.75, 1.25)
        short = self.depth <= 8 * view.stakes.big_blind
        raising = (0.3 if short else 0.025 if raises else 0.11) * looseness**2
        if place < raising and (short or (raises < 2 and view.price < self.depth / 6)):
            return self._raise_to(self.depth if short else view.price * 2.5)
        cost = max(1, self.choices.call / view.stakes.big_blind)
        width = (0.85 if len(view.dealt) == 2 else 0.58) * looseness / cost**0.55
        return self.stay if place < width else self.give_up

    def _after_the_flop(self) -> Action:
        view, temper, call, seat = self.view, self.temper, self.choices.call, self.seat
        power = powers(view.table)[tuple(sorted(view.hand))]
        to = view.price + (view.pot + call) * self.rng.uniform(0.3, 0.6) * temper.size
        wanted = 0.97 if call or to > self.depth / 3 else 0.8 + temper.caution
        if power > wanted and self.rng.random() > temper.traps:
            return self._raise_to(to)
        if not call and to < self.depth / 6 and self.rng.random() < 0.07 * temper.bluffs:
            return self._raise_to(to)
        risk = call / max(1, view.stacks[seat] + view.bets[seat])
        chasing = drawing_outs(view.hand, view.table) and risk < 0.3
        hopeful = power > 0.2 + 0.8 * pot_odds(view, seat, call) + 0.3 * risk + 3 * temper.caution
        return self.stay if chasing or hopeful else self.give_up

    def _raise_to(self, wanted: float) -> Action:
        """In round chips and within the rules. Too little to fold with is not kept back."""
        raises, chip = self.choices.raises, max(1, self.view.stakes.small_blind)
        if not raises:
            return self.stay
        to = self.depth if wanted > 0.6 * self.depth else round(wanted / chip) * chip
        return Action("raise", min(max(to, raises[0]), raises[-1]))
