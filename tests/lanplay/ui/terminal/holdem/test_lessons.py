import re

import pytest

from lanplay.client.scenes import RoomScene
from protocol.messages import Deal, Refused
from tests.support.room import Party
from tests.support.screen import Screen


class Learner(Screen):
    """Knows nothing but what the screen says."""

    def __init__(self, seed=1):
        self.party = Party("holdem", seed, clock=0, pace=1.0, auto_deal=False)
        self.me, self.read = self.party.host, []
        self.me.say(Deal())  # from the lobby
        self.party.wait(0.5)
        super().__init__(self.scene, send=self.me.say)

    @property
    def scene(self):
        return RoomScene(self.me.seen, practice=True, guided=True)

    def do(self, *keys):
        self.wait(0.5)
        self.press(*keys)
        self.party.wait(0 if keys else 1)
        self.show(self.scene)

    def step(self):
        lines = self.lines
        if "Teacher:" in lines[-5]:
            assert "More]" not in lines[-1], lines[-5]
            self.read.append(lines[-5].strip("━ ").removeprefix("Teacher: "))
            self.do("enter")
        elif "Teacher:" in lines[-2] and (told := re.search(r"\((\w+)\)", lines[-1])):
            self.do(told[1].lower())
        else:
            self.do(*["enter"] * ("Call with all" in self.text))

    def finish(self):
        for _ in range(300):
            if "What next" in self.read:
                assert len(self.read) == len(set(self.read))
                assert not self.me.heard(Refused) and not self.me.seen.room.paused
                assert "Skip lessons" not in self.text
                return set(self.read)
            self.step()
        raise AssertionError(self.text)


@pytest.mark.parametrize("seed", range(4))
def test_doing_as_told_reaches_a_showdown(seed):
    with Learner(seed) as learner:
        streets = {"The blinds", "Your cards", "The flop", "The turn", "The river", "The showdown"}
        assert learner.finish() >= streets
        assert learner.me.seen.view.shown[learner.me.seen.seat]


def test_a_learner_who_folds_is_still_seen_to_the_end():
    with Learner() as learner:
        for _ in range(50):
            if "Call or fold" not in learner.lines[-5]:
                learner.step()
        learner.do("f")
        assert learner.me.seen.seat not in learner.me.seen.view.live
        assert "The showdown" in learner.finish()


def test_a_lesson_hides_no_card():
    with Learner() as learner:
        for _ in range(50):
            if "The blinds" not in learner.lines[-5]:
                learner.step()
        with_lesson = learner.lines
        learner.do("x")
        assert "The blinds" in with_lesson[-5] and with_lesson[:-5] == learner.lines[:-5]
        assert not set("┌┐└┘│") & set("".join(learner.lines[-5:]))
