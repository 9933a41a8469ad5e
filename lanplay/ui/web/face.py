"""The half of the browser seat that runs on the host: a viewer, and the changes to its picture."""

import math
from collections.abc import Awaitable, Callable, Iterator
from copy import copy
from secrets import randbits
from time import monotonic
from typing import Any, NoReturn

import msgspec
import trio
from msgspec.structs import replace

from lanplay.client.models import RoomModel
from lanplay.client.room.phones import if_silent
from lanplay.client.scenes import Effect, RoomScene, Scene
from lanplay.client.viewer import Viewer
from lanplay.i18n import speaking
from lanplay.ui.web import wire

LOG_LINES = 20  # the log's panel has the rest


class WebFace:
    def __init__(self, scene: RoomScene, *, display: bool) -> None:
        sender, self.effects = trio.open_memory_channel[Effect](math.inf)
        self._scene, self._display = scene, display
        self._asleep, self._untold = False, False
        self._viewer = Viewer(self._dressed(), sender.send_nowait, monotonic(), randbits(64))
        self._taken = 0
        self._stirred, self._changed = trio.Event(), trio.Event()

    def show(self, scene: Scene) -> None:
        """Of the scenes that arrive together, only the last is presented."""
        assert isinstance(scene, RoomScene)
        self._scene = scene
        if not self._asleep:
            self._untold = True
            self._stirred.set()

    def sleep(self) -> None:
        """To its viewer, a closed page is a lost connection: nothing that was queued is played."""
        self._asleep = True
        scene = self._dressed()
        self._viewer.show(replace(scene, seen=replace(scene.seen, lost=True)), monotonic())

    def wake(self) -> None:
        """A view of its own tells the viewer that this is how things stand now."""
        self._asleep, self._taken, seen = False, 0, self._scene.seen
        self.show(replace(self._scene, seen=replace(seen, view=copy(seen.view))))
        self._catch_up()

    def hear(self, message: wire.FromPage) -> None:
        if isinstance(message, wire.Take):
            self._taken += 1
            self._catch_up()
            self._viewer.use(message.use, monotonic())
            self._stirred.set()
        self._changed.set()

    async def keep_time(self) -> NoReturn:
        while True:
            wake_at = None if self._asleep else self._viewer.model.wake_at
            with trio.move_on_after(math.inf if wake_at is None else max(0, wake_at - monotonic())):
                await self._stirred.wait()
            if not self._stirred.is_set():
                self._viewer.tick(monotonic())
            self._stirred = trio.Event()
            self._catch_up()
            self._changed.set()

    async def keep_showing(self, send: Callable[[wire.Changes], Awaitable[None]]) -> NoReturn:
        """A slow page holds up only this task, and then gets the latest picture."""
        shown: Any = None
        model = None
        while True:
            self._changed = changed = trio.Event()
            before = shown
            if model is not self._viewer.model:
                model, shown = self._viewer.model, self._picture()
            await send(wire.Changes(list(changes(before, shown))))
            await changed.wait()

    def _catch_up(self) -> None:
        if self._untold and not self._asleep:
            self._untold = False
            self._viewer.show(self._dressed(), monotonic())

    def _dressed(self) -> RoomScene:
        return replace(self._scene, medium="display" if self._display else "phone")

    def _picture(self) -> Any:
        model, scene = self._viewer.model, self._scene
        if isinstance(model.page, RoomModel):
            model = replace(model, page=replace(model.page, log=model.page.log[-LOG_LINES:]))
        heirs = tuple(each.address for each in scene.seen.room.seats if each.peer and each.address)
        with speaking(scene.preferences.language):
            advice = if_silent(scene)
        model = replace(model, wake_at=None)
        picture = wire.Picture(model, scene.preferences, heirs, advice, self._taken)
        return msgspec.to_builtins(picture, enc_hook=lambda _act: None)


def changes(
    old: Any, new: Any, path: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], Any]]:
    """
    >>> list(changes({"a": {"b": 1, "c": 2}}, {"a": {"b": 1, "c": 3}}))
    [(('a', 'c'), 3)]
    """
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key, value in new.items():
            yield from changes(old[key], value, (*path, key))
    else:
        yield path, new
