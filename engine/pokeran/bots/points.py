"""What there is to play for, under a table's scoring."""

from engine.pokeran.combos import Kind
from engine.pokeran.scoring import cards_left_points
from engine.pokeran.view import Options, View

SCALE = {"places": 1, "cards": 3}
"""Roughly how widely scores swing. The bots' margins are in points of a game for places."""


def has_chains(options: Options) -> bool:
    return Kind.BOMB in options.ranking.trumps


def points_shed(view: View, count: int) -> int:
    """How much less this seat would pay with so many cards fewer, if a rival then went out."""
    if view.options.scoring != "cards":
        return 0
    held, dealt = len(view.hand), view.deal_size
    return cards_left_points(held, dealt) - cards_left_points(held - count, dealt)
