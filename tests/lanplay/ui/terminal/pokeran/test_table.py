"""The real application, driven by keys and the mouse, over rounds played by the real rules."""

from collections import Counter
from contextlib import ExitStack
from queue import Queue

import pytest
from msgspec.structs import replace

from lanplay.client.pokeran import passing
from lanplay.client.scenes import SetPreferences
from lanplay.client.text import card_text
from lanplay.store.preferences import Preferences
from protocol.messages import Act, Chat, Settings
from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import (
    BOMBER,
    BUDIS,
    GAME,
    MINE,
    NAMES,
    facing_a_flush,
    scene,
    seeing,
    shuffled,
    three_handed,
)
from tests.support.screen import PATIENCE, Screen


@pytest.fixture
def sit():
    with ExitStack() as stack:
        yield lambda state, *size, seat=0: stack.enter_context(Screen(scene(state, seat), *size))


def cards_on(screen, top):
    """The faces below a row, in reading order: each is a suit with its rank above it."""
    cells, faces = screen.pyte.buffer, []
    for y in range(top + 1, screen.pyte.lines):
        for x in range(1, screen.pyte.columns - 1):
            if cells[y][x].data in tuple("♦♣♥♠"):
                above = "".join(cells[y - 1][x + step].data for step in range(-min(x, 2), 2))
                if rank := above.partition("│")[2].strip(" │"):
                    faces.append(rank + cells[y][x].data)
    return faces


def my_cards(screen):
    return cards_on(screen, screen.find("You · ")[1] + 1)


def test_rank_keys_pick_a_full_house_and_enter_plays_it(sit):
    screen = sit(facing_a_flush())
    assert "To beat: FLUSH, Q♥ high (Budi)" in screen.text
    screen.press("999jj")
    assert "FULL HOUSE, nines over jacks: beats the flush. Leaves you 8 cards." in screen.text
    assert my_cards(screen)[:5] == ["9♦", "9♣", "9♠", "J♦", "J♥"]  # lifted above the rest
    screen.press("enter")
    assert screen.sent == [Act(1, "9d 9c 9s Jd Jh")]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("23456", "A 2 cannot be in a straight."),
        ("34567", "STRAIGHT to 7♣. That does not beat the flush on the table."),
        ("99", "It takes five cards or a bomb to beat this flush."),
        ("9j", "Two cards must be of one rank"),
    ],
)
def test_an_illegal_pick_says_why_and_is_not_sent(sit, keys, reason):
    screen = sit(facing_a_flush())
    screen.press(keys, "enter")
    assert reason in screen.text
    assert screen.sent == []


@pytest.mark.parametrize(
    ("burst", "moves"),
    [("999jj\r", ["9d 9c 9s Jd Jh"]), ("hi, a pause please\r", []), ("help", [])],
)
def test_keys_that_arrive_together_play_only_if_they_spell_cards(sit, burst, moves):
    screen = sit(facing_a_flush())
    screen.type(burst)
    assert [act.action for act in screen.sent] == moves


def test_cards_and_buttons_can_be_clicked(sit):
    screen = sit(deal(MINE, BUDIS))
    screen.click("K  │")
    screen.click("[Esc Clear]")
    screen.click("A  │")
    screen.click("[Enter Play single]")
    screen.show(scene(facing_a_flush()))
    screen.click("[p Pass]")
    assert screen.sent == [Act(0, "Ah"), Act(1, "pass")]


def test_an_order_made_by_drag_and_keys_outlasts_a_play(sit):
    state = deal("3c 5s 9d Kc 2s", "4d 4c 6d 7d 8d")
    screen = sit(state)
    screen.drag("2  │", "3  │")
    assert my_cards(screen) == ["2♠", "3♣", "5♠", "9♦", "K♣"]
    screen.press("end", "<", "<")
    screen.show(scene(play(state, "3c")))
    assert my_cards(screen) == ["2♠", "K♣", "5♠", "9♦"]
    screen.press("s", "s")
    assert my_cards(screen) == ["9♦", "K♣", "5♠", "2♠"]


def test_picks_survive_sorting_resizing_and_a_fresh_view(sit):
    screen = sit(deal(MINE, BUDIS))
    screen.press("99", "up", "j", "backspace", "s")
    screen.resize(160, 50)
    screen.show(scene(deal(MINE, BUDIS)))
    screen.press("enter")
    assert screen.sent == [SetPreferences(Preferences(sort="suit")), Act(0, "9d 9s")]


def test_the_cursor_follows_a_pick_and_stays_with_its_card(sit):
    state = deal("3s 4d 5s 9c 2d", "4h 4c 6d")
    screen = sit(state)
    screen.press("5", "backspace", "s", "space")
    assert "SINGLE 5♠" in screen.text
    screen.press("escape", "home", "right")
    screen.show(scene(play(state, "4d")))
    screen.press("space")
    assert "SINGLE 2♦" in screen.text


@pytest.mark.parametrize(
    ("keys", "move"), [(["tab"], "Kc"), (["tab", "tab"], "Ah"), (["tab", "s-tab"], "2s")]
)
def test_tab_steps_through_the_legal_plays_both_ways(sit, keys, move):
    screen = sit(play(deal(MINE, BUDIS, leader=1), "Qh"))
    screen.press(*keys, "enter")
    assert screen.sent == [Act(1, move)]


@pytest.fixture(autouse=True)
def no_thinking(monkeypatch):
    monkeypatch.setattr(passing, "_thinking_seconds", lambda _m: 0)


def test_an_automatic_pass_needs_no_key_and_goes_out_under_a_dialog(monkeypatch):
    monkeypatch.setattr(passing, "_thinking_seconds", lambda _m: 0.05)
    state, sent = play(deal("4c 8d", "3d 5d", "5s As", leader=1), "3d"), Queue()
    keen = Preferences(auto_pass=True)
    with Screen(replace(scene(state), preferences=keen), send=sent.put) as screen:
        screen.press("?")
        screen.show(replace(scene(play(state, "As")), preferences=keen))
        assert sent.get(timeout=PATIENCE) == Act(2, "pass")


def test_the_hand_is_sorted_as_preferred(sit):
    state = deal("3c 5s 9d", "4d 4c 6d")
    screen = sit(state)
    screen.show(replace(scene(state), preferences=Preferences(sort="suit")))
    assert my_cards(screen) == ["9♦", "3♣", "5♠"]
    screen.press("s")
    assert screen.sent == [SetPreferences(Preferences(sort="rank"))]


def test_a_room_without_aids_has_no_hint_and_no_cards_seen():
    with Screen(scene(facing_a_flush(), settings=Settings("pokeran", aids=False))) as screen:
        assert not any(text in screen.text for text in ("Hint", "c unseen"))
        screen.press("h", "enter", "c")
        screen.find("switched off in this room")
        assert "Cards not yet" not in screen.text
        assert screen.sent == []


def test_two_rows_of_cards_two_of_advice_and_the_chat_all_fit():
    quiet = scene(shuffled(2, decks=2, dead_cards=False))
    with Screen(quiet) as screen:
        screen.show(seeing(quiet, log=(Chat("Budi", "Budi", "hello"),)))
        screen.press("3456")
        top = screen.find("You · ")[1]
        assert screen.find("Budi: hello")[1] == top - 1
        assert "┴──┴" in screen.lines[top + 9]
        assert "Four cards must be" in screen.lines[top + 10]


def test_a_queued_pass_goes_out_when_the_turn_comes(sit):
    screen = sit(three_handed())
    screen.press("p")
    assert "[p Pass: queued]" in screen.text
    assert screen.sent == []
    screen.show(scene(play(three_handed(), "5s")))
    assert screen.sent == [Act(2, "pass")]


@pytest.mark.parametrize(
    ("keys", "moves"),
    [
        (["p"], ["2s"]),
        (["p", "escape"], ["5s"]),
        (["pp"], ["5s"]),
        (["p"], ["pass", "pass", "5d", "6s"]),
    ],
)
def test_a_bomb_chance_escape_or_a_new_trick_cancels_a_queued_pass(sit, keys, moves):
    screen = sit(three_handed())
    screen.press(*keys)
    screen.show(scene(play(three_handed(), *moves)))
    assert "YOUR TURN" in screen.text
    assert screen.sent == []


def test_a_chain_from_the_pick_to_the_result(sit):
    state = play(deal(BOMBER, "3s 5s 6s 7s 9s 2s", leader=1), "2s")
    screen = sit(state)
    screen.press("b")
    assert "the round ends: Ayu +15, Budi -15 (5 cards" in screen.text
    state = play(state, "8d 8c 8h 8s")
    screen.show(scene(state))
    assert "CHAIN: Budi stands to lose 15" in screen.text
    assert "BOMBED" in screen.text
    screen.show(scene(play(state, "pass")))
    words = " ".join(screen.text.split())
    assert "Ayu 2 cards Dewa Judi +15 1 Ayu +15" in words
    assert "Budi 5 cards Loser -15 2 Budi -15" in words


def test_who_starts_who_passed_and_who_is_out(sit):
    state = deal("5d 6d", "3d 3c", "7d 8d", leader=None)
    screen = sit(state)
    assert "Budi starts" in screen.text
    assert "The lowest card dealt leads." in screen.text
    screen.show(scene(play(state, "3d 3c", "pass")))
    assert screen.find("out: 1st")[0] < 20 < 60 < screen.find("passed")[0]


def test_c_shows_the_cards_not_yet_seen(sit):
    screen = sit(facing_a_flush())
    screen.press("c")
    hearts = screen.lines[screen.find("│ ♥   ")[1]]
    assert "".join(hearts.split()) == "│♥··●·●·●···●·●│"  # 5, 7, 9, K and 2
    assert "To beat: FLUSH" in screen.text
    screen.press("escape")
    assert "not yet seen" not in screen.text


@pytest.mark.parametrize("size", [(80, 24), (80, 29), (82, 29), (120, 40), (152, 39), (160, 50)])
@pytest.mark.parametrize("seats", [2, 3, 4, 5, 8])
def test_every_card_seat_and_result_fits(sit, seats, size):
    state = shuffled(seats, decks=2, dead_cards=False)
    screen = sit(state, *size)
    assert Counter(my_cards(screen)) == Counter(map(card_text, state.hands[0]))
    assert screen.text.count(f"{len(state.hands[0])} cards") == seats
    while (turn := state.public.turn) is not None:
        state = play(state, GAME.spell(GAME.fallback(GAME.view(state, turn))))
    screen.show(scene(state))
    for text in ("Dewa Judi", "Loser", "Next round", *(name[:4] for name in NAMES[:seats])):
        assert text in screen.text


def test_a_spectator_sees_every_seat_and_cannot_play(sit):
    screen = sit(shuffled(8, decks=2), seat=None)
    screen.press("3", "tab", "h", "p", "enter", "space")
    assert screen.text.count("13 cards") == 8
    assert "You are watching." in screen.text
    assert screen.sent == []


def test_a_lesson_hides_no_card():
    with Screen(replace(scene(deal(MINE, BUDIS)), practice=True, guided=True)) as screen:
        with_lesson = screen.lines
        assert "Teacher:" in with_lesson[-5]
        screen.press("x")
        assert with_lesson[1:-5] == screen.lines[1:-5]
        assert not set("┌┐└┘│") & set("".join(screen.lines[-5:]))
