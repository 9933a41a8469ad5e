import pytest

from engine.game import IllegalAction
from lanplay.client.holdem.typed import notation
from lanplay.client.typed import read_move
from lanplay.client.words import refusal_text
from tests.support.holdem_hands import GAME, Hand


def read(typed, hand=None):
    hand = hand or Hand(4, stack=10_000)
    return GAME.spell(read_move(hand.scene(hand.turn).seen, typed))


@pytest.mark.parametrize(
    ("move", "ways"),
    [
        ("fold", "fold; FOLD!; lipat; check or fold; Check/fold"),
        ("check", "check; cek"),
        ("call", "call; call 50; Call $50; ikut 50; call all-in"),
        ("raise 2000", "raise 2k; raise 2rb; 2k; bet 2.000; naik ke 2 ribu"),
        (
            "raise 2500",
            "2500; raise 2.5k; raise $2500; raise 2500 chips; Raise ke 2,5rb; raise2500",
        ),
        ("raise 100", "min; raise min; min 100"),
        ("raise 113", "half; half pot; ½ pot; ½ pot 113; bet 1/2 pot; setengah"),
        ("raise 175", "pot; raise to pot; pot 175"),
        ("all-in", "all-in; all in; allin; all_in; raise all-in; all-in 10,000"),
    ],
)
def test_what_people_type_is_the_move_they_mean(move, ways):
    assert {way: read(way) for way in ways.split("; ")} == dict.fromkeys(ways.split("; "), move)


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("call 40", "That is not the price: it costs 50 to call."),
        ("pot 300", "That would be 175 now."),
        *[
            (typed, "An action is fold, check, call, all-in, or raise and an amount.")
            for typed in ("", "raise", "raise 2.5", "raise fold", "bet check", "check 50", "potato")
        ],
    ],
)
def test_the_rest_is_refused_with_the_cause(typed, answer):
    with pytest.raises(IllegalAction) as illegal:
        read(typed)
    assert refusal_text("holdem", illegal.value.refusal) == answer


def test_a_blind_may_quote_what_it_adds_or_what_it_matches():
    assert read("call 25", Hand(2)) == read("call 50", Hand(2)) == "call"


def test_a_bet_that_is_not_there_cannot_be_called():
    with pytest.raises(IllegalAction, match="nothing_to_call"):
        read("call 50", Hand(2).play("call"))


@pytest.mark.parametrize("typed", ["call 50", "pot"])
@pytest.mark.parametrize("view", [None, Hand(2).scene(None).seen.view])
def test_a_price_means_nothing_out_of_turn(typed, view):
    with pytest.raises(IllegalAction, match="not_your_turn"):
        notation(typed, view)
