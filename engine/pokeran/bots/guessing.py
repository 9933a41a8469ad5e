"""Guessing the hidden hands from the cards seen, and from what each rival chose not to play."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from engine.cards import PACK, Cards, rank_of, suit_of
from engine.pokeran.bots.counting import rivals, unseen_cards
from engine.pokeran.combos import Kind, by_rank
from engine.pokeran.view import Move, View

_RANKS = 13  # counted here from the 3 up to the 2
_TWO = 12
_RANK = [(rank_of(card) - 1) % _RANKS for card in PACK]
_MOST_ALIKE = 8
_SWAPS_PER_CARD = 2


class Doubts(NamedTuple):
    """What each sign does to the odds of a holding. Fitted to the true hands of a mixed field of
    bots, and then softened, since people are less regular.
    """

    # Of a set, once its holder has let a chance to play it go:
    lead: float  # by leading a higher one
    late_lead: float  # with the end in sight, the stronger play often goes first
    answer: float
    passed_single: float
    passed_set: float
    passed_ace: float  # strong players hold their best cards back
    passed_two: float
    late_pass: float
    larger_set: float  # the share of that doubt which falls on a set that would have been split
    # Of more cards of a rank, once some were played:
    split_lead: float
    split_set: float
    split_single: float
    least: float  # anyone may be bluffing, or keeping a straight whole
    # Of a straight or a flush:
    shed_around: float  # added to the odds by each short play
    played_five: float
    passed_straight: float


_DOUBTS = {  # by `pass_locks`
    True: Doubts(
        0.15, 0.1, 0.25, 0.5, 0.35, 0.7, 0.9, 0.4, 0.45, 0.04, 0.13, 0.35, 0.03, 1.6, 4, 0.15
    ),
    False: Doubts(
        0.2, 0.15, 0.3, 0.35, 0.2, 0.3, 0.7, 0.2, 0.45, 0.04, 0.1, 0.45, 0.03, 1.6, 3, 0.15
    ),
}

# A hand's shape is one number, quick to update: a byte counts each suit, and each rank but the 2.
_SHAPE = [
    (1 << 8 * suit_of(card)) + (_RANK[card] != _TWO) * (1 << 32 + 8 * _RANK[card]) for card in PACK
]
# Adding this sets a byte's top bit at five of a suit, or at one of a rank.
_THRESHOLDS = int.from_bytes(bytes([128 - 5] * 4 + [128 - 1] * 12), "little")
_TOP_BITS = int.from_bytes(bytes([128] * 16), "little")

Odds = list[list[float]]
"""By rank and by number of cards: how well holding just so many fits a player's moves."""


def likely_deals(view: View, rng: Random) -> Iterator[list[Cards]]:
    """Hands by seat, without end; this seat's is left empty.

    A Metropolis walk: two hidden cards change places, less readily if the result fits worse.
    """
    cards, in_order = list(unseen_cards(view)), view.options.ranking.in_order
    rng.shuffle(cards)
    dead = len(view.counts)
    holders = [seat for seat in rivals(view) for _ in range(view.counts[seat])]
    live = len(holders)
    holders += [dead] * (len(cards) - live)
    ranks = [_RANK[card] for card in cards]
    (odds, run_odds), random = _read_history(view), rng.random
    held = [[0] * _RANKS for _ in odds]
    shapes = [0] * len(odds)
    for holder, rank, card in zip(holders, ranks, cards, strict=True):
        held[holder][rank] += 1
        shapes[holder] += _SHAPE[card]
    run_fits = [each ** _has_run(shape) for each, shape in zip(run_odds, shapes, strict=True)]
    starts = [holders.index(seat) if seat in holders else 0 for seat in range(dead)]
    sizes = [holders.count(seat) for seat in range(dead)]
    swaps = 4 * _SWAPS_PER_CARD * live  # more at first, to forget the shuffle
    while True:
        for _ in range(swaps):
            i, j = int(random() * live), int(random() * len(cards))
            a, b, x, y = holders[i], holders[j], ranks[i], ranks[j]
            if a == b:
                continue
            if x != y:
                of_a, of_b = held[a], held[b]
                ax, ay, bx, by = of_a[x], of_a[y], of_b[x], of_b[y]
                fit_ax, fit_ay, fit_bx, fit_by = odds[a][x], odds[a][y], odds[b][x], odds[b][y]
                before = fit_ax[ax] * fit_ay[ay] * fit_bx[bx] * fit_by[by]
                after = fit_ax[ax - 1] * fit_ay[ay + 1] * fit_bx[bx + 1] * fit_by[by - 1]
                if after < before * random():
                    continue
            change = _SHAPE[cards[j]] - _SHAPE[cards[i]]
            shape_a, shape_b = shapes[a] + change, shapes[b] - change
            fit_a, fit_b = run_odds[a] ** _has_run(shape_a), run_odds[b] ** _has_run(shape_b)
            if fit_a * fit_b < run_fits[a] * run_fits[b] * random():
                continue
            shapes[a], shapes[b], run_fits[a], run_fits[b] = shape_a, shape_b, fit_a, fit_b
            if x != y:
                of_a[x], of_a[y], of_b[x], of_b[y] = ax - 1, ay + 1, bx + 1, by - 1
            cards[i], cards[j], ranks[i], ranks[j] = cards[j], cards[i], y, x
        yield [in_order(cards[at : at + size]) for at, size in zip(starts, sizes, strict=True)]
        swaps = _SWAPS_PER_CARD * live


def _has_run(shape: int) -> bool:
    """Whether the hand holds a flush, or a straight without a 2."""
    enough = (shape + _THRESHOLDS) & _TOP_BITS
    if enough & 0xFFFFFFFF:
        return True
    twice = enough & enough >> 8
    return bool(twice & twice >> 16 & enough >> 32)


def _read_history(view: View) -> tuple[list[Odds], list[float]]:
    """By seat, with the dead cards last: the odds of sets, and of a straight or a flush."""
    seats, options = len(view.counts), view.options
    doubts, classify = _DOUBTS[options.pass_locks], options.ranking.classify
    odds = [[[1.0] * (_MOST_ALIKE + 1) for _ in range(_RANKS)] for _ in range(seats + 1)]
    run_odds = [1.0] * (seats + 1)
    counts = [view.deal_size] * seats
    table: Cards = ()
    waiting: set[int] = set()
    for move in view.history:
        leads = not waiting
        _doubt_unplayed(odds[move.seat], move, () if leads else table, counts, doubts)
        _doubt_leftovers(odds[move.seat], move.cards, leads, doubts)
        if move.cards:
            if leads or not options.pass_locks or classify(move.cards).trumps:
                passed: set[int] = set()
            table, owner = move.cards, move.seat
            counts[owner] -= len(table)
            if len(table) == 5:
                run_odds[owner] *= doubts.played_five
            else:
                run_odds[owner] += doubts.shed_around
        else:
            passed.add(move.seat)
            if classify(table).kind is Kind.STRAIGHT:
                run_odds[move.seat] *= doubts.passed_straight
        waiting = {seat for seat in range(seats) if counts[seat]} - passed - {owner}
    return odds, run_odds


def _doubt_unplayed(
    odds: Odds, move: Move, table: Cards, counts: list[int], doubts: Doubts
) -> None:
    """The sets that would have done, and are weaker than what was played."""
    size = len(move.cards or table)
    blocking = size == 1 and 1 in counts  # then the highest card is played instead
    if size > 3 or (blocking and move.cards):
        return
    late = counts[move.seat] <= 3 or 1 in counts or 2 in counts
    for rank in range(
        _rank(table) + 1 if table else 0, _rank(move.cards) if move.cards else _RANKS
    ):
        if not table:
            doubt = doubts.late_lead if counts[move.seat] <= 3 else doubts.lead
        elif move.cards:
            doubt = doubts.answer
        elif late:
            doubt = doubts.late_pass
        elif rank >= _TWO - 1:
            doubt = doubts.passed_two if rank == _TWO else doubts.passed_ace
        else:
            doubt = doubts.passed_single if size == 1 else doubts.passed_set
        _doubt(odds[rank], size, doubt, doubts, 1 if rank == _TWO else doubts.larger_set)


def _doubt_leftovers(odds: Odds, cards: Cards, led: bool, doubts: Doubts) -> None:
    """More cards of the ranks that were played."""
    for group in by_rank(cards).values():
        rank, played = _rank(group), len(group)
        # What was known of holding so many now applies to holding that many fewer.
        odds[rank] = fit = odds[rank][played:] + odds[rank][-1:] * played
        fit[:] = [each / max(fit) for each in fit]
        if rank != _TWO:
            doubt = doubts.split_set if played > 1 else doubts.split_single
            _doubt(fit, 1, doubts.split_lead if led and len(cards) <= 3 else doubt, doubts, 1)


def _doubt(fit: list[float], size: int, doubt: float, doubts: Doubts, if_larger: float) -> None:
    """A second reason to doubt the same cards counts for less: one excuse may cover both."""
    for count in range(size, len(fit)):
        share = fit[count] ** 0.5 * (1 if count == size else if_larger)
        fit[count] = max(fit[count] * doubt**share, doubts.least)


def _rank(cards: Cards) -> int:
    return _RANK[cards[-1]]
