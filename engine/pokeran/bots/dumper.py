"""The yardstick: a player who only ever gets rid of the weakest cards."""

from random import Random

from engine.bots import Habits
from engine.cards import Cards
from engine.pokeran import moves
from engine.pokeran.view import PASS, View


def dumper(view: View, rng: Random, habits: Habits = ()) -> Cards:
    """Lead the largest combination that holds the lowest card; answer as weakly as will do."""
    plays = [combo.cards for combo in moves.plays(view)]
    if view.table:
        return plays[0] if plays else PASS
    return max([cards for cards in plays if view.hand[0] in cards], key=len)
