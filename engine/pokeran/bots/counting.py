"""What follows from the cards that a seat has seen."""

from collections import Counter
from math import prod

from engine.cards import PACK, Cards
from engine.game import Seat
from engine.pokeran.combos import Combo, Kind, by_rank, in_order, strength
from engine.pokeran.view import View


def unseen_cards(view: View) -> Cards:
    """Those in other hands, and the dead ones."""
    copies: list[int] = [view.options.decks] * len(PACK)
    for cards in (view.hand, *[move.cards for move in view.history]):
        for card in cards:
            copies[card] -= 1
    return in_order([card for card in PACK for _ in range(copies[card])])


def rivals(view: View) -> list[Seat]:
    """The other seats that hold cards, in the order of play."""
    assert view.seat is not None
    seats = [*range(view.seat + 1, len(view.counts)), *range(view.seat)]
    return [seat for seat in seats if view.counts[seat]]


def is_unanswerable(view: View, combo: Combo, unseen: Cards) -> bool:
    """Whether it is certain that nothing short of a bomb beats the play."""
    size = len(combo.cards)
    if combo.bombs or (combo.kind is Kind.ROYAL_FLUSH and combo.top == max(PACK)):
        return True
    if all(view.counts[seat] < size for seat in rivals(view)):
        return True
    top = strength(combo.top)
    copies_may_tie = size > 1 and view.options.decks == 2  # and then the next suit decides
    return size <= 3 and not any(
        len(group) >= size and strength(group[-1]) + copies_may_tie > top
        for group in by_rank(unseen).values()
    )


def bomb_chance(view: View, unseen: Cards, count: int = 1) -> float:
    """Roughly how likely it is that a rival still in the trick holds `count` bombs."""
    copies = Counter(unseen)
    ways = sum(prod(copies[card] for card in PACK[low : low + 4]) for low in PACK[::4])
    safe = 1.0
    for seat in rivals(view):
        held = view.counts[seat]
        if seat not in view.passed and held >= 4 * count:
            expected = ways * prod((held - drawn) / (len(unseen) - drawn) for drawn in range(4))
            safe *= 1 - (expected / (1 + expected)) ** count
    return 1 - safe


def loss_if_bombed(view: View, combo: Combo) -> int:
    """The points that this seat would pay if the play were bombed and the bomb stood."""
    if combo.bombs or not combo.twos:
        return 0
    return chain_points(len(view.hand) - len(combo.cards), len(combo.cards), view.deal_size)


def chain_points(held: int, just_played: int, deal_size: int) -> int:
    if held + just_played == deal_size:
        return 3 * held
    return 2 * held if 4 * held >= 3 * deal_size else held
