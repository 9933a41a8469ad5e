"""Queued and automatic passes, on a clock that the test moves."""

import pytest
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.store.preferences import Preferences
from lanplay.client.pokeran.passing import LONGEST_SECONDS, SHORTEST_SECONDS
from lanplay.ui.terminal.pokeran.table import PokeranTable
from protocol.messages import Act, Player, RoomState, Settings
from protocol.seen import Seen
from tests.support.pokeran_rounds import deal, play

PASS = [Act(2, "pass")]


def after(*moves, paused=False, presence="here"):
    state = play(deal("4c 8d 9c", "3d 5d 6d", "5s 6s As", leader=1), "3d", *moves)
    players = (Player("a", "Ayu", presence=presence), Player("b", "Budi"), Player("s", "Sari"))
    room = RoomState("room", "a", None, Settings("pokeran"), players, state.standings)
    room, view = replace(room, paused=paused), GAMES["pokeran"].view(state, 0)
    return Seen("a", room, view, 1, len(view.history), view.turn)


def sit(seen, auto_pass=True):
    sent = []
    table = PokeranTable(sent.append)
    table.preferences = Preferences(auto_pass=auto_pass)
    table.update(seen)
    return table, sent


def wait(table, seen, seconds=60, start=0):
    table.update(seen)
    for now in range(start, start + seconds):
        table.repaint_in(seen, now)


def test_an_automatic_pass_waits_a_varying_time_and_goes_once():
    seen, delays = after("As"), set()
    for _ in range(20):
        table, sent = sit(seen)
        delays.add(delay := table.repaint_in(seen, 0))
        table.repaint_in(seen, delay - 0.01)
        assert sent == []
        wait(table, seen, start=7)
        assert sent == PASS
    assert len(delays) > 1
    assert SHORTEST_SECONDS <= min(delays) <= max(delays) <= LONGEST_SECONDS


@pytest.mark.parametrize(
    ("seen", "auto_pass"),
    [(after("5s"), True), (after("As"), False), (after("As", presence="bot_plays"), True)],
)
def test_nothing_goes_with_a_play_in_hand_the_option_off_or_a_bot_in_the_seat(seen, auto_pass):
    table, sent = sit(seen, auto_pass)
    wait(table, seen)
    assert sent == []


@pytest.mark.parametrize(("key", "expected"), [("p", PASS), ("escape", [])])
def test_a_key_takes_over(key, expected):
    table, sent = sit(seen := after("As"))
    table.repaint_in(seen, 0)
    table.key(key, seen)
    wait(table, seen)
    assert sent == expected


def test_a_short_clock_is_beaten():
    table, sent = sit(seen := replace(after("As"), deadline=1.0, bank=5.0))
    wait(table, seen, 2)
    assert sent == PASS


def test_a_queued_pass_waits_for_the_turn_the_pause_and_a_moment_more():
    table, sent = sit(after(), auto_pass=False)
    table.key("p", after())
    wait(table, after())
    wait(table, after("5s", paused=True))
    wait(table, after("5s"), 1)
    assert sent == []
    wait(table, after("5s"))
    assert sent == PASS


def test_a_pass_that_crossed_with_a_pause_goes_again():
    table, sent = sit(after("As"))
    for paused in (False, True, False):
        wait(table, after("As", paused=paused))
    assert sent == PASS * 2
