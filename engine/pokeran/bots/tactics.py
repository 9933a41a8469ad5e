"""How the hard bot expects to play the rest of its own hand, in a playout.

A move is worth only as much as the play that follows it, so this is more careful than the rivals'
rules of thumb. The weights were fitted to its score in playouts of random deals.
"""

from typing import NamedTuple

from engine.pokeran.bots.pieces import Hand, Play, is_beaten, take
from engine.pokeran.options import Options


class Weights(NamedTuple):
    # What makes an answer better than a pass.
    eagerness: float
    last_to_answer: float
    burden: float  # the cost of the whole hand: a weak one saves its few high cards
    plays_held: float
    rival_cards: float  # in the shortest hand
    shed: float  # the cost of the answer itself
    split: float
    length: float
    backed: float  # another answer is held
    two: float  # for each play held, which a bomb would make dear
    # What makes a lead better than another, besides its cost.
    lead_length: float
    lead_winner: float
    lead_repeatable: float  # another play of its size is held
    lead_lets_out: float  # a rival holds just so many cards
    lead_to_last_card: float  # the cost of a single, if a rival holds just one


_WEIGHTS = {  # by decks
    1: Weights(-1.7, 4.2, -1.1, 0.55, -0.2, 2.8, -4.0, 0.65, 2.7, -0.1, -0.5, -3.0, 2.6, -1.6, 1.6),
    2: Weights(0.3, 2.2, -0.65, 0.17, 0.0, 1.2, -0.9, 0.3, 0.7, -0.85, 0.15, -0.2, 1.1, -0.1, 1.4),
}
_WEIGHTS_FOR_CARDS = Weights(  # with one deck
    1.6, 4.4, -0.35, 0.95, 0.35, 0.5, -2.6, 1.55, 3.6, -0.1, -0.45, -2.0, 4.1, -3.6, 0.8
)  # fmt: skip
_RUN_OUT_PLAYS = 6  # a longer hand is hardly ever all winners


def weights_for(options: Options) -> Weights:
    if options.scoring == "cards" and options.decks == 1:
        return _WEIGHTS_FOR_CARDS
    return _WEIGHTS[options.decks]


def answer(
    hand: Hand,
    rivals: list[Hand],
    table: Play,
    counts: list[int],
    seat: int,
    is_last: bool,
    weights: Weights,
) -> Play | None:
    """Take the best answer from the hand, unless passing is better."""
    size, to_beat = table.size, table.power
    replies = [
        (reply, held) for held in hand if (reply := held.replies[size]) and reply[0] > to_beat
    ]
    if not replies:
        return None
    if len(hand) <= _RUN_OUT_PLAYS:
        for reply, source in replies:
            if counts[seat] == size or (
                not is_beaten(reply[2], rivals)
                and _runs_out([held for held in hand if held is not source] + reply[3], rivals)
            ):
                return take(hand, source, reply)
    most = -(
        weights.eagerness
        + weights.last_to_answer * is_last
        + weights.burden * sum([held.cost for held in hand])
        + weights.plays_held * len(hand)
        + weights.rival_cards * min(filter(None, counts[:seat] + counts[seat + 1 :]), default=0)
        + weights.length * size
        + weights.backed * (len(replies) > 1)
    )
    best = None
    for reply, held in replies:
        play = reply[2]
        worth = weights.shed * play.cost - reply[1]
        if play is not held:
            worth += weights.split
        if play.twos:
            worth += weights.two * len(hand)
        if worth > most:
            best, source, most = reply, held, worth
    return best and take(hand, source, best)


def lead(hand: Hand, rivals: list[Hand], rival_counts: list[int], weights: Weights) -> Play:
    if len(hand) == 1:
        return hand[0]
    winners = [play for play in hand if not is_beaten(play, rivals)]
    if len(winners) >= len(hand) - 1:  # the lead can be kept to the last card
        return winners[0]
    sizes = [play.size for play in hand]

    def urgency(play: Play) -> float:
        size = play.size
        worth = play.cost + weights.lead_length * size
        if play in winners:
            worth += weights.lead_winner
        if sizes.count(size) > 1:
            worth += weights.lead_repeatable
        if size in rival_counts:
            worth += weights.lead_lets_out
            if size == 1:
                worth += weights.lead_to_last_card * play.cost
        return worth

    return max(hand, key=urgency)


def _runs_out(hand: Hand, rivals: list[Hand]) -> bool:
    """Whether at most one of the plays can be beaten."""
    losers = 0
    for play in hand:
        losers += is_beaten(play, rivals)
        if losers > 1:
            return False
    return True
