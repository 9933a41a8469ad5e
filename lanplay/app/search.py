"""Looking for whoever hosts a room now: where its people were last seen, and by mDNS."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import trio

from lanplay.app.visit import Visit
from lanplay.errors import Failure
from lanplay.nearby import NearbyRoom
from lanplay.net.dial import dial, probe
from lanplay.net.discovery import Discovery
from lanplay.net.link import Link
from protocol.messages import RoomState
from protocol.succession import Claim, choose

PROBE_SECONDS = 1.5


class Way(NamedTuple):
    """A connection that has been let in."""

    link: Link
    room: NearbyRoom  # with the address that worked first


async def find_host(
    known: RoomState, visit: Visit, discovery: Discovery, interface: str | None
) -> Way | None:
    """One look around. A claim is believed only if its maker proves to know the code."""
    hosts = await _hosts(known, visit, discovery, interface)
    while best := choose(known, visit.identity.id, hosts, visit.silence):
        room = hosts.pop(best)
        with suppress(Failure):
            return Way(
                *await dial(
                    room.addresses,
                    room.port,
                    visit.identity,
                    code=known.code,
                    room_id=known.id,
                    interface=interface,
                )
            )
    return None


async def _hosts(
    known: RoomState, visit: Visit, discovery: Discovery, interface: str | None
) -> dict[Claim, NearbyRoom]:
    hosts: dict[Claim, NearbyRoom] = {}

    async def ask(addresses: Sequence[str], port: int) -> None:
        with suppress(Failure):
            room = await probe(addresses, port, room_id=known.id, interface=interface)
            if room.claim:
                hosts[room.claim] = room
                if room.claim.elected and choose(known, visit.identity.id, [room.claim], 0):
                    nursery.cancel_scope.cancel()

    places = {((player.address,), known.port or 0) for player in known.seats if player.address}
    with trio.move_on_after(PROBE_SECONDS):
        async with trio.open_nursery() as nursery:
            for addresses, port in places | discovery.places_of(known.id):
                nursery.start_soon(ask, addresses, port)
    return hosts
