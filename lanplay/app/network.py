"""Hosting and joining over the network. Slow to import, so screens paint before they do."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NoReturn

import trio
from msgspec.structs import replace

from lanplay.app.plans import HostPlan, JoinPlan, ReturnPlan, new_room
from lanplay.app.search import Way, find_host
from lanplay.app.visit import Visit
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.net.card import describe
from lanplay.net.dial import dial, parse_address, probe
from lanplay.net.discovery import Discovery, find_room, open_discovery
from lanplay.net.door import Door, open_listeners
from lanplay.net.host import Host
from lanplay.net.invitations import invite, receive_invitations
from lanplay.store.identity import Identity
from protocol.messages import RoomState
from protocol.room.roster import find
from protocol.saved import Saved
from protocol.succession import enough, may_stand, stand

RETRY_SECONDS = 0.4
LOOK_FIRST_SECONDS = 1.2  # for a newer host, before an old one opens its room again


class Network:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self.interface = interface
        self.discovery = discovery
        self._hosted: tuple[Host, Door] | None = None

    async def follow(self, plan: HostPlan | JoinPlan | ReturnPlan, visit: Visit) -> None:
        way = None
        match plan:
            case HostPlan(settings, code, port):
                title = settings.title or _("{name}'s table").format(name=visit.identity.name)
                saved = new_room(visit.identity.id, replace(settings, title=title), code)
                way = await self._host(saved, await open_listeners(self.interface, port), visit)
            case JoinPlan():
                way = await self._join(plan, visit)
            case ReturnPlan(saved):
                visit.go_back(saved)
        if visit.client.seen and not (way or visit.client.closed) and self._may_be_deposed(visit):
            way = await self._look_for(LOOK_FIRST_SECONDS, visit)
        await self._stay(visit, way, watch=isinstance(plan, JoinPlan) and plan.watch)

    async def _stay(self, visit: Visit, way: Way | None, *, watch: bool) -> None:
        """Sit, search or host, by turns, for as long as the room lives."""
        me = visit.identity.id
        while not visit.client.closed:
            saved = visit.client.saved
            if way:
                await visit.sit(way.link, way.room.addresses[0], watch=watch)
                way = None
                if visit.client.saved is saved and not visit.client.closed:  # turned away
                    await trio.sleep(RETRY_SECONDS)
            elif saved is None:
                return
            elif saved.state.host == me:
                way = await self._host_again(saved, visit)
            else:
                way = await self._look_until(
                    lambda known: may_stand(known, me, visit.silence), visit
                )
                if not way:
                    visit.client.saved = stand(saved, me)

    # Joining

    async def _join(self, plan: JoinPlan, visit: Visit) -> Way | None:
        """A room that this profile was thrown out of by a crash needs no code."""
        lost = visit.profile.ways_back()
        wanted = next((saved for saved in lost if plan.means(saved.state)), None)
        if wanted and (way := await find_host(wanted.state, visit, self.discovery, self.interface)):
            visit.go_back(wanted)
            return way
        try:
            room = await self._locate(plan)
        except Failure:
            if not wanted:
                raise
            visit.go_back(wanted)
            return None
        if known := next((saved for saved in lost if saved.state.id == room.id), None):
            visit.go_back(known)
            return None
        return Way(
            *await dial(
                room.addresses,
                room.port,
                visit.identity,
                code=plan.code,
                ticket=plan.ticket,
                room_id=room.id,
                interface=self.interface,
            )
        )

    async def _locate(self, plan: JoinPlan) -> NearbyRoom:
        if isinstance(plan.where, NearbyRoom):
            return plan.where
        if address := parse_address(plan.where or ""):
            return await probe([address[0]], address[1], interface=self.interface)
        return await find_room(self.discovery, plan.where)

    def _may_be_deposed(self, visit: Visit) -> bool:
        assert visit.client.saved
        state = visit.client.saved.state
        return state.host == visit.identity.id and not enough(state, [state.host])

    async def _look_for(self, seconds: float, visit: Visit) -> Way | None:
        until = trio.current_time() + seconds
        return await self._look_until(lambda _known: trio.current_time() > until, visit)

    async def _look_until(self, done: Callable[[RoomState], bool], visit: Visit) -> Way | None:
        with self.discovery.looking():
            while True:
                assert visit.client.saved
                known = visit.client.saved.state
                way = await find_host(known, visit, self.discovery, self.interface)
                if way or done(known):
                    return way
                await trio.sleep(RETRY_SECONDS)

    # Hosting

    async def _host_again(self, saved: Saved, visit: Visit) -> Way | None:
        """The room's own port lets the others find it without mDNS."""
        for port in (saved.state.port, saved.state.port, 0):
            try:
                listeners = await open_listeners(self.interface, port)
            except Failure:
                await trio.sleep(RETRY_SECONDS)
            else:
                return await self._host(saved, listeners, visit)
        return None

    async def _host(
        self, saved: Saved, listeners: list[trio.SocketListener], visit: Visit
    ) -> Way | None:
        """Until the room closes, or a host with a better claim lets us in."""
        way = None

        async def give_way(host: Host) -> None:
            nonlocal way
            while not (way and host.room.state.halted):
                if way:
                    await way.link.aclose()
                way = None
                while not host.room.state.halted:
                    await host.state_changed()
                way = await self._look_until(lambda _known: not host.room.state.halted, visit)
            hosting.cancel()

        async def open_doors(host: Host) -> None:
            door = Door(saved.state.code, lambda: self._card(host))
            self._hosted = host, door
            async with trio.open_nursery() as nursery:
                nursery.start_soon(door.serve, listeners, host.serve)
                nursery.start_soon(give_way, host)
                await self._advertise(host)

        try:
            with trio.CancelScope() as hosting:
                state = replace(saved.state, port=_port_of(listeners))
                await visit.host(replace(saved, state=state), open_doors)
        finally:
            self._hosted = None
            self.discovery.announce_room(None)
            _close(listeners)
        return way

    async def _advertise(self, host: Host) -> NoReturn:
        announced = None
        while True:
            state, card = host.room.state, self._card(host)
            if find(state, state.host) and card != announced:
                self.discovery.announce_room(announced := card)
            await host.state_changed()

    def _card(self, host: Host) -> NearbyRoom:
        return describe(host.room.state, self.discovery.addresses)

    # Invitations

    async def invite(self, player: NearbyPlayer) -> bool:
        if not self._hosted:
            return False
        host, door = self._hosted
        return await invite(player, self._card(host), door.issue_ticket(player.id), self.interface)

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


@asynccontextmanager
async def open_network(interface: str | None) -> AsyncIterator[Network]:
    async with open_discovery(interface) as discovery:
        yield Network(interface, discovery)


def _port_of(listeners: list[trio.SocketListener]) -> int:
    return int(listeners[0].socket.getsockname()[1])


def _close(listeners: list[trio.SocketListener]) -> None:
    for listener in listeners:
        listener.socket.close()
