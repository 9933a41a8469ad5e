"""A seat in this process: the ordinary client behind any face, with no home, archive or journal."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from random import Random
from typing import TypeAlias

import trio
from msgspec.structs import replace

from lanplay.client.scenes import ChangeSetup, Errand, Mishap, RoomScene, SetPreferences
from lanplay.errors import Failure
from lanplay.guests.host_pipe import HostPipe
from lanplay.guests.passwords import Guest, Passwords
from lanplay.i18n import start_language, use_language
from lanplay.net.secure.dial import dial
from lanplay.session.browse import Screen
from lanplay.session.errands import Errands
from lanplay.session.profile import Profile
from lanplay.session.visit import Visit
from lanplay.store.preferences import Preferences
from lanplay.store.setups import readable_setups
from protocol.client import Client
from protocol.messages import Request
from protocol.peer import RETRY_SECONDS
from protocol.seen import Seen

OpenFace: TypeAlias = Callable[[RoomScene], AbstractAsyncContextManager[Screen]]


class Seat(ABC):
    _client: Client

    def __init__(self, id: str, passwords: Passwords, open_face: OpenFace) -> None:
        self.scope = trio.CancelScope()  # cancelling it leaves the seat held
        self._id, self._passwords, self._open_face = id, passwords, open_face
        self._screen: Screen | None = None
        self._errands = Errands(self._show)
        self._welcomed = trio.Event()

    async def run(self) -> str | None:
        """Returns why the room closed, if it did."""
        start_language(self._preferences.language)
        with self.scope:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(self._keep_screen, nursery)
                await self._sit()
                nursery.cancel_scope.cancel()
        return self._client.closed

    @abstractmethod
    async def _sit(self) -> None:
        """Until the room closes. Calls `_show` after each change."""

    @abstractmethod
    def _ask(self, request: Request) -> None: ...

    @abstractmethod
    def _room_scene(self, seen: Seen) -> RoomScene: ...

    @property
    def _preferences(self) -> Preferences:
        """A guest starts in the host's language."""
        hosts = Preferences(language=self._passwords.orders.language)
        return self._passwords.preferences.get(self._id, hosts)

    async def _keep_screen(self, nursery: trio.Nursery) -> None:
        await self._welcomed.wait()
        async with self._open_face(self._scene()) as self._screen:
            self._show()
            async for effect in self._screen.effects:
                if isinstance(effect, SetPreferences):
                    self._passwords.preferences[self._id] = effect.preferences
                    use_language(effect.preferences.language)
                    self._show()
                elif isinstance(effect, Errand | ChangeSetup | Mishap):
                    self._errands.take(effect, nursery)
                elif isinstance(effect, Request):
                    self._ask(effect)

    def _show(self) -> None:
        if self._client.seen:
            self._welcomed.set()
            if self._screen:
                self._screen.show(self._scene())

    def _scene(self) -> RoomScene:
        """An audit that is run on the host's computer proves nothing."""
        assert self._client.seen
        scene = self._room_scene(replace(self._client.seen, audit={}, verdict=None))
        return replace(scene, preferences=self._preferences, answers=self._errands.answers)


class GuestSeat(Seat):
    """It joins the room through its door, like anyone else."""

    def __init__(
        self, guest: Guest, passwords: Passwords, open_face: OpenFace, *, watch: bool = False
    ) -> None:
        super().__init__(guest.identity.id, passwords, open_face)
        self._guest, self._watch = guest, watch
        self._client = Client(self._id, Random())  # until the visit begins

    async def _sit(self) -> None:
        identity = self._guest.identity
        self._visit = Visit(Profile(identity), lambda _seen, _report: self._show(), peer=False)
        self._client = client = self._visit.client
        use_language(self._preferences.language)
        async with self._visit.lasting():
            while True:
                orders = self._passwords.orders
                address = orders.interface or "127.0.0.1"
                with suppress(Failure):
                    link, _room = await dial(
                        [address], orders.port, identity, code=orders.code, interface=address
                    )
                    await self._visit.sit(link, address, watch=self._watch)
                if client.closed == "full":
                    client.closed, self._watch = None, True
                elif client.closed:
                    return
                else:
                    await trio.sleep(RETRY_SECONDS)

    def _ask(self, request: Request) -> None:
        self._visit.ask(request)

    def _room_scene(self, seen: Seen) -> RoomScene:
        """The room's code is not a guest's to know."""
        seen = replace(seen, room=replace(seen.room, code=None))
        return RoomScene(seen, return_code=self._guest.return_code)


class HostSeat(Seat):
    """A second face on the host's own seat."""

    def __init__(self, host: HostPipe, passwords: Passwords, open_face: OpenFace) -> None:
        super().__init__(host.client.me, passwords, open_face)
        self._host, self._client = host, host.client

    async def _sit(self) -> None:
        closed = trio.Event()
        self._host.on_report = lambda: closed.set() if self._client.closed else self._show()
        self._host.on_report()
        await closed.wait()

    def _ask(self, request: Request) -> None:
        self._host.send(request)

    def _room_scene(self, seen: Seen) -> RoomScene:
        return RoomScene(seen, phones=self._host.doors.phones, setups=readable_setups())
