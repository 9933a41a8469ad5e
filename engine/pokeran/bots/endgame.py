"""The end of a round, searched in full with every hand known: each player plays for their score.

There are no bombs of four cards here, and so no chains.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from engine.cards import Cards
from engine.game import Seat
from engine.pokeran import holdings
from engine.pokeran.scoring import LAST_PLACE_POINTS, PLACE_POINTS, cards_left_points
from engine.pokeran.view import View
from engine.seats import clockwise

_MOST_CARDS = 14
_MOST_CARDS_OF_TWO_PLAYERS = 20
_POSITIONS = 9000  # for a decision
_FEWEST_GUESSES, _MOST_GUESSES = 24, 96

Scores = list[int]  # by seat, of those who still hold cards


def is_near(view: View) -> bool:
    two_left = len(view.counts) - len(view.places) == 2
    return sum(view.counts) <= (_MOST_CARDS_OF_TWO_PLAYERS if two_left else _MOST_CARDS)


def solve(view: View, field: list[Cards], deals: Iterator[list[Cards]]) -> dict[Cards, list[int]]:
    """By move, its score on each of many guessed deals. Empty if the search is out of reach."""
    ranking = view.options.ranking
    if not is_near(view) or (view.table and ranking.classify(view.table).bombs):
        return {}
    guesses = Counter(map(tuple, islice(deals, _MOST_GUESSES)))
    if any(holdings.bombs(hand, 1, ranking) for hands in guesses for hand in (view.hand, *hands)):
        return {}
    scores: dict[Cards, list[int]] = {move: [] for move in field}
    fewest, spent = min(len(guesses), _FEWEST_GUESSES), 0
    for done, (guess, times) in enumerate(guesses.items()):
        hands = [view.hand if seat == view.seat else hand for seat, hand in enumerate(guess)]
        # Give up early if the pace is too slow to get through enough guesses.
        endgame = Endgame(view, hands, min(_POSITIONS * (done + 3) // fewest, _POSITIONS) - spent)
        try:
            found = [endgame.score(move) for move in field]
        except TooDeep:
            return scores if done >= fewest else {}
        spent += endgame.positions
        for move, score in zip(field, found, strict=True):
            scores[move] += [score] * times
    return scores


class TooDeep(Exception):
    """The search has used up its positions."""


class _Play(NamedTuple):
    mask: int
    size: int
    power: bytes
    trumps: bool


class Endgame:
    """`held` is a mask with a bit for every card at the table, and `waiting` one of seats."""

    def __init__(self, view: View, hands: Sequence[Cards], most_positions: int) -> None:
        self._view, self._hands, self._most_positions = view, hands, most_positions
        self._starts = [sum(view.counts[:seat]) for seat in range(len(hands))]
        self._owned = [(1 << n) - 1 << at for n, at in zip(view.counts, self._starts, strict=True)]
        longest_first = [holdings.leads(hand, view.options)[::-1] for hand in hands]
        self._leads = [
            [play for cards in leads for play in self._ways(seat, cards)]
            for seat, leads in enumerate(longest_first)
        ]
        self._round = clockwise(len(hands))
        self._answers: dict[_Play, list[list[_Play]]] = {}
        self._known: dict[object, Scores] = {}

    def score(self, cards: Cards) -> int:
        """What this seat gets for making the play, or passing."""
        view, held = self._view, sum(self._owned)
        assert view.seat is not None
        waiting = sum([1 << seat for seat in range(len(view.counts)) if seat not in view.passed])
        if cards:
            return self._make(held, view.seat, self._ways(view.seat, cards)[0], waiting)[view.seat]
        assert view.owner is not None
        combo = view.options.ranking.classify(view.table)
        table = _Play(0, len(combo.cards), combo.power, combo.trumps)
        return self._answer(held, view.seat, waiting ^ 1 << view.seat, table, view.owner)[view.seat]

    @property
    def positions(self) -> int:
        return len(self._known)

    def _make(self, held: int, seat: Seat, play: _Play, waiting: int) -> Scores:
        options = self._view.options
        held ^= play.mask
        if play.trumps or not options.pass_locks:
            waiting = -1
        if held & self._owned[seat]:
            return self._answer(held, seat, waiting, play, seat)
        counts = [(held & owned).bit_count() for owned in self._owned]
        if options.scoring == "cards":
            scores = [-cards_left_points(count, self._view.deal_size) for count in counts]
            scores[seat] = -sum(scores)
            return scores
        if counts.count(0) == len(counts) - 1:
            scores = [LAST_PLACE_POINTS if count else 0 for count in counts]
        else:
            scores = self._answer(held, seat, waiting, play, seat)[:]
        scores[seat] = self._most(held ^ play.mask, seat)
        return scores

    def _answer(self, held: int, last: Seat, waiting: int, table: _Play, owner: Seat) -> Scores:
        """The first after `last` who can beat the table chooses. If nobody can, a trick is led."""
        answers = self._answers.get(table) or self._find_answers(table)
        for seat in self._round[last]:
            if seat == owner or not waiting >> seat & 1:
                continue
            if plays := [play for play in answers[seat] if play.mask & held == play.mask]:
                position = held, seat, waiting, table.power, owner
                if position not in self._known:
                    best = self._best(held, seat, plays, waiting)
                    if best[seat] < self._most(held, seat):
                        passed = self._answer(held, seat, waiting ^ 1 << seat, table, owner)
                        best = passed if passed[seat] > best[seat] else best
                    self._known[position] = best
                return self._known[position]
            waiting ^= 1 << seat
        seat = next(each for each in (owner, *self._round[owner]) if held & self._owned[each])
        if (held, seat) not in self._known:
            plays = [play for play in self._leads[seat] if play.mask & held == play.mask]
            self._known[held, seat] = self._best(held, seat, plays, -1)
        return self._known[held, seat]

    def _best(self, held: int, seat: Seat, plays: list[_Play], waiting: int) -> Scores:
        if len(self._known) > self._most_positions:
            raise TooDeep
        best, most = None, self._most(held, seat)
        for play in plays:
            scores = self._make(held, seat, play, waiting)
            if best is None or scores[seat] > best[seat]:
                best = scores
                if best[seat] == most:
                    break
        assert best
        return best

    def _most(self, held: int, seat: Seat) -> int:
        """What the seat would score by going out now."""
        counts = [(held & owned).bit_count() for owned in self._owned]
        if self._view.options.scoring == "places":
            return (*PLACE_POINTS, 0)[min(counts.count(0), len(PLACE_POINTS))]
        counts[seat] = 0
        return sum([cards_left_points(count, self._view.deal_size) for count in counts])

    def _find_answers(self, table: _Play) -> list[list[_Play]]:
        found = self._answers[table] = [
            [p for p in leads if (p.size == table.size or p.trumps) and p.power > table.power]
            for leads in self._leads
        ]
        return found

    def _ways(self, seat: Seat, cards: Cards) -> list[_Play]:
        """Every way of finding the cards in the hand, which may hold two copies of some."""
        masks, hand = [0], list(enumerate(self._hands[seat], self._starts[seat]))
        for card in cards:
            bits = [1 << place for place, held in hand if held == card]
            masks = [mask | bit for mask in masks for bit in bits if not mask & bit]
        combo = self._view.options.ranking.classify(cards)
        return [_Play(mask, len(cards), combo.power, combo.trumps) for mask in dict.fromkeys(masks)]
