"""Hosting and joining over the network. Slow to import, so screens paint before they do."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import NoReturn

import trio
from msgspec.structs import replace

from lanplay.app.plans import HostPlan, JoinPlan
from lanplay.app.visit import Visit
from lanplay.i18n import _
from lanplay.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.net.dial import dial, parse_address
from lanplay.net.discovery import Discovery, find_room, open_discovery
from lanplay.net.door import Door, open_listeners
from lanplay.net.host import Host
from lanplay.net.invitations import invite, receive_invitations
from lanplay.store.identity import Identity
from protocol.messages import VERSION, RoomState
from protocol.room.roster import find, people_seated


class Network:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self.interface = interface
        self.discovery = discovery
        self._hosted: tuple[Host, Door] | None = None

    async def follow(self, plan: HostPlan | JoinPlan, visit: Visit) -> None:
        await (self._host(plan, visit) if isinstance(plan, HostPlan) else self._join(plan, visit))

    async def _host(self, plan: HostPlan, visit: Visit) -> None:
        listeners = await open_listeners(self.interface, plan.port)

        async def open_doors(host: Host) -> None:
            door = Door(plan.code, lambda: self._card(host.room.state))
            self._hosted = host, door
            async with trio.open_nursery() as nursery:
                nursery.start_soon(door.serve, listeners, host.serve)
                await self._advertise(host)

        try:
            title = plan.settings.title or _("{name}'s table").format(name=visit.identity.name)
            await visit.host(
                replace(plan.settings, title=title), plan.code, _port_of(listeners), open_doors
            )
        finally:
            self._hosted = None
            self.discovery.announce_room(None)
            _close(listeners)

    async def _join(self, plan: JoinPlan, visit: Visit) -> None:
        where = plan.where
        call = partial(
            dial,
            identity=visit.identity,
            code=plan.code,
            ticket=plan.ticket,
            interface=self.interface,
        )
        if isinstance(where, str) and (address := parse_address(where)):
            link, _card = await call([address[0]], address[1])
        else:
            room = (
                where if isinstance(where, NearbyRoom) else await find_room(self.discovery, where)
            )
            link, _card = await call(room.addresses, room.port, room_id=room.id)
        await visit.sit(link, watch=plan.watch)

    async def invite(self, player: NearbyPlayer) -> bool:
        if not self._hosted:
            return False
        host, door = self._hosted
        card = self._card(host.room.state)
        return await invite(player, card, door.issue_ticket(player.id), self.interface)

    async def be_invitable(
        self, identity: Identity, ask: Callable[[Invitation], Awaitable[bool]]
    ) -> None:
        """Show up in the lobbies nearby, until cancelled."""
        listeners = await open_listeners(self.interface, 0)
        try:
            me = NearbyPlayer(identity.id, identity.name, (), _port_of(listeners))
            self.discovery.announce_player(me)
            await receive_invitations(listeners, identity, ask)
        finally:
            self.discovery.announce_player(None)
            _close(listeners)

    async def _advertise(self, host: Host) -> NoReturn:
        while True:
            state = host.room.state
            if find(state, state.host):
                self.discovery.announce_room(self._card(state))
            await host.state_changed()

    def _card(self, room: RoomState) -> NearbyRoom:
        host = find(room, room.host)
        return NearbyRoom(
            id=room.id,
            title=room.settings.title,
            game=room.settings.game,
            host=host.name if host else "",
            players=len(people_seated(room)) + len(room.waiting),
            seats=len(room.seats),
            addresses=self.discovery.addresses,
            port=room.port or 0,
            needs_code=room.code is not None,
            playing=room.phase != "lobby",
            version=VERSION,
        )


@asynccontextmanager
async def open_network(interface: str | None) -> AsyncIterator[Network]:
    async with open_discovery(interface) as discovery:
        yield Network(interface, discovery)


def _port_of(listeners: list[trio.SocketListener]) -> int:
    return int(listeners[0].socket.getsockname()[1])


def _close(listeners: list[trio.SocketListener]) -> None:
    for listener in listeners:
        listener.socket.close()
