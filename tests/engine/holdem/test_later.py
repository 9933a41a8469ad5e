"""The streets to come, on small games whose answers are known."""

import numpy as np
import pytest

from engine.cards import parse_cards
from engine.holdem.solver.batch import without
from engine.holdem.solver.buckets import SHOWDOWN, Deal, buckets_for
from engine.holdem.solver.later import Later
from engine.holdem.solver.showdowns import run_outs, sharing_a_turn

NO_CHANGE = Deal(np.eye(3, dtype=np.float32), SHOWDOWN[:3, :3])
NUTS_OR_AIR, MIDDLING = [0.8, 0, 0.2], [0, 1, 0]


def added(deals, ranges, behind):
    """In pots, for each player."""
    later = Later(deals, np.array([100], np.float32), np.array([behind], np.float32))
    ranges = np.array(ranges, np.float32)[:, None]
    for _ in range(600):
        later.added(ranges, learning=True)
    return (later.added(ranges, learning=False) * ranges).sum(axis=(1, 2)) / 100


@pytest.mark.parametrize(("streets", "behind"), [(1, 75), (2, 75 + 187.5)])
@pytest.mark.parametrize("polar", [0, 1])
def test_each_street_lets_the_nuts_carry_three_bluffs_for_seven(streets, behind, polar):
    """That is the ratio for a bet of three quarters of the pot, and each such hand wins the pot."""
    ranges = [MIDDLING, MIDDLING]
    ranges[polar] = NUTS_OR_AIR
    gains = added([NO_CHANGE] * streets, ranges, behind)
    assert gains[polar] == pytest.approx(0.2 * (10 / 7) ** streets - 0.2, abs=0.01)
    assert gains.sum() == pytest.approx(0, abs=0.005)


def test_nothing_is_added_with_no_chips_behind():
    assert added([NO_CHANGE], [NUTS_OR_AIR, MIDDLING], 0) == pytest.approx([0, 0], abs=0.005)


def test_the_run_outs_of_a_turn_card_hold_it():
    flop = parse_cards("Ks 9s 7h")
    blocked = ~run_outs(flop)[1][sharing_a_turn()] & without(flop)
    # A card is in 48 of the hands that the flop leaves.
    assert (blocked.all(axis=0).sum(axis=1) >= 48).all()


def test_the_outline_keeps_each_hands_equity():
    flop = parse_cards("Ks 9s 7h")
    weights = without(flop) / without(flop).sum()
    buckets = buckets_for(flop, weights, duel=True)
    held, turn = np.bincount(buckets.of, weights), buckets.deals[0]
    outlined = held @ turn.becomes @ turn.equity @ turn.becomes.T
    assert held @ abs(outlined - held @ buckets.equity) < 0.03
