"""What every decision starts from: who is deciding, and the facts of the position."""

from random import Random
from typing import NamedTuple

from engine.bots import Habits
from engine.characters import Style
from engine.game import IllegalAction, Seat
from engine.holdem.bots.habits import Choice, Habit, choices_made, counts_of
from engine.holdem.bots.odds import pot_odds
from engine.holdem.choices import choices
from engine.holdem.view import CALL, CHECK, FOLD, Action, View


class Temper(NamedTuple):
    looseness: float  # scales the share of hands played
    caution: float  # equity wanted beyond what the odds ask
    size: float  # scales bets after the flop
    bluffs: float  # scales how often a weak hand bets
    traps: float  # how often a very strong hand hides


TEMPERS: dict[Style, Temper] = {
    "steady": Temper(looseness=1.0, caution=0.0, size=1.0, bluffs=1.0, traps=0.08),
    "bold": Temper(looseness=1.4, caution=-0.02, size=1.25, bluffs=1.5, traps=0.0),
    "careful": Temper(looseness=0.72, caution=0.03, size=0.85, bluffs=0.35, traps=0.05),
    "tricky": Temper(looseness=1.12, caution=0.0, size=0.95, bluffs=1.6, traps=0.5),
}


class Skill(NamedTuple):
    samples: int  # showdowns played out for a decision
    sizes: tuple[float, ...]  # the bets considered, in pots
    heed: float  # the weight given to habits: less takes longer to convince
    presses: bool  # plays marginal hands, bets thinly, and attacks whoever folds too much


NORMAL = Skill(samples=90, sizes=(0.5, 0.75), heed=0.25, presses=False)
HARD = Skill(samples=480, sizes=(0.35, 0.65, 1.0, 1.5), heed=1, presses=True)


class Plan(NamedTuple):
    action: Action
    reason: str
    clear: bool = False  # whether to fold or to play on is beyond doubt


class Decision:
    def __init__(
        self, skill: Skill, temper: Temper, view: View, rng: Random, habits: Habits = ()
    ) -> None:
        if view.seat is None:
            raise IllegalAction("not_your_turn")
        self.skill, self.temper, self.view, self.rng = skill, temper, view, rng
        self.seat = seat = view.seat
        self.choices = choices(view, seat)
        self.rivals = [other for other in view.live if other != seat]
        self.needed = pot_odds(view, seat, self.choices.call)
        self.stay = CALL if self.choices.call else CHECK
        self.give_up = FOLD if self.choices.call else CHECK
        # The most that this street can cost.
        self.depth = min(self.total(seat), max(map(self.total, self.rivals)))
        self.made = list(choices_made(view))
        self.raises = sum([m.raises for m in view.history if m.street == len(view.table)])
        self._habits = habits

    def total(self, seat: Seat) -> int:
        return self.view.stacks[seat] + self.view.bets[seat]

    def habit(self, seat: Seat) -> Habit:
        return Habit(counts_of(self._habits, seat), self.skill.heed)

    def made_by(self, seat: Seat) -> list[Choice]:
        return [choice for choice in self.made if choice.move.seat == seat]

    def acts_after(self, seats: list[Seat]) -> bool:
        """After the flop."""
        order = self.view.dealt.index
        return all(order(self.seat) > order(other) for other in seats)

    def raise_to(self, wanted: float) -> Action:
        """In round chips and within the rules. Too little to fold with is not kept back."""
        raises, chip = self.choices.raises, max(1, self.view.stakes.small_blind)
        if not raises:
            return self.stay
        to = self.depth if wanted > 0.6 * self.depth else round(wanted / chip) * chip
        return Action("raise", min(max(to, raises[0]), raises[-1]))

    def raising(self, wanted: float, reason: str, clear: bool = False) -> Plan:
        return Plan(self.raise_to(wanted), reason if self.choices.raises else "playable", clear)
