"""Play simulated evenings with faults in them. docs/simulation.md says what is checked."""

import argparse
import gc
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.simulation.world import simulate


def attempt(seed: int) -> tuple[Counter[str], str | None, float]:
    began = time.process_time()
    try:
        return simulate(seed), None, time.process_time() - began
    except Exception as error:
        return Counter(), f"seed {seed}: {error!r:.200}", time.process_time() - began


def survey(seeds: range, jobs: int | None) -> int:
    times, evenings, failures, seconds = Counter[str](), Counter[str](), 0, 0.0
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(200_000,)) as pool:
        for hits, failure, spent in pool.map(attempt, seeds, chunksize=10):
            times.update(hits)
            evenings.update(hits.keys())
            seconds += spent
            if failure:
                failures += 1
                print(failure, flush=True)
    print(f"{'':24}{'times':>8}{'seeds':>8}")
    for path in sorted(times):
        print(f"{path:24}{times[path]:8}{evenings[path]:8}")
    print(f"{failures} of {len(seeds)} seeds failed, in {seconds:.1f} s of CPU")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="run this one seed, and print its trace")
    parser.add_argument("--seeds", type=int, default=300, help="how many to run (300)")
    parser.add_argument("--first", type=int, default=0, help="the seed to start from (0)")
    parser.add_argument("--jobs", type=int, help="processes to use (one for each core)")
    args = parser.parse_args()
    if args.seed is None:
        return survey(range(args.first, args.first + args.seeds), args.jobs)
    simulate(args.seed, print)
    print(f"Seed {args.seed} passed.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
