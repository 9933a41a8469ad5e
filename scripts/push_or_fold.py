"""What a perfect rival gains, in bb/100, on a bot that must push or fold heads-up.

The bot is asked as any player is. The gain is over what the bot's own strategy earns in that seat.
"""

import sys
from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import replace

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.cards import PACK
from engine.holdem.bots import BOTS
from engine.holdem.game import Holdem
from engine.holdem.solver.batch import HANDS
from engine.holdem.solver.buckets import buckets_for
from engine.holdem.view import ALL_IN, Options


def gains_of_best_response(level, big_blinds, tries=12):
    """As the one who pushes, and as the one who calls."""
    game, options = Holdem(), Options(stack=50 * big_blinds)
    bot, rng, starting = BOTS.bot(level, "steady"), Random(0), buckets_for((), None)
    one_of_each = HANDS[np.unique(starting.of, return_index=True)[1]].tolist()

    def plays_on(state):
        view = game.view(state, game.turn(state))
        views = [replace(view, hand=tuple(hand)) for hand in one_of_each]
        return np.array([[bot(v, rng).kind != "fold" for _ in range(tries)] for v in views]).mean(1)

    first = game.start(options, game.opening_standings(options, 2), PACK)[0]
    pushes, calls = plays_on(first), plays_on(game.apply(first, game.turn(first), ALL_IN)[0])
    count = np.bincount(starting.of)
    deals = starting.possible * np.outer(count, count)
    deals /= deals.sum()
    won = deals * (2 * starting.equity - 1) * big_blinds  # by the column's hand, when all-in
    push_gain = calls @ won + (1 - calls) @ deals + 0.5 * deals.sum(axis=0)
    call_gain = pushes @ won + pushes @ deals
    return [
        float(100 * (gain.clip(0).sum() - gain @ taken))
        for gain, taken in ((push_gain, pushes), (call_gain, calls))
    ]


if __name__ == "__main__":
    for big_blinds in 5, 10, 15:
        pushing, calling = gains_of_best_response("hard", big_blinds, tries=300)
        print(f"{big_blinds} big blinds: {pushing:.3f} pushing, {calling:.3f} calling")
