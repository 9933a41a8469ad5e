"""From typed words to an offer. Its id is a command in every language, and its label in its own."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

from engine.numbers import parse_whole
from lanplay.client.offers import Offer
from lanplay.i18n import _

T = TypeVar("T")

ALIASES = {
    "exit": "quit",
    "cancel": "no close",
    "no": "no close no_straddle once",
    "yes": "yes accept straddle twice",
    "language": "prefer:language",
    "bell": "prefer:bell",
    "rules": "rules help",
    "leave": "close_history leave close quit",
    "play": "play practise",
    "practice": "practise",
    "resume": "resume go_back",
    "back": "list close_history back go_back",
    "cards": "hand",
    "page": "tab filter",
    "board": "table",
    "seen": "unseen",
    "outs": "odds",
    "mistakes": "costliest",
    "review": "costliest",
    "level": "levels",
    "blinds": "levels",
    "schedule": "levels",
    "scores": "standings",
    "score": "standings",
    "shuffle": "audit",
    "chat": "say",
    "deal": "deal rematch",
    "start": "deal rematch",
    "rematch": "rematch deal",
    "sit": "sit_out want_seat",
    "sit in": "want_seat back",
    "sit down": "want_seat back",
    "bot": "bot_plays",
    "seat": "want_seat just_watch",
    "wait": "keep_waiting wait",
    "game": "switch",
    "switch game": "switch",
    "switch to": "switch",
    "switch game to": "switch",
    "invite": "invite_player invite",
    "top up": "rebuy",
    "unpause": "resume",
    "end": "end_match",
}
"""Each stands for the first of its offers that is there."""

SIGHTED = frozenset((
    "menu", "apply", "focus", "tab", "player", "break", "join_by", "seating",
    "hide", "show_odds", "next_play", "previous_play", "bomb",
    "prefer:four_colours", "prefer:ascii", "prefer:colour", "prefer:light", "prefer:mouse",
))  # fmt: skip
"""Offers that only serve the eye, or that another command covers. They are never read out."""

_SOMETIMES = (
    "say react pause lock unlock remove arrange switch sitout audit separate go skip teach replay "
    "costliest"
)
_NAMED_BY_OTHERS = ("invite_player", "player", "join")  # so their labels are no commands
_COMMANDS = {
    "help": "rules",
    "standings": "scores",
    "close": "no",
    "accept": "yes",
    "go_back": "resume",
    "close_history": "leave",
    "prefer:language": "language",
    "next_play": "moves",
    "bomb": "moves",
}
_LONGEST_WORDS = 8


class Mistake(Exception):
    """A command cannot be carried out. The message says why."""


def command(offer_id: str) -> str:
    return _COMMANDS.get(offer_id) or offer_id.replace("_", " ").replace(":", " ")


@lru_cache(maxsize=1_024)
def folded(text: str) -> str:
    words = text.casefold().split()
    return "".join("".join(filter(str.isalnum, word)) or word for word in words)


def find(line: str, offers: Sequence[Offer]) -> tuple[list[Offer], str] | None:
    """The offers of the longest command that the line starts with, and the rest of the line."""
    named: dict[str, list[Offer]] = {}
    for offer in offers:
        verb, colon, name = offer.id.partition(":")
        also = (verb + offer.label, "set" + offer.label, "set" + name) if colon else ()
        labels = () if offer.id in _NAMED_BY_OTHERS and offer.arg else (offer.label, *also)
        for label in set(map(folded, filter(None, labels))):
            named.setdefault(label, []).append(offer)
    by_id: dict[str, list[Offer]] = {}
    for offer in offers:
        if offer.id and offer.arg not in (each.arg for each in by_id.setdefault(offer.id, [])):
            by_id[offer.id].append(offer)
    named |= {folded(id): alike for id, alike in by_id.items()}
    for alias, ids in ALIASES.items():
        if found := next((by_id[id] for id in ids.split() if id in by_id), None):
            named[folded(alias)] = found
            if alias in ("yes", "no"):
                named[folded(_(alias))] = found
    words = (line.replace("=", " ", 1) if line.lower().startswith("set ") else line).split()
    for length in range(min(len(words), _LONGEST_WORDS), 0, -1):
        if found := named.get(folded(" ".join(words[:length]))):
            return found, " ".join(words[length:])
    return None


def is_command(line: str) -> bool:
    """Whether it is one at another time, or for someone else."""
    return folded(line.partition(" ")[0]) in map(folded, (*ALIASES, *_SOMETIMES.split()))


def pick(typed: str, named: Sequence[tuple[Sequence[str], T]]) -> T:
    """By any of its names, by number, or by the start of a name if only one starts so."""
    wanted, number = folded(typed), parse_whole(typed)
    found = [value for names, value in named if wanted in map(folded, names)]
    if not found and number and number <= len(named):
        return named[number - 1][1]
    found = found or [value for names, value in named if folded(names[0]).startswith(wanted)]
    if typed and len(found) == 1:
        return found[0]
    listed = "; ".join(f"{n}, {names[0]}" for n, (names, _value) in enumerate(named, 1))
    raise Mistake(_("Add one of these, by name or number: {choices}.").format(choices=listed))
