"""Actions as text: `fold`, `check`, `call`, `raise 300` and `all-in`, and the ANSWERS."""

import re

from engine.game import MalformedAction
from engine.holdem.view import ALL_IN, ANSWERS, CALL, CHECK, FOLD, Action
from engine.numbers import parse_whole

_WORDS = {"fold": FOLD, "check": CHECK, "call": CALL} | dict.fromkeys(
    ["all-in", "all in", "allin"], ALL_IN
)
_WORDS |= {answer.kind: answer for pair in ANSWERS.values() for answer in pair}
_RAISE = re.compile(r"(?:raise|bet)(?: to)?(.+)")


def parse(text: str) -> Action:
    words = " ".join(text.lower().split())
    if words in _WORDS:
        return _WORDS[words]
    match = _RAISE.fullmatch(words)
    to = parse_whole(match[1]) if match else None
    if to is None:
        raise MalformedAction("not_an_action")
    return Action("raise", to)


def spell(action: Action) -> str:
    return f"raise {action.to}" if action.kind == "raise" else action.kind
