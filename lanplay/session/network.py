"""Getting to a room over the network, and doing what a Peer asks. Slow to import: paint first."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from time import monotonic

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.discovery.discovery import Discovery, find_room, open_discovery
from lanplay.net.host import Host
from lanplay.net.link import Link
from lanplay.net.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.net.secure.dial import dial, parse_address
from lanplay.net.secure.door import open_listeners
from lanplay.net.secure.invitations import receive_invitations
from lanplay.net.secure.probe import probe
from lanplay.session.hosting import Hosting, port_of
from lanplay.session.plans import HostPlan, JoinPlan, ReturnPlan, new_room
from lanplay.session.visit import Visit
from lanplay.store.identity import Identity
from protocol.messages import RoomState
from protocol.peer import KNOCK_SECONDS, LOOK_SECONDS, RETRY_SECONDS, Peer
from protocol.succession import Claim, beyond_doubt


class Network:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self.interface = interface
        self.discovery = discovery
        self.hosting = Hosting(interface, discovery)
        self._way_in: tuple[Link, str]  # from the latest dial, with the address that worked

    async def follow(self, plan: HostPlan | JoinPlan | ReturnPlan, visit: Visit) -> None:
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self.hosting.stand_by, visit)
            await self._follow(plan, visit)
            nursery.cancel_scope.cancel()

    async def _follow(self, plan: HostPlan | JoinPlan | ReturnPlan, visit: Visit) -> None:
        peer, until = visit.peer, partial(self._give_way, visit)
        match plan:
            case HostPlan(settings, code, port):
                title = settings.title or _("{name}'s table").format(name=visit.identity.name)
                saved = new_room(visit.identity.id, replace(settings, title=title), code)
                listeners = await open_listeners(self.interface, port)
                await self.hosting.run(saved, listeners, visit, until)
            case JoinPlan():
                await self._join(plan, visit)
            case ReturnPlan(saved):
                visit.go_back(saved)
        while not peer.done:
            match peer.state:
                case "seeking":
                    await self._search(visit)
                case "following":
                    await visit.sit(*self._way_in)
                case "opening":
                    await self.hosting.again(peer.saved, visit, until)

    async def _give_way(self, visit: Visit, host: Host) -> None:
        while visit.peer.state != "giving_way":
            await (self._search(visit) if visit.peer.searching else host.state_changed())

    async def _search(self, visit: Visit) -> None:
        peer = visit.peer
        with self.discovery.looking():
            while step := peer.search_step(monotonic()):
                match step:
                    case "look":
                        peer.found(hosts := await self._look(peer))
                    case "pause":
                        await trio.sleep(RETRY_SECONDS)
                    case Claim():
                        with suppress(Failure):
                            await self._dial(visit, hosts[step], peer.saved.state.code)
                            if not peer.let_in():
                                await self._way_in[0].aclose()

    async def _join(self, plan: JoinPlan, visit: Visit) -> None:
        """A room that this profile was thrown out of by a crash needs no code."""
        me, lost = visit.identity.id, visit.profile.ways_back()
        wanted = next((saved for saved in lost if plan.means(saved.state)), None)
        if wanted:
            sure = partial(beyond_doubt, wanted.state, me)
            if any(map(sure, await self._find_hosts(wanted.state, sure, LOOK_SECONDS))):
                return visit.go_back(wanted)
        try:
            room = await self._locate(plan)
        except Failure:
            if not wanted:
                raise
            return visit.go_back(wanted)
        if known := next((saved for saved in lost if saved.state.id == room.id), None):
            return visit.go_back(known)
        await self._dial(visit, room, plan.code, plan.ticket)
        return await visit.sit(*self._way_in, watch=plan.watch)

    async def _locate(self, plan: JoinPlan) -> NearbyRoom:
        if isinstance(plan.where, NearbyRoom):
            return plan.where
        if address := parse_address(plan.where or ""):
            return await probe([address[0]], address[1], interface=self.interface)
        return await find_room(self.discovery, plan.where)

    async def _look(self, peer: Peer) -> dict[Claim, NearbyRoom]:
        known, seconds = peer.saved.state, peer.look_seconds(monotonic())
        return await self._find_hosts(known, lambda c: peer.ends_look(c, monotonic()), seconds)

    async def _find_hosts(
        self, known: RoomState, will_do: Callable[[Claim], bool], seconds: float
    ) -> dict[Claim, NearbyRoom]:
        """Where the room's people were last seen, and by mDNS. Dialling proves a claim."""
        hosts: dict[Claim, NearbyRoom] = {}
        asking: set[tuple[tuple[str, ...], int]] = set()

        async def ask(place: tuple[tuple[str, ...], int]) -> None:
            try:
                room = await probe(*place, room_id=known.id, interface=self.interface)
            except Failure:  # an heir may be about to open its room there
                asking.remove(place)
                return
            if room.claim:
                hosts[room.claim] = room
                if will_do(room.claim):
                    nursery.cancel_scope.cancel()

        places = {((p.address,), known.port or 0) for p in known.seats if p.address and p.peer}
        with trio.move_on_after(seconds):
            async with trio.open_nursery() as nursery:
                while not any(map(will_do, hosts)):
                    for place in (places | self.discovery.places_of(known.id)) - asking:
                        asking.add(place)
                        nursery.start_soon(ask, place)
                    await trio.sleep(KNOCK_SECONDS)
                nursery.cancel_scope.cancel()
        return hosts

    async def _dial(
        self, visit: Visit, room: NearbyRoom, code: str | None, ticket: str | None = None
    ) -> None:
        link, room = await dial(
            room.addresses,
            room.port,
            visit.identity,
            code=code,
            ticket=ticket,
            room_id=room.id,
            interface=self.interface,
        )
        self._way_in = link, room.addresses[0]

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


@asynccontextmanager
async def open_network(interface: str | None) -> AsyncIterator[Network]:
    async with open_discovery(interface) as discovery:
        yield Network(interface, discovery)
