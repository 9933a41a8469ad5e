"""How likely a strong player is to make each move, by a small network for each scoring.

scripts/train_pokeran teaches the networks by self-play, and writes their weights as half floats.
"""

from collections.abc import Sequence
from functools import cache
from itertools import compress, islice
from operator import mul
from pkgutil import get_data
from struct import iter_unpack

from engine.cards import Cards
from engine.pokeran import holdings
from engine.pokeran.bots import features
from engine.pokeran.bots.counting import rivals, unseen_cards
from engine.pokeran.bots.features import SIZES, grade, key_of, mask_of
from engine.pokeran.view import View

WIDTHS = (96, 48)  # of the hidden layers

_Layer = list[list[float]]  # by unit: its weights, then its bias


def applies(view: View) -> bool:
    """Whether the position is of a kind that the networks have met."""
    options, ranking = view.options, view.options.ranking
    if options.decks > 1 or view.deal_size != features.HAND:
        return False
    plays = [*holdings.leads(view.hand, options), view.table]
    return not any(ranking.classify(cards).trumps for cards in plays if len(cards) >= 4)


def appeal(view: View, actions: list[Cards]) -> dict[Cards, float]:
    """The logarithm of each action's odds against the likeliest."""
    ranking = view.options.ranking
    hand, unseen = mask_of(view.hand, ranking), mask_of(unseen_cards(view), ranking)
    position, rows = _position(view, unseen), features.rows_of(ranking)
    moves = [
        features.of_play(_key(view, cards), unseen)
        + features.of_hand(hand ^ mask_of(cards, ranking), unseen, rows)
        for cards in actions
    ]
    of_position, of_move, *deeper = _layers(view.options.scoring, len(position), len(moves[0]))
    context, logits = _through(of_position, position), {}
    for cards, move in zip(actions, moves, strict=True):
        values = [a + b for a, b in zip(context, _through(of_move, move), strict=True)]
        for layer in deeper:
            values = _through(layer, [max(value, 0.0) for value in values])
        (logits[cards],) = values
    most = max(logits.values())
    return {cards: logit - most for cards, logit in logits.items()}


def _position(view: View, unseen: int) -> list[float]:
    found = features.of_table(_key(view, view.table), unseen, len(view.hand), len(view.places))
    seats, signs = rivals(view), _signs(view)
    for seat in seats:
        passed, owns_table = seat in view.passed, seat == view.owner
        found += features.of_rival(view.counts[seat], passed, owns_table, signs[seat])
    return found + features.of_rival(0, False, False, [0.0] * 2 * len(SIZES)) * (3 - len(seats))


def _signs(view: View) -> list[list[float]]:
    """By seat, what its passes and plays have shown."""
    signs = [[0.0] * 2 * len(SIZES) for _ in view.counts]
    table: Cards = ()
    for move in view.history:
        table = move.cards or table
        if len(table) in SIZES:
            shown, at, strength = (
                signs[move.seat],
                SIZES.index(len(table)),
                grade(_key(view, table)),
            )
            if move.cards:
                shown[len(SIZES) + at] = strength
            else:
                shown[at] = max(shown[at], 1 - strength)
    return signs


def _key(view: View, cards: Cards) -> int:
    return key_of(view.options.ranking.classify(cards)) if cards else 0


def _through(layer: _Layer, inputs: Sequence[float]) -> list[float]:
    values = [*map(float, inputs), 1.0]
    live = list(filter(None, values))  # most are 0
    return [sum(map(mul, compress(unit, values), live)) for unit in layer]


@cache
def _layers(scoring: str, position: int, move: int) -> list[_Layer]:
    data = get_data(__name__, f"{scoring}.weights")
    assert data
    numbers = (number for (number,) in iter_unpack("<e", data))
    first, second = WIDTHS
    shapes = (position, first), (move, first), (first, second), (second, 1)
    return [[list(islice(numbers, inputs + 1)) for _ in range(units)] for inputs, units in shapes]
