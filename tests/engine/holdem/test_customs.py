"""The straddle, mucking, running it twice, the big-blind ante, and who shows first."""

import tomllib

import pytest
import tomli_w
from msgspec.structs import replace

from engine.cards import PACK, parse_cards, spell_card
from engine.catalog import GAMES
from engine.game import BadRecord, Finished, IllegalAction
from engine.holdem import view as v
from tests.support import reachable
from tests.support.paths import ROOT

GAME, NAMES = GAMES["holdem"], ("Ana", "Budi", "Sari")
CARDS = "KsKh QsQh AsAh 2c 7d 9c Jd 3h Qd 4c 5d 8h Tc"  # small blind, big blind, button, boards


def play(moves, stacks=(2500,) * 3, **options):
    """Seat 0 has the button. Gives the state after the moves and the dealer, and all events."""
    options, cards = v.Options(**options), parse_cards(CARDS)
    standings = replace(GAME.opening_standings(options, len(stacks)), stacks=stacks)
    state, events = GAME.start(options, standings, cards + tuple(set(PACK) - set(cards)))
    for move in filter(None, moves.split(",")):
        state, told = GAME.apply(state, GAME.turn(state), GAME.parse(move))
        events += told
        while GAME.turn(state) is None and not GAME.outcome(state):
            state, told = GAME.advance(state)
            events += told
    return state, events


def showdown(events):
    return [(e.seat, type(e)) for e in events if isinstance(e, v.Showed | v.Mucked)]


TO_THE_RIVER = "call,call,check," + "check," * 6


@pytest.mark.parametrize(
    ("river", "order"),
    [
        ("check,check,bet 100,call,call", [0, 1, 2]),
        ("bet 100,raise 200,call,call", [2, 0, 1]),
        ("check,check,check", [1, 2, 0]),
    ],
)
def test_the_last_to_bet_shows_first(river, order):
    state, events = play(TO_THE_RIVER + river)
    assert showdown(events) == [(seat, v.Showed) for seat in order]
    shows = GAME.record(GAME.view(state, None), NAMES)["actions"][-3:]
    assert [show[:2] for show in shows] == [("p3", "p1", "p2")[seat] for seat in order]


def test_a_beaten_hand_stays_unseen():
    state, events = play(TO_THE_RIVER + "check,check,check", muck=True)
    assert showdown(events) == [(1, v.Showed), (2, v.Mucked), (0, v.Showed)]
    for seat in 0, 1, None:
        view = GAME.view(state, seat)
        actions = GAME.record(view, NAMES)["actions"]
        assert view.shown[2] == () and actions[-2] == "p2 sm"
        assert not any(spell_card(card) in str(actions) for card in parse_cards("QsQh"))
    assert GAME.showable(GAME.view(state, 2)) == parse_cards("QsQh")


def test_nobody_mucks_after_an_all_in():
    _state, events = play(TO_THE_RIVER + "all-in,call,call", muck=True)
    assert {kind for _seat, kind in showdown(events)} == {v.Showed}


@pytest.mark.parametrize(
    ("big_blinds_stack", "stacks"), [(2500, (2650, 2450, 2400)), (70, (2620, 2450, 0))]
)
def test_the_big_blind_pays_one_dead_ante_after_the_blind(big_blinds_stack, stacks):
    moves = "call,call," + "check," * (10 if big_blinds_stack > 100 else 6)
    view = play(moves, (2500, 2500, big_blinds_stack), ante=50, big_blind_ante=True)[0].public
    assert view.stacks == stacks and len(view.pots) == 1


def test_a_straddle_is_chosen_unseen_sets_the_price_and_acts_last():
    state, _events = play("", straddle=True)
    assert [GAME.view(state, seat).hand for seat in range(3)] == [()] * 3
    assert GAME.spell_legal(GAME.view(state, 0)) == ["straddle", "no-straddle"]
    view = GAME.view(play("straddle", straddle=True)[0], 1)
    assert view.hand and GAME.spell_legal(view) == ["fold", "call", "raise 200..2500"]
    view = GAME.view(play("straddle,call,call", straddle=True)[0], 0)
    assert GAME.spell_legal(view) == ["fold", "check", "raise 200..2500"]


@pytest.mark.parametrize("no", ["no-straddle", "fold", "call"])
def test_without_a_straddle_the_hand_is_the_usual_one(no):
    assert play(no, straddle=True)[0].public == play("")[0].public
    with pytest.raises(IllegalAction, match="not_asked"):
        play(f"{no},straddle", straddle=True)


@pytest.mark.parametrize("stacks", [(2500, 2500), (99, 2500, 2500)])
def test_a_straddle_needs_three_players_and_the_chips(stacks):
    assert play("", stacks, straddle=True)[0].public == play("", stacks)[0].public


def test_each_board_wins_half_and_the_first_the_odd_chip():
    view = play("all-in,call,call,twice,twice,twice", (101,) * 3, run_twice=True)[0].public
    assert view.stacks == (152, 0, 151)
    record = GAME.record(view, NAMES)
    assert (record["finishing_stacks"], record["_second_board"]) == ([0, 0, 303], "Qd4c5d8hTc")
    assert GAME.verify(record) == Finished((0, 151, 152), True)
    assert GAME.verify(record | {"_finishing_stacks": [0, 152, 151]}).matches is False
    for board in "Qd4c5d8hAs", "Qd", "what", 7:
        with pytest.raises(BadRecord, match="_second_board"):
            GAME.verify(record | {"_second_board": board})


def test_a_kept_record_of_the_customs_still_opens():
    record = tomllib.loads((ROOT / "tests/cases/customs.phh").read_text(encoding="utf-8"))
    end = GAME.replay(record).frames[-1].view
    assert end.custom == v.Customs(None, 50, 0, 0, parse_cards("Qd4c5d8hTc"))
    assert GAME.verify(record) == Finished((0, 701, 802), True)


def test_one_refusal_or_a_tournament_runs_it_once():
    once = play("all-in,call,call")[0].public
    assert play("all-in,call,call,twice,once", run_twice=True)[0].public == once
    assert play("all-in,call,call", run_twice=True, tournament=True)[0].public.result


@pytest.mark.filterwarnings("ignore")
def test_exports_read_back_here_and_in_pokerkit():
    pokerkit = pytest.importorskip("pokerkit")
    met = set()
    for round_ in (each for seed in range(60) for each in reachable.rounds("holdem", seed)):
        view, record = round_.view(-1, None), round_.record(None)
        used = {name for name in v.Customs.__struct_fields__ if getattr(view.custom, name)}
        used |= {"muck" for action in record["actions"] if action.endswith(" sm")}
        if not used:
            continue
        met |= used
        assert GAME.verify(record) == Finished(tuple(view.stacks[s] for s in view.dealt), True)
        short = view.starting_stacks[view.big_blind] < view.stakes.big_blind + view.stakes.ante
        split = any(len(award.winners) > 1 for award in view.result.awards)
        if not (short or split):  # pokerkit rules otherwise on a short big blind and odd chips
            *_, end = pokerkit.HandHistory.loads(tomli_w.dumps(record))
            assert not end.status and end.stacks == record["finishing_stacks"], record
    assert met == {"dead_ante", "straddler", "twice_from", "second_board", "muck"}
