import pytest
from msgspec.structs import replace

from engine.pokeran.options import PRESETS
from lanplay.client.scenes import RoomScene
from lanplay.client.text import CardSpan, Mention
from protocol.messages import Deal, Refused, Request
from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import scene
from tests.support.room import Party
from tests.support.viewer import Sitter

FIVES = {"bombs": "five", "straights": "two_low", "triples": False, "suits": "cshd"}


@pytest.mark.parametrize(
    ("seed", "options"), list(enumerate([{}] * 6 + [PRESETS["big_two"], FIVES]))
)
def test_doing_as_told_plays_a_round(seed, options):
    party = Party("pokeran", seed, options=options, clock=0, pace=1.0, auto_deal=False)
    me, read, told = party.host, [], []
    me.say(Deal())
    party.wait(0.5)
    learner = Sitter(RoomScene(me.seen, practice=True, guided=True))
    for _ in range(2000):
        page = learner.model.page
        if page.lesson:
            read.append(page.lesson.title)
            learner.use("go_on")
        elif page.tip and page.tip.do and me.seen.my_turn:
            spans = page.tip.do.spans
            told += [sorted(span.cards) for span in spans if isinstance(span, CardSpan)]
            for offer in [span.offer for span in spans if isinstance(span, Mention)]:
                learner.use(offer)
        elif "What next" in read:
            break
        elif me.seen.view is None and not me.seen.frozen:
            learner.use("deal")
        while learner.sent:
            if isinstance(effect := learner.sent.pop(0), Request):
                me.say(effect)
        party.wait(0.5)
        learner.show(RoomScene(me.seen, practice=True, guided=True))
    assert len(read) == len(set(read))
    assert set(read) >= {"The goal", "Beating a play", "Combinations", "Scoring"}
    assert ("Bombs" in read) == (options.get("bombs") != "none")
    mine = [m.cards for m in me.seen.view.history if m.seat == me.seen.seat and m.cards]
    assert told == list(map(sorted, mine))
    assert (me.seen.round, me.heard(Refused), me.seen.room.paused) == (1, [], False)


def test_the_scoring_lesson_waits_until_the_leaderboard_has_the_round():
    state = play(deal("3d", "4d 5d"), "3d")
    learner = Sitter(replace(scene(state, phase="playing"), practice=True, guided=True))
    assert learner.model.page.lesson is None
    learner.show(replace(scene(state), practice=True, guided=True))
    assert learner.model.page.lesson
