"""A room's decisions, with a real Room behind them and no face in front."""

import pytest
from msgspec.structs import replace

from lanplay.client import core
from lanplay.client.offers import Use
from lanplay.client.scenes import Answer, Errand, Mishap, RoomScene
from lanplay.client.viewer import Viewer
from protocol import messages as m
from tests.support.room import Party, over_the_wire
from tests.support.viewer import Seated

GAMES = ("pokeran", "holdem")


def party_of(people, game="pokeran", **settings):
    party = Party(game, **settings)
    for number in range(1, people):
        party.join(f"friend{number}")
    return party, Seated(party.host)


def on_my_turn(game="pokeran", **settings):
    party, host = party_of(1, game, **settings)
    party.host.say(m.Deal())
    party.host.say(m.Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    host.look()
    return party, host


@pytest.mark.parametrize("offer", ["switch", "set:game"])
@pytest.mark.parametrize(("people", "decks"), [(2, 1), (4, 1), (6, 2)])
def test_a_second_deck_comes_out_only_when_it_is_needed(offer, people, decks):
    party, host = party_of(people, "holdem", seats=9, target=5000)
    host.use(offer, "pokeran")
    settings = party.room.state.settings
    assert (settings.game, settings.options["decks"], settings.target) == ("pokeran", decks, 0)


def test_too_many_people_keep_their_game_and_are_told_why():
    party, host = party_of(9, "holdem", seats=9)
    host.use("switch")
    assert party.room.state.settings.game == "holdem" and "9 people are seated" in host.note


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [("clock", " 45 ", 45), ("clock", "OFF", 0), ("pace", "0,5", 0.5), ("aids", "no", False)],
)
def test_a_setting_may_be_typed(name, typed, value):
    party, host = party_of(1, clock=30)
    host.use(f"set:{name}", typed)
    assert getattr(party.room.state.settings, name) == value


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("clock", "soon", "not a number"),
        ("clock", "99999", "too large"),
        ("bots", "x", "easy, normal, hard"),
        ("big_blind", "9000", "cannot be more than stack"),
    ],
)
def test_a_bad_setting_names_its_cause_and_sends_nothing(name, typed, cause):
    _party, host = party_of(1, "holdem")
    host.use(f"set:{name}", typed)
    assert cause in host.note and not host.sent


def test_closing_the_guest_seats_asks_first_and_names_the_guests():
    party = Party(guests=True)
    party.join("gita")
    seats = tuple(replace(each, peer=each.id == "ana") for each in party.host.seen.room.seats)
    seen = replace(party.host.seen, room=replace(party.host.seen.room, seats=seats))
    sent = []
    viewer = Viewer(RoomScene(seen), sent.append, 0.0, 1)
    viewer.use(Use("set:guests", "off"), 0.0)
    assert "Gita" in viewer.model.question.text and not sent
    viewer.use(Use("yes"), 0.0)
    assert [each.settings.guests for each in sent] == [False]


def test_the_settings_panel_sends_nothing_until_it_is_applied():
    party, host = on_my_turn()
    host.use("settings")
    host.use("set:clock", "60")
    assert not host.sent
    host.use("apply")
    assert party.room.state.settings.clock == 60 and host.model.panel is None


@pytest.mark.parametrize("game", GAMES)
def test_a_move_is_good_only_for_the_turn_that_was_shown(game):
    party, host = on_my_turn(game)
    move = party.host.seen.game.spell(party.host.seen.game.fallback(party.host.seen.view))
    host.viewer.use(Use("move", move, host.model.turn - 1), host.now)
    assert "too late" in host.note and not host._effects
    for _tap in range(2):
        host.viewer.use(Use("move", move, host.model.turn, sure=True), host.now)
    assert host._effects == [m.Act(host.model.turn, move)]


@pytest.mark.parametrize("game", GAMES)
def test_presenting_changes_nothing(game):
    _party, host = on_my_turn(game, clock=30)
    scene, local = host.viewer.scene, host.viewer._local
    before = {kind: replace(part) for kind, part in local.items()}
    core.present(scene, local, host.now + 5)
    core.react(scene, local, Use("menu"), host.now)
    assert local == before


@pytest.mark.parametrize("game", GAMES)
def test_the_count_runs_out_as_the_cards_are_dealt(game):
    party, host = on_my_turn(game, pace=1.0, auto_deal=True)
    party.play_rounds(1)
    for seconds in range(7, 0, -1):
        assert host.look().step.countdown == f"Dealing in {seconds}s"
        assert host.model.wake_at == party.now + 1
        party.wait(1)
    assert host.look().step is None


@pytest.mark.parametrize(("auto_deal", "paused"), [(False, False), (True, True)])
def test_nothing_is_counted_while_the_deal_waits(auto_deal, paused):
    party, host = on_my_turn(pace=1.0, auto_deal=auto_deal)
    party.play_rounds(1)
    party.host.say(m.Pause(paused))
    assert host.look().step.countdown == ""


@pytest.mark.parametrize("asked", [False, True])
def test_the_last_round_can_be_read_before_the_standings_come_once(asked):
    party, host = on_my_turn(pace=1.0, rounds=1)
    party.play_rounds(1)
    assert host.look().step.countdown == "Standings in 7s" and host.model.panel is None
    if asked:
        host.use("standings")
        host.use("close")
    party.wait(7)
    host.look()
    assert (host.model.panel and host.model.panel.title) == (None if asked else "Final standings")


@pytest.mark.parametrize("game", GAMES)
def test_someone_who_returns_is_told_what_was_played_for_them(game):
    party, host = on_my_turn(game, pace=1.0)
    host.use("bot_plays")
    turn = party.host.seen.turn
    party.play_until(lambda: party.wait(0.5) or party.host.seen.turn != turn)
    played = next(str(each.line) for each in reversed(host.look().log) if each.kind == "event")
    assert not host.page.headlines
    host.use("back")
    assert [str(line) for line in host.page.headlines] == [f"While you were away: {played}"]


def test_a_reconnect_tells_of_the_moves_that_were_missed():
    party = Party("pokeran", clock=15)
    friend = party.join("friend")
    party.host.say(m.Deal())
    party.play_until(lambda: friend.seen.my_turn)
    viewer = Seated(friend)
    friend.drop()
    friend.hung_up = True
    friend.client.lose()
    viewer.look()
    turn = party.host.seen.turn
    party.play_until(lambda: party.host.seen.turn != turn)
    friend.connection = 99
    party.people[99] = friend
    party.carry_out(party.room.connect(99, "friend", "10.0.0.2", party.now))
    friend.say(friend.client.hello("Friend", "10.0.0.2"))
    assert str(viewer.look().headlines[-1]).startswith("While you were away: You p")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_for_an_earlier_turn_is_dropped(game):
    party, _host = on_my_turn(game)
    sent = []
    viewer = Viewer(RoomScene(party.host.seen), sent.append, 0.0, 1)
    viewer.use(Use("hint"), 0.0)
    (errand,) = sent
    assert isinstance(errand, Errand) and "thinking" in str(viewer.model.note)
    party.host.move()
    answers = {"hint": Answer(errand.key, errand.work())}
    viewer.show(RoomScene(party.host.seen, answers=answers), 0.0)
    assert not viewer.model.note


@pytest.mark.parametrize("game", GAMES)
def test_the_last_round_is_replayed_and_reviewed_without_an_archive(game):
    party, host = on_my_turn(game, auto_deal=False)
    party.play_rounds(1)
    host.use("replay")
    assert host.page.step == 0 and "thinking" not in str(host.page.remark)
    assert host.model.offer("export") is None
    host.use("step", str(host.page.steps))
    assert host.page.told
    host.use("list")
    assert host.page.phase == "between"


def test_a_line_that_the_room_refused_is_handed_back():
    _party, host = party_of(2)
    for number in range(12):
        host.use("say", f"line {number}")
        if host.note:
            break
    assert "too fast" in host.note and host.model.offer("say").value == f"line {number}"


def test_a_fault_is_told_in_a_line_and_logged_once(monkeypatch):
    party, sent = Party(), []
    viewer = Viewer(RoomScene(party.host.seen), sent.append, 0.0, 1)
    with monkeypatch.context() as broken:
        broken.setattr("lanplay.client.room.room.standings_grid", lambda _seen: 1 / 0)
        viewer.tick(1.0)
        viewer.tick(2.0)
        assert "fault" in str(viewer.model.note)
        assert [type(each) for each in sent] == [Mishap] and "ZeroDivision" in sent[0].traceback
        viewer.use(Use("leave", sure=True), 3.0)
    assert m.Leave() in sent


def test_someone_who_missed_a_takeover_is_told_of_it():
    party = Party("pokeran")
    friend, heir = party.join("friend"), party.join("heir")
    party.host.say(m.Deal())
    viewer = Seated(friend)
    friend.client.lose()
    friend.client.receive(
        replace(over_the_wire(party.room.state, m.Report), host=heir.id), party.now
    )
    told = " ".join(map(str, viewer.look().headlines))
    assert "Heir is the host now" in told and "same cards" in told


def test_the_last_round_is_kept_even_if_the_next_deal_comes_with_its_result():
    party, host = on_my_turn("holdem", auto_deal=True)
    party.play_rounds(1)
    party.play_until(lambda: party.host.seen.my_turn)
    host.use("replay")
    assert host.page.steps > 1
