"""Cards and their notation. A card is a small integer, so that rules and bots run quickly."""

import re
from collections.abc import Iterable
from typing import Annotated, TypeAlias

from msgspec import Meta

RANKS = "23456789TJQKA"
SUITS = "dchs"

Card: TypeAlias = Annotated[int, Meta(ge=0, lt=52)]
"""Four times the rank's place in RANKS, plus the suit's place in SUITS."""

Cards: TypeAlias = tuple[Card, ...]

PACK: Cards = tuple(range(52))

_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_BY_NAME = {name.lower(): card for card, name in enumerate(_NAMES)}
_TWO_LETTERS = re.compile(r"\S\S?")
_SUIT_LETTERS = str.maketrans("♦♣♥♠♢♧♡♤,", "dchsdchs ", "\ufe0e\ufe0f")


class NotACard(ValueError):
    """Text that names no card."""

    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r} is not a card")
        self.text = text


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def spell_card(card: Card) -> str:
    return _NAMES[card]


def spell_cards(cards: Iterable[Card], separator: str = " ") -> str:
    return separator.join([_NAMES[card] for card in cards])


def parse_cards(text: str) -> Cards:
    """Read cards as people write them, in any letter case and with or without spaces.

    >>> spell_cards(parse_cards("10H, th AcK♦"))
    'Th Th Ac Kd'
    """
    names = _TWO_LETTERS.findall(text.lower().translate(_SUIT_LETTERS).replace("10", "t"))
    try:
        return tuple([_BY_NAME[name] for name in names])
    except KeyError as unknown:
        raise NotACard(unknown.args[0]) from None
