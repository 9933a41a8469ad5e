"""Seeded rounds and outside records of every game, with the odd ones made common.

The same seed always gives the same ones.
"""

from math import inf
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from engine.cards import PACK, spell_cards
from engine.catalog import GAMES
from engine.game import Illegal, Unfinished
from engine.holdem.view import ALL_IN, ANSWERS, CALL
from engine.pokeran import rules
from engine.pokeran.record import known_hands, read, standings_of
from tests.support.pokeran_rounds import any_options

NAMES = ("Ana", "Budi", "Sari", "Dewi", "Rio", "Ayu", "Tono", "Maya", "Eko")
ROUNDS_A_MATCH = 5
CUSTOMS = ("straddle", "muck", "run_twice", "big_blind_ante")


class Round(NamedTuple):
    game: Any
    options: Any
    standings: Any  # before it
    sitting_out: frozenset[int]
    deck: tuple[int, ...]
    steps: list[tuple[Any, tuple]]  # every state, with the events that led to it
    actions: list[Any]  # by step: what the seat to act did; None for the dealer, and at the end

    @property
    def names(self):
        return NAMES[: len(self.standings.scores)]

    @property
    def outcome(self):
        return self.game.outcome(self.steps[-1][0])

    def view(self, step, seat):
        return self.game.view(self.steps[step][0], seat)

    def record(self, seat):
        """As that seat, or a spectator, would keep it."""
        return self.game.record(self.view(-1, seat), self.names)


def rounds(name, seed):
    """A short match under any options, at which people sit out, go all-in and are knocked out."""
    game, rng = GAMES[name], Random(seed)
    options, standings = _TABLES[name](game, rng)
    for _ in range(ROUNDS_A_MATCH):
        seats = range(len(standings.scores))
        away = frozenset(seat for seat in seats if rng.random() < 0.25)
        if not game.can_deal(options, standings, away):
            continue
        round_ = _played(game, options, standings, away, rng)
        yield round_
        standings = round_.outcome.standings


def records(name, seed):
    """Legal records such as no table here would write, without end. Some stop in mid-round."""
    rng = Random(seed)
    while True:
        record = _OUTSIDE[name](rng)
        if rng.random() < 0.15:
            record["actions"] = record["actions"][: rng.randint(1, len(record["actions"]))]
        yield record


def _played(game, options, standings, away, rng):
    pack = game.pack(options)
    deck = tuple(rng.sample(pack, len(pack)))
    steps, actions = [game.start(options, standings, deck, away)], []
    meekness = rng.choice([0, 0, 0.5, 1] if game.name == "holdem" else [0, 0.3])
    while not game.outcome(state := steps[-1][0]):
        seat = game.turn(state)
        actions.append(None if seat is None else _move(game, game.view(state, seat), meekness, rng))
        steps.append(game.advance(state) if seat is None else game.apply(state, seat, actions[-1]))
    return Round(game, options, standings, away, deck, steps, [*actions, None])


def _move(game, view, meekness, rng):
    if rng.random() < meekness:
        return game.fallback(view)
    action = game.random_action(view, rng)
    if game.name != "holdem":
        return action
    if view.custom.asking:
        return rng.choice([action, ANSWERS[view.custom.asking][0]])
    if action.kind == "raise":
        return rng.choice([action, ALL_IN, replace(action, to=game.legal(view).raises[0])])
    return rng.choice([action, CALL])


def _pokeran_table(game, rng):
    options = game.options_type(rng.choice([1, 1, 2]), rng.random() < 0.5, rng.random() < 0.5)
    if rng.random() < 0.7:
        options = replace(any_options(rng), dead_cards=options.dead_cards)
    return options, game.opening_standings(options, rng.choice(game.seats(options)))


def _holdem_table(game, rng):
    big = rng.choice([1, 2, 50, 50, 1000])
    options = game.options_type(
        stack=big * rng.choice([1, 3, 20, 50, 1000]),
        small_blind=rng.choice([1, (big + 1) // 2, big]),
        big_blind=big,
        ante=rng.choice([0, 0, 0, 1, big]),
        tournament=rng.random() < 0.4,
        hands_per_level=rng.choice([1, 2, 10]),
    )
    if rng.random() < 0.5:
        options = replace(options, **{custom: rng.random() < 0.7 for custom in CUSTOMS})
    standings = game.opening_standings(options, rng.choice(game.seats(options)))
    stacks = [rng.choice([chips, chips, rng.randint(1, chips)]) for chips in standings.stacks]
    return options, replace(standings, stacks=tuple(stacks))


def _pokeran_record(rng):
    """Hands of any size, some of them unknown."""
    game = GAMES["pokeran"]
    options, standings = _pokeran_table(game, rng)
    seats, pack = len(standings.scores), game.pack(options)
    size = rng.choice([1, 2, 5, rng.randint(1, len(pack) // seats)])
    deck = rng.sample(pack, len(pack))
    if rng.random() < 0.3:  # few ranks, for bombs and chains
        deck = rng.sample(sorted(pack)[: size * seats], size * seats)
    record = {
        "variant": game.variant,
        **options.spelled(),
        "hands": [spell_cards(deck[seat * size :][:size]) for seat in range(seats)],
        "actions": [],
    }
    if rng.random() < 0.5:
        record["leader"] = rng.randint(1, seats)
    state, _ = rules.start(options, standings_of(read(record)), known_hands(read(record))[0])
    while (seat := game.turn(state)) is not None:
        action = game.random_action(game.view(state, seat), rng)
        record["actions"].append(f"p{seat + 1} {game.spell(action)}")
        state, _ = game.apply(state, seat, action)
    record["hands"] = [rng.choice([hand, hand, "?? " * size]) for hand in record["hands"]]
    return record


def _holdem_record(rng):
    """Any antes and blinds or none, stacks too short for them, mucks and unknown cards.

    Some have cents, unknown stacks, a straddle or a post, half-shown hands or a flop in parts.
    """
    game, players, bet = GAMES["holdem"], rng.randint(2, 9), rng.choice([1, 2, 50, 0.25])
    blinds = rng.choice([(bet // 2, bet), (0, 0), (0, bet), (bet, 0), (bet, bet), (3 * bet, 1)])
    ante, deck = rng.choice([0, 1, bet]), iter(rng.sample(PACK, len(PACK)))
    deepest = rng.choice([10**9, 10**9, inf])

    def dealt(cards, unknown):
        return "".join(
            "??" if rng.random() < unknown else spell_cards([next(deck)]) for _ in range(cards)
        )

    record = {
        "variant": game.variant,
        "ante_trimming_status": rng.random() < 0.5,
        "antes": rng.choice([[ante] * players, [0, ante] + [0] * (players - 2)]),
        "blinds_or_straddles": [
            *blinds,
            *(rng.choice([0] * 8 + [2 * bet, -bet]) for _ in range(players - 2)),
        ],
        "min_bet": bet,
        "starting_stacks": [
            rng.choice([1, bet, 7 * bet, 99 * bet, deepest]) for _ in range(players)
        ],
        "actions": [
            f"d dh p{player} {dealt(2, rng.choice([0, 0, 0.5, 1]))}"
            for player in range(1, players + 1)
        ],
    }
    to_show, board = (
        rng.sample(range(1, players + 1), players),
        rng.choice([[3, 1, 1], [3, 1, 1], [1] * 5]),
    )

    def allowed(action):
        verdict = game.verify(record | {"actions": [*record["actions"], action]})
        record["actions"] += [] if isinstance(verdict, Illegal) else [action]
        return not isinstance(verdict, Illegal)

    def showing(player):
        half = f"sm ??{record['actions'][player - 1][-2:]}"
        return f"p{player} {rng.choice(['sm -', 'sm -', 'sm', half])}"

    while isinstance(verdict := game.verify(record), Unfinished):
        if verdict.turn is not None:
            to = rng.choice([1, 2, 7, 30]) * bet
            move = rng.choice(["f", "cc", "cc", f"cbr {to}", f"cbr {to}"])
            allowed(f"p{verdict.turn + 1} {move}")
        elif any(allowed(f"p{player} cc") for player in to_show):
            continue  # a check that other programs record, by a player with nobody to bet against
        elif board and (rng.random() < 0.7 or not to_show):
            allowed(f"d db {dealt(board.pop(0), 0.02)}")
        elif not to_show:
            break
        elif allowed(showing(to_show[-1])) or not board:
            to_show.pop()
    return record


_TABLES = {"pokeran": _pokeran_table, "holdem": _holdem_table}
_OUTSIDE = {"pokeran": _pokeran_record, "holdem": _holdem_record}
