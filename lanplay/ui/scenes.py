"""What passes between the trio thread and a screen: scenes go in, intents come out."""

from typing import Literal, TypeAlias

from msgspec import Struct

from lanplay.nearby import Invitation, NearbyPlayer, NearbyRoom
from protocol.messages import PlayerId, Request
from protocol.seen import Seen

InviteStatus: TypeAlias = Literal["sent", "declined", "failed"]


class Practise(Struct, frozen=True):
    game: str


class HostRoom(Struct, frozen=True):
    game: str


class Join(Struct, frozen=True):
    where: NearbyRoom | str  # a listed room, or a typed title or address
    code: str | None = None
    watch: bool = False


class CancelJoin(Struct, frozen=True):
    """Stop connecting, or put away the question that a failed join raised."""


class AnswerInvitation(Struct, frozen=True):
    accept: bool


class Invite(Struct, frozen=True):
    player: NearbyPlayer


class Rename(Struct, frozen=True):
    name: str


class Quit(Struct, frozen=True):
    """Leave the program. To leave only the room, send the protocol's Leave."""


Intent: TypeAlias = (
    Practise | HostRoom | Join | CancelJoin | AnswerInvitation | Invite | Rename | Quit | Request
)


class HomeScene(Struct, frozen=True):
    name: str
    rooms: tuple[NearbyRoom, ...] = ()
    invitation: Invitation | None = None
    joining: Join | None = None  # the attempt under way, or the one that `needs` is about
    needs: Literal["code", "watch"] | None = None  # the code is missing or wrong; the room is full
    message: str = ""  # a sentence for the player, such as why the last table closed


class RoomScene(Struct, frozen=True):
    """The lobby or the table, according to the room's phase."""

    seen: Seen
    practice: bool = False
    addresses: tuple[str, ...] = ()  # to read out after `lanplay join`, best first
    nearby: tuple[NearbyPlayer, ...] = ()  # for the host to invite
    invited: dict[PlayerId, InviteStatus] = {}
    message: str = ""  # a sentence about the network, such as discovery being unavailable


Scene: TypeAlias = HomeScene | RoomScene
