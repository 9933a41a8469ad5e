import re

import pytest

import engine.pokeran
from engine.cards import parse_cards
from engine.game import Refusal
from engine.pokeran.combos import classify
from lanplay.client.pokeran.words import WORDS, combo_name
from lanplay.client.words import Example


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Th", "SINGLE 10♥"),
        ("2d 2s", "PAIR of twos"),
        ("4d 4c 9h 9s", "DOUBLE PAIR, nines and fours"),
        ("9d 9c 9s Jd Jh", "FULL HOUSE, nines over jacks"),
        ("6d 6c 6h 6s Ac", "FOUR OF A KIND, sixes"),
        ("8d 8c 8h 8s", "BOMB of eights"),
        ("3d 3c 3h 3s 8d 8c 8h 8s", "2 BOMBS, eights high"),
    ],
)
def test_names(cards, name):
    assert combo_name(classify(parse_cards(cards))) == name


def test_every_refusal_that_the_engine_lists_has_a_sentence():
    codes = set(re.findall(r"^    (\w+)", engine.pokeran.__doc__, re.MULTILINE))
    details = {"cards": "Td", "count": 2, "kind": "full_house", "text": "x"}
    unworded = {code for code in codes if not WORDS.refusal(Refusal(code, details))}
    assert unworded == {"not_your_turn"}  # every game shares that one
    assert WORDS.refusal(Refusal("not_in_hand", details)) == "The hand does not hold 10♦."


def test_each_example_in_the_help_is_what_its_caption_says():
    examples = [line for page in WORDS.help() for line in page.body if isinstance(line, Example)]
    kinds = [classify(example.cards).kind for example in examples]
    assert kinds == list(range(1, 12))
    for example, kind in zip(examples, kinds, strict=True):
        assert example.caption.upper().startswith(kind.name.replace("_", " "))
