"""Sentences as data: text, cards, and mentions of offers. Each face renders them its own way."""

from collections.abc import Iterable
from string import Formatter
from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards import RANKS, Card, Cards, rank_of, suit_of
from lanplay.client.units import chips_text
from lanplay.i18n import number

Tone: TypeAlias = Literal["plain", "strong", "dim", "accent", "good", "bad"]

RANK_LABELS = tuple("10" if rank == "T" else rank for rank in RANKS)
SUIT_GLYPHS = "♦♣♥♠"
_BRIEF_CHARS = 14


class CardSpan(Struct, frozen=True, tag="cards"):
    cards: Cards

    def __str__(self) -> str:
        return cards_text(self.cards)


class Mention(Struct, frozen=True, tag="offer"):
    """Words that stand for an offer. A face adds how to take it: a key, a command or a tap."""

    offer: str
    text: str

    def __str__(self) -> str:
        return self.text


class Line(Struct, frozen=True, tag="line"):
    spans: tuple[str | CardSpan | Mention, ...] = ()
    tone: Tone = "plain"

    def __bool__(self) -> bool:
        return bool(self.spans)

    def __str__(self) -> str:
        return "".join(map(str, self.spans))

    def toned(self, tone: Tone) -> "Line":
        return Line(self.spans, tone)


NOTHING = Line()


def say(template: str, tone: Tone = "plain", /, **fields: Line | Cards | str | int) -> Line:
    """Fill in one of our own sentences. `{@pass:let it go}` mentions the offer `pass`.

    A number called `chips` is an amount, which a replay gives in its record's unit.

    >>> str(say("{name} plays {cards} for {pot}.", name="Sari", cards=(4, 35), pot=2500))
    'Sari plays 3♦ 10♠ for 2,500.'
    """
    spans: list[str | CardSpan | Mention] = []
    for text, name, words, _conversion in Formatter().parse(template):
        spans.append(text)
        if name is None:
            continue
        value = Line((Mention(name[1:], words or ""),)) if name[0] == "@" else fields[name]
        match value:
            case Line():
                spans += value.spans
            case tuple():
                spans.append(CardSpan(value))
            case int():
                spans.append(chips_text(value) if name == "chips" else number(value))
            case _:
                spans.append(value)
    return Line(tuple(filter(None, spans)), tone)


def literal(text: str, tone: Tone = "plain") -> Line:
    """Text that is no template, since it may hold other people's braces."""
    return Line((text,) if text else (), tone)


def joined(lines: Iterable[Line], tone: Tone = "plain", gap: str = " ") -> Line:
    return Line(tuple(span for line in lines if line for span in (gap, *line.spans))[1:], tone)


def card_text(card: Card) -> str:
    return RANK_LABELS[rank_of(card)] + SUIT_GLYPHS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def signed(score: int) -> str:
    return ("+" if score > 0 else "") + chips_text(score)


def score_tone(score: int) -> Tone:
    return "good" if score > 0 else "bad" if score < 0 else "plain"


def brief(name: str) -> str:
    """A name for a sentence that has only a line or two."""
    return name if len(name) <= _BRIEF_CHARS else name[: _BRIEF_CHARS - 1] + "…"
