"""Playing a round to its end in some tens of microseconds, with every hand known.

A hand is a list of planned plays, and every player follows the same few rules of thumb.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from engine.cards import Cards
from engine.pokeran import holdings
from engine.pokeran.bots.counting import chain_points
from engine.pokeran.bots.plan import Plan, cost, plan_by_rank, total_cost
from engine.pokeran.combos import by_rank, classify, in_order
from engine.pokeran.scoring import LAST_PLACE_POINTS, PLACE_POINTS
from engine.pokeran.view import View

_SEATS = 8
# Sets of seats are bit masks. By seat and set: the first of the set to sit after that seat.
_NEXT = [
    [
        next((s % _SEATS for s in range(seat + 1, seat + _SEATS + 1) if mask >> s % _SEATS & 1), 0)
        for mask in range(1 << _SEATS)
    ]
    for seat in range(_SEATS)
]
_POINTS = (*PLACE_POINTS, *[0] * _SEATS)
_DARING_LATE = 2.0  # once anyone is about to go out
_COST = attrgetter("cost")
_URGENCY = attrgetter("urgency")


class Play:
    """A combination, with all that a playout asks of it worked out in advance."""

    __slots__ = ("bombs", "cards", "cost", "offers", "power", "size", "twos", "urgency")

    def __init__(self, cards: Cards) -> None:
        combo = classify(cards)
        self.cards, self.size, self.power = cards, len(cards), combo.power
        self.bombs, self.twos = combo.bombs, 0 if combo.bombs else combo.twos
        self.cost = cost(combo)
        self.urgency = self.cost + (0 if combo.bombs else 0.2 * self.size)
        # By size, what it can answer with: power, harm to the hand, the play, what is left over.
        self.offers: list[tuple[bytes, float, Play, Hand] | None] = [None] * 6
        if combo.bombs:
            return
        self.offers[self.size] = (self.power, -self.cost, self, [])
        for group in by_rank(cards).values():
            for size in range(1, min(len(group), self.size - 1, 3) + 1):
                if size > 1 or group[-1] == cards[-1]:
                    part = play_of(group[-size:])
                    rest = plan_by_rank(holdings.without(cards, part.cards), 1)
                    harm = total_cost(rest) - self.cost
                    self.offers[size] = (part.power, harm, part, hand_of(rest))


Hand = list[Play]
"""Bombs come last, weakest first."""

play_of = lru_cache(maxsize=1 << 13)(Play)


def hand_of(plan: Plan) -> Hand:
    return sorted([play_of(combo.cards) for combo in plan], key=attrgetter("bombs", "power"))


def play_out(
    view: View, play: Play | None, hands: list[Hand], daring: Sequence[float], most_at_stake: int
) -> int:
    """This seat's score if it makes the play, or passes, and then holds `hands[view.seat]`.

    The hands are used up. `daring` is, by seat, the harm that an answer may do to the hand.
    """
    assert view.seat is not None
    me = seat = view.seat
    counts, place = list(view.counts), len(view.places)
    holders = sum([1 << each for each, count in enumerate(counts) if count])
    nearly_out = sum([1 << each for each, count in enumerate(counts) if 0 < count <= 2])
    waiting = holders & ~sum([1 << each for each in view.passed])
    table, owner = play_of(view.table) if view.table else None, view.owner or 0
    bombed, stake = (view.chain.bombed, view.chain.points) if view.chain else (None, 0)
    while True:
        bit = 1 << seat
        if play is None:
            waiting &= ~bit
        else:
            if play.bombs:
                waiting = holders
                if table and (table.twos or bombed is not None):
                    bombed, stake = owner, chain_points(counts[owner], table.size, view.deal_size)
            table, owner = play, seat
            counts[seat] = left = counts[seat] - play.size
            if left <= 2:
                nearly_out |= bit
            if not left:
                if seat == me:
                    return min(stake, most_at_stake) or _POINTS[place]
                place += 1
                holders, waiting, nearly_out = holders ^ bit, waiting ^ bit, nearly_out ^ bit
            if holders == 1 << me and not stake:
                return LAST_PLACE_POINTS
        if to_answer := waiting & ~(1 << owner):
            assert table
            seat = _NEXT[seat][to_answer]
            hand = hands[seat]
            limit = _DARING_LATE if len(hand) <= 2 or nearly_out & ~(1 << seat) else daring[seat]
            play = None
            if hand[-1].bombs and (table.twos or bombed is not None or len(hand) <= 2):
                play = _bomb(hand, table)
            if play is None and not table.bombs:
                if nearly_out and table.size == 1 and counts[_NEXT[seat][holders]] == 1:
                    play = _block(hand, table)
                else:
                    play = _answer(hand, table, limit)
        elif stake:
            return min(stake, most_at_stake) * ((owner == me) - (bombed == me))
        else:
            seat = owner if counts[owner] else _NEXT[owner][holders]
            table, bombed, waiting = None, None, holders
            play = _lead(hands, seat, counts, nearly_out & ~(1 << seat))
            hands[seat].remove(play)


def _answer(hand: Hand, table: Play, limit: float) -> Play | None:
    """Take from the hand the answer that harms it least, if that is less than the limit."""
    size, to_beat, best = table.size, table.power, None
    for held in hand:
        offer = held.offers[size]
        if offer and offer[0] > to_beat and offer[1] < limit:
            best, source, limit = offer, held, offer[1]
    if best is None:
        return None
    hand.remove(source)
    hand[:0] = best[3]
    return best[2]


def _block(hand: Hand, table: Play) -> Play | None:
    """Take from the hand its highest single, whatever that breaks up."""
    to_beat, best = table.power, None
    for held in hand:
        offer = held.offers[1]
        if offer and offer[0] > to_beat:
            best, source, to_beat = offer, held, offer[0]
    if best is None:
        return None
    hand.remove(source)
    hand[:0] = best[3]
    return best[2]


def _bomb(hand: Hand, table: Play) -> Play | None:
    needed = table.bombs or table.twos or 1
    if len(hand) < needed or not hand[-needed].bombs:
        return None
    play = play_of(in_order([card for bomb in hand[-needed:] for card in bomb.cards]))
    if play.power <= table.power:
        return None
    del hand[-needed:]
    return play


def _lead(hands: list[Hand], seat: int, counts: list[int], rival_nearly_out: int) -> Play:
    hand = hands[seat]
    if len(hand) == 1:
        return hand[0]
    if len(hand) == 2:
        others = [held for other in hands if other is not hand for held in other]
        winners = [play for play in hand if not _is_beaten(play, others)]
        if len(winners) >= len(hand) - 1:  # the lead can be kept to the last card
            return winners[0]
    if rival_nearly_out:
        sizes = counts[:seat] + counts[seat + 1 :]
        if safe := [play for play in hand if play.size not in sizes and not play.bombs]:
            return max(safe, key=_URGENCY)
        if 1 in sizes:
            return min(hand, key=_COST)
    return max(hand, key=_URGENCY)


def _is_beaten(play: Play, others: Hand) -> bool:
    for held in others:
        offer = held.offers[play.size]
        if offer and offer[0] > play.power:
            return True
    return False
