import pytest

from tests.simulation import bugs
from tests.simulation.ledger import Violation
from tests.simulation.world import simulate

# Each seed is known to catch its bug. A change to the protocol can move that to another seed.
PLANTED = [
    (bugs.no_majority_needed, "one host", 5),
    (bugs.half_can_elect, "one host", 96),
    (bugs.forgetful_voters_count, "round changed", 28),
    (bugs.send_before_save, "action lost", 9),
    (bugs.crash_gives_a_new_deal, "action lost", 19),
    (bugs.newer_state_ignored, "round lost", 124),
    (bugs.result_before_acks, "round lost", 17),
    (bugs.ack_before_save, "round lost", 24),
    (bugs.results_not_deduplicated, "counted twice", 0),
    (bugs.spectator_sees_a_hand, "secrecy", 0),
    (bugs.shuffle_opened_too_soon, "secrecy", 0),
    (bugs.void_round_wipes_the_scores, "conservation", 36),
    (bugs.deck_cut_after_the_shuffle, "audit", 1),
    (bugs.a_halt_never_ends, "progress", 3),
    (bugs.nobody_stands, "progress", 23),
    (bugs.cards_show_before_moves_are_safe, "action lost", 112),
    (bugs.own_log_is_taken_for_the_newest, "action lost", 34),
    (bugs.share_released_at_once, "secrecy", 142),
    (bugs.a_minority_of_shares_is_enough, "secrecy", 0),
    (bugs.handover_opens_the_secret, "secrecy", 7),
    (bugs.any_log_is_believed, "wrong round", 550),
    (bugs.any_share_is_believed, "blame", 44),
    (bugs.any_value_is_believed, "wrong round", 24),
    (bugs.lost_moves_are_audited, "audit", 3),
]


def broken_promise(seed):
    try:
        simulate(seed)
    except Violation as violation:
        return violation.promise
    return None


@pytest.mark.parametrize(
    ("plant", "promise", "seed"), PLANTED, ids=[p[0].__name__ for p in PLANTED]
)
def test_a_planted_bug_is_caught(plant, promise, seed, monkeypatch):
    plant(monkeypatch)
    assert promise in map(broken_promise, (seed, *range(300)))
