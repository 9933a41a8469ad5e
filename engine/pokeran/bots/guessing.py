"""Guessing the hidden hands from the cards seen, and from what each rival chose not to play."""

from collections.abc import Iterator
from random import Random

from engine.cards import Cards
from engine.pokeran.bots.counting import rivals, unseen_cards
from engine.pokeran.combos import classify, in_order, strength
from engine.pokeran.view import View

_RANKS = 13  # counted here from the 3 up to the 2
_ACE = 11
# How much less likely a single, pair or three is once its holder has let a chance to play it go.
_DOUBT = 0.3
_DOUBT_OF_HIGH_CARDS = 0.75  # which people hold back
_DOUBT_AFTER_A_LEAD = 0.5
_LEAST_LIKELY = 0.08  # anyone may be bluffing, or keeping a straight whole
_SWAPS_PER_CARD = 2

Odds = list[list[float]]
"""By rank and by number of cards: how well holding just so many fits a player's moves."""


def likely_deals(view: View, rng: Random) -> Iterator[list[Cards]]:
    """Hands by seat, without end; this seat's is left empty.

    A Metropolis walk: two hidden cards change places, less readily if the result fits worse.
    """
    cards = list(unseen_cards(view))
    rng.shuffle(cards)
    dead = len(view.counts)
    holders = [seat for seat in rivals(view) for _ in range(view.counts[seat])]
    live = len(holders)
    holders += [dead] * (len(cards) - live)
    ranks = [strength(card) >> 2 for card in cards]
    odds, random = _read_history(view), rng.random
    held = [[0] * _RANKS for _ in odds]
    for holder, rank in zip(holders, ranks, strict=True):
        held[holder][rank] += 1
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
                of_a[x], of_a[y], of_b[x], of_b[y] = ax - 1, ay + 1, bx + 1, by - 1
            cards[i], cards[j], ranks[i], ranks[j] = cards[j], cards[i], y, x
        yield [in_order(cards[at : at + size]) for at, size in zip(starts, sizes, strict=True)]
        swaps = _SWAPS_PER_CARD * live


def _read_history(view: View) -> list[Odds]:
    """By seat, with the dead cards last. Players tend to shed the weakest set that will do."""
    seats = len(view.counts)
    odds = [[[1.0] * 9 for _ in range(_RANKS)] for _ in range(seats + 1)]
    counts = [view.deal_size] * seats
    table: Cards = ()
    waiting: set[int] = set()
    for move in view.history:
        leads = not waiting
        size = len(move.cards or table)
        blocking = size == 1 and 1 in counts  # then the highest card is played instead
        if size <= 3 and not (blocking and move.cards):
            above = 0 if leads else _rank(table) + 1
            for rank in range(above, _rank(move.cards) if move.cards else _RANKS):
                held_back = rank >= _ACE and counts[move.seat] > 3 and not blocking
                doubt = _DOUBT_AFTER_A_LEAD if leads else _DOUBT
                fit = odds[move.seat][rank]
                fit[size] *= _DOUBT_OF_HIGH_CARDS if held_back else doubt
                fit[size] = max(fit[size], _LEAST_LIKELY)
        if move.cards:
            if leads or classify(move.cards).bombs:
                passed: set[int] = set()
            table, owner = move.cards, move.seat
            counts[owner] -= len(table)
        else:
            passed.add(move.seat)
        waiting = {seat for seat in range(seats) if counts[seat]} - passed - {owner}
    return odds


def _rank(cards: Cards) -> int:
    return strength(cards[-1]) >> 2
