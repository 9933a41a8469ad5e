"""What a session needs of a screen, and the smallest session: one that only shows past rounds."""

from typing import Protocol

import trio
from msgspec.structs import replace

from lanplay.client.scenes import Effect, Errand, Export, Mishap, Quit, ReplayScene, Scene
from lanplay.session.errands import Errands


class Screen(Protocol):
    @property
    def effects(self) -> trio.MemoryReceiveChannel[Effect]: ...

    def show(self, scene: Scene) -> None: ...


async def browse(scene: ReplayScene, screen: Screen) -> None:
    errands: Errands = Errands(lambda: screen.show(replace(scene, answers=errands.answers)))
    async with trio.open_nursery() as nursery:
        async for effect in screen.effects:
            if isinstance(effect, Quit):
                break
            if isinstance(effect, Errand | Export | Mishap):
                errands.take(effect, nursery)
        nursery.cancel_scope.cancel()
