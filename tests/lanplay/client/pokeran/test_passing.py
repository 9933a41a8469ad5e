"""Queued and automatic passes, on a clock that the test moves."""

import pytest
from msgspec.structs import replace

from lanplay.client.offers import Use
from lanplay.client.pokeran.passing import LONGEST_SECONDS, SHORTEST_SECONDS
from lanplay.client.viewer import Viewer
from lanplay.store.preferences import Preferences
from protocol.messages import Act, Player
from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import NAMES, scene, seeing, three_handed

PASS = [Act(2, "pass")]


def after(*moves, paused=False, presence="here", auto_pass=True):
    state = play(deal("4c 8d 9c", "3d 5d 6d", "5s 6s As", leader=1), "3d", *moves)
    seats = tuple(Player(name, name, presence=presence) for name in NAMES[:3])
    shown = scene(state, paused=paused, seats=seats)
    return replace(shown, preferences=Preferences(auto_pass=auto_pass))


def sit(shown, seed=0):
    sent = []
    return Viewer(shown, sent.append, 0, seed), sent


def wait(viewer, shown, start=0, seconds=60):
    viewer.show(shown, start)
    for now in range(start, start + seconds):
        viewer.tick(now)


def use(viewer, offer, value=""):
    viewer.use(Use(offer, value, viewer.model.turn), 0)


def test_an_automatic_pass_waits_a_varying_time_and_goes_once():
    delays = set()
    for seed in range(20):
        viewer, sent = sit(after("As"), seed)
        delays.add(delay := viewer.model.wake_at)
        viewer.tick(delay - 0.01)
        assert sent == []
        viewer.tick(delay)
        assert sent == PASS
        wait(viewer, after("As"), start=7)
        assert sent == PASS
    assert len(delays) > 1
    assert SHORTEST_SECONDS <= min(delays) <= max(delays) <= LONGEST_SECONDS


@pytest.mark.parametrize(
    "shown", [after("5s"), after("As", auto_pass=False), after("As", presence="bot_plays")]
)
def test_nothing_goes_with_a_play_in_hand_the_option_off_or_a_bot_in_the_seat(shown):
    viewer, sent = sit(shown)
    wait(viewer, shown)
    assert sent == []


@pytest.mark.parametrize(("offer", "expected"), [("pass", PASS), ("clear", [])])
def test_the_player_takes_over(offer, expected):
    viewer, sent = sit(after("As"))
    use(viewer, offer)
    assert sent == expected
    wait(viewer, after("As"))
    assert sent == expected


def test_a_short_clock_is_beaten():
    viewer, sent = sit(seeing(after("As"), deadline=1.0, bank=5.0))
    viewer.tick(0.9)
    assert sent == PASS


@pytest.mark.parametrize("uses", [[("pass",)], [("move", "lewat")], [("move", "pass")] * 2])
def test_a_queued_pass_waits_for_the_turn_the_pause_and_a_moment_more(uses):
    viewer, sent = sit(after())
    for each in uses:
        use(viewer, *each)
    assert "You will pass when your turn comes." in str(viewer.model.note)
    wait(viewer, after())
    wait(viewer, after("5s", paused=True), start=60)
    viewer.show(after("5s"), 120)
    assert sent == []
    wait(viewer, after("5s"), start=120)
    assert sent == PASS


def test_a_pass_that_crossed_with_a_pause_goes_again():
    viewer, sent = sit(after("As"))
    for minute, paused in enumerate((False, True, False)):
        wait(viewer, after("As", paused=paused), start=60 * minute)
    assert sent == PASS * 2


def test_a_chance_to_bomb_takes_a_queued_pass_back_and_says_so():
    viewer, sent = sit(scene(three_handed()))
    use(viewer, "pass")
    wait(viewer, scene(play(three_handed(), "2s")))
    assert sent == []
    assert "You could bomb this" in str(viewer.model.note)
