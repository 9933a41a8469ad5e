"""A bot file: the hard Hold'em bot of the checkout in LANPLAY_OLDER, with its habits."""

import os
import sys
from importlib import import_module
from unittest.mock import patch


def older(*names):
    """Modules of the other checkout, which leave this one's in place."""
    with (
        patch.dict(sys.modules),
        patch.object(sys, "path", [os.environ["LANPLAY_OLDER"], *sys.path]),
    ):
        for name in [name for name in sys.modules if name.split(".")[0] == "engine"]:
            del sys.modules[name]
        return [import_module(name) for name in names]


bots, game = older("engine.holdem.bots", "engine.holdem.game")
hard, spell = bots.BOTS.bot("hard", "steady"), game.Holdem().spell
habits = {}  # by how far to its left a player sits, which the arena's rotation keeps


def by_seat(view):
    seats = len(view.stacks)
    return tuple(habits.get((seat - view.seat) % seats) for seat in range(seats))


def act(turn):
    return spell(hard(turn.view, turn.rng, by_seat(turn.view)))


def watch(view):
    for seat, learnt in enumerate(bots.BOTS.observe(by_seat(view), view)):
        habits[(seat - view.seat) % len(view.stacks)] = learnt
