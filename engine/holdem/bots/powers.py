"""What every pair of hole cards is worth on a board."""

from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from itertools import combinations

from engine.cards import PACK, RANKS, Cards, rank_of, suit_of
from engine.holdem.hands import ACE, strength

_OUT = {3: 0.055, 4: 0.035, 5: 0.0}  # what an out makes up of a hand's shortfall, by street


@lru_cache(maxsize=32)
def powers(board: Cards) -> dict[Cards, float]:
    """From 0 to 1: the share of all hands that each one beats now, and more for a draw."""
    suits = [suit_of(card) for card in board]
    live_suits = {suit for suit in suits if suits.count(suit) >= (3 if len(board) == 5 else 2)}
    # Cards of one rank are alike unless they may make a flush, which saves most of the work.
    kinds = [card if suit_of(card) in live_suits else -1 - rank_of(card) for card in PACK]
    alike: dict[tuple[int, int], list[Cards]] = {}
    for low, high in combinations([card for card in PACK if card not in board], 2):
        alike.setdefault((kinds[low], kinds[high]), []).append((low, high))
    made = [(strength(hands[0] + board), hands) for hands in alike.values()]
    ladder = sorted([worth for worth, hands in made for _ in hands])
    by_hand: dict[Cards, float] = {}
    for worth, hands in made:
        beats = (bisect_left(ladder, worth) + bisect_right(ladder, worth)) / 2 / len(ladder)
        power = beats + (1 - beats) * _OUT[len(board)] * drawing_outs(hands[0], board)
        by_hand.update(dict.fromkeys(hands, power))
    return by_hand


def drawing_outs(hand: Cards, board: Cards) -> int:
    """The cards that would give this hand a straight or a flush."""
    if len(board) == 5:
        return 0
    ranks, suits = _tally(board)
    first, second = hand
    mine = ranks | 1 << rank_of(first) | 1 << rank_of(second)
    straights = min(2, (_straight_makers(mine) & ~_straight_makers(ranks)).bit_count())
    wanted = 2 if suit_of(first) == suit_of(second) else 3
    flush = wanted in (suits[suit_of(first)], suits[suit_of(second)])
    return 9 + 3 * straights if flush else 4 * straights


@lru_cache(maxsize=32)
def _tally(board: Cards) -> tuple[int, list[int]]:
    """A bit for each rank, and a count for each suit."""
    suits = [suit_of(card) for card in board]
    return sum({1 << rank_of(card) for card in board}), [suits.count(suit) for suit in range(4)]


@cache  # there are 8,192 sets of ranks
def _straight_makers(ranks: int) -> int:
    makers = 0
    for rank in range(len(RANKS)):
        held = ranks | 1 << rank
        row = held << 1 | held >> ACE
        if row & row >> 1 & row >> 2 & row >> 3 & row >> 4:
            makers |= 1 << rank
    return makers
