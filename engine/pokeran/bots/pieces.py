"""A hand as a playout holds it: a list of planned plays."""

from functools import lru_cache
from operator import attrgetter

from engine.cards import Cards
from engine.pokeran import holdings
from engine.pokeran.bots.plan import Plan, cost, plan_by_rank, total_cost
from engine.pokeran.combos import by_rank, classify


class Play:
    """A combination, with all that a playout asks of it worked out in advance."""

    __slots__ = ("bombs", "cards", "cost", "power", "replies", "size", "twos", "urgency")

    def __init__(self, cards: Cards) -> None:
        combo = classify(cards)
        self.cards, self.size, self.power = cards, len(cards), combo.power
        self.bombs, self.twos = combo.bombs, 0 if combo.bombs else combo.twos
        self.cost = cost(combo)
        self.urgency = self.cost + (0 if combo.bombs else 0.2 * self.size)
        self.replies: list[Reply | None] = [None] * 6  # by size
        if combo.bombs:
            return
        self.replies[self.size] = (self.power, -self.cost, self, [])
        for group in by_rank(cards).values():
            for size in range(1, min(len(group), self.size - 1, 3) + 1):
                if size > 1 or group[-1] == cards[-1]:
                    part = play_of(group[-size:])
                    rest = plan_by_rank(holdings.without(cards, part.cards), 1)
                    harm = total_cost(rest) - self.cost
                    self.replies[size] = (part.power, harm, part, hand_of(rest))


Hand = list[Play]
"""Bombs come last, weakest first."""

Reply = tuple[bytes, float, Play, Hand]
"""What a planned play can answer with: power, harm to the hand, the answer, what is left over."""

play_of = lru_cache(maxsize=1 << 13)(Play)


def hand_of(plan: Plan) -> Hand:
    return sorted([play_of(combo.cards) for combo in plan], key=attrgetter("bombs", "power"))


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
