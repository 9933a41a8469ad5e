"""What each game's records have that the contract suite cannot ask for."""

import tomllib
from random import Random

import pytest
import tomli_w
from msgspec.structs import replace

from engine.cards import parse_cards
from engine.catalog import GAMES
from engine.game import MAX_LINE_CHARS, MAX_REPLAYED, BadRecord, Finished, Unfinished
from engine.holdem.view import MAX_HISTORY
from tests.support.past import NAMES, play_out
from tests.support.paths import CASES, FIXTURES

POKERAN, HOLDEM = GAMES["pokeran"], GAMES["holdem"]
KEPT = tomllib.loads((FIXTURES / "notes-v1.toml").read_text())
HOSTILE = ("'''", '"""', "a\\", "[p1]\nx = 1", "小麦😎", "# <b>", "\x1b[2J", "\u202eanA", "")


def last_view(game, seats, seat, seed=0, **options):
    options = game.options_type(**options)
    state = play_out(game, options, game.opening_standings(options, seats), Random(seed))
    return game.view(state, seat)


def test_version_one_still_opens():
    pokeran, holdem = POKERAN.replay(KEPT["pokeran"]), HOLDEM.replay(KEPT["holdem"])
    assert (pokeran.outcome.scores, pokeran.eyes) == ((-4, 4), (1,))
    assert (holdem.outcome.scores, holdem.eyes) == ((-25, None, 25), (2,))
    assert holdem.frames[0].view.hand == parse_cards("AcKd")
    assert holdem.frames[0].view.waiting == (1,)


@pytest.mark.parametrize(
    "notes",
    [{"version": 2}, {"dealt": [1, 1]}, {"dealt": [1, 7]}, {"stacks": [1]}, {"stakes": [-50, 50]}],
)
def test_notes_that_do_not_fit_are_named(notes):
    with pytest.raises(BadRecord, match="_notes"):
        HOLDEM.replay(KEPT["holdem"] | {"_notes": KEPT["holdem"]["_notes"] | notes})


def test_someone_elses_notes_are_ignored():
    assert HOLDEM.replay(KEPT["holdem"] | {"_notes": "a good fold"}).names == ("Sari", "Ana")


def test_the_losers_cards_are_deduced_when_the_whole_pack_was_dealt():
    view = last_view(POKERAN, 4, None)
    assert POKERAN.verify(POKERAN.record(view, NAMES[:4])) == Finished(view.result.scores, True)


def test_dead_cards_leave_the_losers_unknown_and_verify_says_so():
    view = last_view(POKERAN, 3, None)
    record, loser = POKERAN.record(view, NAMES[:3]), view.result.loser
    assert record["hands"][loser].count("??") == view.counts[loser] > 0
    with pytest.raises(BadRecord, match=rf"hands are unknown \(p{loser + 1}\)"):
        POKERAN.verify(record)


def test_hands_that_contradict_the_play_are_not_believed():
    view = last_view(POKERAN, 3, None)
    assert POKERAN.record(view, NAMES[:3], [tuple(range(13))] * 3) == POKERAN.record(
        view, NAMES[:3]
    )


def test_an_unknown_card_cannot_turn_out_to_be_another_players():
    replay = POKERAN.replay(KEPT["pokeran"] | {"actions": ["p1 3d", "p2 4d", "p1 9s"]})
    assert (replay.fault.action, replay.fault.refusal.code) == (3, "not_in_hand")


def test_a_holdem_hand_that_was_not_shown_is_never_written():
    view = next(v for seed in range(50) if not any((v := last_view(HOLDEM, 2, None, seed)).shown))
    record = HOLDEM.record(view, NAMES[:2], [(0, 1), (2, 3)])
    assert record["actions"][:2] == ["d dh p1 ????", "d dh p2 ????"]


def test_a_history_that_may_have_been_cut_gives_no_record():
    view = last_view(HOLDEM, 2, 0)
    assert HOLDEM.record(replace(view, history=view.history[:1] * MAX_HISTORY), NAMES[:2]) is None


def war_of_raises(actions):
    raises = [f"p{2 - n % 2} cbr {4 + 2 * n}" for n in range(actions - 2)]
    return {
        "antes": [0, 0],
        "blinds_or_straddles": [1, 2],
        "min_bet": 2,
        "starting_stacks": [10**9] * 2,
        "actions": ["d dh p1 AsKs", "d dh p2 AdKd", *raises],
    }


def test_the_longest_replay_keeps_no_more_history_in_a_view_than_a_table_does():
    frames = HOLDEM.replay(war_of_raises(MAX_REPLAYED), 0).frames
    assert len(frames) == MAX_REPLAYED - 1
    assert max(len(frame.view.history) for frame in frames) == MAX_HISTORY
    assert HOLDEM.check(frames[-2].view, HOLDEM.bots.advise(frames[-2].view).action) is None


def test_a_longer_one_is_refused_but_can_be_verified():
    record = war_of_raises(MAX_REPLAYED + 1)
    for game in POKERAN, HOLDEM:
        with pytest.raises(BadRecord, match="up to 5,000 actions, not 5,001"):
            game.replay(record)
    assert HOLDEM.verify(record) == Unfinished(0)


@pytest.mark.parametrize(
    ("name", "key"), [("pokeran", "hands"), ("pokeran", "actions"), ("holdem", "actions")]
)
def test_an_endless_row_of_cards_is_refused_unread(name, key):
    with pytest.raises(BadRecord, match=r"1,?000"):
        GAMES[name].verify(KEPT[name] | {key: ["3d" * MAX_LINE_CHARS] * 2})


def test_a_replay_stops_before_an_unknown_board_card():
    actions = ["d dh p1 AcKd", "d dh p2 ????", "p2 cc", "p1 cc", "d db 2c3c??", "p1 cbr 50", "p2 f"]
    replay = HOLDEM.replay(KEPT["holdem"] | {"actions": actions})
    assert [frame.view.table for frame in replay.frames] == [()] * 3
    assert replay.outcome is None


@pytest.mark.parametrize(("game", "file"), [(POKERAN, "pokeran.toml"), (HOLDEM, "holdem.phhs")])
def test_replay_and_verify_agree(game, file):
    records = tomllib.loads((CASES / file).read_text(encoding="utf-8"))
    for record in (record for name, record in records.items() if not name.startswith("_")):
        verdict, replay = game.verify(record), game.replay(record)
        if replay.outcome:
            standings = replay.outcome.standings
            assert verdict.result == getattr(standings, "stacks", standings.scores)
        assert replay.fault == (verdict if hasattr(verdict, "refusal") else None)


@pytest.mark.filterwarnings("ignore:There is no reason")
@pytest.mark.parametrize(("ante", "small_blind"), [(0, 25), (10, 25), (0, 50)])
@pytest.mark.parametrize(("seats", "gone"), [(2, None), (3, None), (5, 1), (9, None)])
def test_pokerkit_replays_an_export_to_the_same_stacks(seats, gone, ante, small_blind):
    pokerkit = pytest.importorskip("pokerkit")
    rng, options = Random(seats), HOLDEM.options_type(ante=ante, small_blind=small_blind)
    standings = HOLDEM.opening_standings(options, seats)
    if gone:  # the player who was due to post the small blind
        standings = replace(standings, hands=1, last_big_blind=gone, due=gone + 1)
    views = []
    for _ in range(10):
        stacks = tuple(rng.choice([100, 700, 2500]) for _ in range(seats))
        state = play_out(HOLDEM, options, replace(standings, stacks=stacks), rng, frozenset({gone}))
        views.append(HOLDEM.view(state, 0))
    assert any(any(view.shown) and 0 in view.stacks for view in views)
    assert all((view.small_blind is None) == bool(gone) for view in views)
    text = tomli_w.dumps({str(n): HOLDEM.record(v, HOSTILE[:seats]) for n, v in enumerate(views)})
    for view, hand in zip(views, pokerkit.HandHistory.loads_all(text), strict=True):
        *_, end = hand
        assert not end.status
        assert end.stacks == [view.stacks[seat] for seat in view.dealt]
        assert hand.players == [HOSTILE[seat] for seat in view.dealt]
        assert HOLDEM.replay(HOLDEM.record(view, HOSTILE[:seats])).frames[-1].view == view
