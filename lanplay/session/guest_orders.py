"""What passes between a host and its guest server."""

from msgspec import Struct

from protocol.messages import PlayerId


class Orders(Struct, frozen=True):
    """Sent as a line of JSON at the start, and whenever any of it changes."""

    interface: str | None
    port: int  # the room's
    code: str | None
    guest_code: str
    people: tuple[PlayerId, ...]  # whose return codes are good
    language: str  # the host's


class Opened(Struct, frozen=True, tag="opened"):
    port: int
    fingerprint: str
