"""The cards as the player holds them: their order, the cursor, and which are picked."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine.cards import Card, Cards, rank_of, suit_of
from engine.pokeran.combos import strength


@dataclass(frozen=True, eq=False)
class Held:
    """One piece of cardboard. Twins from two decks are told apart by identity."""

    card: Card


class Hand:
    def __init__(self) -> None:
        self.held: list[Held] = []
        self.picks: list[Held] = []  # oldest first
        self.cursor = 0
        self.by_suit = False
        self._own_order = False

    @property
    def picked(self) -> Cards:
        return tuple(held.card for held in self.picks)

    def deal(self, cards: Cards) -> None:
        self.held = [Held(card) for card in cards]
        self.picks = []
        self._sort()
        self.cursor = 0

    def keep(self, cards: Cards) -> None:
        """Follow the room's account of the hand, disturbing as little as possible."""
        now, before = Counter(cards), Counter(held.card for held in self.held)
        if now - before:
            self.deal(cards)
            return
        for card in (before - now).elements():
            # Of two twins, the picked one is the one that was played.
            gone = next(held for held in self.picks + self.held if held.card == card)
            if self.held.index(gone) < self.cursor:
                self.cursor -= 1
            self.held.remove(gone)
            if gone in self.picks:
                self.picks.remove(gone)
        self.cursor = max(0, min(self.cursor, len(self.held) - 1))

    # Picking

    def toggle(self, place: int) -> None:
        if place >= len(self.held):
            return
        self.cursor = place
        if self.held[place] in self.picks:
            self.picks.remove(self.held[place])
        else:
            self.picks.append(self.held[place])

    def pick_rank(self, rank: int) -> bool:
        """Pick the lowest unpicked card of a rank, or put them all back once all are picked."""
        cards = self._of_rank(rank)
        if free := [held for held in cards if held not in self.picks]:
            self._pick(free[0])
        else:
            self.picks = [held for held in self.picks if held not in cards]
        return bool(cards)

    def swap_suit(self, step: int) -> None:
        """Exchange the last pick for the next higher (1) or lower (-1) suit of its rank."""
        if not self.picks:
            return
        last = self.picks.pop()
        free = [held for held in self._of_rank(rank_of(last.card)) if held not in self.picks]
        others = [held for held in free if held.card != last.card]
        self._pick(min(others, key=lambda held: (held.card - last.card) * step % 4, default=last))

    def select(self, cards: Iterable[Card]) -> None:
        self.picks = []
        for card in cards:
            self._pick(next(h for h in self.held if h.card == card and h not in self.picks))

    def undo(self) -> None:
        if self.picks:
            self.cursor = self.held.index(self.picks.pop())

    def clear(self) -> None:
        self.picks = []

    def _pick(self, held: Held) -> None:
        self.picks.append(held)
        self.cursor = self.held.index(held)

    def _of_rank(self, rank: int) -> list[Held]:
        cards = [held for held in self.held if rank_of(held.card) == rank]
        return sorted(cards, key=lambda held: held.card)

    # Arranging

    def step(self, places: int) -> None:
        if self.held:
            self.cursor = (self.cursor + places) % len(self.held)

    def move(self, source: int, target: int) -> None:
        if source != target and 0 <= source < len(self.held) and 0 <= target < len(self.held):
            self.held.insert(target, self.held.pop(source))
            self.cursor = target
            self._own_order = True

    def sort(self) -> None:
        """Tidy a rearranged hand; switch a tidy one between rank order and suit order."""
        self.sort_by(self.by_suit if self._own_order else not self.by_suit)

    def sort_by(self, suit: bool) -> None:
        self.by_suit = suit
        if not self.held:
            return
        under_cursor = self.held[self.cursor]
        self._sort()
        self.cursor = self.held.index(under_cursor)

    def _sort(self) -> None:
        self.held.sort(key=lambda held: strength(held.card))
        if self.by_suit:
            self.held.sort(key=lambda held: suit_of(held.card))
        self._own_order = False
