"""Cards and symbols in words that read aloud well."""

import re
from collections.abc import Iterable

from engine.cards import PACK, Card, rank_of, spell_card, suit_of
from lanplay.i18n import N_, _
from lanplay.client.words import SUIT_GLYPHS, Example, HelpPage, card_text

_RANKS = (
    N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"),
    N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace"),
)  # fmt: skip
_SUITS = (N_("diamonds"), N_("clubs"), N_("hearts"), N_("spades"))
_BY_TEXT = {card_text(card): card for card in PACK}
_CARD = rf"(?:10|[2-9JQKA])[{SUIT_GLYPHS}]"
_CARDS = re.compile(rf"{_CARD}(?: {_CARD})*")
_PUNCTUATION = str.maketrans({"“": '"', "”": '"', "’": "'", "…": "...", "–": "-", "·": ","})


def say_suit(suit: int) -> str:
    return _(_SUITS[suit])


def say_card(card: Card) -> str:
    rank, suit = _(_RANKS[rank_of(card)]), say_suit(suit_of(card))
    return _("{rank} of {suit}").format(rank=rank, suit=suit)


def say_cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(say_card, cards))


def aloud(sentence: str) -> str:
    """A sentence written for the full screen, without its symbols.

    >>> aloud("Sari plays 10♦ 10♥ (pair).")
    'Sari plays ten of diamonds, ten of hearts (pair).'
    """
    sentence = _CARDS.sub(
        lambda run: say_cards(map(_BY_TEXT.__getitem__, run[0].split())), sentence
    )
    for glyph, suit in zip(SUIT_GLYPHS, _SUITS, strict=True):
        sentence = sentence.replace(glyph, _(suit))
    sentence = re.sub(r"×(\d+)", lambda n: _("times {count}").format(count=n[1]), sentence)
    return sentence.translate(_PUNCTUATION)


def as_notation(typed: str) -> str:
    """Cards may be typed, or dictated, as they are read out.

    >>> as_notation("Ten of Hearts, 10s")
    'Th, 10s'
    """
    for card in PACK:
        typed = re.sub(rf"(?i)\b{re.escape(say_card(card))}\b", spell_card(card), typed)
    return typed


def say_page(page: HelpPage) -> list[str]:
    """Keys are left out: they belong to the full screen."""
    return [
        aloud(line if isinstance(line, str) else f"{line.caption}: {say_cards(line.cards)}.")
        for line in page.body
        if isinstance(line, str | Example)
    ]
