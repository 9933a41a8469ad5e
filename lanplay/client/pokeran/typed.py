"""Moves as people type or dictate them: the screen's own words, in any of its languages."""

import re
from functools import cache

from engine.cards import RANKS, SUITS
from lanplay.client.text import RANK_LABELS, SUIT_GLYPHS
from lanplay.client.words import rank_name, suit_name
from lanplay.i18n import LANGUAGES, _, speaking


def notation(typed: str, _view: object) -> str:
    """Words that it does not know stay as they were typed, for the engine to point at.

    >>> notation("Play Ten of Hearts, 10s", None), notation("main 3 wajik", None)
    ('Th 10s', '3d')
    """
    ranks, suits, others = _vocabulary()
    text = " ".join(typed.replace(",", " ").split()).rstrip(".!")
    card = rf"(?ai)(?<!\w)({'|'.join(ranks)}) ?(?:of )?({'|'.join(suits)})(?!\w)"
    text = re.sub(card, lambda said: ranks[said[1].lower()] + suits[said[2].lower()], text)
    return " ".join(filter(None, (others.get(word.lower(), word) for word in text.split())))


@cache
def _vocabulary() -> tuple[dict[str, str], dict[str, str], dict[str, str]]:
    """The notation for each word: of a rank, of a suit, and of the rest."""
    ranks, suits, others = {}, {}, dict[str, str]()
    for code in LANGUAGES:
        with speaking(code):
            for rank, letter in enumerate(RANKS):
                for word in (letter, RANK_LABELS[rank], rank_name(rank)):
                    ranks[word.lower()] = letter
            for suit, letter in enumerate(SUITS):
                for word in (SUIT_GLYPHS[suit], suit_name(suit), suit_name(suit).removesuffix("s")):
                    suits[word.lower()] = letter
            others |= {_("pass"): "pass", _("Play").lower(): "", _("and"): ""}
    return ranks, suits, others
