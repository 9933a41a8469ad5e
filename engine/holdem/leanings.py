"""How far a player strays from sound play: how often they do a thing out of habit alone."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from engine.game import Seat
from engine.holdem.view import Action, View

Facing: TypeAlias = Literal["nothing", "bet", "overbet"]
Deed: TypeAlias = Literal["fold", "stay", "raise", "overbet"]
Leanings: TypeAlias = tuple[tuple[tuple[Seat, Facing, Deed], float], ...]

_OVERBET_POTS = 2  # counted apart, as those who call any small bet may yet fold to these


def facing(view: View, seat: Seat) -> Facing:
    owed = min(view.price - view.bets[seat], view.stacks[seat])
    if not any(move.raises and move.street == len(view.table) for move in view.history):
        return "nothing"
    pot = sum([min(bet, view.bets[seat] + owed) - bet for bet in view.bets], view.pot)
    return "overbet" if owed > _OVERBET_POTS * (pot - owed) else "bet"


def deed(view: View, seat: Seat, action: Action) -> Deed:
    if action.kind != "raise":
        return "fold" if action.kind == "fold" else "stay"
    pot = view.pot + view.price - view.bets[seat]
    return "overbet" if action.to - view.price > _OVERBET_POTS * pot else "raise"


def habitual_chances(
    leanings: Leanings, view: View, seat: Seat, actions: Sequence[Action]
) -> list[float]:
    """A raise that is not on offer is the nearest thing that is."""
    chances = [0.0] * len(actions)
    for (who, faced, wanted), chance in leanings:
        if who == seat and faced == facing(view, seat):
            fits = [i for i, action in enumerate(actions) if deed(view, seat, action) == wanted]
            fits = fits or [-1] * (wanted in ("raise", "overbet"))
            for place in fits:
                chances[place] += chance / len(fits)
    return chances


def never_folds(leanings: Leanings, view: View, seat: Seat) -> bool:
    mine = [(faced, done, chance) for (who, faced, done), chance in leanings if who == seat]
    return (
        sum([c for faced, done, c in mine if done != "fold" and faced == facing(view, seat)]) > 0.5
    )
