"""Temperaments: which way a bot leans when moves are about as good as each other."""

from engine.cards import Cards
from engine.characters import Style
from engine.pokeran.combos import strength
from engine.pokeran.view import View


def liking(style: Style, view: View, cards: Cards) -> float:
    """From -1 to 1."""
    if style == "tricky":  # leads small, and springs the Paketan late
        return 0.0 if view.table else -(len(cards) - 1) / 4
    if style == "steady" or not cards:
        return 0.0
    boldness = 1.0 if view.table else strength(cards[-1]) / 51
    return boldness if style == "bold" else -boldness
