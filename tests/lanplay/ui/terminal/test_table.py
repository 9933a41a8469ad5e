"""What holds for every game's table, over rounds played in a real room."""

import pytest
from msgspec.structs import replace
from wcwidth import wcswidth

from engine.catalog import GAMES
from lanplay.client.room.headlines import HEADLINE_SECONDS
from lanplay.client.scenes import RoomScene
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Chat, Deal
from tests.support.room import Party
from tests.support.screen import Screen

AWKWARD = (
    "W" * 30, "W" * 30, "小麦" * 10, "🇮🇩🇯🇵 Dwi 👍🏽", "👨‍👩‍👧‍👦😎" * 4,
    "Z\u0351\u036bo\u0308\u0323e\u0301",
    "<b>'x\"</b>", "{name} %s", "\u202eRio\n\x1b[2J",
)  # fmt: skip
TABLES = [("pokeran", seats) for seats in range(2, 9)] + [("holdem", n) for n in range(2, 10)]
every_game = pytest.mark.parametrize("game", GAMES)


def dealt(game, seats=4, names=()):
    options = {"decks": 2, "dead_cards": False} if game == "pokeran" else {}
    party = Party(game, seats=seats, options=options, auto_deal=False)
    people = [party.host, *(party.join(f"p{n}", name) for n, name in enumerate(names))]
    people.append(party.join("wati", watch=True))
    party.host.say(Deal())
    return party, people


def my_turn(game):
    party, _people = dealt(game)
    party.play_until(lambda: party.host.seen.my_turn)
    return party.host.seen


def with_chat(seen, name="Sari", text="nice one"):
    return replace(seen, log=(*seen.log, Chat("sari", name, text)))


def picture(seen):
    with Screen(RoomScene(replace(seen, deadline=None))) as screen:
        return screen.text


def rim(screen):
    """The felt's corners, having checked that its sides run straight between them."""
    cells = screen.pyte.buffer
    (left, top), (right, bottom) = screen.find("╭"), screen.find("╯")
    for y in range(top + 1, bottom):
        assert cells[y][left].data == cells[y][right].data == "│", screen.text
    assert (cells[top][right].data, cells[bottom][left].data) == ("╮", "╰"), screen.text
    return left, top, right, bottom


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_awkward_names_leave_the_layout_alone(game, seats):
    start = seats % 2 * 2
    party, people = dealt(game, seats, (AWKWARD[start:] + AWKWARD)[: seats - 1])
    for done in (lambda: party.host.seen.turn > seats, lambda: party.room.state.settled):
        party.play_until(lambda done=done: done() or party.room.state.settled)
        for person in (people[0], people[1], people[-1]):
            seen = with_chat(person.seen, person.seen.names[-1], "麦" * 200)
            with Screen(RoomScene(seen)) as screen:
                screen.wait(HEADLINE_SECONDS)
                left, _top, right, _bottom = rim(screen)
                assert left == 79 - right
                assert {wcswidth(line) for line in screen.lines} == {80}
                assert screen.find("麦…”")[0] > 70


@every_game
def test_namesakes_can_be_told_apart(game):
    _party, people = dealt(game, 8, ["Bartholomew Wongso"] * 7)
    text = picture(people[-1].seen)
    assert all(f"{n}." in text for n in range(2, 8))


@every_game
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_our_own_drawing_is_ascii_in_ascii_mode(game, size):
    party, _people = dealt(game, names=["José"])
    look = Look(ascii=True, colour=False)
    with Screen(RoomScene(party.host.seen), *size, look=look) as screen:
        for done in (lambda: party.host.seen.my_turn, lambda: party.room.state.settled):
            party.play_until(done)
            screen.show(RoomScene(replace(with_chat(party.host.seen), deadline=0.0, bank=9.0)))
            screen.find("Jose")
            for key in ("tab", "r", "c", "escape"):
                screen.press(key)
                assert "?" not in "".join(screen.lines[:-1]), screen.text
        assert screen.written.isascii()


@every_game
def test_chat_has_its_own_line_in_play_and_at_the_end(game):
    party, _people = dealt(game)
    for done in (lambda: party.host.seen.my_turn, lambda: party.room.state.settled):
        party.play_until(done)
        seen = party.host.seen
        early = replace(seen, log=(Chat("sari", "Sari", "nice one"), *seen.log))
        text = picture(with_chat(seen))
        assert text == picture(early)
        assert [line.strip() for line in text.splitlines() if "nice" in line] == [
            "“Sari: nice one”"
        ]


@every_game
def test_the_clock_runs_and_then_the_bank(game):
    seen = my_turn(game)
    with Screen(RoomScene(seen)) as screen:
        screen.stop_clock()
        screen.show(RoomScene(replace(seen, deadline=screen.now() + 20.5, bank=12.0)))
        screen.find("21s +12s bank")
        screen.wait(22.75)
        screen.find("TIME BANK 10s")
        screen.wait(11)
        screen.find("TIME BANK 0s")


@every_game
def test_nothing_is_sent_while_paused(game):
    seen = my_turn(game)
    with Screen(RoomScene(replace(seen, room=replace(seen.room, paused=True, host="x")))) as screen:
        screen.press("tab", "enter", "p", "r", "enter", "a", "enter", "f")
        assert screen.sent == []
        screen.find("PAUSED · you are next")
