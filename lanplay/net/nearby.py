"""What discovery finds, as values that screens can hold without loading the network code."""

from msgspec import Struct

from lanplay.net.failures import DEFAULT_PORT
from protocol.messages import PlayerId
from protocol.succession import Claim


class NearbyRoom(Struct, frozen=True):
    id: str
    title: str
    game: str
    host: str  # a name
    players: int  # people seated
    seats: int
    addresses: tuple[str, ...]
    port: int
    needs_code: bool = True
    playing: bool = False
    version: int = 1  # of the protocol
    reachable: bool = True  # False: its announcements arrive, but TCP does not
    claim: Claim | None = None  # known once it has answered


class NearbyPlayer(Struct, frozen=True):
    id: PlayerId
    name: str
    addresses: tuple[str, ...]
    port: int


class Invitation(Struct, frozen=True):
    room: NearbyRoom
    ticket: str  # stands in for the room's code, once, for the invited player alone


def spell_address(address: str, port: int) -> str:
    """As it is typed after `lanplay join`."""
    if port == DEFAULT_PORT:
        return address
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"
