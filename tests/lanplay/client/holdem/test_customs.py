"""The dealer's questions, and two boards, as each face meets them."""

from random import Random

import pytest

from lanplay.client.scenes import RoomScene
from protocol import messages as m
from tests.fuzz.test_faces import Faces
from tests.support.room import Party
from tests.support.viewer import Seated


def dealt(seats, **options):
    """The host has the button."""
    party = Party("holdem", seats=seats, options=options, pace=1.0)
    friend = party.join("friend")
    party.host.say(m.Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    return party, friend


def faces(person):
    shown = Faces(RoomScene(person.seen), Random(1), lambda: person.party.now, person.say)
    shown.display.resize(80, 24)
    return shown


def screen(shown):
    return "\n".join(shown.display.canvas.lines())


def test_a_straddle_is_asked_before_the_cards_and_then_they_are_told():
    party, friend = dealt(3, straddle=True)
    mine, theirs = faces(party.host), faces(friend)
    assert "straddle; no-straddle" in " ".join(mine.show()) and "Straddle 100" in screen(mine)
    assert "no cards" not in " ".join(theirs.show())
    mine.display.key("y")
    assert party.host.seen.view.bets[0] == 100
    said = " ".join(mine.show(seen=party.host.seen))
    assert "You straddle." in said and "Your hand" in said


@pytest.mark.parametrize(("key", "price"), [("n", 50), ("x", 50), ("a", 100)])
def test_the_other_keys_answer_too(key, price):
    party, _friend = dealt(3, straddle=True)
    faces(party.host).display.key(key)
    assert party.host.seen.view.hand and party.host.seen.view.price == price


def test_a_standing_answer_is_given_at_once_until_it_is_taken_back():
    party, _friend = dealt(3, straddle=True)
    viewer = Seated(party.host)
    viewer.use("never_straddle")
    assert party.host.seen.view.hand and party.host.seen.view.price == 50
    for _hand in range(3):
        party.play_rounds(1)
        party.host.say(m.Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    assert party.host.seen.view.custom.asking == "straddle"
    viewer.look()
    assert not party.host.seen.view.custom.asking
    viewer.use("ask_straddle")
    assert viewer.model.offer("ask_straddle") is None


def test_both_boards_and_their_winners_are_shown():
    party, friend = dealt(2, run_twice=True)
    Seated(party.host).use("move", "all-in", sure=True)
    Seated(friend).use("move", "call", sure=True)
    party.play_until(lambda: friend.seen.my_turn)
    Seated(friend).use("move", "call")  # a bet is no answer
    Seated(friend).use("move", "run it twice")
    mine = faces(party.host)
    assert "twice; once" in " ".join(mine.show()) and "Twice" in screen(mine)
    mine.display.key("y")
    party.play_rounds(1)
    said = " ".join(mine.show(seen=party.host.seen))
    for told in said, screen(mine):
        assert "First board: " in told and "Second board: " in told
    assert friend.seen.game.second_table(friend.seen.view)
    assert [win.second for win in Seated(friend).page.table.felt.wins] == [False, True]
