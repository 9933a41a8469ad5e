"""Pokeran positions written as text. Seats count from 0."""

from engine.cards import parse_cards
from engine.pokeran import notation, rules
from engine.pokeran.view import Options, Standings


def deal(*hands, leader=0, **options):
    standings = Standings(scores=(0,) * len(hands), winner=leader, begun=leader is not None)
    return rules.start(Options(**options), standings, [parse_cards(hand) for hand in hands])[0]


def play(state, *actions):
    for action in actions:
        state, _ = rules.apply(state, state.public.turn, notation.parse(action))
    return state


def to_act(state):
    return rules.view(state, state.public.turn)
