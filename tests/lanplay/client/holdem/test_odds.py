import pytest
from msgspec.structs import replace

from engine.cards import parse_cards
from engine.holdem.bots import odds_of
from lanplay.client.scenes import RoomScene
from tests.support.holdem_hands import Hand
from tests.support.viewer import Sitter


def line(sitter):
    return str(sitter.page.table.felt.odds)


def test_the_odds_show_until_they_or_the_cards_are_hidden():
    scene = Hand(2).scene(0)
    sitter = Sitter(scene)
    figure = f"Chance to win: about {odds_of(scene.seen.view).equity:.0%}."
    for offer, shown in ("show_odds", True), ("hide", False), ("hide", True), ("show_odds", False):
        sitter.use(offer)
        assert (figure in line(sitter)) == shown


def test_outs_are_listed_by_suit_and_rank():
    seen = Hand(2).play("call", "check").scene(0).seen
    view = replace(seen.view, hand=parse_cards("Ah Kh"), table=parse_cards("9h 4h 2c"))
    sitter = Sitter(RoomScene(replace(seen, view=view)))
    sitter.use("show_odds")
    assert line(sitter).endswith("outs: any ♥/A/K")


@pytest.mark.parametrize("offer", ["show_odds", "hint"])
def test_without_aids_the_coach_is_never_asked(offer):
    hand = Hand(2)
    hand.settings = replace(hand.settings, aids=False)
    sitter = Sitter(hand.scene(hand.turn))
    sitter.use(offer)
    assert "switched off" in sitter.note and not line(sitter)
    assert not sitter.viewer.scene.answers


def test_asking_between_hands_is_answered():
    sitter = Sitter(Hand(2).play("fold").scene(0))
    sitter.use("show_odds")
    assert sitter.note == "The odds show while you are in a hand."
