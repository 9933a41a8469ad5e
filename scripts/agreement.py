"""How often a bot, put in a player's seat, picks the same kind of action: fold, call or raise."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from engine.holdem.bots import BOTS
from engine.holdem.game import Holdem
from lanplay.store.records import read_rounds

KINDS = {"fold": "fold", "check": "call", "call": "call", "raise": "raise", "all-in": "raise"}


def compare(records: list[dict[str, Any]], player: str, level: Any) -> dict[str, Counter[Any]]:
    """By stage, a count of each pair of the player's action and the bot's. All are strangers."""
    game, bot, rng = Holdem(), BOTS.bot(level, "steady"), Random(0)
    stages: dict[str, Counter[Any]] = {"preflop": Counter(), "postflop": Counter()}
    for record in records:
        if player not in record.get("players", ()):
            continue
        seat = game.replay(record).names.index(player)
        for frame in game.replay(record, seat).frames:
            view = frame.view
            if frame.turn == seat == view.seat and frame.action and view.hand:
                pair = KINDS[frame.action.kind], KINDS[bot(view, rng).kind]
                stages["postflop" if view.table else "preflop"][pair] += 1
    return stages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a .phh or .phhs file")
    parser.add_argument("player", help="a name in its `players`")
    parser.add_argument("--level", choices=["easy", "normal", "hard"], default="hard")
    parser.add_argument("--half", type=int, choices=[1, 2], help="only one half of the file")
    args = parser.parse_args()
    records = list(read_rounds(args.file).values())
    middle = len(records) // 2
    records = {None: records, 1: records[:middle], 2: records[middle:]}[args.half]
    stages = compare(records, args.player, args.level)
    if not any(stages.values()):
        sys.exit(f"{args.file} has no decision by {args.player} with known cards.")
    for stage, pairs in stages.items():
        if total := pairs.total():
            share = sum(count for (theirs, ours), count in pairs.items() if theirs == ours) / total
            margin = 1.96 * (share * (1 - share) / total) ** 0.5
            print(f"{stage}: {share:.1%} ± {margin:.1%} of {total:,} decisions")


if __name__ == "__main__":
    main()
