from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine.cards import PACK, RANKS, parse_cards, spell_cards
from engine.holdem.hands import Category, best_five, category, deciding_ranks, strength


def test_all_five_card_hands_fall_into_the_known_classes():
    hands = Counter(map(strength, combinations(PACK, 5)))
    counts = {kind: [n for s, n in hands.items() if category(s) is kind] for kind in Category}
    assert len(hands) == 7462
    assert {kind: (len(found), sum(found)) for kind, found in counts.items()} == {
        Category.HIGH_CARD: (1277, 1_302_540),
        Category.PAIR: (2860, 1_098_240),
        Category.TWO_PAIR: (858, 123_552),
        Category.THREE_OF_A_KIND: (858, 54_912),
        Category.STRAIGHT: (10, 10_200),
        Category.FLUSH: (1277, 5108),
        Category.FULL_HOUSE: (156, 3744),
        Category.FOUR_OF_A_KIND: (156, 624),
        Category.STRAIGHT_FLUSH: (9, 36),
        Category.ROYAL_FLUSH: (1, 4),
    }


def test_hands_are_ordered_as_phevaluator_orders_them():
    evaluate_cards = pytest.importorskip("phevaluator").evaluate_cards
    rng = Random(1)
    # The short packs bring out the rare hands.
    packs = [PACK, PACK, PACK[:20] + PACK[-4:], PACK[-24:], PACK[::2]]
    hands = [rng.sample(pack, size) for pack in packs for size in (6, 7, 7) for _ in range(2000)]
    pairs = sorted({(strength(hand), evaluate_cards(*hand)) for hand in hands})
    ours, theirs = zip(*pairs, strict=True)
    assert set(map(category, ours)) == set(Category)
    assert len(set(ours)) == len(ours)
    assert list(theirs) == sorted(set(theirs), reverse=True)


@pytest.mark.parametrize(
    ("cards", "kind", "ranks", "five"),
    [
        ("2c Ad", Category.HIGH_CARD, "A2", "Ad 2c"),
        ("9c 9d", Category.PAIR, "9", "9c 9d"),
        ("Qc Kd Ah 2s 3c", Category.HIGH_CARD, "AKQ32", "Ah Kd Qc 3c 2s"),
        ("2s Kd Ah 9c Ks 7d 4s", Category.PAIR, "KA97", "Kd Ks Ah 9c 7d"),
        ("3c 3d 8c 8d Jc Jd 5h", Category.TWO_PAIR, "J85", "Jc Jd 8c 8d 5h"),
        ("3c 3d 3h 8d Jc Kd 5h", Category.THREE_OF_A_KIND, "3KJ", "3c 3d 3h Kd Jc"),
        ("Ac 2d 3h 4s 5c 5d Kd", Category.STRAIGHT, "5", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c 6d Kd", Category.STRAIGHT, "6", "6d 5c 4s 3h 2d"),
        ("2h 5h 6h 7h 8c 9h Kh", Category.FLUSH, "K9765", "Kh 9h 7h 6h 5h"),
        ("4c 4d 4h 9c 9d 9h As", Category.FULL_HOUSE, "94", "9c 9d 9h 4c 4d"),
        ("4c 4d 4h 4s 9d 9h Js", Category.FOUR_OF_A_KIND, "4J", "4c 4d 4h 4s Js"),
        ("Ad 2d 3d 4d 5d 6c Kd", Category.STRAIGHT_FLUSH, "5", "5d 4d 3d 2d Ad"),
        ("9s Ts Js Qs Ks As Ad", Category.ROYAL_FLUSH, "A", "As Ks Qs Js Ts"),
    ],
)
def test_a_hand_is_named_and_laid_out(cards, kind, ranks, five):
    held = parse_cards(cards)
    assert category(strength(held)) is kind
    assert "".join(RANKS[rank] for rank in deciding_ranks(strength(held))) == ranks
    assert spell_cards(best_five(held)) == five
