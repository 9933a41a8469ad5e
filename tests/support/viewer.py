"""A viewer with no face, on a clock that moves only when it is told to."""

from msgspec.structs import replace

from lanplay.client.offers import Use
from lanplay.client.scenes import Answer, Errand, Mishap, RoomScene, SetPreferences
from lanplay.client.viewer import Viewer
from protocol.messages import Request


class Sitter:
    """Errands are answered at once, preferences are taken up, and a fault fails the test."""

    def __init__(self, scene, send=None, now=1000.0):
        self.sent, self.now = [], now
        self._forward, self._effects, self._answers = send, [], {}
        self.viewer = Viewer(scene, self._effects.append, now, seed=1)
        self._serve()

    @property
    def model(self):
        return self.viewer.model

    @property
    def page(self):
        return self.model.page

    @property
    def note(self):
        return str(self.model.note)

    def show(self, scene):
        self.viewer.show(replace(scene, answers=self._answers), self.now)
        self._serve()

    def use(self, offer, value="", sure=False):
        self.viewer.use(Use(offer, value, self.model.turn, sure), self.now)
        self._serve()

    def wait(self, seconds):
        end = self.now + seconds
        while self.model.wake_at is not None and self.model.wake_at <= end:
            self.now = self.model.wake_at + 1e-6
            self.viewer.tick(self.now)
            self._serve()
        self.now = end

    def _serve(self):
        while self._effects:
            effect, scene = self._effects.pop(0), self.viewer.scene
            assert not isinstance(effect, Mishap), effect.traceback
            if isinstance(effect, Errand):
                self._answers = {**self._answers, effect.topic: Answer(effect.key, effect.work())}
                self.viewer.show(replace(scene, answers=self._answers), self.now)
                continue
            self.sent.append(effect)
            if isinstance(effect, SetPreferences):
                self.viewer.show(replace(scene, preferences=effect.preferences), self.now)
            if self._forward:
                self._forward(effect)


class Seated(Sitter):
    """The viewer of one person in a Party, on the party's clock."""

    def __init__(self, person, **extras):
        self.person, self._extras = person, extras
        super().__init__(RoomScene(person.seen, **extras), self._say, person.party.now)

    def _say(self, effect):
        if isinstance(effect, Request):
            self.person.say(effect)

    def look(self):
        self.now = self.person.party.now
        self.show(replace(self.viewer.scene, seen=self.person.seen))
        return self.page

    def use(self, offer, value="", sure=False):
        self.look()
        super().use(offer, value, sure)
        self.look()
