"""Counting cards for the player."""

from collections import Counter

from engine.cards import PACK, Cards
from engine.pokeran.combos import in_order
from engine.pokeran.view import View


def unseen(view: View) -> Cards:
    """Neither played nor in the player's own hand, weakest first."""
    cards = Counter(PACK * view.options.decks)
    cards.subtract(view.hand)
    cards.subtract(card for move in view.history for card in move.cards)
    return in_order(cards.elements())
