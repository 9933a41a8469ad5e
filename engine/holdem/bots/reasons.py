"""Why the solver's move makes sense, as the fact about the hand that a beginner should notice."""

from engine.game import Seat
from engine.holdem.betting import NEXT_STREET
from engine.holdem.bots.powers import drawing_outs
from engine.holdem.hands import category, strength
from engine.holdem.menu import PUSH_OR_FOLD_BIG_BLINDS, depth, raises_so_far
from engine.holdem.view import Action, View


def reason_for(view: View, seat: Seat, action: Action, equity: float, needed: float) -> str:
    # As if against one rival, so that "strong" means the same in a crowd.
    power = equity ** (1 / (len(view.live) - 1) ** 0.7)
    if not view.table:
        return _before_the_flop(view, seat, action, power, equity >= needed)
    outs = drawing_outs(view.hand, view.table)
    unmade = category(strength(view.hand + view.table)) == category(strength(view.table))
    draw = (outs >= 4 and power < 0.6) or (outs >= 8 and unmade)
    if action.kind == "raise":
        if draw or power >= 0.6:
            return "draw" if draw else "value"
        return "protect" if power > 0.45 and len(view.table) < 5 else "bluff"
    if action.kind == "fold":
        return "price" if equity < needed else "close" if len(view.table) == 5 else "costly"
    if power > 0.85 and view.stacks[seat] > view.price and not _closes_the_hand(view, seat):
        return "trap"
    if action.kind == "call":
        return "price" if equity >= needed else "implied" if draw else "honest"
    if _raiser_is_behind(view, seat):
        return "raiser"
    if draw:
        return "free_card"
    return "small_pot" if power > 0.65 else "showdown" if power > 0.45 else "hopeless"


def _before_the_flop(view: View, seat: Seat, action: Action, power: float, priced: bool) -> str:
    raised, all_in = raises_so_far(view), depth(view, seat)
    if action.kind == "raise":
        if all_in <= PUSH_OR_FOLD_BIG_BLINDS * view.stakes.big_blind:
            return "push"
        return "open" if not raised else "reraise" if power >= 0.48 else "bluff"
    if action.kind == "check":
        return "free_flop"
    if view.price >= all_in and priced == (action.kind == "call"):
        return "price"
    if action.kind == "call":
        return "playable"
    return "outclassed" if raised else "weak"


def _closes_the_hand(view: View, seat: Seat) -> bool:
    others = [other for other in view.live if other != seat and view.stacks[other]]
    return not others or (len(view.table) == 5 and view.live[-1] == seat)


def _raiser_is_behind(view: View, seat: Seat) -> bool:
    """Whoever made the last street's last raise has yet to act."""
    raisers = [
        m.seat for m in view.history if m.raises and NEXT_STREET[m.street] == len(view.table)
    ]
    return bool(raisers) and raisers[-1] in view.live[view.live.index(seat) + 1 :]
