"""Before the flop: widths by position and price, and equity once the stacks are at stake."""

from functools import cached_property, lru_cache
from math import log, pow, prod
from random import Random

from engine.cards import parse_cards
from engine.game import Seat
from engine.holdem.bots.decision import Decision, Plan
from engine.holdem.bots.habits import Deed, preflop_spot, rate
from engine.holdem.bots.odds import Showdowns
from engine.holdem.bots.ranges import preflop_width
from engine.holdem.bots.starting import best_first, name_of, opening_width, width_of

_SHORT_STACK = 12  # in big blinds: any raise is all-in
_PREMIUM = 0.01  # aces and kings, which are never folded
_JUNK = 0.65  # too poor for a bluff that may be called
_COMMITTING = 0.3  # of the stack: beyond this, a hand is played for all of it
_STEP = 1.5  # between the widths for which equity is worked out
_SAMPLES = 900  # hands dealt to rivals for one equity


class Preflop(Decision):
    def plan(self) -> Plan:
        view, call = self.view, self.choices.call
        self.place = width_of(view.hand)
        self.price = max(view.price, view.stakes.big_blind)  # a record may have no blinds
        if call and not self.needed:  # nobody can match it, so it comes back
            return Plan(self.stay, "playable", clear=True)
        if call and self.price > _COMMITTING * self.depth:
            return self._for_stacks()
        if self.raises:
            return self._raised()
        return self._push() if self.depth <= _SHORT_STACK * self.price else self._unraised()

    @cached_property
    def entered(self) -> list[Seat]:
        """The rivals who have chosen to play, or have nothing left to choose with."""
        view = self.view
        return [s for s in self.rivals if view.acted_at[s] is not None or not view.stacks[s]]

    @cached_property
    def equity(self) -> float:
        """Against those who are in, and any who seem sure to join them."""
        rivals = self.entered + self._joining if self.raises else self.rivals
        steps = [round(-log(self._width(seat), _STEP)) for seat in rivals or self.rivals]
        return _equity(name_of(self.view.hand), tuple(sorted(steps)))

    @cached_property
    def _waiting(self) -> list[Seat]:
        return [seat for seat in self.rivals if seat not in self.entered]

    @cached_property
    def _joining(self) -> list[Seat]:
        return [seat for seat in self._waiting if self._rate(seat, self.raises, "fold") < 0.25]

    def _unraised(self) -> Plan:
        view, place, limpers = self.view, self.place, len(self.entered)
        width = self._opening_width()
        small_blind = self.seat == view.small_blind
        raising = width * (0.7**limpers if self.choices.call else 0.85 ** (limpers - 1))
        if place <= raising:
            size = (2.3 if self.acts_after(self.rivals) or not small_blind else 3) + limpers
            size += 1.5 * (self._all_fold(1) < 0.05 and place < width / 2) + (not self.choices.call)
            return self.raising(self.price * size, "open", clear=place < min(0.15, width / 2))
        if not self.choices.call:
            return Plan(self.stay, "free")
        limping = width * (1.35 if small_blind else 1.15 if limpers else 0)
        if place <= limping and self._reraised() < 0.5 and (limpers or len(view.dealt) > 2):
            return Plan(self.stay, "playable")
        return Plan(self.give_up, "weak", clear=not small_blind and place > 1.5 * width + 0.2)

    def _opening_width(self) -> float:
        view = self.view
        width = opening_width(view.dealt, view.big_blind, self.seat) * self.temper.looseness
        width *= 1 + view.stakes.ante * len(view.dealt) / self.price / 3
        if self._reraised() > 0.75:
            return min(width, 0.5)
        if not self.skill.presses:
            return width * 0.8
        # A raise that wins the blinds often enough pays with any cards.
        enough = 0.4 if len(view.dealt) == 2 else 0.56 if self.seat == view.small_blind else 0.5
        return width + max(0, self._all_fold(1) - enough) * 4 * (not self.entered)

    def _push(self) -> Plan:
        view, place = self.view, width_of(self.view.hand, all_in=True)
        width = min(0.55, 1.1 / (len(self._waiting) + 1) ** 1.1) * 0.7 ** len(self.entered)
        width *= (7 * view.pot / self.depth) ** 0.6 * self.temper.looseness**0.5
        if place <= width:
            return self.raising(self.depth, "push", clear=place < width / 3)
        if not self.choices.call:
            return Plan(self.stay, "free")
        return Plan(self.give_up, "weak", clear=place > 1.5 * width + 0.2)

    def _raised(self) -> Plan:
        view, place = self.view, self.place
        raiser = next(m.seat for m in reversed(view.history) if m.raises)
        theirs = self._width(raiser)
        callers = sum([view.bets[seat] == view.price for seat in self.rivals if seat != raiser])
        in_position = self.acts_after([raiser])
        to = view.price * (((3 if in_position else 3.6) if self.raises == 1 else 2.3) + callers)
        staying = self._defending_width(theirs, in_position) * 0.85**callers
        value = max(_PREMIUM, min(staying, theirs * (0.24 if self.raises == 1 else 0.28)))
        if to > _COMMITTING * self.depth * 1.3:
            to = self.depth
            value = value if self.depth > 25 * view.stakes.big_blind else theirs * 0.4
            place = width_of(view.hand, all_in=True)
        if place <= value * self.temper.looseness**0.5 or place <= _PREMIUM:
            if place <= _PREMIUM and self.rng.random() < self.temper.traps:
                return Plan(self.stay, "trap", clear=True)
            return self.raising(to, "reraise", clear=True)
        place = self.place
        if to < self.depth and not callers and self._bluffs(raiser, place / staying):
            return self.raising(to, "bluff")
        if place <= staying:
            return Plan(self.stay, "playable", clear=place < staying / 3)
        return Plan(self.give_up, "outclassed", clear=place > 1.5 * staying + 0.2)

    def _defending_width(self, theirs: float, in_position: bool) -> float:
        """What can go on against a raise of this width. Each is for its usual price."""
        view = self.view
        if view.acted_at[self.seat] is not None:
            width, usual = pow(theirs, 0.8) * (0.95 if in_position else 0.8), 0.33
        elif self.raises > 1:
            width, usual = theirs * 0.4, 0.43
        elif self.seat == view.big_blind:
            width, usual = pow(theirs, 0.55) * (0.95 if in_position else 0.82), 0.28
        else:
            width, usual = theirs * (0.55 if self.seat == view.button else 0.42), 0.39
        width *= pow(usual / max(self.needed, 0.01), 1.7) * self.temper.looseness
        if self.depth < 8 * view.price:  # too shallow to hope for a good flop
            width *= 0.85
        return width * (1.05 if self.skill.presses else 0.75)

    def _bluffs(self, raiser: Seat, margin: float) -> bool:
        """With hands at the edge of a call, and the more the raiser folds."""
        if not self.skill.presses or self.raises > 1 or self.place > _JUNK:
            return False
        folds = rate(self.habit(raiser), preflop_spot(self.view, raiser, 2, True), "fold")
        often = (0.15 + 4 * (folds - 0.45)) * self.temper.bluffs
        return 0.75 < margin < 1.05 + max(0, folds - 0.55) * 3 and self.rng.random() < often

    def _for_stacks(self) -> Plan:
        view = self.view
        stake = min(view.price, self.depth)
        coming = [seat for seat in self.entered + self._joining if view.bets[seat] < stake]
        extra = sum([min(stake, self.total(seat)) - view.bets[seat] for seat in coming])
        call = self.choices.call
        needed = call / (call / self.needed + 0.8 * extra)
        lurking = 0.012 * (len(self._waiting) - len(self._joining))
        edge = self.equity - needed - lurking - self.temper.caution / 2
        if stake < self.depth:  # the rest will follow, so the price is not all there is to pay
            edge -= 0.08 * (1 - stake / self.depth)
        if edge < 0 and self.place > _PREMIUM:
            reason = "price" if self.equity < self.needed else "costly"
            return Plan(self.give_up, reason, clear=edge < -0.1)
        if self.choices.raises and self.equity * (1 + max(1, len(self.entered))) > 1:
            return self.raising(self.depth, "push" if not self.raises else "reraise", edge > 0.1)
        return Plan(self.stay, "price" if self.equity >= self.needed else "playable", edge > 0.1)

    def _width(self, seat: Seat) -> float:
        made = self.made_by(seat)
        width = preflop_width(made, self.habit(seat))
        blinds = self.view.starting_stacks[seat] / self.view.stakes.big_blind
        if made and blinds <= _SHORT_STACK + 3 and self.raises == 1:  # a short stack cannot wait
            return min(1, max(width, min(0.58, width * 1.3), 0.15, 2 / blinds))
        return width

    def _rate(self, seat: Seat, raises: int, deed: Deed) -> float:
        return rate(self.habit(seat), preflop_spot(self.view, seat, raises, False), deed)

    def _all_fold(self, raises: int) -> float:
        return prod([self._rate(seat, raises, "fold") for seat in self.rivals])

    def _reraised(self) -> float:
        return 1 - prod([1 - self._rate(seat, 1, "raise") for seat in self._waiting])


@lru_cache(maxsize=1 << 13)
def _equity(name: str, steps: tuple[int, ...]) -> float:
    """Seeded by its arguments, so that the cache never changes a result."""
    hand = parse_cards(f"{name[0]}s {name[1]}{'s' if name.endswith('s') else 'h'}")
    count, ranges = max(200, _SAMPLES // len(steps)), []
    for step in steps:
        hands = best_first(all_in=True)[: round(len(best_first()) / _STEP**step)]
        hands = [other for other in hands if set(hand).isdisjoint(other)]
        ranges.append([hands[n * len(hands) // count] for n in range(count)])
    return Showdowns(hand, (), ranges, Random(f"{name} {steps}")).equity
