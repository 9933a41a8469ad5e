from random import Random
from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from engine.cards import PACK, parse_cards
from engine.holdem.bots import bot
from engine.holdem.bots.odds import equity, pot_odds
from engine.holdem.bots.player import TEMPERS
from engine.holdem.choices import legal
from engine.holdem.game import Holdem
from engine.holdem.view import ALL_IN, CALL, CHECK, FOLD, Options

GAME = Holdem()
CASH = Options()
BOTS = {style: bot("normal", style) for style in TEMPERS}
MIXED = list(BOTS.values()) * 3
every_style = pytest.mark.parametrize("player", BOTS.values(), ids=BOTS)


def always_call(view, rng):
    return CALL if legal(view).call else CHECK


def always_all_in(view, rng):
    return ALL_IN


def deal(seats, rng, options=CASH, standings=None):
    standings = standings or GAME.opening_standings(options, seats)
    return GAME.start(options, standings, tuple(rng.sample(PACK, 52)))[0]


def play(state, players, rng):
    """The rules raise at any illegal action."""
    while GAME.outcome(state) is None:
        seat = GAME.turn(state)
        if seat is None:
            state, _ = GAME.advance(state)
        else:
            state, _ = GAME.apply(state, seat, players[seat](GAME.view(state, seat), rng))
    return state


def hands(players, count, seed=1):
    """The last view of each hand, all from fresh stacks, with the button on every seat in turn."""
    rng, seats = Random(seed), len(players)
    opening = replace(GAME.opening_standings(CASH, seats), hands=1)
    deals = [
        deal(seats, rng, CASH, replace(opening, due=n % seats, last_big_blind=(n - 1) % seats))
        for n in range(count)
    ]
    return [GAME.view(play(state, players, rng), None) for state in deals]


def holding(cards, seats, *actions):
    state = deal(seats, Random(0))
    for action in actions:
        state, _ = GAME.apply(state, GAME.turn(state), GAME.parse(action))
    return replace(GAME.view(state, GAME.turn(state)), hand=parse_cards(cards))


def answers(player, view):
    return {player(view, Random(seed)) for seed in range(10)}


@pytest.mark.parametrize("seats", range(2, 10))
def test_bots_stay_legal_among_wild_players_and_uneven_stacks(seats):
    rng, options = Random(seats), Options(ante=5)
    for _ in range(30):
        stacks = tuple(rng.choice([3, 40, 70, 333, 2500, 90_000]) for _ in range(seats))
        standings = replace(GAME.opening_standings(options, seats), stacks=stacks)
        players = rng.choices([*BOTS.values(), GAME.random_action, always_call], k=seats)
        end = play(deal(seats, rng, options, standings), players, rng)
        assert sum(GAME.view(end, None).stacks) == sum(stacks)


def test_play_repeats_from_a_seed():
    assert hands(MIXED[:4], 10) == hands(MIXED[:4], 10) != hands(MIXED[:4], 10, seed=2)


@every_style
def test_seven_two_is_folded_under_the_gun(player):
    for seats in range(3, 10):
        assert answers(player, holding("7c 2d", seats)) == {FOLD}


@every_style
def test_aces_are_never_folded_before_the_flop(player):
    for before in [], ["raise 150", "raise 500", "raise 1200"], ["all-in"] * 8:
        assert FOLD not in answers(player, holding("Ac Ad", 9, *before))


@every_style
def test_a_shove_is_called_with_good_cards_only(player):
    assert answers(player, holding("Jc Jd", 2, "all-in")) == {CALL}
    assert answers(player, holding("9c 4d", 2, "all-in")) == {FOLD}


def test_the_button_plays_more_hands_than_the_first_seat():
    assert answers(BOTS["steady"], holding("Kc 9d", 9)) == {FOLD}
    assert answers(BOTS["steady"], holding("Kc 9d", 9, *["fold"] * 6)) == {GAME.parse("raise 125")}


def test_deep_stacks_are_rarely_all_in_and_styles_differ():
    played = hands(MIXED[:4], 300)
    all_ins = [[move.street for move in view.history if move.all_in] for view in played]
    assert mean(map(bool, all_ins)) < 0.08
    assert mean(0 in streets for streets in all_ins) < 0.02
    raisers = [m.seat for view in played for m in view.history if m.kind in ("bet", "raise")]
    raises = {style: raisers.count(seat) for seat, style in enumerate(BOTS)}
    assert raises["careful"] < raises["steady"] < raises["bold"]


@pytest.mark.parametrize(("rival", "count"), [(always_call, 400), (always_all_in, 1500)])
def test_a_bot_beats_a_mindless_player(rival, count):
    gains = [view.result.scores[0] for view in hands([BOTS["steady"], rival], count)]
    assert mean(gains) > 2 * stdev(gains) / count**0.5


@pytest.mark.parametrize("seats", [2, 9])
def test_a_tournament_of_bots_ends(seats):
    rng, options = Random(seats), Options(tournament=True)
    standings = GAME.opening_standings(options, seats)
    while not standings.over and standings.hands < 200:
        standings = GAME.outcome(play(deal(seats, rng, options, standings), MIXED, rng)).standings
    assert standings.over


def test_equity_and_pot_odds():
    aces, kings, royal = parse_cards("Ac Ad"), parse_cards("Kh Ks"), parse_cards("Ts Js Qs Ks As")
    assert equity(aces, (), [[kings]], 4000, Random(1)) == pytest.approx(0.81, abs=0.02)
    assert equity(aces, royal, [[], [], []], 10, Random(1)) == 0.25
    view = holding("Ac Ad", 2, "raise 150")
    assert pot_odds(view, view.seat, 100) == 100 / 300
    assert pot_odds(view, view.seat, 50) == 50 / 200  # all-in for less
