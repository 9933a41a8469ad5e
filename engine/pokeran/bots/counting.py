"""What follows from the cards that a seat has seen."""

from collections import Counter
from math import prod

from engine.cards import PACK, Cards
from engine.game import Seat
from engine.pokeran.bots.points import has_chains
from engine.pokeran.combos import Combo, Kind, bombs_needed, by_rank
from engine.pokeran.scoring import multiplier, stakes
from engine.pokeran.view import View
from engine.seats import clockwise

_BOMBS = [PACK[low : low + 4] for low in PACK[::4]]
_MAY_BE_WAITING = 0.25  # that a player who let a 2 go by would bomb the next, given the cards


def unseen_cards(view: View) -> Cards:
    """Those in other hands, and the dead ones."""
    copies: list[int] = [view.options.decks] * len(PACK)
    for cards in (view.hand, *[move.cards for move in view.history]):
        for card in cards:
            copies[card] -= 1
    return view.options.ranking.in_order([card for card in PACK for _ in range(copies[card])])


def rivals(view: View) -> list[Seat]:
    """The other seats that hold cards, in the order of play."""
    assert view.seat is not None
    return [seat for seat in clockwise(len(view.counts))[view.seat][:-1] if view.counts[seat]]


def may_answer(view: View, seat: Seat, combo: Combo) -> bool:
    """Whether the seat would still be in the trick after the play."""
    return seat not in view.passed or combo.trumps or not view.options.pass_locks


def is_unanswerable(view: View, combo: Combo, unseen: Cards) -> bool:
    """Whether it is certain that nothing short of a bomb beats the play."""
    size, strength = len(combo.cards), view.options.ranking.strength
    if combo.trumps or (combo.kind is Kind.ROYAL_FLUSH and strength(combo.top) % 4 == 3):
        return True
    if all(view.counts[seat] < size for seat in rivals(view)):
        return True
    top = strength(combo.top)
    copies_may_tie = size > 1 and view.options.decks == 2  # and then the next suit decides
    return size <= 3 and not any(
        len(group) >= size and strength(group[-1]) + copies_may_tie > top
        for group in by_rank(unseen).values()
    )


def bomb_chance(view: View, combo: Combo) -> float:
    """Roughly how likely it is that a rival has the bombs to beat the play, and uses them."""
    unseen, needed = unseen_cards(view), bombs_needed(combo)
    copies, strength = Counter(unseen), view.options.ranking.strength
    lowest = strength(combo.top) if combo.bombs else 0
    bombs = [bomb for bomb in _BOMBS if all(map(copies.get, bomb))]
    safe = 1.0
    for seat in rivals(view):
        held = view.counts[seat]
        if held < 4 * needed or not may_answer(view, seat, combo) or not bombs:
            continue
        share = held / len(unseen)
        # Each card of a bomb leaves less room in the hand for the next.
        crowding = prod((held - drawn) / (len(unseen) - drawn) / share for drawn in range(4))
        chances = [
            crowding * prod(1 - (1 - share) ** copies[card] for card in bomb)
            for bomb in bombs
            if strength(bomb[-1]) > lowest
        ]
        trust = _MAY_BE_WAITING if _has_spared_a_two(view, seat) else 1
        safe *= 1 - trust * _at_least(needed, chances)
    return 1 - safe


def _at_least(count: int, chances: list[float]) -> float:
    """The chance that so many of these independent things happen."""
    exactly = [1.0] + [0.0] * (count - 1)
    for chance in chances:
        fewer = [0.0, *exactly[:-1]]
        exactly = [a * (1 - chance) + b * chance for a, b in zip(exactly, fewer, strict=True)]
    return 1 - sum(exactly)


def _has_spared_a_two(view: View, seat: Seat) -> bool:
    table: Cards = ()
    for move in view.history:
        table = move.cards or table
        if move.seat == seat and not move.cards and view.options.ranking.classify(table).twos == 1:
            return True
    return False


def loss_if_bombed(view: View, combo: Combo) -> int:
    """The points that this seat would pay if the play were bombed and the bomb stood."""
    if not (stakes(view) if combo.bombs else combo.twos and has_chains(view.options)):
        return 0
    held = len(view.hand) - len(combo.cards)
    return held * multiplier(held, len(combo.cards), view.deal_size)


def bomb_risk(view: View, combo: Combo) -> float:
    """The points that the play can be expected to lose to a bomb."""
    loss = loss_if_bombed(view, combo)
    return loss and loss * bomb_chance(view, combo)
