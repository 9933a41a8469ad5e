"""What passes between a host and its guests' process, as the protocol's frames on a pipe.

The host also sends the reports that its own seat gets, and takes requests back for that seat, so
that it can play from its own phone.
"""

from msgspec import Struct

from protocol.messages import PlayerId


class Orders(Struct, frozen=True, tag="orders"):
    """Sent at the start, and whenever any of it changes."""

    interface: str | None
    port: int  # the room's
    code: str | None
    guest_code: str
    people: tuple[PlayerId, ...]  # whose return codes are good
    language: str  # the host's
    host: PlayerId
    host_code: str
    ssh: bool
    phones: bool
    phone_port: int  # to try first: phones look for a new host there


class Doors(Struct, frozen=True, tag="doors"):
    """The answer to each Orders, and news whenever a phone comes or goes. A port of 0 is shut."""

    ssh_port: int = 0
    fingerprint: str = ""
    phone_port: int = 0
    no_page: bool = False  # this installation could not build it
    phones: dict[PlayerId, str] = {}  # with the return code of each whose page is closed
