from random import Random

import pytest

from lanplay.client.standings import standings_grid
from protocol import messages as m
from protocol.features import needed
from protocol.ledger import ledger
from protocol.roster import place_in_line
from tests.support.room import Party, Person
from tests.support.viewer import Seated

GAMES = pytest.mark.parametrize("game", ["pokeran", "holdem"])


def people_only(game, **settings):
    return Party(game, bots="none", auto_deal=True, pace=0.1, **settings)


def seated(party):
    return [player.id for player in party.room.state.seats if not player.bot]


@GAMES
def test_people_only_waits_for_two_and_grows_and_shrinks(game):
    party = people_only(game, seats=3)
    assert needed(party.room.state.settings) == {"home_game"}
    assert Seated(party.host).model.offer("deal").why_not == "Waiting for a second player…"
    party.host.say(m.Deal())
    party.wait(3)
    assert party.room.state.deals == 0
    assert [row.name for row in standings_grid(party.host.seen).rows] == ["Ana"]
    budi = party.join("budi")
    party.play_rounds(1)
    party.join("citra")
    party.play_rounds(1)
    budi.say(m.Leave())
    party.play_rounds(1)
    names = [[player.name for player in each.players] for each in party.host.heard(m.Result)]
    assert names == [["Ana", "Budi"], ["Ana", "Budi", "Citra"], ["Ana", "Citra"]]


@pytest.mark.parametrize(
    ("game", "options"), [("pokeran", {}), ("holdem", {}), ("holdem", {"tournament": True})]
)
@pytest.mark.parametrize("seed", range(3))
def test_no_bot_shows_however_people_come_and_go(game, options, seed):
    party, rng, guests = people_only(game, options=options), Random(seed), {}
    party.host.say(m.Deal())
    for _ in range(25):
        id = rng.choice("bcdef")
        if guest := guests.pop(id, None):
            guest.say(m.Leave())
        else:
            guests[id] = party.join(id)
        if party.room.state.phase in ("over", "lobby"):
            party.host.say(m.Deal())
        steps = iter(range(rng.randrange(40)))
        party.play_until(lambda steps=steps: next(steps, None) is None)
        accounts = ledger(party.room.state)
        assert not any(each.player.bot for each in accounts)
        assert len({each.player.id for each in accounts}) == len(accounts)
        assert game == "pokeran" or sum(each.total for each in accounts) == 0
    results = party.host.heard(m.Result)
    assert results
    assert not any(player.bot for each in results for player in each.players)


@GAMES
def test_bots_go_and_come_back(game):
    party = Party(game)
    party.configure(bots="none")
    assert [each.label for each in Seated(party.host).page.lobby.seats] == ["Ana", *"———"]
    party.configure(bots="easy")
    assert "—" not in party.host.seen.names
    assert len(party.host.seen.names) == 4


@GAMES
@pytest.mark.parametrize("bots", ["easy", "none"])
def test_a_full_room_seats_its_line_in_order(game, bots):
    party = Party(game, seats=2, bots=bots, auto_deal=True, pace=0.1)
    budi, citra, dewi = map(party.join, ("budi", "citra", "dewi"))
    party.host.say(m.Deal())
    assert "number 2 in line" in str(Seated(dewi).page.remark)
    assert citra.seen.view.hand == ()
    budi.say(m.Leave())
    party.play_rounds(2)
    assert seated(party) == ["ana", "citra"]
    assert place_in_line(dewi.seen.room, "dewi") == 1


def test_a_released_client_is_still_told_that_the_room_is_full():
    party = Party(seats=2)
    party.join("budi")
    party.people[99] = old = Person(party, "old", 99)
    party.carry_out(party.room.connect(99, "old", "10.0.0.3", party.now))
    old.say(m.Hello("Old"))
    assert old.client.closed == "full"
