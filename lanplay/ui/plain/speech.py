"""Sentences, offers and panels in words that read aloud well."""

import re
from collections.abc import Iterable, Iterator

from engine.cards import Cards
from lanplay.client.models import LogLine
from lanplay.client.offers import Offer
from lanplay.client.panels import Block, Chart, Controls, Example, Grid, GridRow, Link, Progress
from lanplay.client.text import SUIT_GLYPHS, CardSpan, Line, Mention
from lanplay.client.words import card_name, suit_name
from lanplay.i18n import N_, _, number
from lanplay.ui.plain.commands import command, folded

_HOW_TO_MOVE = {
    "pokeran": N_(
        "To play, type cards, such as 5d 5c, 10h or ten of hearts, or type pass. "
        "The suits are d, c, h and s."
    ),
    "holdem": N_("To play, type fold, check, call, all-in, or raise and a total, as in raise 300."),
}
_SYMBOLS = str.maketrans(
    {"“": '"', "”": '"', "’": "'", "…": "...", "–": "-", "−": "-", "·": ",", "✓": ""}
)


def how_to_move(game: str) -> str:
    return _(_HOW_TO_MOVE[game])


def aloud(line: Line | str) -> str:
    """
    >>> aloud(Line(("Sari plays ", CardSpan((32, 34)), ". ", Mention("help", "Help"), "…")))
    'Sari plays ten of diamonds, ten of hearts. Help (type rules)...'
    """
    text = line if isinstance(line, str) else "".join(map(_span, line.spans))
    if text.isascii():
        return text
    text = re.sub(rf"(?<=[{SUIT_GLYPHS}]) ?(?=[{SUIT_GLYPHS}])", ", ", text)
    for suit, glyph in enumerate(SUIT_GLYPHS):
        text = re.sub(rf"(?<=\w)(?={glyph})", " ", text).replace(glyph, suit_name(suit))
    text = re.sub(r"×(\d+)", lambda n: _("times {count}").format(count=n[1]), text)
    return text.translate(_SYMBOLS).replace(" ,", ",")


def sentence(*parts: Line | str) -> str:
    """Each part gets a full stop, so that speech pauses after it."""
    spoken = filter(None, (aloud(part).strip() for part in parts))
    return " ".join(part if part[-1] in ".!?:" else f"{part}." for part in spoken)


def labelled(label: str, value: str) -> str:
    return (" " if label.endswith("?") else ": ").join(filter(None, (label, value)))


def offered(offer: Offer, typed: str = "") -> str:
    """With what to type for it."""
    name = labelled(offer.label.removesuffix("…"), offer.value)
    typed = typed or f"{command(offer.id)} {offer.arg}".strip()
    if folded(name) == folded(typed):
        return _("Type {move}.").format(move=typed)
    return aloud(_("{offer}. Type {command}.").format(offer=name.removesuffix("."), command=typed))


def numbered(names: Iterable[str]) -> str:
    return "; ".join(f"{n}, {aloud(name)}" for n, name in enumerate(names, 1))


def logged(entry: LogLine) -> str:
    if entry.kind != "chat":
        return aloud(entry.line)
    # Announced and quoted, so that nobody's words can pass for the game's.
    said = re.sub('["“”]', "'", str(entry.line))
    return _('Chat from {name}: "{text}"').format(name=entry.speaker, text=said)


def block_lines(block: Block) -> Iterator[str]:
    match block:
        case Line() if block:
            yield aloud(block)
        case Example():
            yield sentence(labelled(block.caption, _cards(block.cards)))
        case Controls("game"):
            yield how_to_move(block.game)
        case Controls():
            yield _("Type help for commands.")
        case Grid():
            yield from (_row(row, block.heading) for row in block.rows)
        case Link(url):
            yield url
        case Chart():
            yield _("The scores after each of the latest rounds:")
            for curve in block.curves:
                yield sentence(labelled(curve.name, "; ".join(map(number, curve.scores[1:][-10:]))))
        case Progress():
            done = _("{done} of {goal}").format(done=number(block.done), goal=number(block.goal))
            yield sentence(labelled(block.label, done), block.reward)


def _row(row: GridRow, heading: GridRow) -> str:
    who = " ".join(filter(None, (row.rank and f"{row.rank},", row.name, row.tag)))
    pairs = zip(heading.figures, row.figures, strict=False)
    figures = ", ".join(f"{name} {figure}" for name, figure in pairs if figure)
    return sentence(labelled(who, figures))


def _cards(cards: Cards) -> str:
    return ", ".join(map(card_name, cards))


def _span(span: str | CardSpan | Mention) -> str:
    if isinstance(span, CardSpan):
        return _cards(span.cards)
    if isinstance(span, str) or folded(span.text) == folded(command(span.offer)):
        return str(span)
    return _("{words} (type {command})").format(words=span.text, command=command(span.offer))
