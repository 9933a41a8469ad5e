import re

import pytest
from msgspec.structs import replace

from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.client.catalog import FOLDERS
from lanplay.ui.terminal.room.teacher import GuidedRoom, Teacher
from lanplay.ui.holdem import controls
from lanplay.client.scenes import RoomScene
from lanplay.ui.terminal.kit.theme import Look
from lanplay.client.words import log_text
from protocol.messages import Deal, Refused
from tests.support.room import Party


@pytest.fixture(autouse=True)
def no_wait_before_calling(monkeypatch):
    monkeypatch.setattr(controls, "CALL_GUARD_SECONDS", 0)


class Learner:
    """Knows nothing but what the screen says."""

    def __init__(self, game, seed=1):
        self.party = Party(game, seed, clock=0, pace=1.0, auto_deal=False)
        self.me = self.party.host
        self.me.say(Deal())  # from the lobby
        self.party.wait(0.5)
        self.room = GuidedRoom(self.scene, self.me.say, lambda: None)
        self.read = []
        self.wait(0)

    @property
    def scene(self):
        return RoomScene(self.me.seen, practice=True, guided=True)

    @property
    def lines(self):
        canvas = Canvas(80, 24, Look())
        self.room.draw(canvas)
        return canvas.lines()

    def wait(self, seconds):
        self.party.wait(seconds)
        self.room.update(self.scene)

    def press(self, *keys):
        for key in keys:
            self.room.key(key)
            self.wait(0)

    def step(self):
        lines = self.lines
        if "Teacher:" in lines[-5]:
            assert "More]" not in lines[-1], lines[-5]
            self.read.append(lines[-5].strip("━ ").removeprefix("Teacher: "))
            self.press("enter")
        elif told := re.match(r" Press (.+?) to (?:play )?(.+?)\s*\[x", lines[-1]):
            turn = self.me.seen.turn
            self.press(*told[1].lower().split())
            self.wait(0.5 if told[2] == "deal the cards" else 0)
            assert self.me.seen.turn != turn
            if not told[2].startswith(("pass", "check", "call", "deal")):
                assert f"You play {told[2]} (" in "".join(map(self.said, self.me.seen.log[-5:]))
        else:
            self.wait(0.5)

    def said(self, entry):
        return log_text(entry) or ""

    def finish(self):
        for _ in range(2000):
            if "What next" in self.read:
                assert len(self.read) == len(set(self.read))
                assert not self.me.heard(Refused)
                assert not self.me.seen.room.paused
                assert "Skip lessons" not in "".join(self.lines)
                return set(self.read)
            self.step()
        raise AssertionError("\n".join(self.lines))


@pytest.mark.parametrize("seed", range(8))
def test_doing_as_told_plays_a_round_of_pokeran(seed):
    learner = Learner("pokeran", seed)
    assert learner.finish() >= {"The goal", "Beating a play", "Combinations", "Bombs", "Scoring"}
    assert learner.me.seen.round == 1


@pytest.mark.parametrize("seed", range(8))
def test_doing_as_told_reaches_a_showdown(seed):
    learner = Learner("holdem", seed)
    streets = {"The blinds", "Your cards", "The flop", "The turn", "The river", "The showdown"}
    assert learner.finish() >= streets
    assert learner.me.seen.view.shown[learner.me.seen.seat]


def test_a_learner_who_folds_is_still_seen_to_the_end():
    learner = Learner("holdem")
    while "Call or fold" not in learner.lines[-5]:
        learner.step()
    learner.press("f")
    assert learner.me.seen.seat not in learner.me.seen.view.live
    assert "The showdown" in learner.finish()


@pytest.mark.parametrize("game", FOLDERS)
def test_the_table_waits_for_a_reader_and_goes_on_after_a_skip(game):
    learner = Learner(game)
    turn, picture = learner.me.seen.turn, learner.lines
    learner.wait(10)
    assert (learner.me.seen.turn, learner.lines) == (turn, picture)
    learner.press("x")
    learner.party.play_rounds(1)
    learner.wait(0)
    assert "Teacher" not in "".join(learner.lines)


def test_the_scoring_lesson_waits_until_the_leaderboard_has_the_round():
    learner = Learner("pokeran")
    while not learner.me.seen.view or not learner.me.seen.view.result:
        learner.step()
    seen = learner.me.seen
    teacher = Teacher("pokeran")
    teacher.watch(replace(seen, room=replace(seen.room, phase="playing")))
    assert teacher.lesson is None
    teacher.watch(seen)
    assert teacher.lesson


@pytest.mark.parametrize("game", FOLDERS)
def test_a_lesson_hides_no_card(game):
    learner = Learner(game)
    while not learner.me.seen.view or "Teacher:" not in learner.lines[-5]:
        learner.step()
    with_lesson = learner.lines
    learner.press("x")
    assert with_lesson[:-5] == learner.lines[:-5]
    assert not set("┌┐└┘│") & set("".join(learner.lines[-5:]))
