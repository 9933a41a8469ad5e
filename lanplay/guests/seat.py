"""One guest's visit: the ordinary client behind any face, with no home, archive or journal."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import TypeAlias

import trio
from msgspec.structs import replace

from lanplay.client.scenes import Errand, Mishap, RoomScene, SetPreferences
from lanplay.errors import Failure
from lanplay.guests.passwords import Guest, Passwords
from lanplay.i18n import start_language
from lanplay.net.secure.dial import dial
from lanplay.session.browse import Screen
from lanplay.session.errands import Errands
from lanplay.session.profile import Profile
from lanplay.session.visit import Visit
from lanplay.store.preferences import Preferences
from protocol.messages import Request
from protocol.peer import RETRY_SECONDS
from protocol.seen import Seen

OpenFace: TypeAlias = Callable[[RoomScene], AbstractAsyncContextManager[Screen]]


class GuestSeat:
    def __init__(self, guest: Guest, passwords: Passwords, open_face: OpenFace) -> None:
        self._guest, self._passwords, self._open_face = guest, passwords, open_face
        self._screen: Screen | None = None
        self._errands = Errands(self._show)
        self._welcomed = trio.Event()
        self.scope = trio.CancelScope()  # cancelling it leaves the seat held

    async def run(self) -> str | None:
        """Returns why the room closed, if it did. A guest starts in the host's language."""
        start_language(None)
        self._profile = Profile(self._guest.identity)
        hosts = Preferences(language=self._passwords.orders.language)
        self._profile.prefer(self._passwords.preferences.get(self._guest.identity.id, hosts))
        self._visit = Visit(self._profile, lambda _seen, _report: self._show(), peer=False)
        with self.scope:
            async with self._visit.lasting(), trio.open_nursery() as nursery:
                nursery.start_soon(self._keep_screen, nursery)
                await self._sit()
                nursery.cancel_scope.cancel()
        return self._visit.client.closed

    async def _sit(self) -> None:
        client, watch = self._visit.client, False
        while True:
            orders = self._passwords.orders
            address = orders.interface or "127.0.0.1"
            with suppress(Failure):
                link, _room = await dial(
                    [address],
                    orders.port,
                    self._guest.identity,
                    code=orders.code,
                    interface=address,
                )
                await self._visit.sit(link, address, watch=watch)
            if client.closed == "full":
                client.closed, watch = None, True
            elif client.closed:
                return
            await trio.sleep(RETRY_SECONDS)

    async def _keep_screen(self, nursery: trio.Nursery) -> None:
        await self._welcomed.wait()
        assert self._visit.client.seen
        async with self._open_face(self._scene(self._visit.client.seen)) as self._screen:
            self._show()
            async for effect in self._screen.effects:
                if isinstance(effect, SetPreferences):
                    self._passwords.preferences[self._guest.identity.id] = effect.preferences
                    self._profile.prefer(effect.preferences)
                    self._show()
                elif isinstance(effect, Errand | Mishap):
                    self._errands.take(effect, nursery)
                elif isinstance(effect, Request):
                    self._visit.ask(effect)

    def _show(self) -> None:
        self._welcomed.set()
        if self._screen and (seen := self._visit.client.seen):
            self._screen.show(self._scene(seen))

    def _scene(self, seen: Seen) -> RoomScene:
        """The room's code is not a guest's to know, and an audit run by the host proves nothing."""
        return RoomScene(
            replace(seen, room=replace(seen.room, code=None), audit={}, verdict=None),
            return_code=self._guest.return_code,
            preferences=self._profile.preferences,
            answers=self._errands.answers,
        )
