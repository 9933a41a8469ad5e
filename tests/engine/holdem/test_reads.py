"""What the bots learn from showdowns."""

import pytest
from msgspec.structs import replace

from engine.cards import parse_cards
from engine.holdem.bots import BOTS
from engine.holdem.bots.player import chances, reading_of
from engine.holdem.leanings import Leaning, habitual
from engine.holdem.view import CALL, Action
from tests.support.holdem_spots import holding

BOARD = "Ks 9s 7h Jd 4h"
TO_THE_TURN = ["raise 125", "call", "check", "check"]


def after_showing(cards, times=20):
    """The habits of a big blind who bets the pot on the turn, and is called down."""
    end = holding("2c 2d", 2, *TO_THE_TURN, "raise 250", "call", "check", board=BOARD)
    end = replace(end, seat=None, hand=(), shown=(parse_cards(cards),) * 2)
    habits = ()
    for _ in range(times):
        habits = BOTS.observe(habits, end)
    # Only the showdowns are kept, or betting every time would be the habit.
    return tuple(habit._replace(deeds={}) for habit in habits)


def folds(habits, bet=250):
    view = holding("2c 2d", 2, *TO_THE_TURN, f"raise {bet}", board=BOARD[:-3])
    reading = reading_of("hard", view, habits)
    return chances("hard", "steady", reading, reading.policy())[0] @ reading.ranges[view.seat]


def test_large_bets_are_believed_as_far_as_their_showdowns_deserve():
    honest, stranger, bluffer = map(folds, (after_showing("Kc Kd"), (), after_showing("3c 2h")))
    assert bluffer + 0.08 < stranger < honest - 0.08
    assert honest < 0.85


def test_one_showdown_proves_nothing():
    assert folds(after_showing("Kc Kd", times=1)) == folds(())


@pytest.mark.parametrize("shown", ["", "Kc"])
def test_mucking_earns_no_trust(shown):
    assert folds(after_showing(shown)) < folds(())


def test_honest_large_bets_buy_no_respect_for_small_ones():
    assert folds(after_showing("Kc Kd"), bet=100) < folds((), bet=100) + 0.05


def test_trust_fades_while_bets_go_unseen():
    end = holding("2c 2d", 2, *TO_THE_TURN, "raise 250", "call", "check", board=BOARD)
    unseen, habits = replace(end, seat=None, hand=(), live=end.live[:1]), after_showing("Kc Kd")
    for _ in range(400):
        habits = BOTS.observe(habits, unseen)
    assert folds(tuple(habit._replace(deeds={}) for habit in habits)) == folds(())


@pytest.mark.parametrize("taught", [140, 300, 520])
def test_a_habit_of_one_size_is_no_reason_to_call_a_far_larger_one(taught):
    end = holding("2c 2d", 2, *TO_THE_TURN, f"raise {taught}", board=BOARD[:-3])
    habits = ()
    for _ in range(60):
        habits = BOTS.observe(habits, replace(end, seat=None, hand=(), live=end.live[:1]))
    assert folds(habits, bet=taught) < folds((), bet=taught) - 0.05
    assert folds(habits, bet=2375) > 0.8


def test_a_wild_raisers_call_is_no_habit():
    view = holding("2c 2d", 2, *TO_THE_TURN, "raise 250", board=BOARD[:-3])
    wild = (Leaning(view.seat, "bet", "raise", 0.9),)
    assert habitual(wild, view, view.seat, Action("raise", 1000))
    assert not habitual(wild, view, view.seat, CALL)
