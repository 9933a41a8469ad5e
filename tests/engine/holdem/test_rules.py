from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards import PACK, spell_cards
from engine.game import IllegalAction, MalformedAction
from engine.holdem import match, pots
from engine.holdem.game import Holdem
from engine.holdem.levels import stakes
from engine.holdem.view import (
    ALL_IN,
    CALL,
    CHECK,
    FOLD,
    MAX_HISTORY,
    Action,
    Award,
    Options,
    Standings,
)

GAME = Holdem()
CASH = Options()


def deal(stacks, options=CASH, deck=PACK):
    standings = replace(GAME.opening_standings(options, len(stacks)), stacks=tuple(stacks))
    return GAME.start(options, standings, deck)[0]


def play(state, rng):
    """Every state of a hand played at random."""
    states = [state]
    while not GAME.outcome(state):
        seat = GAME.turn(state)
        if seat is None:
            state, _ = GAME.advance(state)
        else:
            action = GAME.random_action(GAME.view(state, seat), rng)
            state, _ = GAME.apply(state, seat, CALL if rng.random() < 0.4 else action)
        states.append(state)
        assert len(states) < 500
    return states


def random_hand(seed, least=1):
    rng = Random(seed)
    stacks = [rng.randint(least, rng.choice([120, 600, 3000])) for _ in range(rng.randint(2, 9))]
    return play(deal(stacks, Options(ante=rng.choice([0, 7])), tuple(rng.sample(PACK, 52))), rng)


def test_chips_are_conserved_nobody_wins_more_than_covered_and_cards_stay_hidden():
    for seed in range(600):
        *during, last = [GAME.view(state, None) for state in random_hand(seed)]
        start = last.starting_stacks
        assert (
            {sum(view.stacks) + view.pot for view in during} == {sum(last.stacks)} == {sum(start)}
        )
        paid = [before - after for before, after in zip(start, during[-1].stacks, strict=True)]
        for seat, gain in enumerate(last.result.scores):
            assert gain + paid[seat] <= sum(min(chips, paid[seat]) for chips in paid)
        shown = {seat for seat, cards in enumerate(last.shown) if cards}
        assert shown == (set(last.live) if len(last.live) > 1 else set())


def several_odd_chips(views):
    awards = views[-1].result.awards
    split = [award for award in awards if len(award.winners) > 1]
    return sum(sum(award.shares) % len(award.winners) for award in split) > 1


def short_all_in_after_a_limp_or_check(view):
    acted_at = view.acted_at[view.turn]
    return acted_at in (0, 50) and 0 < view.price - acted_at < view.full_raise


def short_big_blind(view):
    return view.bets[view.big_blind] < view.stakes.big_blind


@pytest.mark.filterwarnings("ignore::UserWarning")  # of a fold when a check is free
def test_random_hands_agree_with_pokerkit():
    pokerkit = pytest.importorskip("pokerkit")
    by_hand = {pokerkit.Automation.HOLE_DEALING, pokerkit.Automation.BOARD_DEALING}
    automations = tuple(set(pokerkit.Automation) - by_hand - {pokerkit.Automation.CARD_BURNING})
    compared = 0
    for seed in range(300):
        states = random_hand(seed, least=10)
        views = [state.public for state in states]
        first = views[0]
        if short_big_blind(first) or several_odd_chips(views):
            continue
        stacks = [first.starting_stacks[seat] for seat in first.dealt]
        oracle = pokerkit.NoLimitTexasHoldem.create_state(
            automations, True, first.stakes.ante, (25, 50), 50, stacks, len(stacks),
            mode=pokerkit.Mode.CASH_GAME,
        )  # fmt: skip
        for seat in first.dealt:
            oracle.deal_hole(spell_cards(states[0].holes[seat], ""))
        for view, after in pairwise(views):
            follow(oracle, view, after)
        assert oracle.stacks == [views[-1].stacks[seat] for seat in first.dealt], seed
        compared += 1
    assert compared > 200


def follow(oracle, view, after):
    if view.turn is None:
        if oracle.actor_index is not None:  # it asks for a check that can change nothing
            assert oracle.check_or_call().amount == 0
        if (cards := after.table[len(view.table) :]) and oracle.status:
            oracle.burn_card("??")
            oracle.deal_board(spell_cards(cards, ""))
        return
    legal, move = GAME.legal(replace(view, seat=view.turn)), after.history[-1]
    assert view.dealt[oracle.actor_index] == view.turn
    assert oracle.checking_or_calling_amount == legal.call
    if not short_all_in_after_a_limp_or_check(view):
        assert oracle.can_complete_bet_or_raise_to() == bool(legal.raises)
    if move.kind == "fold":
        oracle.fold()
    elif move.kind in ("check", "call"):
        oracle.check_or_call()
    else:
        oracle.complete_bet_or_raise_to(move.amount)


def test_an_all_in_board_comes_street_by_street_with_the_hands_face_up():
    state, steps = deal([500, 300]), []
    for seat in 0, 1:
        state, _ = GAME.apply(state, seat, ALL_IN)
    while not GAME.outcome(state):
        state, events = GAME.advance(state)
        steps.append([type(event).__name__ for event in events])
    assert steps == [["Returned", "Showed", "Showed"], *[["BoardDealt"]] * 3, ["Ended"]]


def test_a_check_is_never_a_call_but_a_free_call_is_a_check():
    state = deal([2500, 2500])
    assert GAME.spell_legal(GAME.view(state, 0)) == ["fold", "call", "raise 100..2500"]
    with pytest.raises(IllegalAction, match="cannot_check"):
        GAME.apply(state, 0, CHECK)
    state, _ = GAME.apply(state, 0, CALL)
    assert GAME.spell_legal(GAME.view(state, 1)) == ["fold", "check", "raise 100..2500"]
    assert GAME.apply(state, 1, CALL) == GAME.apply(state, 1, CHECK)


def test_an_endless_raising_war_keeps_the_view_small():
    state = deal([10**6] * 2)
    for to in range(100, 60_000, 50):
        state, _ = GAME.apply(state, GAME.turn(state), Action("raise", to))
    assert len(GAME.view(state, None).history) == MAX_HISTORY


def test_actions_as_people_type_them():
    for text in "raise 2500", "Raise to 2,500", " BET  2.500\r\n":
        assert GAME.parse(text) == Action("raise", 2500)
    assert GAME.parse("All In") == GAME.parse("all-in") == ALL_IN
    for text in "raise", "raise -5", "raise 2.5", "call 50":
        with pytest.raises(MalformedAction):
            GAME.parse(text)


def test_bad_options_are_named():
    with pytest.raises(ValueError, match=r"small_blind \(100\) cannot be more than big_blind \(50"):
        Options(small_blind=100)
    with pytest.raises(ValueError, match="stack must be from 1 to 1,000,000"):
        Options(stack=0)


def test_the_button_moves_left_and_the_broke_are_refilled():
    rng, standings, refills = Random(1), GAME.opening_standings(CASH, 4), 0
    for hand in range(40):
        refills += standings.stacks.count(0)
        state, _ = GAME.start(CASH, standings, tuple(rng.sample(PACK, 52)))
        view = state.public
        assert [view.button, view.small_blind, view.big_blind] == [(hand + n) % 4 for n in range(3)]
        standings = GAME.outcome(play(state, rng)[-1]).standings
        assert sum(standings.scores) == 0
    assert refills
    assert sum(standings.stacks) == 2500 * (4 + refills)


@pytest.mark.parametrize("seed", range(30))
def test_nobody_dodges_or_doubles_a_blind(seed):
    rng, standings = Random(seed), GAME.opening_standings(CASH, 6)
    names, last_big, free_hands = list(range(6)), None, {}
    for hand in range(80):
        if hand and rng.random() < 0.15:
            sources = rng.sample([*range(len(names)), None, None], rng.randint(2, len(names) + 1))[
                :9
            ]
            standings = GAME.reseat(CASH, standings, sources)
            names = [object() if old is None else names[old] for old in sources]
        out = frozenset(seat for seat in range(len(names)) if rng.random() < 0.15)
        if not GAME.can_deal(CASH, standings, out):
            assert len(names) - len(out) < 2
            continue
        state, _ = GAME.start(CASH, standings, PACK, out)
        view = state.public
        assert not out & {*view.dealt}
        assert names[view.big_blind] != last_big
        if standings.hands and len(view.dealt) > 2:
            assert view.small_blind is None or names[view.small_blind] == last_big
        for seat in view.dealt:
            if seat in standings.waiting and seat != view.big_blind:  # only to keep the game going
                assert set(view.dealt) <= {*standings.waiting, view.big_blind}
            free_hands[names[seat]] = free_hands.get(names[seat], 0) + 1
        last_big = names[view.big_blind]
        free_hands[last_big] = 0
        assert max(free_hands.values()) <= 9
        standings = match.after_hand(standings, view)


@pytest.mark.parametrize(
    ("absences", "bigs", "dealt_in"),
    [({1}, [2, 0, 1, 2, 3], "10001"), ({2}, [2, 3, 0, 1, 2], "11000")],
    ids=["big", "small"],
)
def test_whoever_misses_a_blind_waits_for_the_big_one(absences, bigs, dealt_in):
    standings = GAME.opening_standings(CASH, 4)
    for hand in range(5):
        view = GAME.start(CASH, standings, PACK, frozenset([3] if hand in absences else []))[
            0
        ].public
        assert (view.big_blind, 3 in view.dealt) == (bigs[hand], dealt_in[hand] == "1")
        standings = match.after_hand(standings, view)


@pytest.mark.parametrize("seats", range(2, 10))
def test_a_tournament_ends_with_distinct_places(seats):
    options, rng = Options(tournament=True, hands_per_level=2, ante=5), Random(seats)
    standings, everyone = GAME.opening_standings(options, seats), frozenset(range(seats))
    while GAME.can_deal(options, standings, everyone):
        state, _ = GAME.start(options, standings, tuple(rng.sample(PACK, 52)), everyone)
        view = state.public
        assert view.big_blind != standings.last_big_blind
        standings = GAME.outcome(play(state, rng)[-1]).standings
        assert sum(standings.stacks) == 2500 * seats
        out = sorted(
            (standings.places[s], view.starting_stacks[s])
            for s in view.dealt
            if not standings.stacks[s]
        )
        assert [stack for _, stack in out] == sorted((stack for _, stack in out), reverse=True)
        if not standings.over:
            with pytest.raises(IllegalAction, match="tournament_under_way"):
                GAME.reseat(options, standings, [*range(seats - 1), None])
    assert standings.over
    assert sorted(standings.places) == list(range(1, seats + 1))


def test_tournament_blinds_rise():
    played = [Standings(scores=(), stacks=(), hands=hands) for hands in range(9, 79, 10)]
    levels = [stakes(Options(tournament=True), standings) for standings in played]
    assert [stakes.big_blind for stakes in levels] == [50, 100, 150, 200, 300, 400, 600]
    assert (levels[1].level, levels[1].hands_left) == (2, 1)


def test_a_walk_with_no_small_blind_is_won_by_the_big_blind():
    standings = replace(GAME.opening_standings(CASH, 4), hands=1, last_big_blind=1, due=2)
    state, _ = GAME.start(CASH, standings, PACK, sitting_out=frozenset({1}))
    for seat in 3, 0:
        state, _ = GAME.apply(state, seat, FOLD)
    state, _ = GAME.advance(state)
    view, outcome = GAME.view(state, None), GAME.outcome(state)
    assert (outcome.winners, outcome.scores, view.stacks) == ((2,), (0, None, 0, 0), (2500,) * 4)
    assert pots.awards(view) == (Award((2,), (0,)),)
    assert (view.pots, view.result.awards) == ((), ())  # as 0.1.0's audit expects
    assert GAME.replay(GAME.record(view, "ABCD")).outcome.winners == (2,)


@pytest.mark.parametrize("trimmed", [False, True])
def test_the_best_hand_wins_even_with_nothing_at_stake(trimmed):
    checks = ["p1 cc", "p2 cc"]
    actions = ["d dh p1 KsKh", "d dh p2 AsAh", *checks]
    for cards in "2c7d9h", "3s", "4d":
        actions += [f"d db {cards}", *checks]
    record = {
        "antes": [0, 0],
        "ante_trimming_status": trimmed,
        "blinds_or_straddles": [0, 0],
        "min_bet": 2,
        "starting_stacks": [100, 100],
        "actions": [*actions, "p1 sm -", "p2 sm -"],
    }
    assert GAME.replay(record).outcome.winners == (1,)
