"""The easy bot: someone who knows the rules, and has yet to learn to plan or count."""

from random import Random

from engine.bots import Habits
from engine.cards import Cards
from engine.characters import Style
from engine.pokeran.bots.candidates import sensible_plays
from engine.pokeran.view import PASS, View

_SEES_A_PAKETAN = {"steady": 0.6, "bold": 0.7, "careful": 0.6, "tricky": 0.3}
_HOLDS_BACK = {"steady": 0.08, "bold": 0.0, "careful": 0.2, "tricky": 0.08}
_OVERPLAYS = 0.2


def choose(style: Style, view: View, rng: Random, habits: Habits = ()) -> Cards:
    plays = sensible_plays(view)
    if any(combo.cards == view.hand for combo in plays):
        return view.hand
    if not view.table:
        longest = 5 if rng.random() < _SEES_A_PAKETAN[style] else 3
        leads = [combo.cards for combo in plays if view.hand[0] in combo.cards]
        return max([cards for cards in leads if len(cards) <= longest], key=len)
    if not plays or rng.random() < _HOLDS_BACK[style]:
        return PASS
    return (rng.choice(plays[:4]) if rng.random() < _OVERPLAYS else plays[0]).cards
