import pytest

from tests.simulation import bugs
from tests.simulation.ledger import Violation
from tests.simulation.world import simulate

# Each seed is known to catch its bug. A change to the protocol can move that to another seed.
PLANTED = [
    (bugs.no_majority_needed, "one host", 5),
    (bugs.half_can_elect, "one host", 1),
    (bugs.forgetful_voters_count, "one host", 77),
    (bugs.send_before_save, "action lost", 11),
    (bugs.crash_gives_a_new_deal, "action lost", 1),
    (bugs.newer_state_ignored, "round lost", 106),
    (bugs.result_before_acks, "round lost", 33),
    (bugs.ack_before_save, "round lost", 0),
    (bugs.results_not_deduplicated, "counted twice", 1),
    (bugs.spectator_sees_a_hand, "secrecy", 0),
    (bugs.shuffle_opened_too_soon, "secrecy", 0),
    (bugs.void_round_wipes_the_scores, "conservation", 21),
    (bugs.deck_cut_after_the_shuffle, "audit", 1),
    (bugs.a_halt_never_ends, "progress", 9),
    (bugs.nobody_stands, "progress", 2),
    (bugs.cards_show_before_moves_are_safe, "action lost", 0),
    (bugs.own_log_is_taken_for_the_newest, "action lost", 0),
    (bugs.share_released_at_once, "secrecy", 0),
    (bugs.a_minority_of_shares_is_enough, "secrecy", 0),
    (bugs.handover_opens_the_secret, "secrecy", 0),
    (bugs.any_log_is_believed, "wrong round", 0),
    (bugs.any_share_is_believed, "blame", 0),
    (bugs.any_value_is_believed, "wrong round", 0),
    (bugs.lost_moves_are_audited, "audit", 0),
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
