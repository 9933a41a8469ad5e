from random import Random
from statistics import mean, stdev

import pytest
from msgspec.structs import replace

from engine.cards import PACK, parse_cards
from engine.holdem.bots import BOTS
from engine.holdem.bots.coach import odds, outs
from engine.holdem.bots.decision import TEMPERS
from engine.holdem.bots.odds import Showdowns, pot_odds
from engine.holdem.bots.yardsticks import YARDSTICKS
from engine.holdem.game import Holdem
from engine.holdem.view import ALL_IN, CALL, CHECK, FOLD, Options
from lanplay.client.holdem.words import WORDS

GAME = Holdem()
CASH = Options()
LEVELS = ("easy", "normal", "hard")
ALL = {f"{level}:{style}": BOTS.bot(level, style) for level in LEVELS for style in TEMPERS}
SOUND = {name: bot for name, bot in ALL.items() if not name.startswith("easy")}
HARD = ALL["hard:steady"]
TO_THE_RIVER = ["raise 125", "call", *["check"] * 4]
every_bot = pytest.mark.parametrize("bot", ALL.values(), ids=ALL)
every_sound_bot = pytest.mark.parametrize("bot", SOUND.values(), ids=SOUND)


def deal(seats, rng, options=CASH, standings=None):
    standings = standings or GAME.opening_standings(options, seats)
    return GAME.start(options, standings, tuple(rng.sample(PACK, 52)))[0]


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


def holding(cards, seats, *actions, board="", options=CASH):
    state = deal(seats, Random(0), options)
    for action in actions:
        state, _ = GAME.apply(state, GAME.turn(state), GAME.parse(action))
        while GAME.turn(state) is None:
            state, _ = GAME.advance(state)
    view = GAME.view(state, GAME.turn(state))
    assert len(view.table) == len(board.split())
    return replace(view, hand=parse_cards(cards), table=parse_cards(board))


def answers(bot, view, habits=()):
    return {bot(view, Random(seed), habits).kind for seed in range(12)}


def habits_of(yardstick):
    """Of a heads-up rival, in whichever seat."""
    return session([HARD, YARDSTICKS[yardstick]], 80)[1][1:] * 2


def at_random(view, rng, habits):
    return GAME.random_action(view, rng)


def coach(view, rng, habits):
    advice, numbers = BOTS.advise(view), odds(view)
    assert 0 <= numbers.equity <= 1 and 0 <= numbers.needed < 1
    assert BOTS.review(view, advice.action) is None
    assert ": " in str(WORDS.reason(advice, view, ()))
    return advice.action


@pytest.mark.parametrize("seats", range(2, 10))
def test_bots_and_coach_stay_legal_among_wild_players_and_uneven_stacks(seats):
    rng, options, habits = Random(seats), Options(ante=5), (None,) * seats
    field = [*ALL.values(), *YARDSTICKS.values(), at_random, at_random, coach, coach]
    for _ in range(20):
        stacks = tuple(rng.choice([3, 40, 70, 333, 2500, 9000]) for _ in range(seats))
        standings = replace(GAME.opening_standings(options, seats), stacks=stacks)
        end = play(deal(seats, rng, options, standings), rng.choices(field, k=seats), rng, habits)
        habits = BOTS.observe(habits, GAME.view(end, None))
        assert sum(GAME.view(end, None).stacks) == sum(stacks)


def test_play_repeats_from_a_seed():
    players = [ALL[f"{level}:tricky"] for level in LEVELS]
    assert session(players, 10) == session(players, 10) != session(players, 10, seed=2)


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


@pytest.mark.parametrize("level", LEVELS)
def test_deep_stacks_are_rarely_all_in_and_styles_differ(level):
    played, _ = session([BOTS.bot(level, style) for style in TEMPERS], 250)
    all_ins = [[move.street for move in view.history if move.all_in] for view in played]
    assert mean(map(bool, all_ins)) < 0.08
    assert mean(0 in streets for streets in all_ins) < 0.03
    raisers = [m.seat for view in played for m in view.history if m.kind in ("bet", "raise")]
    raises = {style: raisers.count(seat) for seat, style in enumerate(TEMPERS)}
    assert raises["careful"] < raises["steady"] < raises["bold"]


@pytest.mark.parametrize(
    ("rival", "count"), [("always-call", 300), ("always-all-in", 1500), ("rock", 800)]
)
def test_normal_beats_a_mindless_player(rival, count):
    played, _ = session([ALL["normal:steady"], YARDSTICKS[rival]], count)
    gains = [view.result.scores[0] for view in played]
    assert mean(gains) > 2 * stdev(gains) / count**0.5


@pytest.mark.parametrize("seats", [2, 9])
def test_a_tournament_of_bots_ends(seats):
    rng, options = Random(seats), Options(tournament=True)
    standings, players = GAME.opening_standings(options, seats), list(ALL.values())
    while not standings.over and standings.hands < 200:
        standings = GAME.outcome(play(deal(seats, rng, options, standings), players, rng)).standings
    assert standings.over


def test_equity_and_pot_odds():
    aces, kings, royal = parse_cards("Ac Ad"), parse_cards("Kh Ks"), parse_cards("Ts Js Qs Ks As")
    equity = Showdowns(aces, (), [[kings] * 4000], Random(1)).equity
    assert equity == pytest.approx(0.81, abs=0.02)
    rivals = [[parse_cards(hand)] for hand in ("2c 2d", "3c 3d", "4c 4d")]
    assert Showdowns(aces, royal, rivals, Random(1)).equity == 0.25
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
    view = holding("9c 8d", 2, *TO_THE_RIVER, "raise 125", board="Ks 9s 7h 2d 2h")
    advice, numbers = BOTS.advise(view), odds(view)
    assert (advice, numbers) == (BOTS.advise(view), odds(view))
    line = f"Call: you need 25% and have about {round(100 * numbers.equity)}%"
    assert str(WORDS.reason(advice, view, ())) == line


def test_a_spectator_has_no_odds():
    assert odds(GAME.view(deal(3, Random(0)), None)) == ((), 0, 0)


def test_the_review_marks_blunders_and_lets_taste_pass():
    assert BOTS.review(holding("Ac Ad", 6), FOLD).action.kind == "raise"
    assert BOTS.review(holding("Ac Ad", 6), GAME.parse("raise 200")) is None
    assert BOTS.review(holding("7c 2d", 6), ALL_IN).action == FOLD
    assert BOTS.review(holding("7c 2d", 6, "all-in"), CALL).action == FOLD
    line, board = [*TO_THE_RIVER, "check"], "Ks 9s 7s Jd 4h"
    assert BOTS.review(holding("As Qs", 2, *line, board=board), CHECK).reason == "value"
    assert BOTS.review(holding("3c 2d", 2, *line, board=board), CHECK) is None
