"""Getting to a room over the network, and staying with it. Slow to import: paint first."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.discovery.discovery import Discovery, find_room, open_discovery
from lanplay.net.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.net.secure.dial import dial, parse_address
from lanplay.net.secure.door import open_listeners
from lanplay.net.secure.invitations import receive_invitations
from lanplay.net.secure.probe import probe
from lanplay.session.hosting import Hosting, close_all, port_of
from lanplay.session.plans import HostPlan, JoinPlan, ReturnPlan, new_room
from lanplay.session.search import RETRY_SECONDS, Search, Way
from lanplay.session.visit import Visit
from lanplay.store.identity import Identity
from protocol.succession import enough, may_stand, stand

LOOK_FIRST_SECONDS = 1.2  # for a newer host, before an old one opens its room again


class Network:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self.interface = interface
        self.discovery = discovery
        self.hosting = Hosting(interface, discovery)

    async def follow(self, plan: HostPlan | JoinPlan | ReturnPlan, visit: Visit) -> None:
        search, way = Search(visit, self.discovery, self.interface), None
        match plan:
            case HostPlan(settings, code, port):
                title = settings.title or _("{name}'s table").format(name=visit.identity.name)
                saved = new_room(visit.identity.id, replace(settings, title=title), code)
                listeners = await open_listeners(self.interface, port)
                way = await self.hosting.run(saved, listeners, visit)
            case JoinPlan():
                way = await self._join(plan, visit, search)
            case ReturnPlan(saved):
                visit.go_back(saved)
        if visit.client.seen and not (way or visit.client.closed) and self._may_be_deposed(visit):
            way = await search.lasting(LOOK_FIRST_SECONDS)
        await self._stay(visit, search, way, watch=isinstance(plan, JoinPlan) and plan.watch)

    async def _stay(self, visit: Visit, search: Search, way: Way | None, *, watch: bool) -> None:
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
                way = await self.hosting.again(saved, visit)
            else:
                way = await search.until(lambda known: may_stand(known, me, visit.silence))
                if not way:
                    visit.client.saved = stand(saved, me)

    async def _join(self, plan: JoinPlan, visit: Visit, search: Search) -> Way | None:
        """A room that this profile was thrown out of by a crash needs no code."""
        lost = visit.profile.ways_back()
        wanted = next((saved for saved in lost if plan.means(saved.state)), None)
        if wanted and (way := await search.once(wanted.state)):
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

    async def be_invitable(
        self, identity: Identity, ask: Callable[[Invitation], Awaitable[bool]]
    ) -> None:
        """Show up in the lobbies nearby, until cancelled."""
        listeners = await open_listeners(self.interface, 0)
        try:
            me = NearbyPlayer(identity.id, identity.name, (), port_of(listeners))
            self.discovery.announce_player(me)
            await receive_invitations(listeners, identity, ask)
        finally:
            self.discovery.announce_player(None)
            close_all(listeners)


@asynccontextmanager
async def open_network(interface: str | None) -> AsyncIterator[Network]:
    async with open_discovery(interface) as discovery:
        yield Network(interface, discovery)
