"""What holds for every game's table, over rounds played in a real room."""

import pytest
from msgspec.structs import replace
from wcwidth import wcswidth

from engine.catalog import GAMES
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.client.catalog import table_for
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


def sit(seen, replaying=False):
    sent = []
    table = table_for(seen.game.name, sent.append)
    table.replaying = replaying
    table.update(seen)
    return table, sent


def picture(table, seen, size=(80, 21)):
    canvas = Canvas(*size, Look())
    table.draw(canvas, seen)
    return "\n".join(canvas.lines())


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
                left, _top, right, _bottom = rim(screen)
                assert left == 79 - right
                assert {wcswidth(line) for line in screen.lines} == {80}
                assert screen.find("麦…”")[0] > 70


@every_game
def test_namesakes_can_be_told_apart(game):
    _party, people = dealt(game, 8, ["Bartholomew Wongso"] * 7)
    text = picture(sit(people[-1].seen)[0], people[-1].seen)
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
        table, _sent = sit(seen)
        early = replace(seen, log=(Chat("sari", "Sari", "nice one"), *seen.log))
        text = picture(table, with_chat(seen))
        assert text == picture(table, early)
        assert [line.strip() for line in text.splitlines() if "nice" in line] == [
            "“Sari: nice one”"
        ]


@every_game
@pytest.mark.parametrize(
    ("now", "shown", "tick"),
    [(79.5, "21s +12s bank", 0.5), (102.25, "TIME BANK 10s", 0.75), (113, "TIME BANK 0s", None)],
)
def test_the_clock_runs_and_then_the_bank(game, now, shown, tick, monkeypatch):
    seen = replace(my_turn(game), deadline=100.0, bank=12.0)
    table, _sent = sit(seen)
    monkeypatch.setattr("lanplay.ui.table.time.monotonic", lambda: now)
    assert shown in picture(table, seen)
    assert table.repaint_in(seen, now) == tick


@every_game
def test_nothing_is_sent_while_paused(game):
    seen = my_turn(game)
    seen = replace(seen, room=replace(seen.room, paused=True))
    table, sent = sit(seen)
    for key in ("tab", "enter", "p", "r", "enter", "a", "enter", "f"):
        table.key(key, seen)
        table.update(seen)
    assert sent == []
    assert "PAUSED · you are next" in picture(table, seen)


@every_game
def test_a_replay_names_the_mover_and_offers_no_move(game):
    seen = replace(my_turn(game), deadline=1e12, bank=5.0)
    table, sent = sit(seen, replaying=True)
    for key in ("tab", "enter", "p", "f", "enter"):
        table.key(key, seen)
    text = picture(table, seen)
    assert "Ana to move" in text
    assert not any(mark in text for mark in ("YOUR TURN", "[", "^", "█", "bank"))
    assert (sent, table.repaint_in(seen, 0)) == ([], None)
