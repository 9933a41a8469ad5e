"""Reaching a room and reading its public RoomInfo. Listing rooms needs no more of the handshake."""

from collections.abc import Sequence

from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.room_info import room_of
from lanplay.net.secure.race import Reached, race
from lanplay.net.secure.tls import expect
from protocol.handshake import Greeting


async def probe(
    addresses: Sequence[str], port: int, *, room_id: str | None = None, interface: str | None = None
) -> NearbyRoom:
    """A room's public info, whatever its version. This needs no code, and is not a guess."""
    reached, room = await reach(addresses, port, room_id, interface)
    await reached.link.aclose()
    return room


async def reach(
    addresses: Sequence[str], port: int, room_id: str | None, interface: str | None
) -> tuple[Reached[Greeting], NearbyRoom]:
    async def greet(link: Link, _fingerprint: bytes) -> Greeting | None:
        greeting: Greeting = await expect(link, Greeting)
        return greeting if room_id in (None, greeting.room.id) else None

    reached = await race(addresses, port, interface, greet)
    best_first = tuple(dict.fromkeys([reached.address, *addresses]))
    return reached, room_of(reached.greeting.room, best_first, port)
