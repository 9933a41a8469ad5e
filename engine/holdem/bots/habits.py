"""How often each player folds, stays and raises, beside what a sound player would in their spots.

One player's few hands show only a gross habit. A liking for folding shows in the whole table's.
How seldom someone bets is ignored, as their few bets may all be bluffs: only showdowns tell that.
"""

from typing import NamedTuple, TypeAlias

from engine.bots import Habits
from engine.cards import Cards
from engine.game import Seat
from engine.holdem.bots.powers import powers
from engine.holdem.choices import choices
from engine.holdem.leanings import SIZES, Deed, Facing, Leaning, Leanings, deed, facing
from engine.holdem.menu import raises_so_far
from engine.holdem.retracing import retraced
from engine.holdem.view import Action, View

_MEMORY = 0.99  # of the past, kept at each decision, so that a change of gear is noticed
_TOLERANCE = 0.3  # of the way from the usual rate to always
_HABITS = (0.97, 0.9, 0.75, 0.5, 0)  # few, so that solutions can be used again
_LIKING_POTS = 0.12  # at most thrice this, so that nobody can lead a bot far astray
_SHORT_BIG_BLINDS = 20  # with so few, sound play before the flop looks wild
_USUAL_POT, _USUAL_BET = 6, 4  # big blinds
_FOLDING_POTS = 0.24
_HONESTY = (0, 0.35, 0.55, 0.65)
_BLUFF_POWER, _USUAL_BLUFFS = 0.65, {3: 0.33, 4: 0.33, 5: 0.5}
_OPENING = (0.3, 0.42, 0.43, 0.28, 0.215, 0.175, 0.145, 0.125, 0.11)  # by the players behind


class Count(NamedTuple):
    room: float = 0  # the chances that a sound player would have let pass
    excess: float = 0  # how many of those were taken
    variance: float = 0  # of a sound player's excess


Key: TypeAlias = tuple[int, Facing, Deed]  # by street first
Counts: TypeAlias = dict[Key, Count]
_BLUFFS: Key = 6, "nothing", "raise"  # after the last street: of the bets that were shown down


def observe(habits: Habits, view: View) -> Habits:
    learnt = [dict(_counts_of(habits, seat)) for seat in range(len(view.stacks))]
    for at, action in retraced(view):
        seat = at.turn
        assert seat is not None
        if not at.table and _short(at, seat):
            continue
        done, faced, counts = deed(at, seat, action), facing(at, seat), learnt[seat]
        # Or small pots would be a cheap way to teach a bot something false.
        weight = min(3, at.pot / max(1, at.stakes.big_blind) / _USUAL_POT) if at.table else 1
        for each, usual in _usual(at, seat).items():
            _note(counts, (len(at.table), faced, each), each == done, usual, weight)
        if at.table and action.kind == "raise" and seat in view.live and len(view.live) > 1:
            _note_shown(counts, at, action, view.shown[seat])
    return tuple(learnt)


def _note(counts: Counts, key: Key, done: bool, usual: float, weight: float) -> None:
    past, now = counts.get(key, Count()), Count(1 - usual, done - usual, usual * (1 - usual))
    counts[key] = Count(*[_MEMORY**weight * a + weight * b for a, b in zip(past, now, strict=True)])


def _note_shown(counts: Counts, at: View, bet: Action, hand: Cards) -> None:
    """Whoever mucks may have been bluffing."""
    bluff = not hand or powers(at.table)[tuple(sorted(hand))] < _BLUFF_POWER
    weight = min(2, max(0.5, bet.to / max(1, at.stakes.big_blind) / _USUAL_BET))
    _note(counts, _BLUFFS, bluff, _USUAL_BLUFFS[len(at.table)], weight)


def leanings_of(habits: Habits, view: View, patience: float) -> dict[int, Leanings]:
    """Of this seat's rivals, by street. A stranger counts as `patience` sound decisions."""
    rivals = {seat: _counts_of(habits, seat) for seat in view.dealt if seat != view.seat}
    found: dict[int, list[Leaning]] = {street: [] for street in (0, 3, 4, 5)}
    for key in sorted({key for counts in rivals.values() for key in counts} - {_BLUFFS}):
        counted = {seat: counts.get(key, Count()) for seat, counts in rivals.items()}
        street, faced, done = key
        telling = done == "fold" and (street or faced in ("bet", "raise"))
        liking = (_LIKING_POTS if key[:2] == (0, "raise") else _FOLDING_POTS) * _step(list(counted.values()), patience) if telling else 0
        for seat, count in counted.items():
            habit = _habit(count, patience)
            if (habit or liking) and (street or not _short(view, seat)):
                found[street].append(Leaning(seat, faced, done, habit, liking))
    for seat, counts in rivals.items():
        for street in _USUAL_BLUFFS:
            found[street] += _bluffing(seat, counts, patience)
    return {street: tuple(leanings) for street, leanings in found.items()}


def _bluffing(seat: Seat, counts: Counts, patience: float) -> list[Leaning]:
    """Whoever bets seldom and shows few bluffs checks weak hands by habit, and dislikes raising."""
    shown = _step([counts.get(_BLUFFS, Count())], patience)
    checks = [counts.get((street, "nothing", "stay"), Count()) for street in _USUAL_BLUFFS]
    step = max(shown, min(0, -_step(checks, patience)))
    honesty = _HONESTY[max(0, -step)]
    found = [Leaning(seat, "nothing", "stay", honesty)] if honesty else []
    faced: Facing = "bet" if step < 0 else "nothing"
    return found + [Leaning(seat, faced, size, 0, _LIKING_POTS * step) for size in SIZES if step]


def _habit(count: Count, patience: float) -> float:
    strength = (count.excess / (count.room + patience) - _TOLERANCE) / (1 - _TOLERANCE)
    return next(step for step in _HABITS if step <= max(0, strength + 0.1))


def _step(counts: list[Count], patience: float) -> int:
    """In proportion to how far the logarithm of the deed's odds is from the usual."""
    shift = sum([each.excess for each in counts]) / sum(
        [each.variance for each in counts], patience
    )
    return max(-3, min(3, round(4 * shift)))


def _short(view: View, seat: Seat) -> bool:
    deepest = max([view.starting_stacks[other] for other in view.dealt if other != seat])
    return min(view.starting_stacks[seat], deepest) <= _SHORT_BIG_BLINDS * view.stakes.big_blind


def _counts_of(habits: Habits, seat: Seat) -> Counts:
    return (habits[seat] if seat < len(habits) else None) or {}


def _usual(view: View, seat: Seat) -> dict[Deed, float]:
    folds, raises = _after_the_flop(view, seat) if view.table else _before_the_flop(view, seat)
    if not choices(view, seat).raises:
        return {"fold": folds, "stay": 1 - folds}
    stays = 1 - folds - raises
    return {"fold": folds, "stay": stays, "nudge": raises, "raise": raises, "overbet": 0.02}


def _before_the_flop(view: View, seat: Seat) -> tuple[float, float]:
    """How often a sound player folds, and raises."""
    raises, duel = raises_so_far(view), len(view.dealt) == 2
    if not raises:
        width = _opening_width(view, seat)
        return (0.9 * (1 - width) if view.price > view.bets[seat] else 0), width
    if facing(view, seat) == "overbet":
        return 0.85, 0.02
    if view.acted_at[seat] is not None:
        return 0.45, 0.13
    if raises > 1:
        return 0.93, 0.03
    if seat != view.big_blind and not duel:
        return 0.84, 0.08
    raiser = next(move.seat for move in view.history if move.raises)
    stays = 0.8 if raiser == view.small_blind else 1.55 * _opening_width(view, raiser)
    owed = view.price - view.bets[seat]
    return max(0.05, 1 - stays * min(1.2, 0.375 * view.pot / max(1, owed))), 0.22 if duel else 0.1


def _opening_width(view: View, seat: Seat) -> float:
    behind = (view.dealt.index(view.big_blind) - view.dealt.index(seat)) % len(view.dealt)
    return 0.85 if len(view.dealt) == 2 and behind else _OPENING[min(behind, 8)]


def _after_the_flop(view: View, seat: Seat) -> tuple[float, float]:
    owed, crowd = view.price - view.bets[seat], len(view.live) > 2
    if not owed:
        return 0, 0.25 if crowd else 0.38
    return min(0.85, owed / view.pot + 0.04 * (5 - len(view.table)) + 0.15 * crowd), 0.1
