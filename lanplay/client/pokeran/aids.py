"""What the player could work out alone: the plays that they hold, and the cards still out."""

from collections import Counter

from engine.cards import PACK, Cards
from engine.pokeran import moves
from engine.pokeran.combos import Combo
from engine.pokeran.view import View
from lanplay.client.moment import InRoom

_MOST_TO_STEP_THROUGH = 30


def plays(m: InRoom) -> list[Combo]:
    """Weakest first, as if it were the player's turn."""
    view: View = m.seen.view
    return m.cached("plays", view, lambda: moves.plays(view) if view.hand else [])


def few_plays(m: InRoom) -> list[Combo]:
    """All of them, or if they are many, the weakest of each kind and rank."""
    view: View = m.seen.view
    if len(plays(m)) <= _MOST_TO_STEP_THROUGH:
        return plays(m)
    return m.cached("few plays", view, lambda: moves.shortlist(view))


def is_stuck(m: InRoom) -> bool:
    return m.seen.my_turn and bool(m.seen.view.table) and not plays(m)


def unseen(view: View) -> Cards:
    """Neither played nor in the player's own hand, weakest first."""
    cards = Counter(PACK * view.options.decks)
    cards.subtract(view.hand)
    cards.subtract(card for move in view.history for card in move.cards)
    return view.options.ranking.in_order(cards.elements())
