"""`lanplay verify` beside pokerkit replaying the same file, each as a whole process."""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from engines import HOLDEM, HOLDEM_OPTIONS, SEATS, our_round
from processes import LANPLAY, seconds_to_finish
from rows import Row, as_ms, in_turns

from lanplay.store.records import write_rounds

HANDS = 5_000
LEAST = 10
POKERKIT = """
import sys, pokerkit
with open(sys.argv[1], "rb") as file:
    for hand in pokerkit.HandHistory.load_all(file):
        *_, last = hand
        print(last.stacks)
"""


def measure(folder: Path, args) -> Iterator[Row]:
    file = args.hands or random_hands(folder / "random.phhs")
    ours, theirs = in_turns(
        5,
        lambda: seconds_to_finish(*LANPLAY, "verify", file),
        lambda: seconds_to_finish(sys.executable, "-c", POKERKIT, file),
    )
    ratio, beside = theirs / ours, f"pokerkit: {as_ms(theirs)}"
    what = f"`verify {file.name}`, whole process"
    yield Row(what, as_ms(ours), beside, f"{ratio:.1f}×", f"{LEAST}× or more", ratio < LEAST)


def random_hands(file: Path) -> Path:
    play, rng = our_round(HOLDEM, HOLDEM_OPTIONS, SEATS), Random(1)
    records = (HOLDEM.record(HOLDEM.view(play(rng), 0), "ABCDEF") for _ in range(HANDS))
    write_rounds(file, records, lone=False)
    return file
