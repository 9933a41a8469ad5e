"""Reaching a room and reading its public info. Listing rooms needs no more of the handshake."""

from collections.abc import Sequence

from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.race import Reached, race
from lanplay.net.secure.tls import expect
from protocol.handshake import Greeting, RoomInfo
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

_ID_CHARS = 64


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


def room_of(info: RoomInfo, addresses: tuple[str, ...], port: int) -> NearbyRoom:
    return NearbyRoom(
        id=clean(info.id, _ID_CHARS),
        title=clean(info.title, TITLE_CHARS),
        game=clean(info.game, NAME_CHARS),
        host=clean(info.host, NAME_CHARS),
        players=info.players,
        seats=info.seats,
        addresses=addresses,
        port=port,
        needs_code=info.needs_code,
        playing=info.playing,
        version=info.version,
        claim=info.claim,
    )
