"""`lanplay verify` beside pokerkit, each as a whole process, from its start to its exit.

Both read the same file, play every hand to its end, compare the stacks with the recorded ones, and
print a line for it. The target is for real hands: those played at random mostly end in showdowns,
at which pokerkit is slowest.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from processes import LANPLAY, seconds_to_finish
from random_play import HOLDEM, HOLDEM_OPTIONS, SEATS, our_round
from rows import Row, as_ms, in_turns

from lanplay.store.records import read_rounds, write_rounds

HANDS = 2_000
LEAST = 10
POKERKIT = """
import sys, pokerkit
with open(sys.argv[1], "rb") as file:
    for hand in pokerkit.HandHistory.load_all(file):
        for state in hand:
            pass
        print(state.stacks, state.stacks == hand.finishing_stacks)
"""


def measure(folder: Path, args) -> Iterator[Row]:
    file = args.hands or random_hands(folder / "random.phhs")
    hands = len(read_rounds(file))
    ours, theirs = in_turns(
        5,
        lambda: seconds_to_finish(*LANPLAY, "verify", file, lines=hands),
        lambda: seconds_to_finish(sys.executable, "-Wignore", "-c", POKERKIT, file, lines=hands),
    )
    ratio, beside = theirs / ours, f"pokerkit: {as_ms(theirs)}"
    what = f"`verify {file.name}`, whole process"
    target = (f"{LEAST}× or more", ratio < LEAST) if args.hands else ()
    yield Row(what, as_ms(ours), beside, f"{ratio:.1f}×", *target)


def random_hands(file: Path) -> Path:
    play, rng = our_round(HOLDEM, HOLDEM_OPTIONS, SEATS), Random(1)
    records = (HOLDEM.record(HOLDEM.view(play(rng), 0), "ABCDEF") for _ in range(HANDS))
    write_rounds(file, records, lone=False)
    return file
