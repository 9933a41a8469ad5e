"""The share of the pot that a hand can expect, and the share that a call needs."""

from collections.abc import Sequence
from operator import sub
from random import Random

from engine.cards import PACK, Cards
from engine.game import Seat
from engine.holdem.hands import strength
from engine.holdem.view import View

_TRIES = 4  # at a hand from a range, before any two cards will do


def equity(
    hand: Cards, board: Cards, ranges: Sequence[Sequence[Cards]], samples: int, rng: Random
) -> float:
    """The mean share of the pot at a showdown, against one hand from each range."""
    won = 0.0
    for _ in range(samples):
        used = {*hand, *board}
        rivals = [_pick(hands, used, rng) for hands in ranges]
        full_board = board + _draw(5 - len(board), used, rng)
        mine = strength(hand + full_board)
        theirs = [strength(rival + full_board) for rival in rivals]
        if mine >= max(theirs):
            won += 1 / (1 + theirs.count(mine))
    return won / samples


def pot_odds(view: View, seat: Seat, call: int) -> float:
    """The equity at which a call breaks even. Chips that it does not cover cannot be won."""
    put_in = list(map(sub, view.starting_stacks, view.stacks))
    covered = put_in[seat] + call
    return call / (call + sum([min(put_in[other], covered) for other in view.dealt]))


def _pick(hands: Sequence[Cards], used: set[int], rng: Random) -> Cards:
    for _ in range(_TRIES if hands else 0):
        hand = rng.choice(hands)
        if used.isdisjoint(hand):
            used.update(hand)
            return hand
    return _draw(2, used, rng)


def _draw(count: int, used: set[int], rng: Random) -> Cards:
    cards: Cards = ()
    while len(cards) < count:
        card = int(rng.random() * len(PACK))  # much quicker than `choice`
        if card not in used:
            used.add(card)
            cards += (card,)
    return cards
