"""The cards as the player holds them: their order, and which are picked."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from engine.cards import PACK, Card, Cards, rank_of
from engine.pokeran.combos import Ranking
from engine.pokeran.options import Options
from lanplay.client.pokeran.model import Held


class Hand(Struct):
    held: tuple[Held, ...] = ()
    picks: tuple[Held, ...] = ()  # oldest first
    by_suit: bool = False
    own_order: bool = False
    ranking: Ranking = Options().ranking

    @property
    def cards(self) -> Cards:
        return tuple(held.card for held in self.held)

    @property
    def picked(self) -> Cards:
        return self.ranking.in_order(held.card for held in self.picks)

    def deal(self, cards: Cards) -> None:
        self.held = tuple(
            Held(card + len(PACK) * cards[:place].count(card), card)
            for place, card in enumerate(cards)
        )
        self.picks = ()
        self.sort(self.by_suit)

    def keep(self, cards: Cards) -> None:
        """Follow the room's account of the hand, disturbing as little as possible."""
        now, before = Counter(cards), Counter(self.cards)
        if now - before:
            self.deal(cards)
            return
        for card in (before - now).elements():
            # Of two twins, the picked one is the one that was played.
            gone = next(held for held in self.picks + self.held if held.card == card)
            self.held, self.picks = _without(self.held, [gone]), _without(self.picks, [gone])

    # Picking

    def pick_rank(self, rank: int) -> bool:
        """Pick the lowest unpicked card of a rank, or put them all back once all are picked."""
        cards = self._of_rank(rank)
        free = _without(cards, self.picks)
        self.picks = self.picks + free[:1] if free else _without(self.picks, cards)
        return bool(cards)

    def swap_suit(self, step: int) -> None:
        """Exchange the last pick for the next higher (1) or lower (-1) suit of its rank."""
        if self.picks:
            *rest, last = self.picks
            free = _without(self._of_rank(rank_of(last.card)), rest)
            others = [held for held in free if held.card != last.card]
            swap = min(others, key=lambda held: self._suits_up(last, held) * step % 4, default=last)
            self.picks = (*rest, swap)

    def select(self, cards: Iterable[Card]) -> None:
        self.picks = ()
        for card in cards:
            self.picks += (next(h for h in _without(self.held, self.picks) if h.card == card),)

    def find(self, ids: Iterable[str]) -> tuple[Held, ...]:
        """A card that has been played since it was touched is left out."""
        by_id = {str(held.id): held for held in self.held}
        return tuple(by_id[id] for id in dict.fromkeys(ids) if id in by_id)

    def _of_rank(self, rank: int) -> list[Held]:
        cards = [held for held in self.held if rank_of(held.card) == rank]
        return sorted(cards, key=lambda held: self.ranking.strength(held.card))

    def _suits_up(self, start: Held, end: Held) -> int:
        return self.ranking.strength(end.card) - self.ranking.strength(start.card)

    # Arranging

    def move(self, held: Held, place: int) -> None:
        others = _without(self.held, [held])
        moved = (*others[:place], held, *others[place:])
        self.held, self.own_order = moved, self.own_order or moved != self.held

    def sort(self, by_suit: bool) -> None:
        def order(held: Held) -> tuple[int, int]:
            strength = self.ranking.strength(held.card)
            return strength % 4 if by_suit else 0, strength

        self.held = tuple(sorted(self.held, key=order))
        self.by_suit, self.own_order = by_suit, False


def _without(cards: Iterable[Held], others: Iterable[Held]) -> tuple[Held, ...]:
    gone = set(others)
    return tuple(held for held in cards if held not in gone)
