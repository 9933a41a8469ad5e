"""A room that is open to the network: its door, its advert and its guests."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NoReturn, TypeAlias

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.net.discovery.discovery import Discovery
from lanplay.net.host import Host
from lanplay.net.nearby import NearbyPlayer, NearbyRoom
from lanplay.net.room_info import describe
from lanplay.net.secure.door import Door, open_listeners
from lanplay.net.secure.invitations import invite
from lanplay.session.guest_process import GuestProcess, start_process
from lanplay.session.visit import Visit
from protocol.peer import RETRY_SECONDS
from protocol.roster import find
from protocol.saved import Saved
from protocol.succession import heirs

Until: TypeAlias = Callable[[Host], Awaitable[None]]


class Hosting:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self._interface = interface
        self._discovery = discovery
        self.guests: GuestProcess | None = None
        self._hosted: tuple[Host, Door] | None = None
        self._spares: list[trio.Process] = []

    @property
    def is_open(self) -> bool:
        """An heir is named a moment before its room opens."""
        return self._hosted is not None

    async def stand_by(self, visit: Visit) -> NoReturn:
        """The guests' process is slow to start, so an heir starts it when the host goes quiet."""
        try:
            while True:
                await visit.host_went_quiet.wait()
                visit.host_went_quiet = trio.Event()
                room = visit.peer.saved.state
                next_in_line = [each.id for each in heirs(room)[:1]] == [visit.identity.id]
                if room.settings.phones and next_in_line and not self._spares:
                    with suppress(OSError):
                        self._spares.append(await start_process("web"))
        finally:
            while self._spares:
                spare = self._spares.pop()
                spare.kill()
                with trio.CancelScope(shield=True):
                    await spare.wait()

    async def again(self, saved: Saved, visit: Visit, until: Until) -> None:
        """The room's own port lets the others find it without mDNS."""
        for _try in range(2):  # a host on this computer may still be closing it
            try:
                listeners = await open_listeners(self._interface, saved.state.port)
                break
            except Failure:
                await trio.sleep(RETRY_SECONDS)
        else:
            listeners = await open_listeners(self._interface, 0)
        await self.run(saved, listeners, visit, until)

    async def run(
        self, saved: Saved, listeners: list[trio.SocketListener], visit: Visit, until: Until
    ) -> None:
        """Ends when the room closes, or `until` returns."""
        state = replace(saved.state, port=port_of(listeners))
        self.guests = guests = GuestProcess(
            self._interface, self._discovery, visit, state, self._spares
        )

        async def open_doors(host: Host) -> None:
            door = Door(saved.state.code, lambda: self._info(host))
            self._hosted = host, door
            async with trio.open_nursery() as nursery:
                nursery.start_soon(door.serve, listeners, host.serve)
                nursery.start_soon(guests.follow, host)
                nursery.start_soon(guests.follow_address)
                nursery.start_soon(self._advertise, host)
                await until(host)
                hosting.cancel_scope.cancel()

        try:
            async with trio.open_nursery() as hosting:
                hosting.start_soon(guests.run)
                if visit.scripted and state.elected:
                    ssh, phones = await guests.opened()
                    state = replace(state, guests=ssh, phones=phones)
                await visit.host(replace(saved, state=state), open_doors)
                hosting.cancel_scope.cancel()
        finally:
            self._hosted = self.guests = None
            self._discovery.announce_room(None)
            for listener in listeners:
                listener.socket.close()

    async def _advertise(self, host: Host) -> NoReturn:
        announced = None
        while True:
            state, info = host.room.state, self._info(host)
            if find(state, state.host) and info != announced:
                self._discovery.announce_room(announced := info)
            await host.state_changed()

    def _info(self, host: Host) -> NearbyRoom:
        return describe(host.room.state, self._discovery.addresses)

    async def invite(self, player: NearbyPlayer) -> bool:
        if not self._hosted:
            return False
        host, door = self._hosted
        return await invite(player, self._info(host), door.issue_ticket(player.id), self._interface)


def port_of(listeners: list[trio.SocketListener]) -> int:
    return int(listeners[0].socket.getsockname()[1])
