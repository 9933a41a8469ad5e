"""What the rule and the header say once I have folded."""

import pytest

from lanplay.client.scenes import RoomScene
from protocol.messages import Act, Deal
from tests.support.room import Party
from tests.support.screen import Screen


def after_my_fold(**settings):
    party = Party("holdem", pace=1.0, clock=0, seats=9, **settings)
    party.host.say(Deal())
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    party.host.say(Act(party.host.seen.turn, "fold"))
    return party


def test_there_is_nothing_to_call_once_the_betting_has_closed():
    party = after_my_fold()
    party.play_until(lambda: party.host.seen.view.turn is None)
    view = party.host.seen.view
    assert view.price and not view.result
    with Screen(RoomScene(party.host.seen)) as screen:
        assert "to call" not in screen.text


@pytest.mark.parametrize(("aids", "answer"), [(False, "switched off"), (True, "in a hand")])
def test_asking_for_the_odds_between_hands_is_answered(aids, answer):
    party = after_my_fold(aids=aids)
    party.play_rounds(1)
    with Screen(RoomScene(party.host.seen)) as screen:
        screen.press("o")
        screen.find(answer)


def test_a_crowded_header_leaves_the_street_out_whole():
    party = after_my_fold(options={"tournament": True})
    with Screen(RoomScene(party.host.seen)) as screen:
        assert "(10 hands left) ─" in screen.lines[0] and "…" not in screen.lines[0]
