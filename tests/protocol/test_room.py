import pytest
from msgspec.structs import replace

from engine.catalog import GAMES
from protocol import messages as m
from protocol.rate_limit import MESSAGE_BURST
from protocol.room.turns import GRACE_SECONDS
from tests.support.room import Party, Person


def dealt(game="pokeran", **settings):
    party = Party(game, start_at=2, **settings)
    return party, party.host, party.join("budi")


def test_people_take_the_bots_seats_in_the_lobby():
    party = Party()
    budi = party.join("budi")
    assert budi.seen.names == ("Ana", "Budi", "Penyu", "Komodo")
    assert (budi.seen.room.phase, budi.seen.view) == ("lobby", None)


def test_only_the_host_starts_or_configures():
    party = Party()
    budi = party.join("budi")
    for request in (m.Deal(), m.Configure(m.Settings("pokeran", seats=2))):
        budi.say(request)
        assert budi.refusal == "host_only"
    party.host.say(m.Deal())
    assert len(budi.seen.view.hand) == 13


@pytest.mark.parametrize("game", GAMES)
def test_a_match_ends_after_its_rounds_with_the_same_totals_for_all(game):
    party, ana, budi = dealt(game, rounds=3, auto_deal=True)
    party.play_until(lambda: ana.seen.room.phase == "over")
    assert [result.round for result in ana.seen.results] == [1, 2, 3]
    assert ana.seen.results == budi.seen.results
    by_seat = zip(*(result.scores for result in ana.seen.results), strict=True)
    assert ana.seen.room.standings.scores == tuple(sum(filter(None, s)) for s in by_seat)


def test_each_is_sent_their_own_hand_and_a_watcher_none():
    party, ana, budi = dealt()
    citra = party.join("citra", watch=True)
    assert not set(ana.seen.view.hand) & set(budi.seen.view.hand)
    party.play_rounds(1)
    assert {tuple(update.view["hand"]) for update in citra.heard(m.Update)} == {()}


def test_late_repeated_and_out_of_turn_actions_change_nothing():
    party, ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    turn, action = budi.seen.turn, budi.seen.game.spell_legal(budi.seen.view)[-1]
    ana.say(m.Act(turn, action))
    budi.say(m.Act(turn - 1, action))
    assert (ana.refusal, budi.refusal, ana.seen.turn) == ("not_your_turn", "late", turn)
    budi.say(m.Act(turn, action))
    budi.say(m.Act(turn, action))
    assert ana.seen.turn == turn + 1


def test_rubbish_is_refused_and_the_turn_stays():
    party, _ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    budi.say(m.Act(budi.seen.turn, "\x1b[2J"))
    assert budi.seen.my_turn
    assert budi.seen.refused.turn == budi.seen.turn


def test_a_full_room_has_a_line_and_still_takes_watchers():
    party, _ana, _budi = dealt(seats=2)
    assert party.join("citra").seen.seat is None
    assert party.join("dewi", watch=True).seen.room.waiting == ("citra",)


def test_a_bot_plays_on_for_someone_who_leaves():
    party, ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    budi.say(m.Leave())
    assert (ana.seen.names[1], ana.seen.room.seats[1].left) == ("Budi", True)
    party.play_rounds(1)
    assert ana.seen.results[0].players[1].name == "Budi"


def test_a_dropped_player_returns_to_the_same_cards():
    party, ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    budi.silent = True
    party.wait(5)
    assert not ana.seen.room.seats[1].connected
    again = party.join("budi")
    assert (again.seen.view, again.seen.my_turn) == (budi.seen.view, True)


def test_a_bot_plays_for_a_dropped_player_after_the_grace():
    party, ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    budi.drop()
    party.wait(GRACE_SECONDS - 1)
    assert ana.seen.turn == budi.seen.turn
    party.wait(2)
    assert ana.seen.turn > budi.seen.turn


def test_a_bot_plays_for_someone_whose_second_link_was_turned_away():
    party, ana, budi = dealt()
    party.play_until(lambda: budi.seen.my_turn)
    party.carry_out(party.room.connect(99, "budi", "10.0.0.2", party.now))
    party.people[99] = Person(party, "budi", 99)
    party.people[99].say(m.Hello("Budi", known=replace(budi.seen.room, revision=10**6)))
    assert budi.hung_up and party.people[99].hung_up
    party.wait(GRACE_SECONDS + 1)
    assert ana.seen.turn > budi.seen.turn


@pytest.mark.parametrize("phase", ["playing", "between"])
def test_a_seating_that_the_game_refuses_changes_nothing(phase):
    party, ana, _ = dealt("holdem", options={"tournament": True}, auto_deal=False)
    ana.say(m.Deal())
    party.play_rounds(1)
    if phase == "playing":
        ana.say(m.Deal())
    before = party.room.saved
    party.configure(seats=before.state.settings.seats + 1)
    assert (before.state.phase, ana.refusal) == (phase, "tournament_under_way")
    assert party.room.saved == before


def test_the_clock_plays_the_fallback():
    party, ana, budi = dealt(clock=10.0)
    party.play_until(lambda: budi.seen.my_turn)
    party.wait(90)
    assert ("timed_out", "Budi") in ana.notices


def test_a_latecomer_sees_no_hand_until_the_next_deal():
    party, _ana, _budi = dealt(pace=1.0)
    citra = party.join("citra")
    party.play_rounds(1)
    assert {update.view["seat"] for update in citra.heard(m.Update)} == {None}
    party.play_until(lambda: citra.seen.round == 2)
    assert (citra.seen.seat, len(citra.seen.view.hand)) == (2, 13)


def test_a_change_of_seats_waits_for_the_end_of_the_round():
    party, ana, _budi = dealt()
    party.configure(seats=3)
    assert len(ana.seen.names) == 4
    party.play_rounds(2)
    assert [len(result.players) for result in ana.seen.results] == [4, 3]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"seats": 6}, "bad_seats"),
        ({"options": {"decks": 3}}, "bad_settings"),
        ({"options": {"jokers": True}}, "bad_settings"),
        ({"game": "snap"}, "bad_settings"),
    ],
)
def test_bad_settings_are_refused(change, code):
    party = Party()
    before = party.room.state
    party.configure(**change)
    assert (party.host.refusal, party.room.state) == (code, before)


def test_names_are_cleaned_and_told_apart():
    party = Party()
    party.join("x", "ANA")
    party.join("y", "\x1b\u202e" + "w" * 5000)
    assert party.host.seen.names[:3] == ("Ana", "2.ANA", "w" * 20)


def test_a_second_window_cannot_unseat_the_host_but_replaces_a_player():
    party, ana, budi = dealt()
    assert (party.join("ana").client.closed, ana.client.closed) == ("already_here", None)
    assert (party.join("budi").seen.seat, budi.client.closed) == (1, "replaced")


def test_a_flood_ends_the_connection():
    _party, ana, budi = dealt()
    for _ in range(MESSAGE_BURST + 1):
        budi.say(m.Ping())
    assert (budi.client.closed, ana.client.closed) == ("misbehaved", None)


def test_someone_who_sits_out_is_not_dealt_in_and_can_come_back():
    party, ana, budi = dealt("holdem", auto_deal=True, pace=0.5)
    budi.say(m.SetPresence("sitting_out"))
    party.play_rounds(2)
    assert ana.seen.results[1].scores[1] is None
    budi.say(m.SetPresence("here"))
    party.play_rounds(5)
    assert ana.seen.results[-1].scores[1] is not None


def test_a_bot_plays_for_someone_who_asks():
    party, ana, budi = dealt()
    for person in (ana, budi):
        person.say(m.SetPresence("bot_plays"))
    party.configure(rounds=2)
    party.wait(1)
    assert len(ana.seen.results) == 2


def test_nothing_is_dealt_while_every_person_sits_out():
    party, ana, budi = dealt()
    for person in (ana, budi):
        person.say(m.SetPresence("sitting_out"))
    party.wait(60)
    ana.say(m.Deal())
    assert (len(ana.seen.results), ana.refusal) == (1, "cannot_deal")


def test_a_holdem_table_waits_to_be_asked_for_each_hand():
    party, ana, budi = dealt("holdem")
    party.wait(30)
    assert (ana.seen.room.phase, ana.seen.view) == ("between", None)
    budi.say(m.Deal())
    party.play_rounds(1)
    party.wait(30)
    assert len(ana.seen.results) == 1
