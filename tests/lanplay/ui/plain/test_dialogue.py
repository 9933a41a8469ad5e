import pytest
from msgspec.structs import replace

from engine.cards import parse_cards
from engine.catalog import GAMES
from lanplay.client import scenes as s
from lanplay.client.history.shelf import ArchiveShelf
from lanplay.client.offers import Offer
from lanplay.client.text import say
from lanplay.net.nearby import Invitation
from lanplay.store.preferences import Preferences
from lanplay.ui.plain.commands import find
from lanplay.ui.plain.speech import aloud
from lanplay.ui.plain.teller import Heard
from protocol import messages as m
from tests.support.listener import Listener
from tests.support.past import archive_of, match
from tests.support.room import Party
from tests.support.scenes import PLAYERS, SETTINGS, nearby_player, nearby_room, room_scene

EARLY = "Not played: you typed that before this turn was read out. Type it again."


def text(lines):
    return "\n".join(lines)


def with_room(scene, **changes):
    return replace(scene, seen=replace(scene.seen, room=replace(scene.seen.room, **changes)))


def holdem(my_turn=True):
    party = Party("holdem", seats=2)
    sari = party.join("sari")
    party.host.say(m.Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    person = party.host if my_turn else sari
    return party, Listener(s.RoomScene(person.seen))


def test_cards_are_read_in_words():
    flop = say("The flop: {cards}", cards=parse_cards("Th As"))
    assert aloud(flop) == "The flop: ten of hearts, ace of spades"


def test_the_link_for_phones_is_told_on_arrival_and_when_it_changes():
    def at(port):
        return with_room(room_scene(), phones=m.PhoneDoor("10.77.0.1", port, "7391"))

    listener = Listener(at(27754))
    assert "On a phone, open http://10.77.0.1:27754/#7391" in listener.opening
    assert listener.hears(at(27754)) == []
    assert listener.hears(at(4000)) == ["On a phone, open http://10.77.0.1:4000/#7391"]
    assert "http://10.77.0.1:4000/#7391" in listener.types("phones")


def test_a_new_offer_is_a_command_by_its_id_and_by_its_label():
    offers = [Offer("show_cards", "Buka kartu…", print)]
    assert find("Show cards 2", offers) == find("buka kartu 2", offers) == (offers, "2")


def test_a_move_counts_only_in_the_turn_that_was_heard():
    ana = Listener(room_scene("playing"))
    earlier, seen = ana.teller.heard, ana.viewer.scene.seen
    move = seen.game.spell(seen.view.hand[:1])
    assert ana.sends(move) == [m.Act(1, move)]
    assert "Your turn." in ana.hears(room_scene("playing", seen={"turn": 5}))
    for stamp in (Heard(), earlier, ana.teller.heard._replace(stay=0)):
        assert (ana.types(move, stamp), ana.sent) == ([EARLY], [])


def test_a_move_typed_in_a_pause_is_not_played_after_it():
    playing = room_scene("playing")
    ana = Listener(with_room(playing, paused=True))
    paused = ana.teller.heard
    assert "Your turn." in ana.hears(playing)
    assert (ana.types("3d", paused), ana.sent) == ([EARLY], [])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("watching", [False, True])
def test_every_question_has_a_plain_answer_all_through_a_round(game, watching):
    party = Party(game)
    person = party.join("budi", watch=watching)
    budi = Listener(s.RoomScene(person.seen))
    lines = [*budi.opening]
    party.host.say(m.Deal())

    def listen():
        lines.extend(budi.hears(s.RoomScene(person.seen)))
        for question in ("", "hand", "table", "moves", "moves 99", "scores", "log", "who", "?!"):
            answer = budi.types(question)
            assert answer, question
            assert not budi.sent
            lines.extend(answer)
        return party.room.state.settled

    party.play_until(listen)
    for question in ("help", "settings", "more", "audit", *(f"rules {n}" for n in "1234567")):
        lines += budi.types(question)
    assert [line for line in lines if not line.isascii()] == []


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("call 25", "call"),
        ("Raise 2,500", "raise 2500"),
        *((line, "raise 2000") for line in ("raise 2k", "raise 2rb", "raise $2000", "2000")),
    ],
)
def test_holdem_amounts_are_taken_as_they_are_read_out(line, action):
    party, ana = holdem()
    assert ana.sends(line) == [m.Act(party.host.seen.turn, action)]


@pytest.mark.parametrize("line", ["raise 9,999", "fold my arms", "call 26", "check"])
def test_a_wrong_move_is_explained_and_never_sent(line):
    _party, ana = holdem()
    assert (len(ana.types(line)), ana.sent) == (1, [])


def test_only_what_is_called_early_waits_for_the_turn():
    party, sari = holdem(my_turn=False)
    assert sari.types("fold")[0].startswith("Not played")
    assert sari.types("early fold") == ["Check or fold: on."]
    party.host.say(m.Act(party.host.seen.turn, "raise 200"))
    seen = next(person for person in party.present() if person.id == "sari").seen
    assert "Your turn." not in sari.hears(s.RoomScene(seen))
    assert sari.sent == [m.Act(seen.turn, "fold")]


def test_aids_are_worded_and_can_be_turned_off():
    assert holdem()[1].types("odds")[0].startswith("Chance to win: about")
    ana = Listener(room_scene("playing"))
    assert ana.types("seen")[0].endswith("39 cards.")
    assert "Kancil is hard to read" in text(ana.types("who"))
    assert ana.types("hint")[-1].endswith("Type play.")
    assert isinstance(ana.sends("play")[0], m.Act)
    ana = Listener(room_scene("playing", settings=replace(SETTINGS, aids=False)))
    off = ["Hints and other aids are switched off in this room."]
    assert ana.types("hint") == ana.types("unseen") == off


@pytest.mark.parametrize(
    ("line", "effect"),
    [
        ("sit out", m.SetPresence("sitting_out")),
        ("bot", m.SetPresence("bot_plays")),
        ("react good game", m.Say(reaction="good_game")),
        ("chat :)", m.Say(":)")),
        ("/say pass", m.Say("pass")),
        ("START", m.Deal()),
        ("pause", m.Pause()),
        ("lock", m.Lock(True)),
        ("end", m.EndMatch()),
        ("remove 2", m.Remove("sari")),
        ("remove kancil", m.Arrange(("budi", "sari", "mai"))),
        ("arrange 2 budi 3 bot", m.Arrange(("sari", "budi", "mai", None))),
        ("bell", s.SetPreferences(Preferences(bell=False))),
        ("auto pass on", s.SetPreferences(Preferences(auto_pass=True))),
        ("language id", s.SetPreferences(Preferences(language="id"))),
        ("leave", m.Leave()),
        ("exit", s.Quit()),
    ],
)
def test_commands(line, effect):
    assert Listener(room_scene("between")).sends(line) == [effect]


@pytest.mark.parametrize(
    "line",
    [
        *("set", "set clock", "set clock 99999", "set clock nan", "set seats 1", "set bots x"),
        *("arrange 9", "remove", "remove 1", "say", "react 99", "game chess", "rules 99"),
    ],
)
def test_a_bad_command_is_explained_and_never_sent(line):
    ana = Listener(room_scene())
    assert (len(ana.types(line)), ana.sent) == (1, [])


@pytest.mark.parametrize("line", ["set clock 60", "set clock=60", "Turn clock 60"])
def test_a_setting_takes_effect_straight_after_the_list_was_heard(line):
    ana = Listener(room_scene())
    ana.types("settings")
    (change,) = ana.sends(line)
    assert change.settings.clock == 60


def test_six_people_can_switch_to_pokeran():
    party = Party("holdem", seats=6)
    for name in "bcdef":
        party.join(name)
    Listener(s.RoomScene(party.host.seen), party.host.say).types("game pokeran")
    assert (party.room.state.settings.game, len(party.room.state.seats)) == ("pokeran", 6)


def test_guests_are_not_thrown_out_unasked():
    ana = Listener(room_scene(settings=replace(SETTINGS, guests=True)))
    assert "Guests will lose their connection" in text(ana.types("set guests off"))
    assert not ana.sent
    assert not ana.sends("yes")[0].settings.guests


def test_a_long_reading_comes_a_page_at_a_time():
    ana = Listener(room_scene())
    assert "Type more to hear the rest." in ana.types("settings")
    assert "Guests: off" in text(ana.types("more"))
    ana.types("rules")
    assert ana.types("page 2")[0] == "Pokeran: Controls."


def test_the_guided_round_is_read_out():
    ana = Listener(room_scene("playing", practice=True, guided=True))
    assert "Type go on. Type skip lessons." in text(ana.opening)
    lesson = ana.page.lesson
    ana.types("go on")
    assert ana.page.lesson != lesson


def test_a_halt_is_told_and_then_asked_about():
    seats = tuple(replace(p, peer=not p.bot, connected=p.bot or p.id == "budi") for p in PLAYERS)
    ana = Listener(with_room(room_scene("playing"), seats=seats, stalled=True))
    assert "Waiting for Sari, 小麦" in text(ana.opening)
    assert "Your turn." not in ana.opening
    assert not ana.sends("separate")
    ana.wait(20)
    assert "Type separate." in text(ana.hears())
    assert not ana.hears()
    ana.types("wait")
    assert ana.sends("separate") == [m.Separate()]


def test_the_first_round_is_not_called_the_next():
    ana = Listener(room_scene("between", seen={"view": None}))
    assert ana.types("")[-1] == "Start the game. Type deal."


def test_the_host_invites_by_name_and_a_name_is_never_a_command():
    ana = Listener(room_scene(nearby=(nearby_player("Dewi"),)))
    assert "Nearby: Dewi. Type invite and the name." in ana.opening
    assert not ana.sends("dewi")
    assert ana.sends("invite dewi") == [s.Invite(nearby_player("Dewi"))]


def test_a_room_keeps_its_number_and_an_invitation_takes_a_yes():
    first, second = nearby_room("Z"), nearby_room("A")
    ana = Listener(s.HomeScene("Ana", (first,)))
    assert ana.opening[-1].startswith("Room 1: Z")
    (new,) = ana.hears(s.HomeScene("Ana", (second, first)))
    assert new.startswith("Room 2: A")
    assert "invites you" in text(ana.hears(s.HomeScene("Ana", (first,), Invitation(first, "t"))))
    assert ana.sends("join 1") == [s.Join(first)]
    assert ana.sends("Yes") == [s.AnswerInvitation(True)]


@pytest.mark.parametrize(
    ("line", "effect"),
    [
        ("PLAY Hold'em", s.Practise("holdem")),
        ("learn 1", s.Practise("pokeran", guided=True)),
        ("host pok", s.HostRoom("pokeran")),
        ("watch Friday night", s.Join("Friday night", watch=True)),
        ("name Dewi Sri", s.Rename("Dewi Sri")),
        ("leave", s.Quit()),
    ],
)
def test_commands_at_home(line, effect):
    assert Listener(s.HomeScene("Ana")).sends(line) == [effect]


def test_the_menu_is_skipped_on_the_way_to_a_table():
    ana = Listener(s.HomeScene("Ana"), passing=True)
    assert (ana.opening, ana.teller.on_the_way) == ([], True)


@pytest.mark.parametrize("game", GAMES)
def test_past_rounds_are_listed_told_and_exported(game):
    ana = Listener(s.ReplayScene(ArchiveShelf(archive_of(*match(game, 12)))))
    assert ana.types("more")[0].startswith("11: ")
    assert "Your hand" in text(ana.types("watch 12"))
    first, step, told = ana.types(""), ana.page.step, ana.types("all")
    assert first[0] not in ("", told[-1])
    assert told[-1].startswith("That is the end")
    later = [mark for mark in ana.page.marks if mark > step]
    assert len([line for line in told if line.startswith("Mark ")]) == len(later)
    ana.types("list")
    (export,) = ana.sends("export all rounds.txt")
    assert (export.path, len(list(export.records()))) == ("rounds.txt", 12)


def test_leave_leaves_the_room_and_not_only_the_final_standings():
    ana = Listener(room_scene("over"))
    assert "Type rematch." in text(ana.opening)
    assert ana.sends("leave") == [m.Leave()]
