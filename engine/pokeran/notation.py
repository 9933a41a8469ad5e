"""Actions as text: `pass`, or the cards played."""

from engine.cards import Cards, NotACard, parse_cards, spell_cards
from engine.game import MalformedAction
from engine.pokeran.combos import USUAL
from engine.pokeran.view import PASS

_QUOTED_CHARS = 40


def parse(text: str) -> Cards:
    if text.strip().lower() == "pass":
        return PASS
    try:
        cards = parse_cards(text)
    except NotACard:
        raise MalformedAction("not_a_card", text=_first_mistake(text)[:_QUOTED_CHARS]) from None
    if not cards:
        raise MalformedAction("empty_action")
    return USUAL.in_order(cards)


def spell(action: Cards) -> str:
    return spell_cards(action) or "pass"


def _first_mistake(text: str) -> str:
    """The whole word as it was typed, not the two letters at which reading stopped."""
    for word in text.split():
        try:
            parse_cards(word)
        except NotACard:
            return word
    return text
