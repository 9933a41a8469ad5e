from engine.cards import RANKS, parse_cards, spell_cards
from lanplay.client.pokeran.hand import Hand


def holding(cards, ranks=""):
    hand = Hand()
    hand.deal(parse_cards(cards))
    for rank in ranks:
        hand.pick_rank(RANKS.index(rank))
    return hand


def shown(hand):
    """The cards from left to right, with a star on each picked one."""
    return " ".join(spell_cards([held.card]) + "*" * (held in hand.picks) for held in hand.held)


def test_a_deal_is_sorted_with_twos_last():
    assert shown(holding("2d As 3s 3d")) == "3d 3s As 2d"


def test_a_rank_is_picked_from_the_lowest_suit_up_then_put_back():
    assert shown(holding("9s 9d 9d Jh", "99")) == "9d* 9d* 9s Jh"
    assert shown(holding("9s 9d 9d Jh", "J9999")) == "9d 9d 9s Jh*"


def test_swapping_skips_twins_and_picked_cards_and_wraps():
    hand = holding("9d 9c 9c 9h 9s", "99")
    hand.swap_suit(1)
    assert shown(hand) == "9d* 9c 9c 9h* 9s"
    hand.swap_suit(-1)
    hand.swap_suit(-1)
    assert shown(hand) == "9d* 9c 9c 9h 9s*"


def test_sorting_keeps_the_picks():
    hand = holding("3s 4d 5s 2d", "4")
    hand.sort(by_suit=True)
    assert shown(hand) == "4d* 2d 3s 5s"
    hand.sort(by_suit=False)
    assert shown(hand) == "3s 4d* 5s 2d"


def test_the_picked_twin_leaves_and_the_players_order_stays():
    hand = holding("3d 7h 7h Ks", "7")
    twin = hand.held[2]
    hand.move(twin, 0)
    hand.keep(parse_cards("3d 7h Ks"))
    assert (shown(hand), hand.held[0]) == ("7h 3d Ks", twin)


def test_picks_outlast_a_card_played_by_the_clock():
    hand = holding("3d 7h Ks", "K")
    hand.keep(parse_cards("7h Ks"))
    assert shown(hand) == "7h Ks*"
