from random import Random
from statistics import mean, stdev
from typing import get_args

import numpy as np
import pytest
from msgspec.structs import replace

from engine.cards import parse_cards
from engine.characters import Style
from engine.holdem.bots import BOTS, odds_of
from engine.holdem.bots.best_response import respond
from engine.holdem.bots.odds import outs, pot_odds
from engine.holdem.bots.player import reading_of
from engine.holdem.bots.yardsticks import YARDSTICKS
from engine.holdem.view import ALL_IN, CALL, CHECK, FOLD, Options
from lanplay.client.holdem.words import WORDS
from tests.support.holdem_spots import CASH, GAME, TO_THE_RIVER, deal, holding

STYLES = get_args(Style)
LEVELS = ("easy", "normal", "hard")
ALL = {f"{level}:{style}": BOTS.bot(level, style) for level in LEVELS for style in STYLES}
SOUND = {name: bot for name, bot in ALL.items() if not name.startswith("easy")}
HARD = ALL["hard:steady"]
every_bot = pytest.mark.parametrize("bot", ALL.values(), ids=ALL)
every_sound_bot = pytest.mark.parametrize("bot", SOUND.values(), ids=SOUND)


def play(state, players, rng, habits=()):
    """The rules raise at any illegal action."""
    while GAME.outcome(state) is None:
        seat = GAME.turn(state)
        if seat is None:
            state, _ = GAME.advance(state)
        else:
            state, _ = GAME.apply(state, seat, players[seat](GAME.view(state, seat), rng, habits))
    return state


def session(players, count, seed=1):
    """Each hand's last view, and the habits learnt. Stacks start fresh and the button moves."""
    rng, seats = Random(seed), len(players)
    opening = replace(GAME.opening_standings(CASH, seats), hands=1)
    views, habits = [], (None,) * seats
    for n in range(count):
        standings = replace(opening, due=n % seats, last_big_blind=(n - 1) % seats)
        views.append(GAME.view(play(deal(seats, rng, CASH, standings), players, rng, habits), None))
        habits = BOTS.observe(habits, views[-1])
    return views, habits


def answers(bot, view, habits=()):
    return {bot(view, Random(seed), habits).kind for seed in range(12)}


def habits_of(yardstick):
    """Of a heads-up rival, in whichever seat."""
    return session([YARDSTICKS["always-pot"], YARDSTICKS[yardstick]], 200)[1][1:] * 2


def at_random(view, rng, habits):
    return GAME.random_action(view, rng)


def coach(view, rng, habits):
    advice, numbers = BOTS.advise(view), odds_of(view)
    assert 0 <= numbers.equity <= 1 and 0 <= numbers.needed < 1
    assert BOTS.review(view, advice.action) is None
    assert ": " in str(WORDS.reason(advice, view, ()))
    return advice.action


@pytest.mark.parametrize("seats", range(2, 10))
def test_bots_and_coach_stay_legal_among_wild_players_and_uneven_stacks(seats, hasty_solver):
    rng, options, habits = (
        Random(seats),
        Options(ante=5, straddle=seats % 2 == 0, big_blind_ante=seats % 3 == 0),
        (None,) * seats,
    )
    field = [*ALL.values(), *YARDSTICKS.values(), at_random, at_random, coach, coach]
    for _ in range(6):
        stacks = tuple(rng.choice([3, 40, 70, 333, 2500, 9000]) for _ in range(seats))
        standings = replace(GAME.opening_standings(options, seats), stacks=stacks)
        end = play(deal(seats, rng, options, standings), rng.choices(field, k=seats), rng, habits)
        habits = BOTS.observe(habits, GAME.view(end, None))
        assert sum(GAME.view(end, None).stacks) == sum(stacks)


def test_play_repeats_from_a_seed():
    players = [ALL[f"{level}:tricky"] for level in LEVELS]
    assert session(players, 3) == session(players, 3) != session(players, 3, seed=2)


@every_sound_bot
def test_seven_two_is_folded_under_the_gun(bot):
    for seats in range(6, 10):
        assert answers(bot, holding("7c 2d", seats)) == {"fold"}


@every_bot
def test_aces_are_never_folded_before_the_flop(bot):
    for before in [], ["raise 150", "raise 500", "raise 1200"], ["all-in"] * 8:
        assert "fold" not in answers(bot, holding("Ac Ad", 9, *before))


@every_sound_bot
def test_a_shove_is_called_with_good_cards_only(bot):
    assert answers(bot, holding("Qc Qd", 2, "all-in")) == {"call"}
    assert answers(bot, holding("9c 4d", 2, "all-in")) == {"fold"}


@every_sound_bot
def test_a_short_stack_pushes_or_folds(bot):
    short = Options(stack=400)
    assert bot(holding("Ac Jd", 6, options=short), Random(0)) == GAME.parse("raise 400")
    assert bot(holding("9c 4d", 6, options=short), Random(0)) == FOLD


@every_sound_bot
def test_the_nuts_are_raised_on_the_river_and_nothing_is_not_called(bot):
    line, board = [*TO_THE_RIVER, "raise 200"], "Ks 9s 7s Jd 4h"
    assert answers(bot, holding("As Qs", 2, *line, board=board)) == {"raise"}
    assert "call" not in answers(bot, holding("3c 2d", 2, *line, board=board))


def test_the_button_plays_more_hands_than_the_first_seat():
    assert answers(HARD, holding("Kc 9d", 9)) == {"fold"}
    assert answers(HARD, holding("Kc 9d", 9, *["fold"] * 6)) == {"raise"}


def test_a_player_who_always_shoves_is_called_more_lightly():
    view = holding("Kc 9d", 2, "all-in")
    assert answers(HARD, view) == {"fold"}
    assert answers(HARD, view, habits_of("always-all-in")) == {"call"}


def test_a_player_who_never_folds_is_not_bluffed():
    view = holding("3c 2d", 2, *TO_THE_RIVER, "check", board="Ks 9s 7h Jd 4h")
    assert "raise" in answers(HARD, view)
    assert answers(HARD, view, habits_of("always-call")) == {"check"}


def test_a_player_who_folds_too_much_is_robbed():
    view = holding("7c 2d", 2)
    assert answers(HARD, view) == {"fold"}
    assert answers(HARD, view, habits_of("rock")) == {"raise"}


def test_easy_bots_are_rarely_all_in_and_their_styles_differ():
    played, _ = session([BOTS.bot("easy", style) for style in STYLES], 250)
    assert mean(any(move.all_in for move in view.history) for view in played) < 0.08
    raisers = [move.seat for view in played for move in view.history if move.raises]
    raises = {style: raisers.count(seat) for seat, style in enumerate(STYLES)}
    assert raises["careful"] < raises["steady"] < raises["bold"]


@pytest.mark.parametrize(("rival", "count"), [("always-all-in", 1500), ("rock", 1200)])
def test_normal_beats_a_mindless_player(rival, count):
    played, _ = session([ALL["normal:steady"], YARDSTICKS[rival]], count)
    gains = [view.result.scores[0] for view in played]
    assert mean(gains) > 2 * stdev(gains) / count**0.5


def test_the_best_response_stays_legal_and_steals_from_a_bot_that_always_folds():
    assert len(session([HARD, BOTS.yardsticks()["lbr"]], 3)[0]) == 3
    view = holding("3c 2d", 2, *TO_THE_RIVER, board="Ks 9s 7h Jd 4h")
    assert respond(lambda _view, action: np.ones(1326), view).kind == "raise"
    assert respond(lambda _view, action: np.full(1326, action != FOLD), view) == CHECK


def test_a_history_that_does_not_add_up_still_gets_a_move():
    view = holding("As Qs", 2, *TO_THE_RIVER, "raise 200", board="Ks 9s 7s Jd 4h")
    assert answers(HARD, replace(view, history=view.history[3:])) == {"raise"}


@pytest.mark.parametrize("seats", [2, 5])
def test_a_tournament_of_bots_ends(seats, hasty_solver):
    rng, options = Random(seats), Options(tournament=True, hands_per_level=2)
    standings, players = GAME.opening_standings(options, seats), list(ALL.values())[3:]
    while not standings.over and standings.hands < 200:
        standings = GAME.outcome(play(deal(seats, rng, options, standings), players, rng)).standings
    assert standings.over


def test_equity_and_pot_odds():
    assert odds_of(holding("Ac Ad", 2)).equity == pytest.approx(0.852, abs=0.005)
    assert odds_of(holding("Ac Ad", 3)).equity == pytest.approx(0.735, abs=0.015)
    royal = holding("2c 2d", 3, "call", "call", *["check"] * 7, board="Ts Js Qs Ks As")
    assert odds_of(royal).equity == pytest.approx(1 / 3, 0.001)
    view = holding("Ac Ad", 2, "raise 150")
    assert pot_odds(view, view.seat, 100) == 100 / 300
    assert pot_odds(view, view.seat, 50) == 50 / 200  # all-in for less


def test_the_part_of_a_call_that_nobody_can_match_is_not_at_risk():
    standings = GAME.opening_standings(CASH, 2)
    big_blind = GAME.view(deal(2, Random(0)), None).big_blind
    stacks = tuple(30 if seat == big_blind else 2500 for seat in range(2))
    view = GAME.view(deal(2, Random(0), CASH, replace(standings, stacks=stacks)), 1 - big_blind)
    assert pot_odds(view, view.seat, 25) == 5 / 60


def test_a_card_that_pairs_the_board_is_no_out():
    found = outs(parse_cards("8c 7d"), parse_cards("9s 6h 2d"))
    assert set(found) == set(parse_cards("Tc Td Th Ts 5c 5d 5h 5s 8d 8h 8s 7c 7h 7s"))


def test_the_hint_repeats_and_gives_the_odds():
    view = holding("7c 6d", 2, *TO_THE_RIVER, "raise 125", board="Ks 9s 7h 2d 2h")
    advice, numbers = BOTS.advise(view), odds_of(view)
    assert (advice, numbers) == (BOTS.advise(view), odds_of(view))
    line = f"Call: you need 25% and have about {round(100 * numbers.equity)}%. "
    assert str(WORDS.reason(advice, view, ())).startswith(line)
    assert sum(times for _, times in advice.details["mix"]) == 10


def test_a_spectator_has_no_odds():
    assert odds_of(GAME.view(deal(3, Random(0)), None)) == ((), 0, 0)


def test_the_review_marks_blunders_and_lets_taste_pass():
    assert BOTS.review(holding("Ac Ad", 6), FOLD).action.kind == "raise"
    assert BOTS.review(holding("Ac Ad", 6), GAME.parse("raise 200")) is None
    assert BOTS.review(holding("7c 2d", 6), ALL_IN).action == FOLD
    assert BOTS.review(holding("7c 2d", 6, "all-in"), CALL).action == FOLD
    line, board = [*TO_THE_RIVER, "check"], "Ks 9s 7s Jd 4h"
    assert BOTS.review(holding("As Qs", 2, *line, board=board), CHECK).reason == "value"
    assert BOTS.review(holding("Ac 2d", 2, *line, board=board), CHECK) is None


def test_a_review_prices_a_mistake_in_chips():
    line, board = [*TO_THE_RIVER, "all-in"], "Ks 9s 7s Jd 4h"
    assert BOTS.review(holding("As Qs", 2, *line, board=board), FOLD).cost == pytest.approx(
        2625, 0.2
    )
    assert BOTS.review(holding("3c 2d", 2, *line, board=board), CALL).cost == pytest.approx(
        2375, 0.2
    )


def test_a_habit_of_small_bets_says_nothing_of_a_large_one():
    habits, board = habits_of("always-min-raise"), "Ks 9s 7h Jd 4h"
    assert answers(HARD, holding("Ac 4d", 2, *TO_THE_RIVER, "raise 50", board=board), habits) != {
        "fold"
    }
    assert answers(HARD, holding("Qc 3d", 2, *TO_THE_RIVER, "raise 480", board=board), habits) == {
        "fold"
    }
    assert answers(
        HARD, holding("9c 4d", 2, "all-in", options=Options(stack=500)), habits_of("always-all-in")
    ) == {"fold"}


@pytest.mark.parametrize("seats", [4, 6, 9])
@pytest.mark.parametrize("to", [375, 450])
def test_aces_may_raise_again_after_a_raise_of_any_size(seats, to):
    assert "raise" in answers(HARD, holding("Ac Ad", seats, "raise 125", f"raise {to}"))


def test_a_set_may_raise_again_in_a_crowd():
    line = ["raise 125", "call", "call", "call", "raise 75", "raise 200"]
    view = holding("Kc Kd", 4, *line, board="Ks 9s 7h")
    assert "raise" in {action.kind for action in reading_of("hard", view).policy().actions}
