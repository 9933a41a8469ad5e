"""What an opponent may hold, given the betting and their habits."""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate

from engine.cards import Cards
from engine.holdem.bots.habits import Choice, Habit, Spot, rate
from engine.holdem.bots.powers import powers
from engine.holdem.bots.starting import best_first
from engine.holdem.view import View

STRONG = 0.93  # a power that is worth a bet in any range, and is seldom folded
_NARROWEST = 0.025
_TELLING = 3  # of a player's moves on a street: a longer war of raises says nothing new
_SLOW_PLAY = 0.45  # how often a hand that could raise does not
_HONEST = {3: 0.45, 4: 0.55, 5: 0.68}  # by street: of a sound player's bets, those made for value


def preflop_width(made: Iterable[Choice], habit: Habit) -> float:
    """The share of all hands with which one player would have made these moves."""
    width = 1.0
    for move, spot, _, shove in [each for each in made if not each.move.street][:_TELLING]:
        if shove:
            width *= max(0.12, rate(habit, spot, "shove"))
        elif move.raises:
            width *= rate(habit, spot, "raise") ** (1 if width > 0.6 else 0.7)
        elif move.kind == "call":
            limps = not spot.raises and not habit.counts  # a stranger who limps is seldom choosy
            width *= 0.6 if limps else 1 - rate(habit, spot, "fold")
    return min(1, max(width, _NARROWEST))


def likely_hands(view: View, made: list[Choice], habit: Habit, count: int) -> list[Cards]:
    """`count` hands spread evenly over one player's range after the flop, the best first."""
    weights = _before_the_flop(made, habit, {*view.hand, *view.table}, count)
    hands = list(weights)
    for street in range(3, len(view.table) + 1):
        power = powers(view.table[:street])
        hands.sort(key=power.__getitem__, reverse=True)
        for choice in [each for each in made if each.move.street == street][:_TELLING]:
            _narrow(weights, hands, power, choice, habit)
    totals = list(accumulate([weights[hand] for hand in hands]))
    return [hands[bisect(totals, (n + 0.5) / count * totals[-1])] for n in range(count)]


def _before_the_flop(
    made: list[Choice], habit: Habit, seen: set[int], count: int
) -> dict[Cards, float]:
    """Nobody keeps exactly to a chart, so the range fades out beyond its width."""
    everything = best_first()
    edge = preflop_width(made, habit) * len(everything)
    early = [choice for choice in made if not choice.move.street]
    passive = early and not early[-1].move.raises
    capped = edge * min(0.25, rate(habit, early[-1].spot, "raise")) if passive else 0
    reach = min(len(everything), round(1.6 * edge))
    step = max(1, reach // count) | 1  # an odd step meets every suit
    return {
        everything[n]: 0.3 if n < capped else min(1, 1.62 - n / edge)
        for n in range(0, reach, step)
        if seen.isdisjoint(everything[n])
    }


def _narrow(
    weights: dict[Cards, float],
    hands: list[Cards],
    power: dict[Cards, float],
    choice: Choice,
    habit: Habit,
) -> None:
    """Weigh each hand by how likely it was to make this move. `hands` come best first."""
    spot, polarity = choice.spot, 0.0
    raises = rate(habit, spot, "raise")
    if choice.move.raises:
        rarity = min(1.5, max(0.8, 0.75 + 0.4 * choice.pots))  # bigger bets are rarer
        share = raises**rarity
        cut = _value_share(share, spot.usual_raise**rarity, spot, habit)
        above, below = 1.0, (share - cut) / (1 - cut)
        strong = STRONG if not spot.raises else 0.975
        # Late in a hand the worst hands bluff, and the middling ones hope for a showdown.
        polarity = 0.4 * (spot.street - 3) * (1 - below)
    elif choice.move.kind == "call":
        cut, above, below = 1 - rate(habit, spot, "fold"), 1.0, 0.08
        strong = 0.8
    else:
        cut, above, below = min(0.75 * raises, 0.4), _SLOW_PLAY, 1.0
        strong = 1
    total, passed = sum(weights.values()), 0.0
    for hand in hands:
        place = passed / total
        passed += weights[hand]
        beyond = (place - cut) / (0.8 * cut) + 0.5
        if beyond <= 0 or power[hand] > strong:
            weights[hand] *= above
        else:
            weak = below * (1 + polarity * (2 * max(0, place - cut) / (1 - cut) - 1))
            weights[hand] *= weak if beyond >= 1 else above + (weak - above) * beyond


def _value_share(share: float, usual: float, spot: Spot, habit: Habit) -> float:
    """Only so much of a range is worth a bet: whoever bets more often than that is bluffing."""
    worthy = (_HONEST[spot.street] + 0.15 * bool(spot.raises)) * usual + 0.2 * (share - usual)
    bluffs = max(0.1 * share, share - worthy)
    # Their showdowns say whether the rest are really bluffs.
    weight = bluffs * rate(habit, spot, "bluff") / spot.usual("bluff")
    return share * (share - bluffs) / (share - bluffs + weight)
