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


def any_options(rng):
    return Options(
        decks=rng.choice([1, 2]),
        open_with_lowest=rng.random() < 0.3,
        pass_locks=rng.random() < 0.5,
        suits="".join(rng.sample("dchs", 4)),
        straights=rng.choice(["no_twos", "two_high", "two_low"]),
        triples=rng.random() < 0.7,
        bombs=rng.choice(["four", "four", "five", "none"]),
        scoring=rng.choice(["places", "cards"]),
    )
