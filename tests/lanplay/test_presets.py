"""Choosing house rules, and being told of them."""

import json

import pytest

from engine.pokeran.options import PRESETS, Options
from lanplay.cli import main
from lanplay.cli.options import settings_from
from lanplay.cli.parser import build_parser
from lanplay.client.house_rules import summary
from lanplay.client.pokeran.options import OPTIONS
from lanplay.client.scenes import RoomScene
from lanplay.errors import BadUsage
from lanplay.store.archive import Archive
from lanplay.store.identity import load_identity
from lanplay.store.played import PlayedRound
from lanplay.store.setups import change_setup
from protocol import messages as m
from protocol.settings import default_settings, game_options
from tests.support.listener import Listener
from tests.support.room import Party
from tests.support.screen import Screen
from tests.support.viewer import Seated

PUSOY = (
    "Pusoy Dos: lowest card opens; play after passing; suits rise ♣ ♠ ♥ ♦; "
    "J-Q-K-A-2 is a straight; no bombs; cards left count."
)


def from_flags(*flags, game="pokeran"):
    return settings_from(build_parser().parse_args(["host", game, *flags]), default_settings(game))


@pytest.mark.parametrize("typed", ["big_two", "Big Two", " BIG-two ", "bigtwo", "big 2"])
def test_a_preset_is_named_as_people_type_it(typed):
    assert game_options(from_flags("--preset", typed)) == Options(**PRESETS["big_two"])


def test_an_unknown_preset_lists_the_known():
    with pytest.raises(BadUsage, match="pokeran, big-two, pusoy-dos"):
        from_flags("--preset", "capsa")
    with pytest.raises(BadUsage, match="no presets"):
        from_flags("--preset", "big-two", game="holdem")


def test_a_rule_is_typed_freely_and_a_wrong_one_lists_the_choices():
    assert from_flags("--set", "Straights = Two High").options["straights"] == "two_high"
    with pytest.raises(BadUsage, match="four, five, none"):
        from_flags("--set", "bombs=six")


def test_a_preset_overrides_a_setups_house_rules_and_set_overrides_both():
    ours = from_flags("--preset=pusoy dos", "--set=triples=no", "--set=decks=2")
    change_setup("pokeran", "Ours", ours)
    assert from_flags("--setup=ours") == ours
    settings = from_flags("--setup=ours", "--set=bombs=five", "--preset=pokeran")
    assert game_options(settings) == Options(decks=2, bombs="five")


def test_every_unusual_value_has_words_of_its_own():
    told = [
        summary("pokeran", Options(**{name: value}))
        for name, option in OPTIONS.items()
        for value in option.choices
        if option.told and value != getattr(Options(), name)
    ]
    assert len(set(told)) == len(told) == 31 and all(told)


def test_the_host_picks_a_preset_and_then_changes_a_rule():
    party = Party("pokeran", options={"decks": 2})
    host, friend = Seated(party.host), Seated(party.join("budi"))

    def preset():
        return next(row.value for row in friend.look().lobby.settings if row.id == "set:preset")

    assert (preset(), friend.page.lobby.house_rules) == ("Pokeran", "")
    host.use("set:preset", "Pusoy-Dos")
    assert (preset(), friend.page.lobby.house_rules) == ("Pusoy Dos", PUSOY)
    host.use("set:suits", "D C H S")
    assert preset() == "Big Two"
    host.use("set:suits", "dch")
    assert "once each" in host.note
    host.use("set:triples", "no")
    assert preset() == "own mix" and "no triples" in friend.page.lobby.house_rules
    host.use("set:preset", "pokeran")
    assert game_options(party.room.state.settings) == Options(decks=2)


def test_whoever_sits_down_is_told_in_the_lobby_at_the_deal_and_in_the_help():
    party = Party("pokeran", options=PRESETS["pusoy_dos"])
    budi = party.join("budi")
    listener = Listener(RoomScene(budi.seen))
    assert sum("suits rise clubs, spades, hearts, diamonds" in x for x in listener.opening) == 1
    with Screen(RoomScene(budi.seen)) as screen:
        screen.find(PUSOY[:50])
        screen.find("cards left count.")
    party.host.say(m.Deal())
    late = Seated(party.join("cici"))
    assert list(map(str, late.page.headlines)) == [PUSOY]
    assert "Pusoy Dos" in late.page.table.details
    late.use("help")
    assert str(late.model.panel.blocks[0]) == PUSOY


def test_the_help_opens_in_the_middle_of_a_game_with_no_house_rules():
    party = Party("holdem")
    party.host.say(m.Deal())
    host = Seated(party.host)
    host.use("help")
    assert host.model.panel.id == "help" and not host.page.headlines


def test_cards_left_have_a_leaderboard_of_their_own(capsys):
    party = Party("pokeran", options={"scoring": "cards"}, seats=2)
    budi = party.join("budi")
    party.host.say(m.Deal())
    while not budi.heard(m.Result):
        (budi if budi.seen.my_turn else party.host).move()
    (result,) = budi.heard(m.Result)
    archive = Archive(load_identity("Ana"))
    archive.keep(PlayedRound(result, 0.0, 0, None))
    archive.close()
    assert main(["stats", "--name", "Ana", "--json"]) == 0
    stats = json.loads(capsys.readouterr().out)
    assert not any(board["players"] for board in stats["leaderboards"])
    scores = [each["score"] for board in stats["cards_left"] for each in board["players"]]
    assert scores == sorted(result.scores, reverse=True)


def test_a_round_under_a_mix_is_audited_and_replayed():
    options = Options(suits="hscd", straights="two_low", bombs="five", scoring="cards")
    party = Party("pokeran", options=options.spelled(), seats=3, auto_deal=False)
    host = Seated(party.host)
    party.host.say(m.Deal())
    party.play_until(lambda: host.look().phase == "between")
    assert "verified" in host.page.verdict
    scores = [row.figures for row in host.page.table.felt.result.rows]
    host.use("replay")
    for step in range(host.page.steps):
        host.use("step", str(step))
    assert [row.figures for row in host.page.table.felt.result.rows] == scores
    assert "House rules" in host.page.table.details
