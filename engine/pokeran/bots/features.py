"""A position and a move as the numbers that the network reads. For one deck, without bombs.

Cards are bit masks, with a bit for each strength, so a rank is four bits. A set of ranks uses the
lowest of the four. Nothing here branches, so that training can pass arrays in place of the ints.
"""

from collections.abc import Sequence

from engine.cards import Cards
from engine.pokeran.combos import Combo, Kind, Ranking

HAND = 13
SIZES = (1, 2, 3, 5)
_RANKS = range(0, 52, 4)
_EVERY_RANK = sum(1 << rank for rank in _RANKS)

ones = int.bit_count


def mask_of(cards: Cards, ranking: Ranking) -> int:
    return sum([1 << ranking.strength(card) for card in cards])


def key_of(combo: Combo) -> int:
    """A play as a number, with a byte for its size and then its power. A pass is 0."""
    return int.from_bytes(bytes([len(combo.cards)]) + combo.power.ljust(7, b"\0"))


def size_of(key: int) -> int:
    return key >> 56


def rows_of(ranking: Ranking) -> list[int]:
    """The straights, as sets of ranks."""
    return [sum(1 << (rank - 1) % 13 * 4 for rank in row) for row in ranking.rows]


def grade(key: int) -> float:
    """How strong a play is among those of its size, between 0 and 1."""
    top, kind = ((key >> 32 & 255) + 1) / 53, key >> 48 & 255
    return top + (kind >= Kind.STRAIGHT) * ((kind - Kind.STRAIGHT + top) / 6 - top)


def of_table(key: int, unseen: int, held: int, places_taken: int) -> list[float]:
    by_rank = [ones(unseen >> rank & 15) / 4 for rank in _RANKS]
    return [*of_play(key, unseen), *by_rank, held / HAND, places_taken == 1, places_taken == 2]


def of_rival(held: int, passed: bool, owns_table: bool, signs: Sequence[float]) -> list[float]:
    """`signs`, by size: 1 less the lowest grade that they passed on, then their latest grade."""
    few = [held == count for count in range(6)]
    return [*few, held / HAND, held >= 10, held == HAND, passed, owns_table, *signs]


def of_play(key: int, unseen: int) -> list[float]:
    size, kind, top = size_of(key), key >> 48 & 255, key >> 32 & 255
    higher = unseen >> top << top
    _, pairs, threes = _sets(unseen)
    rank = top & ~3
    beaters = (size == 1) * ones(higher) + (size == 2) * ones((pairs & _sets(higher)[0]) >> rank)
    beaters += ((size == 3) | (kind == Kind.FULL_HOUSE)) * ones(threes >> rank)
    beaters += ((size == 0) | (kind == Kind.STRAIGHT) | (kind == Kind.FLUSH)) * HAND
    return [
        *[size == each for each in (0, *SIZES)],
        *[(size == each) * grade(key) for each in SIZES],
        *(kind == Kind.FLUSH, kind >= Kind.FULL_HOUSE, beaters == 0, 1 / (1 + beaters)),
    ]


def of_hand(hand: int, unseen: int, rows: list[int]) -> list[float]:
    """Its sets, what its best two runs would leave, and how it stands among the unseen cards."""
    held, (ranks, pairs, threes) = ones(hand), _sets(hand)
    run, is_flush = _best_run(hand, rows)
    second, _ = _best_run(hand ^ run, rows)
    ranks_left, pairs_left, threes_left = _sets(hand ^ run ^ second)
    loose = ranks_left ^ pairs_left
    return [
        *[each >> rank & 1 for each in (ranks ^ pairs, pairs, loose) for rank in _RANKS],
        *[ones(threes >> rank & 0xFFF) for rank in _RANKS[::3]],
        *[ones(each) / 3 for each in (ranks ^ pairs, pairs, loose, pairs_left, threes_left)],
        *(run > 0, second > 0, is_flush, (threes > 0) & (ones(pairs) > 1)),
        (threes_left > 0) & (ones(pairs_left) > 1),
        *[ones(ranks_left) + (run > 0) + (second > 0) <= plays for plays in (0, 1, 2, 3)],
        *(held / HAND, held == 1, held >= 10, held == HAND),
        *_standing(hand, unseen, 4),
        *_standing(pairs, _sets(unseen)[1], 2),
        *[ones(unseen & _below(each)) / (1 + ones(unseen)) for each in (hand, hand & hand - 1)],
    ]


def _sets(cards: int) -> list[int]:
    """The ranks that are held at least once, twice and three times."""
    counts = sum([cards >> suit & _EVERY_RANK for suit in range(4)])
    return [counts + (8 - least) * _EVERY_RANK >> 3 & _EVERY_RANK for least in (1, 2, 3)]


def _best_run(hand: int, rows: list[int]) -> tuple[int, bool]:
    """The straight or flush that takes up the most lone cards, or 0, and whether it is a flush."""
    ranks, pairs, _ = _sets(hand)
    lone, best, most, suited = ranks ^ pairs, 0, 0, 0
    for row in rows:
        gain = (ranks & row == row) * (1 + ones(lone & row))
        best, most = best + (gain > most) * (row - best), most + (gain > most) * (gain - most)
    of_ranks = hand & best * 15
    straight = of_ranks & ~(of_ranks - best)  # the lowest card of each
    for suit in range(4):
        cards = hand & _EVERY_RANK << suit
        suited += (ones(cards) >= 5) * (cards - suited)
    flush = 0
    for _ in range(5):
        choice = suited & ~flush & lone * 15
        choice += (choice == 0) * (suited & ~flush)
        flush |= choice & -choice
    is_flush = (flush > 0) & (1 + ones(flush & lone * 15) >= most)
    return straight + is_flush * (flush - straight), is_flush


def _standing(mine: int, theirs: int, count: int) -> list[float]:
    """For each of my highest few: how few of theirs are above it, and whether none is."""
    found: list[float] = []
    for _ in range(count):
        up_to = mine
        for shift in (1, 2, 4, 8, 16, 32):
            up_to = up_to | up_to >> shift
        above = ones(theirs & ~up_to)
        found += [(mine > 0) * 2 / (2 + above), (mine > 0) & (above == 0)]
        mine = mine & up_to >> 1
    return found


def _below(cards: int) -> int:
    return (cards & -cards) - 1
