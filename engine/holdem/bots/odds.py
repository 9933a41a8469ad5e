"""The share of the pot that a hand can expect, and the share that a call needs."""

from collections.abc import Sequence
from operator import sub
from random import Random

from engine.cards import PACK, Cards
from engine.game import Seat
from engine.holdem.hands import strength
from engine.holdem.view import View


class Showdowns:
    """A hand played out against one hand from each range, once for every hand of a range.

    The ranges are equally long, with their best hands first.
    """

    def __init__(
        self, hand: Cards, board: Cards, ranges: Sequence[Sequence[Cards]], rng: Random
    ) -> None:
        self._count = count = len(ranges[0])
        orders = [range(count), *[rng.sample(range(count), count) for _ in ranges[1:]]]
        # For each showdown and rival: the hand's place in its range, and its lead over ours.
        self._results: list[list[tuple[int, int]]] = []
        for places in zip(*orders, strict=True):
            rivals = [hands[place] for hands, place in zip(ranges, places, strict=True)]
            full = _run_out(board, sum(rivals, hand + board), rng)
            mine = strength(hand + full)
            leads = [strength(rival + full) - mine for rival in rivals]
            self._results.append(list(zip(places, leads, strict=True)))
        self.equity = self.when_called([1] * len(ranges))[0]

    def when_called(self, staying: Sequence[float]) -> tuple[float, float]:
        """Our share and the mean number of callers, if only the top of each range stays."""
        cuts = [share * self._count for share in staying]
        won, called, callers = 0.0, 0, 0
        for result in self._results:
            leads = [lead for (place, lead), cut in zip(result, cuts, strict=True) if place < cut]
            if leads:
                called, callers = called + 1, callers + len(leads)
                if max(leads) <= 0:
                    won += 1 / (1 + leads.count(0))
        return (won / called, callers / called) if called else (0, 1)


def pot_odds(view: View, seat: Seat, call: int) -> float:
    """The equity at which a call breaks even. Chips that it does not cover cannot be won."""
    put_in = list(map(sub, view.starting_stacks, view.stacks))
    deepest = max([view.starting_stacks[other] for other in view.live if other != seat])
    call = min(call, deepest - put_in[seat])
    if call <= 0:
        return 0
    covered = put_in[seat] + call
    return call / (call + sum([min(put_in[other], covered) for other in view.dealt]))


def _run_out(board: Cards, used: Cards, rng: Random) -> Cards:
    while len(board) < 5:
        card = int(rng.random() * len(PACK))  # much quicker than `choice`
        if card not in used and card not in board:
            board += (card,)
    return board
