"""Reachable states of both games through every face, the replay and the coach, without a fault."""

import json
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import msgspec
import pytest
from msgspec.structs import replace

from lanplay.client.history.shelf import RecordShelf
from lanplay.client.offers import Use
from lanplay.client.scenes import Answer, Errand, Mishap, ReplayScene, RoomScene
from lanplay.client.viewer import Viewer
from lanplay.session.profile import Profile
from lanplay.store.identity import Identity
from lanplay.store.preferences import Preferences
from lanplay.store.records import RecordFile, read_rounds, write_rounds
from lanplay.ui.json.seat import JsonSeat
from lanplay.ui.plain.dialogue import Dialogue
from lanplay.ui.plain.teller import Teller
from lanplay.ui.terminal.display import Display
from lanplay.ui.terminal.kit.theme import Look
from protocol import messages as m
from tests.fuzz.mutate import WORDS, seeded, seeds
from tests.support import reachable
from tests.support.paths import ROOT
from tests.support.room import Party

each_game = pytest.mark.parametrize("game", ["pokeran", "holdem"])
KEYS = [*"?=lu,z#/ehopfkcrasvb0259<>xyn ", "enter", "escape", "escape", "tab", "up", "down", "end"]
LINES = ["", "table", "hand", "moves", "hint", "odds", "unseen", "scores", "log", "who", "help"]
NAMES = ["Ana", "小麦小麦小麦小麦小麦小麦", "{name} <b>", "W" * 20]


class Faces:
    """One person's full screen and plain lines, shown the same scenes."""

    def __init__(self, scene, rng, clock, send=lambda request: None):
        self.scene, self._rng, self._clock, self._send = scene, rng, clock, send
        self._errands = []
        self.display = Display(scene, self._effect, lambda: None, Look(), clock)
        self.display.resize(*rng.choice([(80, 24), (79, 24), (120, 40), (100, 30)]))
        self.viewer = Viewer(scene, self._effect, clock(), 1)
        self.teller = Teller(self.viewer, clock, passing=False)
        self.dialogue = Dialogue(self.viewer, self.teller, clock)

    def _effect(self, effect):
        assert not isinstance(effect, Mishap), effect.traceback
        if isinstance(effect, Errand):
            self._errands.append(effect)
        elif isinstance(effect, m.Act | m.SetPresence | m.Say | m.WantSeat):
            self._send(effect)

    def show(self, **changes):
        """Returns what plain said. The coach is slow, so it answers only now and then."""
        if self._errands and self._rng.random() < 0.3:
            errand, self._errands = self._errands[-1], []
            changes["answers"] = {errand.topic: Answer(errand.key, errand.work())}
        self.scene = replace(self.scene, **changes)
        self.display.show(self.scene)
        self.viewer.show(self.scene, self._clock())
        msgspec.json.encode(self.viewer.model, enc_hook=lambda _act: None)
        return [*self.teller.news(), *self.teller.prompts()]

    def use(self, use):
        for viewer in (self.display.viewer, self.viewer):
            viewer.use(use, self._clock())
        return self.show()

    def fiddle(self):
        rng = self._rng
        self.display.key(rng.choice(KEYS))
        for part in self.dialogue.hear(rng.choice(LINES), self.teller.heard):
            if isinstance(part, Use):
                self.viewer.use(part, self._clock())
        offer = rng.choice(self.display.viewer.offers(self._clock()))
        self.display.viewer.use(Use(offer.id, offer.arg or rng.choice(WORDS)), self._clock())


def preferences(rng):
    return Preferences(rng.choice(["en", "id"]), auto_pass=rng.random() < 0.5)


@each_game
@pytest.mark.parametrize("seed", seeds(4))
def test_an_evening_with_people_coming_and_going(game, seed):
    with seeded(seed) as rng:
        first = next(reachable.rounds(game, seed))
        seats, options = len(first.names), msgspec.to_builtins(first.options)
        party = Party(
            game, seed, seats=seats, options=options, auto_deal=True, clock=15.0, pace=0.1
        )
        people = [party.host, party.join("friend", rng.choice(NAMES))]
        people.append(party.join("watcher", rng.choice(NAMES), watch=True))
        faces = [
            Faces(
                RoomScene(person.seen, guided=rng.random() < 0.3, preferences=preferences(rng)),
                rng,
                lambda: party.now,
                person.say,
            )
            for person in people
        ]
        party.host.say(m.Deal())
        for _step in range(70):
            person, face = rng.choice(list(zip(people, faces, strict=True)))
            face.show(seen=person.seen)
            face.fiddle()
            if rng.random() < 0.1:
                person.say(m.SetPresence(rng.choice(["here", "here", "sitting_out", "bot_plays"])))
            for _move in range(rng.randint(1, 4)):
                movers = [each for each in people if each.seen.my_turn]
                movers[0].move() if movers else party.wait(0.5)
        assert party.room.state.deals


def step_through(record, rng, language=None):
    """Returns all that plain said, and the last screen."""
    chosen = Preferences(language) if language else preferences(rng)
    with TemporaryDirectory() as folder:
        write_rounds(path := Path(folder, "rounds"), [record], lone=True)
        scene = ReplayScene(RecordShelf(RecordFile(path)), preferences=chosen)
    faces = Faces(scene, rng, lambda: 0.0)
    said = faces.show()
    for _eyes in range(2):
        steps = faces.viewer.model.page.steps
        for step in sorted({*rng.sample(range(steps), min(steps, 4)), steps - 1}):
            said += faces.use(Use("step", str(step)))
            faces.display.key("tab")
        screen = "\n".join(faces.display.canvas.lines())
        faces.use(Use("eyes"))
    faces.use(Use("list"))
    assert str(faces.viewer.model.page.rounds[0].summary).strip() != "Won by"
    return said, screen


@each_game
@pytest.mark.parametrize("seed", seeds(6))
def test_past_rounds_of_ours_and_of_others(game, seed):
    with seeded(seed) as rng:
        ours = [each.record(rng.choice([None, 0])) for each in reachable.rounds(game, seed)]
        for record in [*filter(None, ours[-2:]), *islice(reachable.records(game, seed), 3)]:
            step_through(record, rng)


def test_a_walk_with_no_small_blind_has_a_winner():
    (record,) = read_rounds(ROOT / "tests/cases/walk.phh").values()
    with seeded(1) as rng:
        said, screen = step_through(record, rng, "en")
    assert "Player 2 wins" in " ".join(said) and "Player 2 wins" in screen


def test_a_replay_shows_amounts_in_the_records_unit():
    record = {
        "variant": "NT",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [0.25, 0.5, 0],
        "min_bet": 0.5,
        "starting_stacks": [float("inf"), 31.6, 80.1],
        "actions": ["d dh p1 ????", "d dh p2 ????", "d dh p3 AsAh", "p3 cbr 1.5", "p1 f", "p2 f"],
    }
    with seeded(1) as rng:
        said, screen = step_through(record, rng, "en")
    assert "1.50" in " ".join(said) and "150" not in " ".join(said)
    assert all(amount in screen for amount in ("0.25/0.50", "31.10", "80.85", "+0.75"))
    assert ",000" not in screen


@each_game
@pytest.mark.parametrize("seed", seeds(3))
async def test_the_json_seat(game, seed):
    first, lines = next(reachable.rounds(game, seed)), []
    options = msgspec.to_builtins(first.options)
    party = Party(game, seed, seats=len(first.names), options=options, auto_deal=True, rounds=3)
    profile = Profile(Identity.from_secret("Ana", bytes(32)))
    seat = JsonSeat(profile, SimpleNamespace(write=lines.append))
    party.host.say(m.Deal())
    party.play_until(lambda: party.room.state.phase == "over")
    seat.visit.client.me = party.host.id
    for report in party.host.reports:
        seat.visit.client.receive(report, party.now)
        seat._report(seat.visit.client.seen, report)
    results = [line for line in map(json.loads, lines) if line["type"] == "result"]
    assert len(results) == party.room.state.settled
