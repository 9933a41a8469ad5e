"""A hand as a playout holds it: a list of planned plays."""

from functools import lru_cache
from operator import attrgetter

from engine.cards import Cards
from engine.pokeran import holdings
from engine.pokeran.bots.plan import Plan, cost, plain_sets, total_cost
from engine.pokeran.bots.points import has_chains
from engine.pokeran.combos import by_rank
from engine.pokeran.options import Options


class Play:
    """A combination, with all that a playout asks of it worked out in advance."""

    __slots__ = ("bombs", "cards", "cost", "power", "reopens", "replies", "size", "twos", "urgency")

    def __init__(self, cards: Cards, options: Options) -> None:
        combo = options.ranking.classify(cards)
        self.cards, self.size, self.power = cards, len(cards), combo.power
        self.bombs, self.reopens = combo.bombs, combo.trumps or not options.pass_locks
        self.twos = combo.twos if has_chains(options) and not combo.bombs else 0  # at risk
        self.cost = cost(combo)
        self.urgency = self.cost + (0 if combo.bombs else 0.2 * self.size)
        self.replies: list[Reply | None] = [None] * 6  # by size
        if combo.bombs:
            return
        whole: Reply = (self.power, -self.cost, self, [])
        if combo.trumps:
            self.replies = [whole] * 6
            return
        self.replies[self.size] = whole
        for group in by_rank(cards).values():
            for size in range(1, min(len(group), self.size - 1, 3) + 1):
                if size > 1 or group[-1] == cards[-1]:
                    part = play_of(group[-size:], options)
                    rest = plain_sets(holdings.without(cards, part.cards), options)
                    harm = total_cost(rest) - self.cost
                    self.replies[size] = (part.power, harm, part, hand_of(rest, options))


Hand = list[Play]
"""Bombs of four cards come last, weakest first."""

Reply = tuple[bytes, float, Play, Hand]
"""What a planned play can answer with: power, harm to the hand, the answer, what is left over."""

play_of = lru_cache(maxsize=1 << 13)(Play)


def hand_of(plan: Plan, options: Options) -> Hand:
    return sorted(
        [play_of(combo.cards, options) for combo in plan], key=attrgetter("bombs", "power")
    )


def take(hand: Hand, source: Play, reply: Reply) -> Play:
    hand.remove(source)
    hand[:0] = reply[3]
    return reply[2]


def is_beaten(play: Play, rivals: list[Hand]) -> bool:
    size, power = play.size, play.power
    if play.bombs:
        return False
    for hand in rivals:
        for held in hand:
            reply = held.replies[size]
            if reply and reply[0] > power:
                return True
    return False
