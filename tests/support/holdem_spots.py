"""Positions at Hold'em, written as the moves that lead to them."""

from random import Random

from msgspec.structs import replace

from engine.cards import PACK, parse_cards
from engine.holdem.game import Holdem
from engine.holdem.view import Options

GAME = Holdem()
CASH = Options()
TO_THE_RIVER = ["raise 125", "call", *["check"] * 4]


def deal(seats, rng, options=CASH, standings=None):
    standings = standings or GAME.opening_standings(options, seats)
    return GAME.start(options, standings, tuple(rng.sample(PACK, 52)))[0]


def holding(cards, seats, *actions, board="", options=CASH):
    state = deal(seats, Random(0), options)
    for action in actions:
        state, _ = GAME.apply(state, GAME.turn(state), GAME.parse(action))
        while GAME.turn(state) is None:
            state, _ = GAME.advance(state)
    view = GAME.view(state, GAME.turn(state))
    assert len(view.table) == len(board.split())
    return replace(view, hand=parse_cards(cards), table=parse_cards(board))
