from collections import Counter
from functools import partial
from itertools import islice
from random import Random

import pytest
from msgspec.structs import asdict

from engine.cards import parse_cards, spell_cards
from engine.pokeran import holdings, moves, rules
from engine.pokeran.bots import BOTS, endgame, instinct, search, tactics
from engine.pokeran.bots.counting import bomb_chance, unseen_cards
from engine.pokeran.bots.dumper import dumper
from engine.pokeran.bots.endgame import Endgame
from engine.pokeran.bots.guessing import likely_deals
from engine.pokeran.bots.pieces import play_of
from engine.pokeran.bots.plan import best_plan
from engine.pokeran.game import Pokeran
from engine.pokeran.options import PRESETS
from engine.pokeran.view import Options
from tests.support.pokeran_rounds import any_options, deal, play, to_act

GAME = Pokeran()
DEFAULTS = Options()
OTHERS = "3s 4s 6s 8s Ts Js Qs As"
LEVELS = ("easy", "normal", "hard")
STYLES = ("steady", "bold", "careful", "tricky")
TABLES = [
    (decks, dead_cards, seats)
    for decks in (1, 2)
    for seats in range(2, 4 * decks + 1)
    for dead_cards in ((True, False) if seats < 4 else (True,))
]
skilled = pytest.mark.parametrize("level", ["normal", "hard"])


@pytest.fixture
def hasty(monkeypatch):
    """The hard bot with few playouts, for tests of whole rounds."""
    monkeypatch.setattr(search, "_EFFORT", 1000)
    monkeypatch.setattr(search, "_MOST_PLAYOUTS", 100)
    monkeypatch.setattr(endgame, "_POSITIONS", 300)
    monkeypatch.setattr(endgame, "_MOST_GUESSES", 4)


def cards(text):
    return DEFAULTS.ranking.in_order(parse_cards(text))


def choice(level, state):
    return GAME.spell(BOTS.bot(level, "steady")(to_act(state), Random(0)))


def shuffled(seed, seats=4, **options):
    options = Options(**options)
    deck = tuple(Random(seed).sample(GAME.pack(options), 52 * options.decks))
    return GAME.start(options, GAME.opening_standings(options, seats), deck)[0]


def positions(state, players):
    """Every state of the round, the last included. The rules refuse an illegal move."""
    rng = Random(0)
    while (seat := GAME.turn(state)) is not None:
        yield state
        state, _ = GAME.apply(state, seat, players[seat](GAME.view(state, seat), rng))
    yield state


def scores(state, players):
    *_, last = positions(state, players)
    return GAME.outcome(last).scores


def test_a_hand_is_planned_into_combinations():
    plan = best_plan(cards("3c 4d 5s 6h 7c 9d 9c 9s Jd Jh Kc Ah 2s"), DEFAULTS)
    assert {spell_cards(combo.cards) for combo in plan} == {
        *("3c 4d 5s 6h 7c", "9d 9c 9s Jd Jh", "Kc", "Ah", "2s")
    }


def test_the_dumper_leads_long_from_its_lowest_card_and_answers_weakly():
    state = deal("3c 3d 5s 6h 7c 8c 9h 2s", "4d 4c 9d 9c Kd Kh Ad 2d")
    assert dumper(to_act(state), Random(0)) == cards("3d 3c")
    assert dumper(to_act(play(state, "3d 3c")), Random(0)) == cards("4d 4c")


@skilled
def test_it_leads_a_weak_straight_whole(level):
    assert choice(level, deal("3c 4d 5s 6h 7c Kc Kd 2s", OTHERS)) == "3c 4d 5s 6h 7c"


@skilled
def test_it_does_not_split_a_straight_for_a_single(level):
    state = play(deal(OTHERS, "3c 4d 5s 6h 7c 9d Kd 2s"), "3s")
    assert choice(level, state) in ("9d", "Kd")


@skilled
def test_it_bombs_a_two(level):
    state = deal("3s 4s 6s 8s Ts Js As 2s", "9d 9c 9h 9s 3d 4c 6h 8d")
    assert choice(level, play(state, "2s")) == "9d 9c 9h 9s"


def test_normal_keeps_a_bomb_for_a_two():
    state = deal("3s 4s 6s 8s Ts Js As 2s", "9d 9c 9h 9s 3d 4c 6h 8d")
    assert choice("normal", play(state, "As")) == "pass"


@skilled
def test_it_leads_no_single_to_a_player_with_one_card(level):
    state = deal("3s 4s 5s 6s 7s 9d Qd", "3d 6c 8d 8c Td Kh 2s")
    assert choice(level, play(state, "3s 4s 5s 6s 7s", "pass", "9d", "2s", "pass")) == "8d 8c"


@skilled
def test_it_plays_high_in_front_of_a_player_with_one_card(level):
    state = deal("Kd Kc Kh 3d", "6d 8h Jd Ah", "4d 4c 4h Qd", leader=2)
    state = play(state, "4d 4c 4h", "Kd Kc Kh", "pass", "pass", "3d")
    assert choice(level, state) == "Ah"


@skilled
def test_it_cashes_its_winner_before_its_last_loser(level):
    assert choice(level, deal("4d 2s", "9c Kh")) == "2s"


def test_normal_sheds_a_dear_card_only_when_cards_count():
    def answer(scoring):
        hands = "3s 4s 5s 6s 7s 8h Kh", "3d 4c 6h 8d Td Jc 2s"
        state = deal(*hands, "3c 4d 6c 8c 9c Jd Qd", scoring=scoring)
        return choice("normal", play(state, "Kh"))

    assert (answer("places"), answer("cards")) == ("pass", "2s")


def exact(state, *plays):
    search = Endgame(to_act(state), state.hands, most_positions=10_000)
    return [search.score(cards(play)) for play in plays]


def test_a_duel_is_solved_exactly():
    state = deal("3d 8d 8c Ah", "9c 9h Td Jd")
    assert exact(state, "3d", "8d 8c", "Ah") == [4, 4, -4]


def test_an_endgame_is_worth_the_points_of_the_scoring_in_force():
    def worth(scoring):
        return exact(deal("3d 8d 8c", "4d 5d Ks", "6d 7c Ah", scoring=scoring), "8d 8c")

    assert worth("places") == [4]
    assert worth("cards") == [18]  # two rivals who never played pay threefold


def plainly_solved(state):
    """Every score that the rules allow when each player plays their best, however ties fall."""
    if (seat := GAME.turn(state)) is None:
        return {GAME.outcome(state).scores}
    ways = [plainly_solved(GAME.apply(state, seat, m)[0]) for m in moves.legal(to_act(state))]
    assured = max(min(scores[seat] for scores in way) for way in ways)
    return {scores for way in ways for scores in way if scores[seat] >= assured}


@pytest.mark.parametrize("seed", range(40))
def test_the_endgame_agrees_with_a_plain_search_by_the_rules(seed):
    rng, seats = Random(seed), 2 + seed % 3
    options = asdict(any_options(rng))
    pack = list(cards("3d 3c 3h 4d 4s 5c 6h 7d 7c Ks 2d 2h")) * options["decks"]
    dealt = rng.sample(pack, 12)
    state = deal(*[spell_cards(dealt[s::seats][: 7 - seats]) for s in range(seats)], **options)
    while sum(state.public.counts) > 8 and GAME.turn(state) is not None:
        state, _ = GAME.apply(state, GAME.turn(state), GAME.random_action(to_act(state), rng))
    if (seat := GAME.turn(state)) is not None:
        search = Endgame(to_act(state), state.hands, most_positions=10_000)
        for move in moves.legal(to_act(state)):
            possible = plainly_solved(GAME.apply(state, seat, move)[0])
            assert search.score(move) in {scores[seat] for scores in possible}


def test_hard_searches_the_endgame_of_four_players_in_full():
    state = shuffled(0, **PRESETS["big_two"])
    late = [each for each in positions(state, [dumper] * 4) if sum(each.public.counts) <= 11]
    first, view = to_act(state), to_act(late[0])
    assert search.Trial(view, moves.legal(view), Random(0)).is_solved
    assert not search.Trial(first, moves.legal(first)[:2], Random(0)).is_solved


@pytest.mark.parametrize("preset", ["pokeran", "pusoy_dos"])
def test_instinct_alone_beats_the_dumper(preset):
    def by_instinct(view, rng):
        if len(legal := moves.legal(view)) == 1 or not instinct.applies(view):
            return dumper(view, rng)
        return max(legal, key=instinct.appeal(view, legal).get)

    assert mean_score(by_instinct, dumper, 6, **PRESETS[preset]) > 1.5


def test_a_bomb_is_ruled_out_once_a_card_of_every_rank_is_seen():
    def chance(hand):
        view = to_act(deal(hand, "3c 3h 4c 4h 5c 5h 6c 6h 7c 7h 8c 8h 9c"))
        return bomb_chance(view, DEFAULTS.ranking.classify(cards("2d")))

    assert chance("3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2d") == 0
    assert chance("3d 3s 4d 4s 5d 5s 6d 6s 7d 7s 8d 8s 2d") > 0


def test_guesses_are_unseen_cards_in_hands_of_the_right_size():
    view = to_act(next(islice(positions(shuffled(1, 3, decks=2), [dumper] * 3), 20, None)))
    for hands in islice(likely_deals(view, Random(0)), 20):
        assert Counter(sum(hands, ())) <= Counter(unseen_cards(view))
        hands[view.seat] = view.hand
        assert tuple(map(len, hands)) == view.counts


def test_a_player_who_passed_on_a_low_pair_is_guessed_to_hold_fewer_pairs():
    state = deal("3d 3c 5d 7d 9d Jd Kd 2d", "4d 5c 6c 8c Tc Qc Ac 2c")

    def pairs_guessed(*actions):
        guesses = islice(likely_deals(rules.view(play(state, *actions), 0), Random(0)), 300)
        return sum(len(holdings.pairs(hands[1], DEFAULTS.ranking)) for hands in guesses)

    assert pairs_guessed("3d 3c", "pass") < 0.85 * pairs_guessed("3d 3c")


def share_of_guesses(state, holds):
    """How often the second seat is guessed to hold something, by the first."""
    guesses = islice(likely_deals(rules.view(state, 0), Random(0)), 400)
    return sum(bool(holds(hands[1])) for hands in guesses) / 400


def test_a_player_who_led_a_single_is_seldom_guessed_to_hold_its_twin():
    state = deal("3d 3c 5d 7d 9d Jd Kd 2d", "4d 5c 6c 8c Tc Qc Ac 2c", leader=1)

    def holds_a_four(hand):
        return set(hand) & set(cards("4c 4h 4s"))

    assert share_of_guesses(state, holds_a_four) > 0.3
    assert share_of_guesses(play(state, "4d"), holds_a_four) < 0.15


def test_a_player_who_passed_on_a_straight_is_seldom_guessed_to_hold_a_run():
    state = deal("3d 4h 5d 6s 7d 9d Jd Kd 2d 2h", "4d 5c 6c 8c 9h Tc Qc Ac 2c 2s")
    state = play(state, "3d 4h 5d 6s 7d")
    paketan = partial(holdings.paketan, ranking=DEFAULTS.ranking)
    assert share_of_guesses(play(state, "pass"), paketan) < 0.7 * share_of_guesses(state, paketan)


def test_a_pass_is_read_by_whether_it_locks():
    def share(pass_locks):
        hands = "3d 3c 5d 7d 9d Jd Ks 2d", "4d 5c 6c 8c Tc Qc Ac 2c"
        state = play(deal(*hands, pass_locks=pass_locks), "Ks", "pass")
        return share_of_guesses(state, lambda hand: set(hand) & set(cards("Ad Ac Ah As")))

    assert share(False) < 0.85 * share(True)


def planned(*plays):
    return [play_of(cards(text), DEFAULTS) for text in plays]


def test_in_a_playout_it_cashes_its_winners_only_if_that_takes_it_out():
    def lead(*plays):
        rivals = [planned("9c", "Qd Qh", "Kh")]
        return tactics.lead(planned(*plays), rivals, [4], tactics.weights_for(DEFAULTS)).cards

    assert lead("4d", "Ad Ah", "2s") == cards("Ad Ah")
    assert lead("4d", "6c", "Ad Ah", "2s") == cards("4d")


@pytest.mark.parametrize(("decks", "dead_cards", "seats"), TABLES)
def test_every_level_plays_legally_at_every_table(hasty, decks, dead_cards, seats):
    state = shuffled(seats, seats, decks=decks, dead_cards=dead_cards, open_with_lowest=True)
    for levels in (("hard", "easy", "normal", "easy"), ("easy", "normal")):
        players = [BOTS.bot(levels[s % len(levels)], STYLES[(s + seats) % 4]) for s in range(seats)]
        assert min(scores(state, players)) < 0


@pytest.mark.parametrize("seed", range(2 * len(TABLES)))
def test_every_level_and_the_coach_play_legally_under_any_house_rules(hasty, seed):
    rng, (decks, dead_cards, seats) = Random(seed), TABLES[seed % len(TABLES)]
    options = asdict(any_options(rng)) | {"decks": decks, "dead_cards": dead_cards}
    everyone = [BOTS.bot(level, rng.choice(STYLES)) for level in LEVELS]
    everyone.append(lambda view, _rng: BOTS.advise(view).action)

    def anyone(view, _rng):
        return rng.choices(everyone, weights=(4, 4, 1, 1))[0](view, rng)

    assert min(scores(shuffled(seed, seats, **options), [anyone] * seats)) < 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_round(hasty, level):
    players = [BOTS.bot(level, style) for style in STYLES]
    assert list(positions(shuffled(2), players)) == list(positions(shuffled(2), players))


@pytest.mark.parametrize("level", LEVELS)
def test_the_hidden_hands_make_no_difference(level):
    state = shuffled(3)
    seat, hands = GAME.turn(state), list(state.hands)
    hands[seat - 1], hands[seat - 2] = hands[seat - 2], hands[seat - 1]
    assert choice(level, rules.State(tuple(hands), state.public, state.standings)) == choice(
        level, state
    )


def mean_score(player, rival, deals, **options):
    total = 0
    for seed in range(deals):
        for seat in range(4):
            players = [player if each == seat else rival for each in range(4)]
            total += scores(shuffled(seed, **options), players)[seat]
    return total / deals / 4


def test_the_levels_are_in_order(hasty):
    easy, normal, hard = [BOTS.bot(level, "steady") for level in LEVELS]
    assert mean_score(normal, dumper, 50) > 1.3  # equal play earns 0.75
    assert mean_score(normal, easy, 50) > 1.3
    assert mean_score(hard, easy, 6) > 1.3


@pytest.mark.parametrize("level", LEVELS)
def test_styles_show(hasty, level):
    players = [BOTS.bot("normal", "steady")] * 4
    states = [state for seed in range(4) for state in list(positions(shuffled(seed), players))[:-1]]
    views = [view for view in map(to_act, states) if len(view.hand) > 5 and moves.plays(view)]

    def cards_played(style, answering):
        bot, rng = BOTS.bot(level, style), Random(0)
        return [len(bot(view, rng)) for view in views if bool(view.table) == answering]

    passes = {style: cards_played(style, True).count(0) for style in STYLES[:3]}
    assert passes["bold"] < passes["steady"] < passes["careful"]
    assert sum(cards_played("tricky", False)) < sum(cards_played("steady", False))
