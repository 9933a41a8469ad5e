import pytest
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.net.nearby import Invitation
from lanplay.client import scenes as s
from lanplay.ui.plain.home import Home
from lanplay.ui.plain.room import Room
from lanplay.ui.plain.speech import aloud, as_notation
from lanplay.client.words import entries_since
from protocol import messages as m
from tests.support.room import Party
from tests.support.scenes import SETTINGS, nearby_player, nearby_room, room_scene


def heard(scene):
    room = Room(scene)
    return room, [*room.tell(scene), *room.prompt()]


def typed(room, line):
    return list(room.hear(line, room.situation))


def test_cards_are_read_and_taken_in_words():
    assert aloud("The flop: 10♥ A♠") == "The flop: ten of hearts, ace of spades"
    assert as_notation("Ten of Hearts, 10s") == "Th, 10s"


def test_equal_entries_are_each_told_though_the_log_is_full():
    log = tuple(m.Notice("paused") for _ in range(4))
    assert len(entries_since(log[:3], log[1:])) == 1


def test_a_move_counts_only_in_the_turn_that_was_heard():
    room, _lines = heard(room_scene("playing"))
    earlier = room.situation
    move = room.scene.seen.game.spell(room.scene.seen.view.hand[:1])
    assert typed(room, move) == [m.Act(1, move)]
    assert not list(room.tell(room_scene("playing", seen={"turn": 5})))
    assert "Your turn." in list(room.prompt())
    for stamp in (None, earlier):
        (refusal,) = room.hear(move, stamp)
        assert refusal.startswith("Not played")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("watching", [False, True])
def test_every_question_has_a_plain_answer_all_through_a_round(game, watching):
    party = Party(game)
    person = party.join("budi", watch=watching)
    room, lines = heard(s.RoomScene(person.seen))
    party.host.say(m.Deal())

    def listen():
        lines.extend([*room.tell(s.RoomScene(person.seen)), *room.prompt()])
        for question in ("", "hand", "table", "moves", "moves 99", "scores", "log", "who", "?!"):
            answer = typed(room, question)
            assert answer
            lines.extend(answer)
        return party.room.state.settled

    party.play_until(listen)
    lines += [line for page in "12345" for line in typed(room, f"rules {page}")]
    assert [line for line in lines if not line.isascii()] == []


def test_holdem_amounts_are_taken_as_they_are_read_out():
    party = Party("holdem", seats=2)
    party.host.say(m.Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    room, _lines = heard(s.RoomScene(party.host.seen))
    assert typed(room, "Raise 2,500") == [m.Act(party.host.seen.turn, "raise 2500")]
    assert typed(room, "raise 9,999") == ["The most is 2,500, which is all-in."]


def test_hints_can_be_turned_off():
    room, _lines = heard(room_scene("playing", settings=replace(SETTINGS, aids=False)))
    off = ["Hints and other aids are switched off in this room."]
    assert typed(room, "hint") == typed(room, "unseen") == off


@pytest.mark.parametrize(
    ("line", "request_"),
    [
        ("sit out", m.SetPresence("sitting_out")),
        ("bot", m.SetPresence("bot_plays")),
        ("react good game", m.Say(reaction="good_game")),
        ("START", m.Deal()),
        ("pause", m.Pause()),
        ("remove 2", m.Remove("sari")),
        ("remove kancil", m.Arrange(("budi", "sari", "mai"))),
    ],
)
def test_commands(line, request_):
    assert typed(heard(room_scene())[0], line) == [request_]


@pytest.mark.parametrize(
    "line", ["set", "set clock 99999", "set clock nan", "set seats 1", "set bots x", "arrange 9"]
)
def test_a_bad_setting_is_explained_and_never_sent(line):
    (answer,) = typed(heard(room_scene())[0], line)
    assert isinstance(answer, str)


def test_the_host_invites_by_name():
    room, lines = heard(room_scene(nearby=(nearby_player("Dewi"),)))
    assert "Nearby: Dewi. Type invite and the name." in lines
    assert typed(room, "invite dewi")[0] == s.Invite(nearby_player("Dewi"))


def test_a_room_keeps_its_number_and_an_invitation_takes_a_yes():
    first, second = nearby_room("Z"), nearby_room("A")
    home = Home(s.HomeScene("Ana"), passing=False)
    assert list(home.tell(s.HomeScene("Ana", (first,))))[-1].startswith("Room 1: Z")
    invited = s.HomeScene("Ana", (second, first), Invitation(first, "ticket"))
    assert [line[:10] for line in home.tell(invited)] == ["Room 2: A,", "Invitation"]
    assert home.hear(
        "join 1",
    ) == [s.Join(first)]
    assert home.hear("Yes") == [s.AnswerInvitation(True)]


def test_the_menu_is_skipped_on_the_way_to_a_table():
    home = Home(s.HomeScene("Ana"), passing=True)
    assert not list(home.tell(s.HomeScene("Ana")))
    assert home.busy
