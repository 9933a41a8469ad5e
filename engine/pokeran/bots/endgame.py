"""Exact play once two players are left with a few cards each and no bombs of four cards."""

from engine.cards import Cards
from engine.pokeran import holdings
from engine.pokeran.options import Options

# The cards as a mask of the hand, their number, the power, and whether they go on any play.
_Plays = list[tuple[int, int, bytes, bool]]


class TooDeep(Exception):
    """The search has used up its positions."""


class Duel:
    """Player 0 holds `mine`, player 1 `theirs`. What each still holds is a bit mask."""

    def __init__(self, mine: Cards, theirs: Cards, options: Options, positions: int) -> None:
        self._mine, self._positions, self._ranking = mine, positions, options.ranking
        self._plays = (_plays(mine, options), _plays(theirs, options))
        self._whole = ((1 << len(mine)) - 1, (1 << len(theirs)) - 1)
        self._known: dict[tuple[int, int, int, int, bytes], bool] = {}

    def is_won_by(self, cards: Cards, rival_may_answer: bool) -> bool:
        """Whether the play, or a pass that gives the rival the lead, wins against any defence."""
        mine, theirs = self._whole
        if not cards:
            return not self._wins(1, theirs, mine, 0, b"")
        mine ^= _mask(self._mine, cards)
        if not mine:
            return True
        if not rival_may_answer:
            return self._wins(0, mine, theirs, 0, b"")
        return not self._wins(1, theirs, mine, len(cards), self._ranking.power(cards))

    def _wins(self, player: int, held: int, other: int, size: int, to_beat: bytes) -> bool:
        """Whether the player to move goes out first. A size of 0 is a lead."""
        position = (player, held, other, size, to_beat)
        if (known := self._known.get(position)) is not None:
            return known
        if len(self._known) > self._positions:
            raise TooDeep
        for mask, count, power, trumps in self._plays[player]:
            playable = mask & held == mask and (
                not size or ((count == size or trumps) and power > to_beat)
            )
            if playable and (
                mask == held or not self._wins(1 - player, other, held ^ mask, count, power)
            ):
                won = True
                break
        else:
            won = size > 0 and not self._wins(1 - player, other, held, 0, b"")
        self._known[position] = won
        return won


def _plays(hand: Cards, options: Options) -> _Plays:
    plays = sorted(holdings.leads(hand, options), key=len, reverse=True)
    return [
        (mask, len(combo.cards), combo.power, combo.trumps)
        for combo in map(options.ranking.classify, plays)
        for mask in _masks(hand, combo.cards)
    ]


def _masks(hand: Cards, cards: Cards) -> list[int]:
    """Every way of finding the cards in the hand, which may hold two copies of some."""
    masks = [0]
    for card in cards:
        bits = [1 << place for place, held in enumerate(hand) if held == card]
        masks = [mask | bit for mask in masks for bit in bits if not mask & bit]
    return list(dict.fromkeys(masks))


def _mask(hand: Cards, cards: Cards) -> int:
    return _masks(hand, cards)[0]
