"""Whatever can happen at a table or in a legal record, the bots, the coach and replays take it."""

from itertools import islice
from random import Random
from typing import get_args

import pytest

from engine.catalog import GAMES
from engine.characters import Level, Style
from engine.holdem.bots import odds_of
from tests.engine.recorded import on_record
from tests.support import reachable

pytestmark = pytest.mark.usefixtures("hasty_solver")
SEEDS = {"holdem": 21, "pokeran": 3}  # Pokeran's coach takes far longer to think
CASES = [(name, seed) for name, seeds in SEEDS.items() for seed in range(seeds)]


def consult(game, view, played, rng):
    """Every level of bot and the coach answer, with legal moves."""
    style = rng.choice(get_args(Style))
    bots = [game.bots.bot(level, style) for level in get_args(Level)]
    moves = [bot(view, rng) for bot in (*bots, *game.bots.yardsticks().values())]
    reviews = [game.bots.review(view, move) for move in (played, rng.choice(moves))]
    moves += [advice.action for advice in (game.bots.advise(view), *reviews) if advice]
    assert [game.check(view, move) for move in moves] == [None] * len(moves)


def some(items, count, rng):
    return rng.sample(items, min(count, len(items)))


def recorded_views(round_, seat):
    views = [on_record(round_.game, round_.view(step, seat)) for step in range(len(round_.steps))]
    return [view for view in views if view is not None]


def watch(game, view):
    """What may be asked at any moment, in turn or not."""
    game.bots.observe((), view)
    if game.name == "holdem":
        chances = odds_of(view)
        assert 0 <= chances.equity <= 1
        assert 0 <= chances.needed <= 1


@pytest.mark.parametrize(("name", "seed"), CASES)
def test_rounds(name, seed):
    game, rng = GAMES[name], Random(seed)
    for round_ in reachable.rounds(name, seed):
        steps, outcome = range(len(round_.steps)), round_.outcome
        assert outcome.winners
        for step in some([step for step in steps if round_.actions[step] is not None], 2, rng):
            view = round_.view(step, game.turn(round_.steps[step][0]))
            consult(game, view, round_.actions[step], rng)
        for seat in rng.randrange(len(round_.names)), None:
            watch(game, round_.view(rng.choice(steps), seat))
            replay = game.replay(round_.record(seat))
            assert [f.view for f in replay.frames] == recorded_views(round_, seat)
            assert (replay.outcome.scores, replay.outcome.winners) == (
                outcome.scores,
                outcome.winners,
            )


@pytest.mark.parametrize(("name", "seed"), CASES)
def test_outside_records(name, seed):
    game, rng = GAMES[name], Random(seed)
    for record in islice(reachable.records(name, seed), 5):
        whole = game.replay(record)
        assert whole.fault is None
        assert whole.outcome is None or whole.outcome.winners
        for seat in some(whole.eyes, 3, rng):
            frames = game.replay(record, seat).frames
            watch(game, rng.choice(frames).view)
            game.record(frames[-1].view, whole.names)
            mine = [frame for frame in frames if frame.turn == seat and frame.action is not None]
            for frame in some(mine, 2, rng):
                consult(game, frame.view, frame.action, rng)


def test_the_odd_records_are_among_them():
    seeds = range(SEEDS["holdem"])
    hands = [each for seed in seeds for each in islice(reachable.records("holdem", seed), 5)]
    later_blinds = [blind for hand in hands for blind in hand["blinds_or_straddles"][2:]]
    assert min(later_blinds) < 0 < max(later_blinds)
    assert any(hand["min_bet"] % 1 for hand in hands)
    assert any(float("inf") in hand["starting_stacks"] for hand in hands)
    assert any("sm ??" in action for hand in hands for action in hand["actions"])


def test_the_odd_hands_are_among_them():
    played = [each for seed in range(SEEDS["holdem"]) for each in reachable.rounds("holdem", seed)]
    ends = [round_.view(-1, None) for round_ in played]
    assert any(not view.result.awards for view in ends)  # a walk with no small blind
    assert any(len(view.pots) > 2 for view in ends)
    assert any(view.waiting for view in ends)
    assert any(round_.outcome.standings.over for round_ in played)


@pytest.mark.parametrize(
    ("seat", "actions"),
    [
        (0, ["d dh p1 Kh5h", "d dh p2 ????", "p1 f"]),
        (1, ["d dh p1 ????", "d dh p2 Kd2s", "p1 cbr 2", "p2 f"]),
    ],
)
def test_the_coach_reviews_a_hand_with_antes_and_no_blinds(seat, actions):
    game, stakes = GAMES["holdem"], {"antes": [1, 1], "blinds_or_straddles": [0, 0], "min_bet": 2}
    replay = game.replay(stakes | {"starting_stacks": [100, 100], "actions": actions}, seat)
    frame = replay.frames[seat]
    consult(game, frame.view, frame.action, Random(0))
    assert seat or game.bots.review(frame.view, frame.action)  # a fold where a check was free
