import tomllib
from math import inf

import pytest

from engine.game import BadRecord, Finished, Illegal, Unfinished
from engine.holdem.referee import verify
from lanplay.store.records import read_rounds
from tests.support.paths import ROOT

CASES = tomllib.loads((ROOT / "tests/cases/holdem.phhs").read_text())
DATA = ROOT.parent / "shared" / "data"
DEAL = "d dh p1 AsAh, d dh p2 KsKh, d dh p3 QsQh, "
BLIND = "d dh p1 ????, d dh p2 ????, d dh p3 ????, "
SHOVE = "p3 cbr 500, p1 cc, p2 cc, "
BOARD = "d db 2c7d9h, d db 3s, d db 4d, "


def judge(actions, **fields):
    hand = {"antes": [0] * 3, "blinds_or_straddles": [25, 50, 0], "min_bet": 50}
    return verify(hand | {"starting_stacks": [500] * 3, "actions": actions.split(",")} | fields)


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    match verify(CASES[name]):
        case Finished(result):
            verdict = {"status": "finished", "result": list(result)}
        case Unfinished(turn):
            verdict = {"status": "unfinished", "turn": turn + 1}
        case Illegal(action):
            verdict = {"status": "illegal", "action": action}
    assert verdict == CASES[name]["_expect"]


@pytest.mark.skipif(not DATA.is_dir(), reason="needs the real hand histories")
def test_real_hands_end_with_their_recorded_stacks():
    hands = [hand for path in DATA.glob("*.phh*") for hand in read_rounds(path).values()]
    hands = [hand for hand in hands if hand["variant"] == "NT"]
    assert len(hands) > 5000
    for hand in hands:
        assert verify(hand).matches is (True if "finishing_stacks" in hand else None), hand


@pytest.mark.parametrize(
    ("actions", "fields", "stacks"),
    [
        (BLIND + SHOVE + BOARD + "p1 sm, p2 sm KsKh, p3 sm ????", {}, (0, 1500, 0)),
        (BLIND + SHOVE + "p1 sm As??, p2 sm 5h8h, p3 sm," + BOARD + "p1 sm AsAh", {}, (1500, 0, 0)),
        (DEAL + "P3  F # tanks, # a remark,, p1 f, p2 sm KsKh", {}, (475, 525, 500)),
        (DEAL + "p3 f, p1 f, p2 sm", {}, (475, 525, 500)),
        (DEAL + "p3 cbr 100.0, p1 f, p2 f", {"min_bet": 50.0}, (475, 450, 575)),
        (DEAL + "p3 cbr 75, p1 f, p2 f", {"min_bet": 25}, (475, 450, 575)),
        (DEAL + "p2 cc, p3 f, p1 f", {"blinds_or_straddles": [50, 0, 0]}, (450, 550, 500)),
        (DEAL + "p3 cc, p1 f, p2 f", {"blinds_or_straddles": [0, 50, 0]}, (500, 450, 550)),
        (
            "d dh p1 As, d dh p2 ??, d dh p3 ????, d dh p1 Ah, d dh p2 Kh, p3 f, p1 f",
            {},
            (475, 525, 500),
        ),
        (
            DEAL + SHOVE + BOARD + "p1 sm -, p2 sm, p3 sm",
            {"starting_stacks": [100, 500, 500]},
            (300, 0, 800),
        ),
        (
            DEAL + "p3 f, p1 cc, p2 cc," + BOARD + "p1 sm -, p2 sm -",
            {"starting_stacks": [50, 500, 500]},
            (100, 450, 500),
        ),
        (
            DEAL + "p3 f," + BOARD + "p1 sm -, p2 sm -",
            {"starting_stacks": [4, 500, 500], "antes": [10] * 3},
            (24, 490, 490),
        ),
        (
            DEAL + "p3 f," + BOARD + "p1 sm -, p2 sm -",
            {"starting_stacks": [4, 500, 500], "antes": [10] * 3, "ante_trimming_status": True},
            (12, 502, 490),
        ),
    ],
)
def test_what_real_records_do(actions, fields, stacks):
    assert judge(actions, **fields) == Finished(stacks)


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ("d dh p1 AsAh, d dh p2 AsKh", "card_dealt_twice"),
        ("d dh p1 AsAhAd", "wrong_card_count"),
        ("d dh p1 AsAh, p3 f", "hole_cards_first"),
        (DEAL + "p1 f", "not_your_turn"),
        (DEAL + "p3 sm -", "cannot_show_now"),
        (DEAL + "d db 2c7d9h", "not_the_dealers_turn"),
        (DEAL + "p3 f, p1 f, d db 2c7d9h", "not_the_dealers_turn"),
        (DEAL + SHOVE + "d db 2c7d, d db 9h3s", "wrong_card_count"),
        (DEAL + SHOVE + "p1 sm AsAd", "not_the_cards_dealt"),
    ],
)
def test_the_last_action_is_illegal(actions, code):
    verdict = judge(actions)
    assert (verdict.action, verdict.refusal.code) == (actions.count(",") + 1, code)


@pytest.mark.parametrize("actions", ["", DEAL + SHOVE, DEAL + SHOVE + BOARD + "p1 sm -"])
def test_a_record_may_stop_at_the_dealer(actions):
    assert judge(actions) == Unfinished(None)


@pytest.mark.parametrize(("recorded", "matches"), [(474.5, True), (475.5, True), (476, False)])
def test_a_half_chip_matches_either_neighbour(recorded, matches):
    assert judge(DEAL + "p3 f, p1 f", finishing_stacks=[recorded, 525, 500]).matches is matches


CENTS = {"blinds_or_straddles": [0.25, 0.5, 0], "min_bet": 0.5, "starting_stacks": [50, 31.6, 80.1]}
UNKNOWN = {"starting_stacks": [inf, 500, inf]}
STEAL = BLIND + "p3 cbr 150, p1 f, p2 f"
STOLEN = (475, 450, 575)
CHOP = "d dh p1 2s3h, d dh p2 2d3c, d dh p3 2h3d, p3 cbr 500, p1 f, p2 cc,"
CHOP += "d db AsKsQd, d db Jh, d db Tc, p2 sm -, p3 sm -"
CHOPPED = (475, 513, 512)


@pytest.mark.parametrize(
    ("actions", "fields", "verdict"),
    [
        (BLIND + "p3 cbr 1.5, p1 f, p2 f", CENTS, Finished((49.75, 31.1, 80.85))),
        (
            BLIND + "p3 cbr 100.125, p1 cc, p2 f, d db 2c3c4c, p1 f",
            {},
            Finished((399.875, 450, 650.125)),
        ),
        (STEAL, UNKNOWN, Finished((-25, -50, 75), net=True)),
        (
            STEAL,
            UNKNOWN | {"finishing_stacks": [inf, 450, inf], "winnings": [0, 0, 120]},
            Finished((-25, -50, 75), True, 5, True),
        ),
        (
            STEAL,
            UNKNOWN | {"finishing_stacks": [inf, inf, inf]},
            Finished((-25, -50, 75), False, net=True),
        ),
        (BLIND + "p1 f, p2 cc", {"blinds_or_straddles": [25, 50, 100]}, Unfinished(2)),
        (BLIND + "p3 cc, p1 f, p2 f", {"blinds_or_straddles": [25, 50, -50]}, Finished(STOLEN)),
        (STEAL, {"finishing_stacks": [475, 450, 572.5]}, Finished(STOLEN, True, 2.5)),
        (STEAL, {"finishing_stacks": [475, 448, 575]}, Finished(STOLEN, False)),
        (STEAL, {"winnings": [0, 0, 0]}, Finished(STOLEN)),
        (STEAL, {"winnings": [0, 0, 125]}, Finished(STOLEN, True)),
        (STEAL, {"winnings": [0, 0, 225]}, Finished(STOLEN, True)),
        (STEAL, {"winnings": [0, 0, 226]}, Finished(STOLEN, False)),
        (STEAL, {"winnings": [0, 0, 10]}, Finished(STOLEN, False)),
        (STEAL, {"winnings": [0, 125, 0]}, Finished(STOLEN, False)),
        (STEAL, {"winnings": [0, 0, 120], "finishing_stacks": STOLEN}, Finished(STOLEN, False)),
        (CHOP, {"finishing_stacks": [475, 525, 500]}, Finished(CHOPPED, True)),
        (CHOP, {"finishing_stacks": [475, 515, 510]}, Finished(CHOPPED, True)),
        (CHOP, {"finishing_stacks": [475, 550, 475]}, Finished(CHOPPED, False)),
        (CHOP, {"winnings": [0, 510, 510]}, Finished(CHOPPED, True, 5)),
        (CHOP.replace("AsKsQd", "As, d db Ks, d db Qd"), {}, Finished(CHOPPED)),
        (DEAL + SHOVE + BOARD + "p1 sm ??Ah, p2 sm -, p3 sm", {}, Finished((0, 1500, 0))),
        (DEAL + SHOVE + BOARD + "p1 sm ????, p2 sm, p3 sm -", {}, Finished((0, 0, 1500))),
    ],
)
def test_what_cash_games_record(actions, fields, verdict):
    assert judge(actions, **fields) == verdict


@pytest.mark.parametrize(
    ("actions", "fields", "least"),
    [
        ("p3 cbr 0.6", CENTS | {"min_bet": 0.25}, "0.75"),
        ("p1 cbr 150", {"blinds_or_straddles": [25, 50, 100]}, 200),
    ],
)
def test_the_least_raise_is_told_in_the_records_unit(actions, fields, least):
    assert judge(BLIND + actions, **fields).refusal.details == {"least": least}


@pytest.mark.parametrize(
    ("actions", "fields", "cause"),
    [
        ("", {"min_bet": 0.123456789}, "more than 8 decimals"),
        ("", {"starting_stacks": [float("nan"), 1, 1]}, "nan in `starting_stacks`"),
        ("", {"antes": [0]}, "`antes` must have 3"),
        ("p3 cbr inf", {}, "action 1.*must be from"),
        ("p4 f", {}, "only 3 players"),
        ("d dh p1 AsXx", {}, "not a card"),
    ],
)
def test_a_refused_record_names_the_cause(actions, fields, cause):
    with pytest.raises(BadRecord, match=cause):
        judge(actions, **fields)
