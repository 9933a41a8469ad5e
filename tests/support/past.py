"""Rounds played at random, as an archive keeps them."""

from random import Random

from engine.catalog import GAMES
from lanplay.store.archive import Archive
from lanplay.store.identity import load_identity
from lanplay.store.played import PlayedRound
from protocol.messages import Player, Result

NAMES = ("Ana", "Budi", "Sari", "Dewi", "Rio", "Ayu", "Tono", "Maya", "Eko")
NOON = 1_700_000_000


def play_out(game, options, standings, rng, sitting_out=frozenset(), choose=None):
    """The last state of a round."""
    pack = game.pack(options)
    state, _ = game.start(options, standings, tuple(rng.sample(pack, len(pack))), sitting_out)
    while game.outcome(state) is None:
        if (seat := game.turn(state)) is None:
            state, _ = game.advance(state)
        else:
            state, _ = game.apply(
                state, seat, (choose or game.random_action)(game.view(state, seat), rng)
            )
    return state


def match(name, rounds, names=NAMES[:4], seat=0, start=NOON):
    game, rng = GAMES[name], Random(1)
    options = game.options_type()
    standings = game.opening_standings(options, len(names))
    players = tuple(Player(f"id{place}", who) for place, who in enumerate(names))
    for number in range(1, rounds + 1):
        state = play_out(game, options, standings, rng, choose=game.bots.bot("easy", "steady"))
        end = game.outcome(state)
        standings = end.standings
        result = Result(
            name, name, 1, number, players, end.scores, standings.scores, end.winners, end.titles
        )
        yield PlayedRound(
            result, start + 60 * number, seat, game.record(game.view(state, seat), names)
        )


def archive_of(*rounds):
    archive = Archive(load_identity("Ana"))
    for played in rounds:
        archive.keep(played)
    archive.close()
    return archive
