"""A bot file: local best response to released.py, whose strategy can only be sampled.

It asks that bot about one hand from each group of like hands, so it knows less than `lbr` does.
"""

import numpy as np
import released
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.holdem.bots.best_response import respond
from engine.holdem.solver.batch import HANDS, without
from engine.holdem.solver.buckets import starting_kinds
from engine.holdem.solver.showdowns import beaten

GAME, GROUPS, DOUBT = GAMES["holdem"], 20, 0.03
answers = {}  # in this hand, by view: each hand's group, and what each group does


def act(turn):
    def strategy(view, action):
        if view not in answers:
            answers[view] = ask(view, released.by_seat(turn.view), turn.rng)
        groups, said = answers[view]
        return np.where(said == GAME.spell(action), 1 - DOUBT, DOUBT)[groups]

    return GAME.spell(respond(strategy, turn.view))


def watch(view):
    answers.clear()
    released.watch(view)


def ask(view, habits, rng):
    free, groups = without(view.table), starting_kinds()
    if view.table:
        places = beaten(view.table, free).mean(axis=0) ** 1.5  # finer among the strong
        groups = np.minimum(places * GROUPS, GROUPS - 1).astype(int)
    said = []
    for group in range(groups.max() + 1):
        hands = HANDS[free & (groups == group)].tolist() or HANDS[free].tolist()
        mine = replace(view, seat=view.turn, hand=tuple(rng.choice(hands)))
        said.append(released.spell(released.hard(mine, rng, habits)))
    return groups, np.array(said)
