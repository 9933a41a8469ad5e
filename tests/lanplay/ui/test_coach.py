"""The coach on every screen, with answers that come only when the test lets them."""

import pickle
import threading
from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from engine.bots import Advice
from engine.cards import parse_cards
from engine.catalog import GAMES
from engine.holdem.bots.coach import odds, outs
from engine.holdem.view import Action
from lanplay.store.preferences import Preferences
from lanplay.ui import coach
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.coach import begin as really_begin
from lanplay.ui.terminal.room.teacher import GuidedRoom
from lanplay.client.holdem.aids import _briefly
from lanplay.ui.plain.room import Room as PlainRoom
from lanplay.client.history.entry import Entry
from lanplay.ui.terminal.replay.replay import Viewer
from lanplay.ui.terminal.room.room import Room
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Act, Deal
from tests.support.past import match
from tests.support.room import Party
from tests.support.scenes import room_scene


class Questions(list):
    def begin(self, question):
        self.append((pickle.loads(pickle.dumps(question)), Future()))
        self[-1][1].set_running_or_notify_cancel()
        return self[-1][1]

    def answer(self, *given):
        question, future = self.pop(0)
        future.set_result(given[0] if given else question())


@pytest.fixture
def asked(monkeypatch, prompt_coach):
    questions = Questions()
    monkeypatch.setattr(coach, "begin", questions.begin)
    return questions


def my_turn(game, **settings):
    party = Party(game, 1, clock=0, pace=0, **settings)
    party.host.say(Deal())
    for _ in range(100):
        if party.host.seen.my_turn:
            return replace(room_scene(), seen=party.host.seen)
        party.wait(0.5)
    raise AssertionError("the turn never came")


def sit(scene, page=Room):
    sent = []
    room = page(scene, sent.append, lambda: None)
    room.update(scene)
    return room, sent


def text(page):
    canvas = Canvas(80, 24, Look())
    page.draw(canvas)
    return "\n".join(canvas.lines())


def test_the_real_coach_answers_from_elsewhere():
    seen = my_turn("holdem").seen
    assert really_begin(coach.best_move(seen)).result(60) == seen.game.bots.advise(seen.view)
    assert any(thread.name.startswith("coach") for thread in threading.enumerate())


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_is_woken_only_while_a_hint_is_due(asked, game):
    room, _sent = sit(my_turn(game))
    assert room.repaint_in(0) is None
    room.key("h")
    assert "thinking" in text(room) and room.repaint_in(0)
    asked.answer()
    assert room.repaint_in(0) and "Hint: " in text(room)
    assert room.repaint_in(0) is None


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_for_an_earlier_turn_is_dropped(asked, game):
    scene = my_turn(game)
    room, _sent = sit(scene)
    room.key("h")
    view = replace(scene.seen.view, turn=1)
    room.update(replace(scene, seen=replace(scene.seen, view=view, to_act=1, turn=99)))
    asked.answer()
    assert room.repaint_in(0) is None
    assert "Hint: " not in text(room) and "thinking" not in text(room)


@pytest.mark.parametrize(("key", "played"), [("enter", True), ("left", False)])
def test_enter_waits_for_the_hint_and_any_other_key_calls_it_off(asked, key, played):
    scene = my_turn("pokeran")
    seen, (room, sent) = scene.seen, sit(scene)
    move = seen.game.spell_legal(seen.view)[-1]
    room.key("h")
    room.key(key)
    asked.answer(Advice(seen.game.parse(move)))
    room.repaint_in(0)
    assert sent == [Act(seen.turn, move)] * played


def test_a_raise_starts_from_the_hinted_amount(asked):
    room, sent = sit(my_turn("holdem"))
    room.key("h")
    asked.answer(Advice(Action("raise", 1234)))
    room.repaint_in(0)
    room.key("r")
    room.key("enter")
    assert [act.action for act in sent] == ["raise 1234"]


def test_the_odds_show_until_hidden():
    scene = my_turn("holdem")
    room, _sent = sit(scene)
    figure = f"Chance to win: about {odds(scene.seen.view).equity:.0%}."
    for key, shown in ("o", True), ("h", False), ("o", True), ("v", False), ("v", True):
        room.key(key)
        assert (figure in text(room)) == shown
    room.key("o")
    assert figure not in text(room)


def test_outs_are_listed_by_suit_and_rank():
    hand, board = parse_cards("Ah Kh"), parse_cards("9h 4h 2c")
    view = replace(my_turn("holdem").seen.view, hand=hand, table=board)
    assert _briefly(outs(hand, board), view) == "any ♥/A/K"


@pytest.mark.parametrize(("game", "key"), [("holdem", "h"), ("holdem", "o"), ("pokeran", "h")])
def test_without_aids_the_coach_is_never_asked(asked, game, key):
    room, _sent = sit(my_turn(game, aids=False))
    room.key(key)
    assert "switched off" in text(room) and not asked


def test_the_teacher_waits_for_the_coach(asked):
    room, _sent = sit(my_turn("pokeran"), GuidedRoom)
    room.key("enter")
    assert "thinking" in text(room)
    asked.answer()
    room.repaint_in(0)
    assert room.teacher.lesson.topic in ("leading", "beating")
    assert room.repaint_in(0) is None


def test_plain_aids_are_worded():
    (consult,) = PlainRoom(my_turn("holdem")).hear("odds", None)
    assert consult.wording(consult.question()).startswith("Chance to win: about")
    scene = room_scene("playing")
    assert PlainRoom(scene).hear("unseen", None)[0].endswith("39 cards.")
    told = " ".join(PlainRoom(scene).hear("who", None))
    assert "level is normal. Kancil is hard to read" in told


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_is_reviewed_a_decision_at_a_time(asked, game):
    entries = (Entry.played_here(played) for played in match(game, 20))
    viewers = (Viewer(entry, Preferences()) for entry in entries)
    viewer = next(each for each in viewers if len(each.review.decisions) > 2)
    del asked[:-1]
    steps = viewer.review.decisions
    for step in steps:
        assert len(asked) == 1 and "thinking" in text(viewer)
        view, action = asked[0][0].args
        assert view.seat == 0
        asked.answer(Advice(action) if step in steps[1:3] else None)
        viewer.review.coach.poll()
    assert "marked 2 decisions" in text(viewer) and viewer.review.coach.poll() is None
    for number in (1, 2, 1):
        viewer.key("m")
        assert f"Mark {number} of 2. You " in text(viewer)
        assert f"step {steps[number] + 1} of" in text(viewer)
