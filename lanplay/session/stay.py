"""Finds, dials and opens rooms on the network, as a Peer asks. protocol/peer.py decides."""

from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.discovery.discovery import Discovery, find_room
from lanplay.net.host import Host
from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.dial import dial, parse_address
from lanplay.net.secure.door import open_listeners
from lanplay.net.secure.probe import probe
from lanplay.session.hosting import Hosting
from lanplay.session.plans import HostPlan, JoinPlan, ReturnPlan, new_room
from lanplay.session.visit import Visit
from protocol.messages import RoomState
from protocol.peer import LOOK_SECONDS, RETRY_SECONDS
from protocol.succession import Claim, beyond_doubt


class Stay:
    def __init__(
        self, visit: Visit, hosting: Hosting, discovery: Discovery, interface: str | None
    ) -> None:
        self._visit, self._peer, self._me = visit, visit.peer, visit.identity.id
        self._hosting, self._discovery, self._interface = hosting, discovery, interface
        self._way_in: tuple[Link, str]  # from the latest dial, with the address that worked

    async def follow(self, plan: HostPlan | JoinPlan | ReturnPlan) -> None:
        visit, peer = self._visit, self._peer
        match plan:
            case HostPlan(settings, code, port):
                title = settings.title or _("{name}'s table").format(name=visit.identity.name)
                saved = new_room(self._me, replace(settings, title=title), code)
                listeners = await open_listeners(self._interface, port)
                await self._hosting.run(saved, listeners, visit, self._give_way)
            case JoinPlan():
                await self._join(plan)
            case ReturnPlan(saved):
                visit.go_back(saved)
        while not peer.done:
            match peer.state:
                case "seeking":
                    await self._search()
                case "following":
                    await visit.sit(*self._way_in)
                case "opening":
                    await self._hosting.again(peer.saved, visit, self._give_way)

    async def _give_way(self, host: Host) -> None:
        while self._peer.state != "giving_way":
            await (self._search() if self._peer.searching else host.state_changed())

    async def _search(self) -> None:
        peer = self._peer
        with self._discovery.looking():
            while step := peer.search_step(monotonic()):
                match step:
                    case "look":
                        peer.found(hosts := await self._find_hosts(peer.saved.state))
                    case "pause":
                        await trio.sleep(RETRY_SECONDS)
                    case Claim():
                        with suppress(Failure):
                            await self._dial(hosts[step], peer.saved.state.code)
                            if not peer.let_in():
                                await self._way_in[0].aclose()

    async def _join(self, plan: JoinPlan) -> None:
        """A room that this profile was thrown out of by a crash needs no code."""
        visit, lost = self._visit, self._visit.profile.ways_back()
        wanted = next((saved for saved in lost if plan.means(saved.state)), None)
        claims = await self._find_hosts(wanted.state) if wanted else ()
        if wanted and any(beyond_doubt(wanted.state, self._me, claim) for claim in claims):
            return visit.go_back(wanted)
        try:
            room = await self._locate(plan)
        except Failure:
            if not wanted:
                raise
            return visit.go_back(wanted)
        if known := next((saved for saved in lost if saved.state.id == room.id), None):
            return visit.go_back(known)
        await self._dial(room, plan.code, plan.ticket)
        return await visit.sit(*self._way_in, watch=plan.watch)

    async def _locate(self, plan: JoinPlan) -> NearbyRoom:
        if isinstance(plan.where, NearbyRoom):
            return plan.where
        if address := parse_address(plan.where or ""):
            return await probe([address[0]], address[1], interface=self._interface)
        return await find_room(self._discovery, plan.where)

    async def _find_hosts(self, known: RoomState) -> dict[Claim, NearbyRoom]:
        """Where the room's people were last seen, and by mDNS. Dialling proves a claim."""
        hosts: dict[Claim, NearbyRoom] = {}

        async def ask(addresses: Sequence[str], port: int) -> None:
            with suppress(Failure):
                room = await probe(addresses, port, room_id=known.id, interface=self._interface)
                if room.claim:
                    hosts[room.claim] = room
                    if beyond_doubt(known, self._me, room.claim):
                        nursery.cancel_scope.cancel()

        places = {((p.address,), known.port or 0) for p in known.seats if p.address and p.peer}
        with trio.move_on_after(LOOK_SECONDS):
            async with trio.open_nursery() as nursery:
                for addresses, port in places | self._discovery.places_of(known.id):
                    nursery.start_soon(ask, addresses, port)
        return hosts

    async def _dial(self, room: NearbyRoom, code: str | None, ticket: str | None = None) -> None:
        link, room = await dial(
            room.addresses,
            room.port,
            self._visit.identity,
            code=code,
            ticket=ticket,
            room_id=room.id,
            interface=self._interface,
        )
        self._way_in = link, room.addresses[0]
