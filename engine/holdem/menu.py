"""The few actions that the solver considers, of the thousands that are legal."""

from engine.game import Seat
from engine.holdem.choices import choices
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

PUSH_OR_FOLD_BIG_BLINDS = 15

# In pots, by street, and then by the raises so far. After these there is only all-in.
_SIZES: dict[int, tuple[tuple[float, ...], ...]] = {
    0: ((0.65,), (0.8,), (0.5,)),
    3: ((0.33, 0.75), (0.7,), (0.55,)),
    4: ((0.5, 1.0), (0.7,), (0.55,)),
    5: ((0.4, 0.8, 1.5), (0.8,), (0.6,)),
}
_FROM_THE_BLINDS = 0.3  # a re-raise is larger by those who will act first after the flop
_ALL_IN_POTS = {0: 5, 3: 2, 4: 2, 5: 3}  # a larger all-in is not considered
_COMMITTED = 0.55  # of a stack: too little would be left to fold with


def menu(view: View, seat: Seat) -> list[Action]:
    """Nobody folds for free, and nobody is the first to limp."""
    mine = choices(view, seat)
    if not mine.call:
        passive = [CHECK]
    elif mine.raises and not view.table and all(move.kind == "fold" for move in view.history):
        passive = [FOLD]
    else:
        passive = [FOLD, CALL]
    totals = _totals(view, seat, mine.call) if mine.raises else []
    legal = {min(max(total, mine.raises[0]), mine.raises[-1]) for total in totals}
    return [*passive, *[Action("raise", total) for total in sorted(legal)]]


def raises_so_far(view: View) -> int:
    return sum([move.raises for move in view.history if move.street == len(view.table)])


def depth(view: View, seat: Seat) -> int:
    """The most that this street can cost."""
    totals = {each: view.stacks[each] + view.bets[each] for each in view.live}
    return min(totals.pop(seat), max(totals.values()))


def _totals(view: View, seat: Seat, call: int) -> list[int]:
    street, all_in, pot = len(view.table), depth(view, seat), view.pot + call
    sizes = _SIZES[street][raises_so_far(view) :]
    if not sizes or (not street and all_in <= PUSH_OR_FOLD_BIG_BLINDS * view.stakes.big_blind):
        return [all_in]
    chip = max(1, view.stakes.small_blind)
    blind = not street and raises_so_far(view) == 1 and seat in (view.small_blind, view.big_blind)
    more = _FROM_THE_BLINDS * blind
    totals = [round((view.price + (size + more) * pot) / chip) * chip for size in sizes[0]]
    if all_in - view.price <= _ALL_IN_POTS[street] * pot:
        totals.append(all_in)
    return [all_in if total > _COMMITTED * all_in else total for total in totals]
