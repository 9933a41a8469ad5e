from collections import Counter

from tests.simulation.world import simulate

SEEDS = (*range(200), 8728, 15039, 66370)  # the last three have found faults
PATHS = (
    "takeovers", "re-elections", "handovers", "separations", "void rounds: no copies",
    "rounds kept", "handovers in mid-round", "second takeovers in a round", "resumes in mid-round",
    "deals: pokeran", "deals: holdem", "verdicts: verified", "exits: removed",
)  # fmt: skip


def test_every_promise_is_kept_and_every_path_is_taken():
    hits = Counter()
    for seed in SEEDS:
        try:
            hits += simulate(seed)
        except Exception as error:
            error.add_note(f"To see it happen: python scripts/simulate.py --seed {seed}")
            raise
    assert [path for path in PATHS if not hits[path]] == []


def test_a_seed_always_plays_out_the_same():
    first, again, other = [], [], []
    for seed, lines in (7, first), (7, again), (8, other):
        simulate(seed, lines.append)
    assert first == again != other
