"""Rounds played at random, as any caller of the engine would play them."""

from collections.abc import Callable
from random import Random

from engine.catalog import GAMES
from engine.game import AnyGame, Options, State

SEATS, SMALL_BLIND, BIG_BLIND, STACK = 6, 50, 100, 10_000
HOLDEM = GAMES["holdem"]
HOLDEM_OPTIONS = HOLDEM.options_type(stack=STACK, small_blind=SMALL_BLIND, big_blind=BIG_BLIND)


def our_round(game: AnyGame, options: Options, seats: int) -> Callable[[Random], State]:
    standings, deck = game.opening_standings(options, seats), list(game.pack(options))

    def play(rng: Random) -> State:
        rng.shuffle(deck)
        state, _ = game.start(options, standings, tuple(deck))
        while True:
            if (seat := game.turn(state)) is not None:
                action = game.random_action(game.view(state, seat), rng)  # picks among `legal`
                state, _ = game.apply(state, seat, action)
            elif game.outcome(state):
                return state
            else:
                state, _ = game.advance(state)

    return play
