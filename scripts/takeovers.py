"""Measure takeovers between real programs in network namespaces. It needs Linux and root.

docs/performance.md has the figures and the method.
"""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from time import monotonic, sleep
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.support.evening import Evening
from tests.support.lan import open_lan
from tests.support.paths import ROOT

ENDLESS = "--rounds", 1_000_000
LOSS, DELAY_SECONDS, JITTER_SECONDS = 0.05, 0.05, 0.04
THINKING_SECONDS = 1, 5


@contextmanager
def table(game, laptops, *flags):
    if game == "pokeran" and laptops > 4:
        flags += "--set", "decks=2"
    with tempfile.TemporaryDirectory() as folder, open_lan(Path(folder)) as lan:
        yield lan, Evening(lan, game, *flags, people=laptops)


def unplug_once(game, laptops):
    """The seconds until play goes on, and whether the round survived."""
    with table(game, laptops) as (_, evening):
        host, *others = evening.friends
        mover = random.choice(others)
        _, turn = evening.stop_at(mover, round=2)
        sleep(random.uniform(1, 2))  # anywhere between two pings
        before = evening.views()
        host.laptop.unplug()
        began = monotonic()
        views = [friend.view_under(others[0]) for friend in others]
        asked = mover.seat.expect("turn")
        seconds = monotonic() - began
        host.laptop.plug_in()
        views.insert(0, host.view_under(others[0]))
        evening.finish(*evening.friends)
        verified = all(friend.verdicts().get(2) == "verified" for friend in others)
        return seconds, (views, asked) == (before, turn) and verified


def unplug(args):
    trials = [unplug_once(args.game, args.laptops) for _ in range(args.times)]
    seconds, survived = zip(*trials, strict=True)
    times = f"median {median(seconds):.2f} s, worst {max(seconds):.2f} s"
    print(f"{times}; {sum(survived)} of {args.times} rounds survived")


def spoil(args):
    with table(args.game, args.laptops, *ENDLESS, "--pace", 1) as (lan, evening):
        lan.spoil(LOSS, DELAY_SECONDS, JITTER_SECONDS)
        host, *_, last = evening.friends
        ping = *last.laptop.prefix, "ping", "-qc500", "-i0.02", host.laptop.address
        subprocess.run(ping, check=True)
        seats, moves = [friend.seat for friend in evening.friends], 0
        for minute in range(1, args.minutes + 1):
            end = monotonic() + 60
            while monotonic() < end:
                sleep(random.uniform(*THINKING_SECONDS))
                for seat in seats:
                    seat.catch_up()
                    assert seat.process.poll() is None, seat.stderr
                if due := [seat for seat in seats if seat.turn]:
                    due[0].answer()
                    moves += 1
            takeovers = max(len(seat.seen("room")) for seat in seats) - 1
            waits = [line["reason"] for seat in seats for line in seat.seen("waiting")]
            print(
                f"minute {minute}: {takeovers} takeovers, {waits.count('lost')} lost links,",
                f"{moves} moves, {len(host.seen('result'))} rounds",
                flush=True,
            )


def time_a_move(evening):
    seats = [friend.seat for friend in evening.friends]
    while True:
        sleep(0.04)  # for the last move to be dealt with
        evening.views()
        if due := [seat for seat in seats if seat.turn]:
            break
    began = monotonic()
    due[0].answer()
    for seat in seats:
        seat.expect("view")
    return monotonic() - began


def compare(args):
    with ExitStack() as stack:
        evenings = []
        for checkout in (ROOT, args.checkout.resolve()):
            with patch.dict(os.environ, PYTHONPATH=str(checkout), PYTHONSAFEPATH="1"):
                evenings.append(stack.enter_context(table(args.game, args.laptops, *ENDLESS))[1])
        pairs = [[time_a_move(evening) for evening in evenings] for _ in range(args.moves)]
    ours, theirs = (1000 * median(column) for column in zip(*pairs, strict=True))
    print(f"median {ours:.2f} ms, beside {theirs:.2f} ms: {ours / theirs:.2f}×")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("laptops", type=int, choices=range(3, 7))
    commands = parser.add_subparsers(required=True)

    def command(run, help_, count, default):
        each = commands.add_parser(run.__name__, help=help_)
        each.add_argument("game", choices=("pokeran", "holdem"))
        each.add_argument(count, type=int, default=default)
        each.set_defaults(run=run)
        return each

    command(unplug, "time a takeover, and check its round", "--times", 10)
    command(spoil, "count takeovers on a bad network", "--minutes", 60)
    comparing = command(compare, "time a move, beside another checkout's", "--moves", 300)
    comparing.add_argument("checkout", type=Path)
    args = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the namespaces are removed
    args.run(args)


if __name__ == "__main__":
    main()
