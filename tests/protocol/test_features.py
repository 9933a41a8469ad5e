import pytest

from protocol import messages as m
from protocol.client import Client
from protocol.features import READING_SECONDS
from tests.support.room import Party
from tests.support.viewer import Seated


@pytest.fixture
def join_old(monkeypatch):
    def join_old(party):
        with monkeypatch.context() as old:
            old.setattr(Client, "features", ())
            return party.join("budi")

    return join_old


def test_the_usual_options_are_spelled_as_they_were_released():
    released = {"stack", "small_blind", "big_blind", "ante", "tournament", "hands_per_level"}
    assert (
        Party("holdem", options={"straddle": False}).room.state.settings.options.keys() == released
    )


def test_an_old_client_keeps_its_seat_only_under_the_usual_preset(join_old):
    party = Party("pokeran", options={"open_with_lowest": True})
    old, host = join_old(party), Seated(party.host)
    host.use("set:preset", "big_two", sure=True)
    assert "Budi would lose" in host.model.question.text
    host.use("no")
    host.use("set:preset", "pokeran")
    released = {"decks": 1, "dead_cards": True, "open_with_lowest": False}
    assert old.seen.room.settings.options == released and old.seen.seat is not None


def test_an_old_client_never_sees_a_new_rule_and_is_let_go(join_old):
    party = Party("holdem", options={"muck": True})
    old = join_old(party)
    party.wait(READING_SECONDS)
    assert [room.settings.game for room in old.heard(m.RoomState)] == ["pokeran"]
    assert old.client.closed == "outdated" and "Budi" not in party.host.seen.names


def test_a_host_is_first_told_who_would_lose_a_seat(join_old):
    party = Party("holdem")
    old, host = join_old(party), Seated(party.host)
    host.use("set:muck", "on", sure=True)
    assert "Budi would lose" in host.model.question.text and "Budi" in party.host.seen.names
    host.use("yes")
    assert "Budi" not in party.host.seen.names and party.room.state.settings.options["muck"]
    assert not any("muck" in room.settings.options for room in old.heard(m.RoomState))
