"""Temperaments: which way a bot leans when moves are about as good as each other."""

from engine.cards import Cards
from engine.characters import Style
from engine.pokeran.view import View


def liking(style: Style, view: View, cards: Cards) -> float:
    """From -1 to 1."""
    if style == "steady" or not cards:
        return 0.0
    if view.table:  # the bold fight for every trick, and the careful let it go
        return {"bold": 1.0, "careful": -1.0, "tricky": 0.0}[style]
    if style == "careful":  # leads low
        return -view.options.ranking.strength(cards[-1]) / 51
    length = min(len(cards) - 1, 4) / 4
    return length if style == "bold" else -length  # the tricky spring their Paketan late
