"""The table holds its shape, whoever sits at it and wherever the hand comes from."""

import pytest
from msgspec.structs import replace
from wcwidth import wcswidth

from lanplay.client.history.entry import Entry
from lanplay.client.history.staging import seen_at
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


def dealt(seats=4, names=(), **settings):
    party = Party("holdem", seats=seats, **{"auto_deal": False} | settings)
    people = [party.host, *(party.join(f"p{n}", name) for n, name in enumerate(names))]
    people.append(party.join("wati", watch=True))
    party.host.say(Deal())
    return party, people


def in_play_and_at_the_end(party):
    party.play_until(lambda: party.host.seen.my_turn)
    yield party.host.seen
    party.play_until(lambda: party.room.state.settled)
    yield party.host.seen


def with_chat(seen, name="Sari", text="nice one"):
    return RoomScene(replace(seen, log=(*seen.log, Chat("sari", name, text))))


@pytest.mark.parametrize("seats", range(2, 10))
def test_awkward_names_leave_the_layout_alone(seats):
    party, people = dealt(seats, (AWKWARD[seats % 2 * 2 :] + AWKWARD)[: seats - 1])
    for _seen in in_play_and_at_the_end(party):
        for seen in (people[0].seen, people[1].seen, people[-1].seen):
            with Screen(RoomScene(seen)) as screen:
                screen.wait(60)  # for the headlines to go
                screen.show(with_chat(seen, seen.names[-1], "麦" * 200))
                (left, top), (right, bottom) = screen.find("╭"), screen.find("╯")
                rows = [screen.pyte.buffer[y] for y in range(top, bottom + 1)]
                sides = [row[left].data + row[right].data for row in rows]
                assert sides == ["╭╮", *["││"] * (len(rows) - 2), "╰╯"] and left == 79 - right
                assert {wcswidth(line) for line in screen.lines} == {80}
                assert screen.find("麦…”")[0] > 70


def test_namesakes_can_be_told_apart():
    _party, people = dealt(8, ["Bartholomew Wongso"] * 7)
    with Screen(RoomScene(people[-1].seen)) as screen:
        assert all(f"{n}." in screen.text for n in range(2, 8))


@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
def test_our_own_drawing_is_ascii_in_ascii_mode(size):
    party, _people = dealt(names=["José"])
    with Screen(RoomScene(party.host.seen), *size, look=Look(ascii=True, colour=False)) as screen:
        for seen in in_play_and_at_the_end(party):
            screen.show(with_chat(replace(seen, deadline=0.0, bank=9.0)))
            screen.find("Jose")
            for key in ("tab", "r", "c", "escape"):
                screen.press(key)
                assert "?" not in "".join(screen.lines[:-1]), screen.text
        assert screen.written.isascii()


def test_chat_has_its_own_line_in_play_and_at_the_end():
    for seen in in_play_and_at_the_end(dealt()[0]):
        with Screen(RoomScene(seen)) as screen:
            screen.show(with_chat(seen))
            assert [line.strip() for line in screen.lines if "nice" in line] == ["“Sari: nice one”"]


@pytest.mark.parametrize(("left", "shown"), [(20.9, "21s +12s bank"), (-2.1, "TIME BANK 10s")])
def test_the_clock_runs_and_then_the_bank(left, shown, monkeypatch):
    monkeypatch.setattr(Screen, "now", lambda _screen: 100 - left)
    seen = next(in_play_and_at_the_end(dealt()[0]))
    with Screen(RoomScene(replace(seen, deadline=100.0, bank=12.0))) as screen:
        screen.find(shown)


def test_a_whole_tournament_in_a_real_room_can_be_drawn():
    options = {"tournament": True, "hands_per_level": 3, "stack": 500}
    party, people = dealt(6, options=options, auto_deal=True)
    with Screen(RoomScene(people[0].seen)) as seated, Screen(RoomScene(people[1].seen)) as watching:

        def draw_until_over():
            seated.show(RoomScene(people[0].seen))
            watching.show(RoomScene(people[1].seen))
            return party.room.state.phase == "over"

        party.play_until(draw_until_over)
        champion = party.host.seen.names[party.host.seen.room.standings.places.index(1)]
        assert f"1  {champion}" in seated.text and f"1  {champion}" in watching.text


@pytest.mark.parametrize("flop", ["2c7d9h", "2c????", "??????"])
@pytest.mark.parametrize(
    ("first", "second"), [("AsKd", "????"), ("As??", "QhQd"), ("A?K?", "Qh??")]
)
def test_a_record_with_unknown_cards_is_drawn_and_offers_no_move(flop, first, second):
    streets = [each for cards in (flop, "3s", "4h") for each in (f"d db {cards}", "p1 cc", "p2 cc")]
    deal, show = (
        [f"{what} {first}", f"{how} {second}"]
        for what, how in (("d dh p1", "d dh p2"), ("p1 sm", "p2 sm"))
    )
    record = {
        "variant": "NT", "antes": [0, 0], "blinds_or_straddles": [25, 50], "min_bet": 50,
        "starting_stacks": [900, 900], "actions": [*deal, "p2 cc", "p1 cc", *streets, *show],
    }  # fmt: skip
    entry = Entry.recorded(1, None, record)
    for eyes in entry.replay().eyes:
        replay = entry.replay(eyes)
        scenes = [
            RoomScene(seen_at(entry, replay, step), replaying=True)
            for step in range(len(replay.frames))
        ]
        with Screen(scenes[0]) as screen:
            for scene in scenes:
                screen.show(scene)
                screen.press("f", "r", "k")
                screen.find("POT ")
                assert "[f" not in screen.text and not screen.sent
