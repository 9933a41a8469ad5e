import pytest

from lanplay.ui import countdown
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.terminal.room.room import Room
from lanplay.client.scenes import RoomScene
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Deal, Pause
from tests.support.room import Party


@pytest.fixture
def end_a_round(monkeypatch):
    def end_a_round(game="pokeran", **settings):
        party = Party(game, pace=1.0, clock=0, **settings)
        monkeypatch.setattr(countdown, "monotonic", lambda: party.now)
        room = Room(RoomScene(party.host.seen), party.host.say, lambda: None)

        def look():
            room.update(RoomScene(party.host.seen))
            canvas = Canvas(80, 24, Look())
            room.draw(canvas)
            if room.dialog:
                room.dialog.draw(canvas)
            return "\n".join(canvas.lines())

        party.host.say(Deal())
        party.host.say(Deal())
        party.play_until(lambda: party.host.seen.my_turn)
        look()
        party.play_rounds(1)
        return party, room, look

    return end_a_round


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_the_count_runs_out_as_the_cards_are_dealt(end_a_round, game):
    party, room, look = end_a_round(game, auto_deal=True)
    for seconds in range(7, 0, -1):
        assert f"Dealing in {seconds}s" in look()
        assert room.repaint_in(party.now) == 1
        party.wait(1)
    assert party.host.seen.room.phase == "playing" and "Dealing" not in look()


def test_a_deal_that_waits_for_enter_has_no_count(end_a_round):
    _party, _room, look = end_a_round(auto_deal=False)
    assert "Dealing" not in look()


def test_a_pause_hides_the_count(end_a_round):
    party, _room, look = end_a_round(auto_deal=True)
    assert "Dealing" in look()
    party.host.say(Pause(True))
    assert "Dealing" not in look()


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_the_last_round_can_be_read_before_the_standings_cover_it(end_a_round, game):
    party, _room, look = end_a_round(game, rounds=1)
    assert "Standings in 7s" in look() and "Rematch" not in look()
    party.wait(7)
    assert "Rematch" in look()


def test_standings_that_were_asked_for_do_not_come_back(end_a_round):
    party, room, look = end_a_round(rounds=1)
    look()
    room.key("enter")
    assert "Rematch" in look()
    room.dialog.key("escape")
    party.wait(7)
    assert "Rematch" not in look()
