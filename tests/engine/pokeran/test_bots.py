from random import Random

import pytest

from engine.cards import parse_cards, spell_cards
from engine.pokeran import moves
from engine.pokeran.bots.plan import best_plan
from engine.pokeran.bots.planner import choose
from engine.pokeran.combos import in_order
from engine.pokeran.game import Pokeran
from engine.pokeran.view import Options
from tests.support.pokeran_rounds import deal, play, to_act

GAME = Pokeran()
OTHERS = "3s 4s 6s 8s Ts Js Qs As"


def choice(state):
    return GAME.spell(choose(to_act(state), Random(0)))


def test_a_hand_is_planned_into_combinations():
    plan = best_plan(in_order(parse_cards("3c 4d 5s 6h 7c 9d 9c 9s Jd Jh Kc Ah 2s")), 1)
    assert {spell_cards(combo.cards) for combo in plan} == {
        *("3c 4d 5s 6h 7c", "9d 9c 9s Jd Jh", "Kc", "Ah", "2s")
    }


def test_it_leads_a_weak_straight_whole():
    assert choice(deal("3c 4d 5s 6h 7c Kc Kd 2s", OTHERS)) == "3c 4d 5s 6h 7c"


def test_it_does_not_split_a_straight_for_a_single():
    assert choice(play(deal(OTHERS, "3c 4d 5s 6h 7c 9d Kd 2s"), "3s")) == "9d"


@pytest.mark.parametrize(("lead", "answer"), [("As", "pass"), ("2s", "9d 9c 9h 9s")])
def test_it_keeps_a_bomb_for_a_two(lead, answer):
    state = deal("3s 4s 6s 8s Ts Js As 2s", "9d 9c 9h 9s 3d 4c 6h 8d")
    assert choice(play(state, lead)) == answer


def test_it_leads_no_single_to_a_player_with_one_card():
    state = deal("3s 4s 5s 6s 7s 9d Qd", "3d 6c 8d 8c Td Kh 2s")
    assert choice(play(state, "3s 4s 5s 6s 7s", "pass", "9d", "2s", "pass")) == "8d 8c"


def test_it_beats_players_of_their_lowest_card():
    def lowest(view, rng):
        return next((combo.cards for combo in moves.plays(view)), ())

    rng, options, wins = Random(1), Options(), 0
    for _ in range(100):
        deck = tuple(rng.sample(GAME.pack(options), 52))
        state, _ = GAME.start(options, GAME.opening_standings(options, 4), deck)
        while (seat := GAME.turn(state)) is not None:
            player = lowest if seat else choose
            state, _ = GAME.apply(state, seat, player(GAME.view(state, seat), rng))
        wins += GAME.outcome(state).winners == (0,)
    assert wins > 40  # an equal player would win 25
