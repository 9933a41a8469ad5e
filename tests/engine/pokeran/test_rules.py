import pytest

from engine.cards import parse_cards
from engine.game import IllegalAction, Refusal
from engine.pokeran.game import Pokeran
from engine.pokeran.scoring import stakes
from engine.pokeran.view import Chain, Chained, Move, Options, Played, TrickWon, WentOut
from tests.support.pokeran_rounds import deal, play, to_act

GAME = Pokeran()
FOURS, FIVES, NINES = "4d 4c 4h 4s", "5d 5c 5h 5s", "9d 9c 9h 9s"


def scores(state):
    return GAME.outcome(state).scores


def refusal(state, action):
    with pytest.raises(IllegalAction) as raised:
        play(state, action)
    return raised.value.refusal


@pytest.mark.parametrize(
    ("decks", "dead_cards", "sizes"),
    [
        (1, True, [13, 13, 13]),
        (1, False, [26, 17, 13]),
        (2, True, [26, 26, 26, 20, 17, 14, 13]),
        (2, False, [52, 34, 26, 20, 17, 14, 13]),
    ],
)
def test_deal_sizes_from_two_seats_up(decks, dead_cards, sizes):
    options = Options(decks=decks, dead_cards=dead_cards)
    for seats, size in zip(GAME.seats(options), sizes, strict=True):
        standings = GAME.opening_standings(options, seats)
        state, _ = GAME.start(options, standings, GAME.pack(options), frozenset({1}))
        assert state.public.counts == (size,) * seats


def test_the_winner_leads_next_unless_the_seat_has_changed_hands():
    options = Options(open_with_lowest=True)
    standings = GAME.outcome(play(deal("3d", "4d", leader=1), "4d")).standings

    def opening(standings):
        view = GAME.start(options, standings, GAME.pack(options))[0].public
        return view.opener, view.opening, view.must_play_lowest

    assert opening(GAME.opening_standings(options, 2)) == (0, "lowest_card", True)
    assert opening(standings) == (1, "previous_winner", False)
    assert opening(GAME.change_owner(standings, 0)) == (1, "previous_winner", False)
    assert opening(GAME.change_owner(standings, 1)) == (0, "lowest_card", False)
    assert opening(GAME.reseat(options, standings, [None, 0, 1])) == (2, "previous_winner", False)
    assert opening(GAME.reseat(options, standings, [0, None])) == (0, "lowest_card", False)


def test_only_the_first_lead_must_hold_the_lowest_card():
    state = deal("3c 4d 5d", "3h 6d 7d", leader=None, open_with_lowest=True)
    assert refusal(state, "4d") == Refusal("must_play_lowest", {"cards": "3c"})
    assert play(state, "3c", "pass", "5d").public.table == parse_cards("5d")


def test_refusals_say_why():
    state = deal(f"2d 2s {NINES} 6d 6c", f"{FOURS} {FIVES}")
    assert refusal(state, "pass") == Refusal("leader_must_play")
    assert refusal(state, "2d 2d") == Refusal("not_in_hand", {"cards": "2d"})
    assert refusal(state, "2d 2s 6d 6c") == Refusal("double_pair_needs_two_decks")
    assert refusal(play(state, "6d", "pass", "6c", "pass", "9d"), "4d").code == "too_weak"
    state = play(state, "2d 2s")
    assert refusal(state, "4d") == Refusal("wrong_kind", {"kind": "pair", "count": 2})
    assert refusal(state, FOURS) == Refusal("bombs_needed", {"count": 2})


def test_a_double_pair_does_not_answer_a_bomb():
    state = play(deal(f"{FOURS} 3d", "Ad Ac 2d 2c 3c", decks=2), FOURS)
    assert refusal(state, "Ad Ac 2d 2c").code == "wrong_kind"


def test_a_trick_ends_at_once_when_the_others_are_out_or_have_passed():
    state = play(deal("3d 3c", "4d 4c", "5d 5c"), "3d", "pass", "pass", "3c")
    assert (state.public.turn, state.public.places) == (1, (0,))
    state, events = GAME.apply(play(state, "pass"), 2, parse_cards("5d"))
    assert events == (Played(2, parse_cards("5d")), TrickWon(2, 2))
    assert (state.public.table, state.public.passed, state.public.trick_start) == ((), (), 6)
    assert state.public.history[-2:] == (Move(1, ()), Move(2, parse_cards("5d")))


def test_the_seat_after_a_finished_winner_leads_not_the_seat_after_the_last_pass():
    state = deal("3d 3c", "4d Ad", "5d 5c", "6d 6c", leader=1)
    assert play(state, "4d", "pass", "pass", "pass", "Ad", *["pass"] * 3).public.turn == 2


def test_a_chain_is_announced_with_the_stakes_that_the_bomber_was_shown():
    state = play(deal("2s 6d 6c 6h", FOURS, NINES), "2s")
    chain = Chain(bomber=1, bombed=0, cards=3, multiplier=3)
    assert stakes(to_act(state)) == chain
    state, events = GAME.apply(state, 1, parse_cards(FOURS))
    assert events == (Played(1, parse_cards(FOURS)), Chained(chain), WentOut(1, 1))
    outcome = GAME.outcome(play(state, "pass", "pass"))
    assert outcome.scores == (-9, 9, 0)
    assert (outcome.titles, outcome.winners) == (("Loser", "Dewa Judi", ""), (1,))


def test_a_led_bomb_of_twos_starts_no_chain():
    assert stakes(to_act(play(deal("2d 2c 2h 2s 3d", f"{FOURS} 3c"), "2d 2c 2h 2s"))) is None


def test_topping_a_bomb_on_an_ace_only_wins_the_trick():
    state = play(deal(f"As {NINES} 3d", f"{FOURS} 3c 3h"), "As", FOURS, NINES, "pass")
    assert (state.public.turn, state.public.result) == (0, None)


def test_a_two_as_the_fifth_card_starts_a_chain():
    state = deal(f"{NINES} 2s 3d", f"{FOURS} 3c 3h")
    assert scores(play(state, f"{NINES} 2s", FOURS, "pass")) == (-3, 3)


def test_a_chain_goes_on_although_the_player_of_the_two_is_out():
    state = deal("3d 4d 5d 6d 7c 2s", f"{NINES} 3c 3h", "Kd Kc Kh Ks 3s 4s")
    state = play(state, "3d 4d 5d 6d 7c", "pass", "pass", "2s", NINES, "Kd Kc Kh Ks", "pass")
    assert scores(state) == (4, -6, 6)


def test_a_topped_bomber_who_is_out_pays_nothing():
    state = play(deal("2s 6d 6c 6h", FOURS, NINES), "2s", FOURS, NINES)
    assert scores(state) == (-4, 4, 2)


def test_the_last_to_go_out_is_last_even_with_no_cards_left():
    state = deal(f"2s {NINES}", f"3d {FOURS}", leader=1)
    assert scores(play(state, "3d", "2s", FOURS, NINES)) == (-4, 4)


def test_a_chain_that_costs_nothing_ends_with_its_trick():
    state = deal(f"{NINES} 2s", f"{FOURS} 3d", f"{FIVES} 3c")
    state = play(state, NINES, "pass", "pass", "2s", FOURS, "pass")
    assert state.public.chain is None
    assert scores(play(state, "3d")) == (4, 2, -4)


def test_an_earlier_pass_is_not_a_play():
    state = deal(f"3d 6d {FOURS}", "2s 7d 7c 7h 8d 8c")
    assert scores(play(state, "3d", "pass", "6d", "2s", FOURS, "pass")) == (15, -15)


@pytest.mark.parametrize(("lead", "loss"), [("3d 4d 5d 6d 7d", 40), ("3d 4d 5d 6d 7d,3c", 19)])
def test_twenty_of_twenty_six_doubles(lead, loss):
    low = "3d 4d 5d 6d 7d 8d Td Jd Qd Kd Ad 3c 4c 5c 6c 7c 8c Tc Jc Qc Kc Ac"
    state = deal(f"{low} 2d 2c 2h 2s", f"{low} {NINES}", decks=2)
    for cards in lead.split(","):
        state = play(state, cards, "pass")
    assert scores(play(state, "2s", NINES, "pass")) == (-loss, loss)


def test_nothing_is_played_after_the_end():
    with pytest.raises(IllegalAction, match="round_over"):
        GAME.apply(play(deal("3d", "4d"), "3d"), 1, parse_cards("4d"))
