"""Looking for whoever hosts a room now: where its people were last seen, and by mDNS."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import trio

from lanplay.errors import Failure
from lanplay.net.discovery.discovery import Discovery
from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.dial import dial
from lanplay.net.secure.probe import probe
from lanplay.session.visit import Visit
from protocol.messages import RoomState
from protocol.succession import Claim, choose

PROBE_SECONDS = 1.5
RETRY_SECONDS = 0.4


class Way(NamedTuple):
    """A connection that has been let in."""

    link: Link
    room: NearbyRoom  # with the address that worked first


class Search:
    def __init__(self, visit: Visit, discovery: Discovery, interface: str | None) -> None:
        self._visit = visit
        self._discovery = discovery
        self._interface = interface

    async def lasting(self, seconds: float) -> Way | None:
        end = trio.current_time() + seconds
        return await self.until(lambda _known: trio.current_time() > end)

    async def until(self, done: Callable[[RoomState], bool]) -> Way | None:
        with self._discovery.looking():
            while True:
                assert self._visit.client.saved
                known = self._visit.client.saved.state
                if (way := await self.once(known)) or done(known):
                    return way
                await trio.sleep(RETRY_SECONDS)

    async def once(self, known: RoomState) -> Way | None:
        """One look around. A claim is believed only if its maker proves to know the code."""
        hosts = await self._hosts(known)
        while best := choose(known, self._visit.identity.id, hosts, self._visit.silence):
            room = hosts.pop(best)
            with suppress(Failure):
                return Way(
                    *await dial(
                        room.addresses,
                        room.port,
                        self._visit.identity,
                        code=known.code,
                        room_id=known.id,
                        interface=self._interface,
                    )
                )
        return None

    async def _hosts(self, known: RoomState) -> dict[Claim, NearbyRoom]:
        hosts: dict[Claim, NearbyRoom] = {}

        async def ask(addresses: Sequence[str], port: int) -> None:
            with suppress(Failure):
                room = await probe(addresses, port, room_id=known.id, interface=self._interface)
                if room.claim:
                    hosts[room.claim] = room
                    if room.claim.elected and choose(
                        known, self._visit.identity.id, [room.claim], 0
                    ):
                        nursery.cancel_scope.cancel()

        places = {
            ((player.address,), known.port or 0)
            for player in known.seats
            if player.address and player.peer
        }
        with trio.move_on_after(PROBE_SECONDS):
            async with trio.open_nursery() as nursery:
                for addresses, port in places | self._discovery.places_of(known.id):
                    nursery.start_soon(ask, addresses, port)
        return hosts
