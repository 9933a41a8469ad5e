import pytest
from msgspec.structs import replace

from engine.bots import Advice
from engine.holdem.view import Action
from lanplay.client.scenes import RoomScene
from tests.support.holdem_hands import GAME, Hand, acts
from tests.support.viewer import Sitter


def sit(hand, seats_after_the_turn=0):
    me = (hand.turn + seats_after_the_turn) % len(hand.players)
    sitter = Sitter(hand.scene(me))
    sitter.wait(1)
    return sitter, me


def paused(scene):
    return RoomScene(replace(scene.seen, room=replace(scene.seen.room, paused=True)))


def test_a_late_raise_is_never_called_by_accident():
    sitter, me = sit(hand := Hand(2), 1)
    sitter.show(hand.play("raise 400").scene(me))
    sitter.use("check")
    assert sitter.note == "A check is not free: it costs 350 to call."
    sitter.use("call")
    assert "The price has just changed." in sitter.note and not sitter.sent
    sitter.wait(0.5)
    sitter.use("call")
    assert acts(sitter.sent) == ["call"]


@pytest.mark.parametrize(("offer", "value"), [("call", "100"), ("move", "call 100")])
def test_a_call_at_an_old_price_is_refused(offer, value):
    sitter, _me = sit(Hand(3).play("raise 400"))
    sitter.use(offer, value, sure=True)
    assert "it costs 375 to call" in sitter.note and not sitter.sent


@pytest.mark.parametrize(
    ("before", "offer", "value", "question", "sent"),
    [
        ((), "all_in", "", "Go all-in for 2,500?", "raise 2500"),
        ((), "raise", "2.5k", "Go all-in for 2,500?", "raise 2500"),
        ((), "raise", "all-in", "Go all-in for 2,500?", "raise 2500"),
        (("all-in",), "call", "", "Call with all your 2,450?", "call"),
        (("all-in",), "all_in", "", "Call with all your 2,450?", "call"),
        (("call",), "fold", "", "Checking is free. Fold anyway?", "fold"),
    ],
)
def test_a_grave_move_waits_for_a_yes(before, offer, value, question, sent):
    sitter, _me = sit(Hand(2).play(*before))
    for answer, played in ("no", []), ("yes", [sent]):
        sitter.use(offer, value)
        assert sitter.model.question.title == question and not sitter.sent
        sitter.use(answer)
        assert acts(sitter.sent) == played


@pytest.mark.parametrize(
    ("total", "answer"),
    [
        ("99", "The least is 100."),
        ("3k", "The most is 2,500, which is all-in."),
        ("", "Type a whole number of chips."),
        ("check", "Type a whole number of chips."),
    ],
)
def test_a_wrong_total_is_explained(total, answer):
    sitter, _me = sit(Hand(2))
    sitter.use("raise", total)
    assert sitter.note == answer and not sitter.sent


@pytest.mark.parametrize(
    ("seats", "offer", "then", "sent"),
    [
        (6, "early_call", "call", ["call"]),
        (6, "early_call", "raise 200", []),
        (2, "early_check", "call", ["check"]),
        (2, "early_check", "raise 200", []),
        (2, "early_fold", "call", ["check"]),
        (2, "early_fold", "raise 200", ["fold"]),
    ],
)
def test_deciding_early(seats, offer, then, sent):
    sitter, me = sit(hand := Hand(seats), 1)
    sitter.use(offer)
    assert sitter.model.offer(offer).chosen
    sitter.show(hand.play(then).scene(me))
    assert acts(sitter.sent) == sent
    assert sitter.note == ("" if sent else "The price changed, so decide again.")


def test_an_early_fold_says_that_it_stands_and_waits_out_a_pause():
    sitter, me = sit(hand := Hand(6), 1)
    sitter.use("early_fold")
    assert str(sitter.page.table.felt.prompt) == "You will fold, even if the price changes."
    scene = hand.play("raise 200").scene(me)
    sitter.show(paused(scene))
    assert not sitter.sent
    sitter.show(scene)
    assert acts(sitter.sent) == ["fold"]


@pytest.mark.parametrize("move", ["fold", "call"])
@pytest.mark.parametrize("as_offer", [False, True])
def test_a_move_before_the_turn_is_refused_and_not_kept(move, as_offer):
    sitter, me = sit(hand := Hand(6), 1)
    sitter.use(*([move] if as_offer else ["move", move]), sure=True)
    assert sitter.note == "It is not your turn."
    sitter.show(hand.play("call").scene(me))
    assert not sitter.sent


def test_nothing_is_sent_while_paused():
    hand = Hand(2)
    sitter = Sitter(paused(hand.scene(hand.turn)))
    for use in ("fold", ""), ("call", ""), ("raise", "200"), ("all_in", ""), ("move", "call"):
        sitter.use(*use, sure=True)
        assert sitter.model.note and not sitter.sent


def test_a_raise_starts_from_the_hinted_amount(monkeypatch):
    monkeypatch.setattr(type(GAME.bots), "advise", advise)
    sitter, _me = sit(Hand(2))
    assert sitter.page.table.felt.sizing.start == 100
    sitter.use("hint")
    assert sitter.page.table.felt.sizing.start == 1234


def advise(*_given):
    return Advice(Action("raise", 1234))
