"""Playing a round to its end in some tens of microseconds, with every hand known.

The rivals follow a few rules of thumb. The seat that is thinking has `tactics` of its own.
"""

from collections.abc import Sequence
from operator import attrgetter

from engine.pokeran.bots import tactics
from engine.pokeran.bots.pieces import Hand, Play, is_beaten, play_of, take
from engine.pokeran.scoring import LAST_PLACE_POINTS, PLACE_POINTS, cards_left_points, multiplier
from engine.pokeran.view import Options, View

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


def play_out(
    view: View, play: Play | None, hands: list[Hand], daring: Sequence[float], most_at_stake: int
) -> int:
    """This seat's score if it makes the play, or passes, and then holds `hands[view.seat]`.

    The hands are used up. `daring` is, by seat, the harm that a rival lets an answer do.
    """
    assert view.seat is not None
    me = seat = view.seat
    counts, place, options = list(view.counts), len(view.places), view.options
    holders = sum([1 << each for each, count in enumerate(counts) if count])
    nearly_out = sum([1 << each for each, count in enumerate(counts) if 0 < count <= 2])
    waiting = holders & ~sum([1 << each for each in view.passed])
    table, owner = play_of(view.table, options) if view.table else None, view.owner or 0
    bombed, stake = (view.chain.bombed, view.chain.points) if view.chain else (None, 0)
    rivals, weights = hands[:me] + hands[me + 1 :], tactics.weights_for(options)
    while True:
        bit = 1 << seat
        if play is None:
            waiting &= ~bit
        else:
            if play.reopens:
                waiting = holders
                if play.bombs and table and (table.twos or bombed is not None):
                    bombed = owner
                    stake = counts[owner] * multiplier(counts[owner], table.size, view.deal_size)
            table, owner = play, seat
            counts[seat] = left = counts[seat] - play.size
            if left <= 2:
                nearly_out |= bit
            if not left:
                if options.scoring == "cards":
                    return _cards_score(counts, me, view.deal_size)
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
            play = None
            if hand[-1].bombs and (table.twos or bombed is not None or len(hand) <= 2):
                play = _bomb(hand, table, options)
            if play is None and not table.bombs:
                if nearly_out and table.size == 1 and counts[_NEXT[seat][holders]] == 1:
                    play = _block(hand, table)
                elif seat == me:
                    is_last = to_answer == 1 << me
                    play = tactics.answer(hand, rivals, table, counts, me, is_last, weights)
                else:
                    late = len(hand) <= 2 or nearly_out & ~(1 << seat)
                    play = _answer(hand, table, _DARING_LATE if late else daring[seat])
        elif stake:
            return min(stake, most_at_stake) * ((owner == me) - (bombed == me))
        else:
            seat = owner if counts[owner] else _NEXT[owner][holders]
            table, bombed, waiting = None, None, holders
            if seat == me:
                play = tactics.lead(hands[me], rivals, counts[:me] + counts[me + 1 :], weights)
            else:
                play = _lead(hands, seat, counts, nearly_out & ~(1 << seat))
            hands[seat].remove(play)


def _cards_score(counts: list[int], seat: int, deal_size: int) -> int:
    if counts[seat]:
        return -cards_left_points(counts[seat], deal_size)
    return sum([cards_left_points(held, deal_size) for held in counts])


def _answer(hand: Hand, table: Play, limit: float) -> Play | None:
    """Take from the hand the answer that harms it least, if that is less than the limit."""
    size, to_beat, best = table.size, table.power, None
    for held in hand:
        reply = held.replies[size]
        if reply and reply[0] > to_beat and reply[1] < limit:
            best, source, limit = reply, held, reply[1]
    return best and take(hand, source, best)


def _block(hand: Hand, table: Play) -> Play | None:
    """Take from the hand its highest single, whatever that breaks up."""
    to_beat, best = table.power, None
    for held in hand:
        reply = held.replies[1]
        if reply and reply[0] > to_beat:
            best, source, to_beat = reply, held, reply[0]
    return best and take(hand, source, best)


def _bomb(hand: Hand, table: Play, options: Options) -> Play | None:
    needed = table.bombs or table.twos or 1
    if len(hand) < needed or not hand[-needed].bombs:
        return None
    cards = options.ranking.in_order([card for bomb in hand[-needed:] for card in bomb.cards])
    play = play_of(cards, options)
    if play.power <= table.power:
        return None
    del hand[-needed:]
    return play


def _lead(hands: list[Hand], seat: int, counts: list[int], rival_nearly_out: int) -> Play:
    hand = hands[seat]
    if len(hand) == 1:
        return hand[0]
    if len(hand) == 2:
        rivals = hands[:seat] + hands[seat + 1 :]
        for play in hand:
            if not is_beaten(play, rivals):  # the lead can be kept to the last card
                return play
    if rival_nearly_out:
        sizes = counts[:seat] + counts[seat + 1 :]
        if safe := [play for play in hand if play.size not in sizes and not play.bombs]:
            return max(safe, key=_URGENCY)
        if 1 in sizes:
            return min(hand, key=_COST)
    return max(hand, key=_URGENCY)
