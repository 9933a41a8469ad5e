import pytest

from engine.cards import parse_cards
from engine.game import Refusal
from engine.holdem.view import REFUSALS, Award
from lanplay.client.holdem.words import hand_name, winnings
from lanplay.client.words import refusal_text


@pytest.mark.parametrize(
    ("cards", "name"),
    [
        ("Ah Kh", "High card, ace"),
        ("9h 9s", "Pair of nines"),
        ("Ah Kh Ks 9h 4h", "Pair of kings, ace kicker"),
        ("Jh Js 4d 4c 2s 2d 9c", "Two pair, jacks and fours, nine kicker"),
        ("Ah 2s 3d 4c 5s", "Straight, five high"),
        ("8d 8c 8s Kh Kd", "Full house, eights over kings"),
    ],
)
def test_hands_have_names(cards, name):
    assert hand_name(parse_cards(cards)) == name


def test_each_pot_is_accounted_for():
    awards = (
        Award((0,), (900,)),
        Award((1, 2), (51, 50)),
        Award((2,), (700,)),
        Award((2,), (400,)),
    )
    told = winnings(awards, ("Ayu", "Budi", "Sari"), 0, None)
    assert [str(line) for _award, line, _second in told] == [
        "You win the main pot (900).",
        "Budi, Sari split side pot 1 (101).",
        "Sari wins side pots 2 to 3 (1,100).",
    ]


@pytest.mark.parametrize("code", REFUSALS)
def test_every_refusal_has_its_own_sentence(code):
    details = {name: "As" if name == "card" else 1200 for name in REFUSALS[code]}
    assert refusal_text("holdem", Refusal(code, details)) != "That is not allowed now."
