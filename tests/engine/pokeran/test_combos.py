from collections import Counter
from itertools import combinations, pairwise

import pytest

from engine.cards import parse_cards
from engine.game import IllegalAction
from engine.pokeran.combos import USUAL, Kind, bombs_needed
from engine.pokeran.holdings import paketan, without


def combo(text):
    return USUAL.classify(parse_cards(text))


@pytest.mark.parametrize(
    ("cards", "kind"),
    [
        ("7h 7h", Kind.PAIR),
        ("7h 7h 7d", Kind.THREE_OF_A_KIND),
        ("7h 7h 2d 2s", Kind.DOUBLE_PAIR),
        ("3d 4c 5d 6d 7d", Kind.STRAIGHT),
        ("3d 3d 4d 4d 5d", Kind.FLUSH),
        ("Ad 2d 3d 4d 5d", Kind.FLUSH),
        ("2d 3d 4d 5d 6d", Kind.FLUSH),
        ("7h 7h 7d 3s 3s", Kind.FULL_HOUSE),
        ("7h 7h 7d 7d 3s", Kind.FOUR_OF_A_KIND),
        ("7d 7c 7h 7s 7s", Kind.FOUR_OF_A_KIND),
        ("9s Ts Js Qs Ks", Kind.STRAIGHT_FLUSH),
        ("Ts Js Qs Ks As", Kind.ROYAL_FLUSH),
        ("7d 7c 7h 7s", Kind.BOMB),
        ("7d 7c 7h 7s 7d 7c 7h 7s", Kind.BOMB),
    ],
)
def test_kinds(cards, kind):
    assert combo(cards).kind is kind


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("", "not_a_combination"),
        ("3d 4d", "not_a_combination"),
        ("3d 3c 3h 4d", "not_a_combination"),
        ("3d 3c 4d 4c 5d", "not_a_combination"),
        ("3d 4d 5d 6d 7d 8d", "not_a_combination"),
        ("3d 3c 3h 3s 4d 4c 4h 4h", "not_a_combination"),
        ("Jd Qc Kh As 2d", "two_in_straight"),
        ("Kd Ac 2h 3s 4d", "two_in_straight"),
        ("5d 5d 5c 5c", "bomb_needs_all_suits"),
    ],
)
def test_what_is_no_combination(cards, code):
    with pytest.raises(IllegalAction, match=code):
        combo(cards)


@pytest.mark.parametrize(
    "ladder",
    [
        "3d < 3c < 3h < 3s < 4d < As < 2d < 2s",
        "7d 7d < 7d 7c < 7h 7h < 7d 7s < 7c 7s < 7s 7s < 8d 8d",
        "7c 7h 7h < 7d 7c 7s < 7d 7h 7s < 7c 7h 7s < 8d 8d 8c",
        "Qs Qs Kd Kc < 3d 3d Kd Kh < 3d 3d Kc Kh < 3d 3d 2d 2d",
        "Ts Js Qs Ks Ad < 3d 3d 4d 4d 5d < 3d 4d 4d 5d 5d < 3c 3c 4c 4c 5c < 3d 3d 4d 4d 2d",
        "As As 5d 5c 5h < 3d 3d 5d 5d 5s < 3d 3d 5d 5c 5s < 3d 3d 6d 6d 6c",
        "2h 2s 2s As As < 3d 3d 3c 3c 2s < 3d 3d 3c 3h 4d < 2h 2h 2s 2s 3d < 3d 3c 3h 3s 4d",
        "2d 2c 2h 2s As < 3s 4s 5s 6s 7s < 4d 5d 6d 7d 8d < Td Jd Qd Kd Ad < Tc Jc Qc Kc Ac",
        "3d 3c 3h 3s < Ad Ac Ah As < 2d 2c 2h 2s",
        "7d7c7h7s 8d8c8h8s < 3d3c3h3s 9d9c9h9s < 4d4c4h4s 9d9c9h9s < 9d9c9h9s 9d9c9h9s",
    ],
)
def test_each_beats_the_one_before(ladder):
    for weaker, stronger in pairwise(ladder.split("<")):
        assert combo(weaker).power < combo(stronger).power, (weaker, stronger)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("3d 4d 5d 6c 7h", "3s 4s 5s 6s 7h"),
        ("5d 5c 5h 3d 3c", "5d 5c 5h 2h 2s"),
        ("5d 5c 5h 5s 3d", "5d 5c 5h 5s 2s"),
        ("5d 5c 5h 5s 5s", "5d 5c 5h 5s 3d"),
        ("5d 5d 5c 5s 5s", "5d 5c 5s 5s 3d"),
    ],
)
def test_cards_that_never_count(one, other):
    assert combo(one).power == combo(other).power


@pytest.mark.parametrize(
    ("cards", "bombs"),
    [
        ("As", 1),
        ("2d 2c 2h", 3),
        ("3d 3c 2d 2c", 2),
        ("3d 5d 9d 2d 2d", 2),
        ("2d 2c 2h 2s 3d", 4),
        ("2d 2c 2h 2s 2s", 5),
        ("2d 2c 2h 2s", 1),
    ],
)
def test_every_two_takes_a_bomb(cards, bombs):
    assert bombs_needed(combo(cards)) == bombs


def test_a_whole_pack_holds_as_many_paketan_as_arithmetic_says():
    pack = (*range(4, 52), *range(4))
    assert Counter(USUAL.classify(found).kind for found in paketan(pack, USUAL)) == {
        Kind.STRAIGHT: 8 * (4**5 - 4),
        Kind.FLUSH: 4 * (len(list(combinations(range(13), 5))) - 8),
        Kind.FULL_HOUSE: 13 * 4 * 12 * 6,
        Kind.FOUR_OF_A_KIND: 13 * 48,
        Kind.STRAIGHT_FLUSH: 7 * 4,
        Kind.ROYAL_FLUSH: 4,
    }


def test_only_one_copy_leaves_a_hand():
    assert without(parse_cards("3d 3d 4d"), parse_cards("3d")) == parse_cards("3d 4d")
