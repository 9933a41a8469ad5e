"""Simple-minded players to measure the bots against."""

from random import Random

from engine.bots import Bot, Habits
from engine.cards import RANKS, rank_of
from engine.holdem.choices import legal
from engine.holdem.hands import Category, category, strength
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

_PREMIUM = {"AA", "KK", "QQ", "JJ", "TT", "AK", "AQ"}


def always_call(view: View, rng: Random, habits: Habits = ()) -> Action:
    return CALL if _owed(view) else CHECK


def always_min_raise(view: View, rng: Random, habits: Habits = ()) -> Action:
    return _raise_to(view, 0)


def always_all_in(view: View, rng: Random, habits: Habits = ()) -> Action:
    return _raise_to(view, sum(view.starting_stacks))


def always_pot(view: View, rng: Random, habits: Habits = ()) -> Action:
    return _raise_to(view, view.price + view.pot + _owed(view))


def rock(view: View, rng: Random, habits: Habits = ()) -> Action:
    """Bets the pot with a premium hand, and after the flop only if it has a pair or better."""
    premium = "".join([RANKS[rank_of(card)] for card in sorted(view.hand)[::-1]]) in _PREMIUM
    if premium and (not view.table or category(strength(view.hand + view.table)) >= Category.PAIR):
        return always_pot(view, rng)
    return FOLD if _owed(view) else CHECK


def _owed(view: View) -> int:
    choices = legal(view)
    return choices.call if choices else 0


def _raise_to(view: View, to: int) -> Action:
    choices = legal(view)
    if choices and choices.raises:
        return Action("raise", min(max(to, choices.raises[0]), choices.raises[-1]))
    return CALL if _owed(view) else CHECK


YARDSTICKS: dict[str, Bot[View, Action]] = {
    "always-call": always_call,
    "always-min-raise": always_min_raise,
    "always-all-in": always_all_in,
    "always-pot": always_pot,
    "rock": rock,
}
