"""What docs/python.md promises. A release may add to this, but never change it."""

from inspect import signature

import pytest

from engine.cards import parse_cards, spell_cards
from engine.catalog import GAMES
from engine.game import IllegalAction, MalformedAction
from engine.holdem.hands import strength
from lanplay.bot import Turn
from lanplay.cli import main

METHODS = {
    "seats": "options",
    "pack": "options",
    "opening_standings": "options seats",
    "start": "options standings deck",
    "turn": "state",
    "view": "state seat",
    "legal": "view",
    "spell_legal": "view",
    "parse": "text",
    "spell": "action",
    "fallback": "view",
    "random_action": "view rng",
    "apply": "state seat action",
    "advance": "state",
    "outcome": "state",
}
FUNCTIONS = {
    parse_cards: "text",
    spell_cards: "cards",
    strength: "cards",
    main: "argv",
    Turn: "game view rng",
}
CALLS = {
    **{
        f"{name}.{method}": (getattr(GAMES[name], method), arguments)
        for name in ("pokeran", "holdem")
        for method, arguments in METHODS.items()
    },
    **{function.__name__: (function, arguments) for function, arguments in FUNCTIONS.items()},
}


@pytest.mark.parametrize(("function", "arguments"), CALLS.values(), ids=CALLS)
def test_arguments_keep_their_names_and_order(function, arguments):
    names = arguments.split()
    assert signature(function).bind(*names).arguments == {name: name for name in names}


@pytest.mark.parametrize("name", ["pokeran", "holdem"])
def test_text_that_is_no_action_is_refused_with_a_code(name):
    with pytest.raises(MalformedAction) as refused:
        GAMES[name].parse("shuffle")
    assert isinstance(refused.value, IllegalAction)
    assert refused.value.refusal.code
