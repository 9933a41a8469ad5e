"""Pokeran by the letter of its rules: slow, and sharing nothing with the engine.

A card is its text, such as "Td". The options are a plain dict.
"""

from collections import Counter
from itertools import combinations

RANKS = "3456789TJQKA2"
PAKETAN = ["straight", "flush", "full house", "four", "straight flush", "royal flush"]


class Referee:
    def __init__(self, options, hands):
        self.options = options
        self.hands = [sorted(hand, key=self.value) for hand in hands]
        self.dealt = len(hands[0])
        self.turn = min(range(len(hands)), key=lambda seat: self.value(self.hands[seat][0]))
        self.must_hold = self.hands[self.turn][0] if options["open_with_lowest"] else None
        self.table = self.owner = self.bombed = self.scores = None
        self.passed, self.out, self.plays = set(), [], Counter()

    def value(self, card):
        return RANKS.index(card[0]), self.options["suits"].index(card[1])

    def downward(self, cards):
        return sorted(map(self.value, cards), reverse=True)

    def name(self, cards):
        """(kind, what it is compared by), or None."""
        ranks = Counter(card[0] for card in cards)
        shape = sorted(ranks.values())
        if len(cards) == 5:
            return self.paketan(cards, ranks, shape)
        if shape in ([1], [2]) or (shape == [3] and self.options["triples"]):
            return len(cards), self.downward(cards)
        if shape == [2, 2] and self.options["decks"] == 2:
            return "double pair", self.downward(cards)[:2]
        copies = Counter(cards)
        whole = all(len({copies[rank + suit] for suit in "dchs"}) == 1 for rank in ranks)
        if whole and self.options["bombs"] == "four":
            return "bombs", [rank for rank, _suit in self.downward(cards)[::4]]
        return None

    def paketan(self, cards, ranks, shape):
        order = {"no_twos": RANKS[:-1], "two_high": RANKS, "two_low": "A2" + RANKS[:-1]}
        line = order[self.options["straights"]]
        runs = [line[n : n + 5] for n in range(len(line) - 4)]
        run = next((run for run in runs if sorted(run) == sorted(ranks.elements())), None)
        top = run and next(self.value(card) for card in cards if card[0] == run[-1])
        suited = len({card[1] for card in cards}) == 1
        most = [card for card in cards if card[0] == ranks.most_common(1)[0][0]]
        if run and suited:
            kind, by = "royal flush" if run == "TJQKA" else "straight flush", top
        elif len(most) >= 4:
            fours = combinations(most, 4)
            kind, by = "four", max((len(set(four)) == 4, self.downward(four)) for four in fours)
        elif shape == [2, 3]:
            kind, by = "full house", self.downward(most)
        elif suited:
            kind, by = "flush", self.downward(cards)
        elif run:
            kind, by = "straight", top
        else:
            return None
        return "paketan", (PAKETAN.index(kind), by)

    def is_five_card_bomb(self, cards):
        kind, by = self.name(cards)
        strong = kind == "paketan" and by[0] >= PAKETAN.index("four")
        return strong and self.options["bombs"] == "five"

    def allows(self, cards):
        if not (named := self.name(cards)):
            return False
        kind, by = named
        if self.table is None:
            return len(cards) <= 5 and (self.must_hold is None or self.must_hold in cards)
        their_kind, theirs = self.name(self.table)
        if kind == their_kind:
            return len(cards) == len(self.table) and by > theirs
        if kind == "bombs":
            return len(by) == max(1, sum(card[0] == "2" for card in self.table))
        return self.is_five_card_bomb(cards)

    def legal(self):
        hand = self.hands[self.turn]
        tries = {c for size in (1, 2, 3, 4, 5, 8, 12) for c in combinations(hand, size)}
        return {cards for cards in tries if self.allows(cards)} | ({()} if self.table else set())

    def move(self, cards):
        seat = self.turn
        if cards:
            self.play(seat, cards)
        else:
            self.passed.add(seat)
        holders = [n for n, hand in enumerate(self.hands) if hand]
        at_stake = self.bombed is not None and self.hands[self.bombed[0]]
        answering = [n for n in holders if n != self.owner and n not in self.passed]
        if self.out and self.options["scoring"] == "cards":
            self.scores = [-self.loss(n, not self.plays[n]) for n in range(len(self.hands))]
            self.scores[self.out[0]] = -sum(self.scores)
        elif len(holders) <= 1 and not at_stake:
            self.scores = self.place_points()
            self.scores[(self.out + holders)[-1]] = -4
        elif answering:
            self.turn = self.next_of(answering, seat)
        elif at_stake:
            self.scores, (loser, first_play) = self.place_points(), self.bombed
            self.scores[self.owner] = self.loss(loser, first_play)
            self.scores[loser] = -self.scores[self.owner]
        else:
            self.turn = self.owner if self.hands[self.owner] else self.next_of(holders, self.owner)
            self.table, self.bombed, self.passed = None, None, set()

    def play(self, seat, cards):
        bombs = self.name(cards)[0] == "bombs"
        if bombs and self.table:
            on_a_two = self.name(self.table)[0] != "bombs" and "2" in [c[0] for c in self.table]
            if on_a_two or self.bombed is not None:
                self.bombed = self.owner, self.plays[self.owner] == 1
        if bombs or self.is_five_card_bomb(cards) or not self.options["pass_locks"]:
            self.passed = set()
        for card in cards:
            self.hands[seat].remove(card)
        self.table, self.owner, self.must_hold = cards, seat, None
        self.plays[seat] += 1
        self.out += [] if self.hands[seat] else [seat]

    def next_of(self, seats, after):
        return min(seats, key=lambda seat: (seat - after - 1) % len(self.hands))

    def loss(self, seat, tripled):
        held = len(self.hands[seat])
        return held * (3 if tripled else 2 if 4 * held >= 3 * self.dealt else 1)

    def place_points(self):
        points = dict(zip(self.out, (4, 2, 1), strict=False))
        return [points.get(seat, 0) for seat in range(len(self.hands))]
