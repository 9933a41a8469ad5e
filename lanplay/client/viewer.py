"""A player's own state between a session and a face: `react` changes it, and `present` shows it."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from lanplay.client.core import all_offers, present, react
from lanplay.client.models import Model, WelcomeModel
from lanplay.client.moment import Focus, Local, Memory
from lanplay.client.offers import Offer, Use
from lanplay.client.scenes import Effect, Mishap, Scene
from lanplay.client.text import say
from lanplay.i18n import _, speaking


class Viewer:
    """`model` is always up to date. No fault in here, or under `guard`, reaches the session."""

    def __init__(self, scene: Scene, send: Callable[[Effect], None], now: float, seed: int) -> None:
        self.scene, self._send = scene, send
        self._local: Local = {Memory: Memory(seed=seed), Focus: Focus()}
        self._last_fault = ""
        self.model = Model(WelcomeModel("", ""), ())
        self.show(scene, now)

    def show(self, scene: Scene, now: float) -> None:
        self.scene = scene
        self._react(None, now)

    def tick(self, now: float) -> None:
        """Due at the model's `wake_at`."""
        self._react(None, now)

    def use(self, use: Use, now: float) -> None:
        self._react(use, now)

    def offers(self, now: float) -> list[Offer]:
        """Those of closed panels too, for a face that takes commands."""
        return all_offers(self.scene, self._local, now)

    def peek(self, use: Use, now: float) -> Model:
        """What would be shown after a use. Nothing is changed or sent."""
        return present(self.scene, react(self.scene, self._local, use, now)[0], now)

    def _react(self, use: Use | None, now: float) -> None:
        with self.guard():
            self._local, effects = react(self.scene, self._local, use, now)
            for effect in effects:
                self._send(effect)
        with self.guard():
            self.model = present(self.scene, self._local, now)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """The player is told in a line, and the log file gets the traceback."""
        try:
            yield
        except Exception:
            fault, before = traceback.format_exc(), self._last_fault
            self._last_fault = fault
            with speaking(self.scene.preferences.language):
                note = say(_("This screen hit a fault. The game goes on."), "bad")
            self._local[Focus].note = note
            self.model = replace(self.model, note=note, wake_at=None)
            if fault != before:
                self._send(Mishap(fault))
