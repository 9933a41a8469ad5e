"""About how often a sound player folds, stays and raises in a spot, without solving it."""

from typing import get_args

from engine.game import Seat
from engine.holdem.choices import choices
from engine.holdem.leanings import Deed, facing
from engine.holdem.menu import raises_so_far
from engine.holdem.view import View

_OPENING = (0.3, 0.42, 0.43, 0.28, 0.215, 0.175, 0.145, 0.125, 0.11)  # by the players behind


def usual_rates(view: View, seat: Seat) -> dict[Deed, float]:
    folds, raises = _after_the_flop(view, seat) if view.table else _before_the_flop(view, seat)
    if not choices(view, seat).raises:
        return {"fold": folds, "stay": 1 - folds}
    stays = 1 - folds - raises
    # Sound players differ in their sizes, so each usual size is allowed all the raises.
    usual: dict[Deed, float] = {"fold": folds, "stay": stays, "nudge": raises, "raise": raises}
    return dict.fromkeys(get_args(Deed), 0.02) | usual


def _before_the_flop(view: View, seat: Seat) -> tuple[float, float]:
    """How often a sound player folds, and raises."""
    raises, duel = raises_so_far(view), len(view.dealt) == 2
    if not raises:
        behind = (view.dealt.index(view.big_blind) - view.dealt.index(seat)) % len(view.dealt)
        width = 0.85 if duel and behind else _OPENING[min(behind, 8)]
        return (0.9 * (1 - width) if view.price > view.bets[seat] else 0), width
    if facing(view, seat) == "overbet":
        return 0.85, 0.02
    if view.acted_at[seat] is not None:
        return 0.45, 0.13
    if raises > 1:
        return 0.93, 0.03
    if facing(view, seat) == "steal":
        return (0.33, 0.12) if view.button in view.live and not duel else (0.2, 0.2)
    return (0.6, 0.08) if seat == view.big_blind else (0.3, 0.18) if duel else (0.84, 0.08)


def _after_the_flop(view: View, seat: Seat) -> tuple[float, float]:
    owed, crowd = view.price - view.bets[seat], len(view.live) > 2
    if not owed:
        return 0, 0.25 if crowd else 0.38
    return min(0.85, owed / view.pot + 0.04 * (5 - len(view.table)) + 0.15 * crowd), 0.1
