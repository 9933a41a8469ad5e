import re

import pytest

from lanplay.client.catalog import FOLDERS
from lanplay.client.scenes import RoomScene
from protocol.messages import Deal, Refused
from tests.support.room import Party
from tests.support.screen import Screen


class Learner(Screen):
    """Knows nothing but what the screen says."""

    def __init__(self, game, seed=1):
        self.party = Party(game, seed, clock=0, pace=1.0, auto_deal=False)
        self.me = self.party.host
        self.me.say(Deal())  # from the lobby
        self.party.wait(0.5)
        self.read = []
        super().__init__(self.scene, send=self.me.say)
        self.rest(0)

    @property
    def scene(self):
        return RoomScene(self.me.seen, practice=True, guided=True)

    def rest(self, seconds):
        self.party.wait(seconds)
        self.wait(seconds, self.scene)

    def press(self, *keys):
        for key in keys:
            super().press(key)
            self.rest(0)

    def step(self):
        lines = self.lines
        if "Teacher:" in lines[-5]:
            assert "More]" not in lines[-1], lines[-5]
            self.read.append(lines[-5].strip("━ ").removeprefix("Teacher: "))
            self.press("enter")
        elif "Teacher:" in lines[-2] and (keys := re.findall(r"\((\w+)\)", lines[-1])):
            self.wait(1)
            self.press(*(key.lower() for key in reversed(keys)))  # a hint picks, and Enter plays
            if "[Enter" in "".join(self.lines[-4:-2]) and "[Esc" in "".join(self.lines[-4:-2]):
                self.press("enter")
            self.rest(0.5)
        else:
            self.rest(0.5)

    def finish(self):
        for _ in range(1000):
            if "What next" in self.read:
                assert len(self.read) == len(set(self.read))
                assert not self.me.heard(Refused)
                assert not self.me.seen.room.paused
                assert "Skip lessons" not in self.text
                return set(self.read)
            self.step()
        raise AssertionError(self.text)


@pytest.mark.parametrize("seed", [2])
def test_doing_as_told_plays_a_round_of_pokeran(seed):
    with Learner("pokeran", seed) as learner:
        topics = {"The goal", "Beating a play", "Combinations", "Bombs", "Scoring"}
        assert learner.finish() >= topics
        assert learner.me.seen.round == 1


@pytest.mark.parametrize("seed", [2])
def test_doing_as_told_reaches_a_showdown(seed):
    with Learner("holdem", seed) as learner:
        streets = {"The blinds", "Your cards", "The flop", "The turn", "The river", "The showdown"}
        assert learner.finish() >= streets
        assert learner.me.seen.view.shown[learner.me.seen.seat]


def test_a_learner_who_folds_is_still_seen_to_the_end():
    with Learner("holdem") as learner:
        while "Call or fold" not in learner.lines[-5]:
            learner.step()
        learner.press("f")
        assert learner.me.seen.seat not in learner.me.seen.view.live
        assert "The showdown" in learner.finish()


@pytest.mark.parametrize("game", FOLDERS)
def test_the_table_waits_for_a_reader_and_goes_on_after_a_skip(game):
    with Learner(game) as learner:
        turn, picture = learner.me.seen.turn, learner.lines
        learner.rest(10)
        assert (learner.me.seen.turn, learner.lines) == (turn, picture)
        learner.press("x")
        learner.party.play_rounds(1)
        learner.rest(0)
        assert "Teacher" not in learner.text


@pytest.mark.parametrize("game", FOLDERS)
def test_a_lesson_hides_no_card(game):
    with Learner(game) as learner:
        while not learner.me.seen.view or "Teacher:" not in learner.lines[-5]:
            learner.step()
        with_lesson = learner.lines
        learner.press("x")
        assert with_lesson[:-5] == learner.lines[:-5]
        assert not set("┌┐└┘│") & set("".join(learner.lines[-5:]))
