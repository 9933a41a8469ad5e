"""What makes the bots sound, checked on their whole ranges."""

import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
import pytest

from engine.cards import PACK
from engine.holdem.bots.player import chances, reading_of
from engine.holdem.hands import strength
from engine.holdem.solver.batch import strengths
from engine.holdem.solver.showdowns import beaten
from scripts.push_or_fold import gains_of_best_response
from tests.support.holdem_spots import TO_THE_RIVER, holding

RIVER = "Ks 9s 7h Jd 4h"
both_levels = pytest.mark.parametrize("level", ["normal", "hard"])


@cache
def played(level, seats, *actions, board="", style="steady"):
    """The actions, and the weight of each hand in the range that takes each."""
    view = holding("2c 2d", seats, *actions, board=board)
    reading = reading_of(level, view)
    policy, held = reading.policy(), reading.ranges[view.seat]
    return view, policy.actions, chances(level, style, reading, policy) * held


def share(kind, *spot, **keys):
    _, actions, weights = played(*spot, **keys)
    return sum(
        row.sum() for action, row in zip(actions, weights, strict=True) if action.kind == kind
    )


def test_a_batch_is_ordered_as_single_hands_are():
    rng = Random(1)
    two_suits = [card for card in PACK if card & 2]
    hands = [rng.sample(pack, 7) for pack in (PACK, two_suits, PACK[:20]) for _ in range(3000)]
    places = [
        np.unique(each, return_inverse=True)[1]
        for each in (strengths(np.array(hands)), list(map(strength, hands)))
    ]
    assert (places[0] == places[1]).all()


@pytest.mark.parametrize("big_blinds", [5, 10, 15])
def test_push_or_fold_cannot_be_exploited(big_blinds):
    assert all(-0.01 < gain < 1 for gain in gains_of_best_response("hard", big_blinds))


def test_that_measure_finds_fault_with_a_beginner():
    assert max(gains_of_best_response("easy", 5, tries=1)) > 3


@both_levels
@pytest.mark.parametrize("board", ["Ks 9s 7h", "Ks 9s 7h Jd", RIVER])
def test_every_bet_size_holds_value_and_bluffs(level, board):
    checks = ["check"] * (2 * len(board.split()) - 5)
    view, actions, weights = played(level, 2, "raise 125", "call", *checks, board=board)
    places = beaten(view.table, weights.sum(axis=0)).mean(axis=0)
    used = [
        row for action, row in zip(actions, weights, strict=True) if action.to and row.sum() > 0.03
    ]
    assert used
    for row in used:
        assert 0.12 < row[places < 0.5].sum() / row.sum() < 0.6


@both_levels
@pytest.mark.parametrize("bet", [60, 170, 375, 900])
def test_a_river_bet_of_any_size_is_defended_about_as_the_price_demands(level, bet):
    folds = share("fold", level, 2, *TO_THE_RIVER, f"raise {bet}", board=RIVER)
    assert folds == pytest.approx(bet / (bet + 250), abs=0.12)


@both_levels
def test_some_river_raises_are_bluffs(level):
    view, actions, weights = played(level, 2, *TO_THE_RIVER, "raise 100", board=RIVER)
    raising = sum(row for action, row in zip(actions, weights, strict=True) if action.to)
    weak = beaten(view.table, weights.sum(axis=0))[0] < 0.6
    assert 0.1 < raising[weak].sum() / raising.sum() < 0.6


def test_a_crowd_together_defends_against_a_bet():
    line = ["raise 125", "call", "call", "check", "check", "raise 275"]
    first = share("fold", "hard", 3, *line, board="Ks 9s 7h")
    second = share("fold", "hard", 3, *line, "fold", board="Ks 9s 7h")
    assert first * second == pytest.approx(275 / (275 + 375), abs=0.15)


@both_levels
def test_the_characters_differ(level):
    def after_a_check(kind, style):
        return share(kind, level, 2, "raise 125", "call", "check", board="Ks 9s 7h", style=style)

    bets = [after_a_check("raise", style) for style in ("careful", "steady", "bold")]
    assert bets[0] + 0.05 < bets[1] < bets[2] - 0.05
    facing = level, 2, "raise 125", "call", "check", "raise 200"
    folds = [share("fold", *facing, board="Ks 9s 7h", style=each) for each in ("tricky", "careful")]
    assert folds[0] + 0.04 < folds[1]


def test_nothing_loads_numpy_until_a_bot_thinks():
    code = "import lanplay.cli, lanplay.client.holdem.table, sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "engine.holdem.bots" in loaded and "numpy" not in loaded


def test_a_river_shove_is_read_after_a_long_hand_in_a_crowd():
    line = ["raise 100", *["call"] * 4, *["check"] * 10, "all-in", *["fold"] * 3]
    assert share("call", "hard", 5, *line, board=RIVER) < 0.15


def test_checking_the_turn_does_not_give_the_river_away():
    """With the river in view, some of the best hands check, though they act last."""
    board = "Ks 9s 7h Jd"
    view, actions, weights = played("hard", 2, "raise 125", "call", *["check"] * 3, board=board)
    good = beaten(view.table, weights.sum(axis=0)).mean(axis=0) > 0.7
    assert actions[0].kind == "check"
    assert weights[0][good].sum() / weights[:, good].sum() > 0.1
