import re

import pytest

import engine.pokeran
from engine.cards import PACK, parse_cards
from engine.game import MalformedAction, Refusal
from engine.pokeran.notation import parse
from engine.pokeran.options import Options
from lanplay.client.pokeran.names import combo_name
from lanplay.client.pokeran.words import WORDS
from lanplay.client.text import card_text
from lanplay.client.words import card_name
from lanplay.i18n import LANGUAGES, speaking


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
    assert str(combo_name(Options().ranking.classify(parse_cards(cards)))) == name


def test_every_refusal_that_the_engine_lists_has_a_sentence():
    codes = set(re.findall(r"^    (\w+)", engine.pokeran.__doc__, re.MULTILINE))
    details = {"cards": "Td", "count": 2, "kind": "full_house", "text": "x"}
    unworded = {code for code in codes if not WORDS.refusal(Refusal(code, details))}
    assert unworded == {"not_your_turn"}  # every game shares that one
    assert str(WORDS.refusal(Refusal("not_in_hand", details))) == "The hand does not hold 10♦."


def test_each_example_in_the_help_is_what_its_caption_says():
    pages, classify = WORDS.rules(Options()), Options().ranking.classify
    examples = [line for _title, page in pages for line in page if isinstance(line, tuple)]
    kinds = [classify(parse_cards(cards)).kind for cards, _caption in examples]
    assert kinds == list(range(1, 12))
    for (_cards, caption), kind in zip(examples, kinds, strict=True):
        assert caption.upper().startswith(kind.name.replace("_", " "))


def test_a_round_is_no_hand_and_has_no_bets():
    rounds = WORDS.rounds
    told = " ".join([rounds.void, rounds.to_win(3), rounds.to_play(1), rounds.count(2)])
    assert not re.search("hand|bet", told)


def read(typed):
    return parse(WORDS.notation(typed, None))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("lewat", "pass"),
        (" PASS. ", "pass"),
        ("3 wajik", "3d"),
        ("Ten of Hearts, 10s", "Th Ts"),
        ("sepuluh  hati", "Th"),
        ("play 5d 5c", "5d 5c"),
        ("Main 5d", "5d"),
        ("five of diamonds and 5 club", "5d 5c"),
        ("As", "As"),
        ("as hati as", "Ah As"),
        ("3 ♦ 3♣", "3d 3c"),
    ],
)
def test_a_move_is_read_in_either_language(language, typed, move):
    with speaking(language):
        assert read(typed) == parse(move)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_read_as_it_is_shown_or_spoken(language):
    with speaking(language):
        names = [(card_name(card), card_text(card)) for card in PACK]
    assert [tuple(map(read, both)) for both in names] == [((card,), (card,)) for card in PACK]


@pytest.mark.parametrize(
    ("typed", "mistake"),
    [
        ("kings", "kings"),
        ("5d Fish", "Fish"),
        ("pass 5d", "pass"),
        ("13 hati", "13"),
        ("play", None),
    ],
)
def test_nothing_is_guessed(typed, mistake):
    with pytest.raises(MalformedAction) as refused:
        read(typed)
    assert refused.value.refusal.details.get("text") == mistake
