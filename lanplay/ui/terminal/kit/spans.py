"""The client's sentences in ink: cards in their suits' colours, and offers with their keys."""

from collections.abc import Mapping

from lanplay.client.models import LogLine
from lanplay.client.text import CardSpan, Line, Mention
from lanplay.ui.terminal.kit.canvas import Span, key_name
from lanplay.ui.terminal.kit.cards import inline
from lanplay.ui.terminal.kit.keys import ROOM_KEYS

_KNOWN = ROOM_KEYS | {"deal": "enter", "leave": "c-c", "next_mark": "m", "end_match": "u"}


def spans(line: Line, keys: Mapping[str, str] = _KNOWN) -> list[Span]:
    """`keys` are by offer. The room's are always known."""
    text: list[Span] = []
    for span in line.spans:
        match span:
            case CardSpan(cards) if cards:
                *others, (last, ink) = inline(cards)
                text += [*others, (last.rstrip(), ink)]
            case Mention(offer, words) if key := keys.get(offer, _KNOWN.get(offer)):
                text += [(f"{words} (", line.tone), (key_name(key), "key"), (")", line.tone)]
            case _:
                text.append((str(span), line.tone))
    return text


def log_spans(entry: LogLine) -> list[Span]:
    speaker: list[Span] = [(f"{entry.speaker}: ", "strong")] if entry.speaker else []
    return speaker + spans(entry.line)
