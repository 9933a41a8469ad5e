"""What passes between the trio thread and a screen: scenes go in, intents come out."""

from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeAlias

from msgspec import Struct

from lanplay.net.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.preferences import Preferences
from protocol.messages import PlayerId, Request, RoomState
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive

InviteStatus: TypeAlias = Literal["sent", "declined", "failed"]


class Practise(Struct, frozen=True):
    game: str
    guided: bool = False  # a first round, with a teacher


class HostRoom(Struct, frozen=True):
    game: str


class Join(Struct, frozen=True):
    where: NearbyRoom | str  # a listed room, or a typed title or address
    code: str | None = None
    watch: bool = False


class GoBack(Struct, frozen=True):
    room: str  # the id of one of the home screen's interrupted tables


class CancelJoin(Struct, frozen=True):
    """Stop connecting, or put away the question that a failed join raised."""


class AnswerInvitation(Struct, frozen=True):
    accept: bool


class Invite(Struct, frozen=True):
    player: NearbyPlayer


class Rename(Struct, frozen=True):
    name: str


class SetPreferences(Struct, frozen=True):
    preferences: Preferences


class Quit(Struct, frozen=True):
    """Leave the program. To leave only the room, send the protocol's Leave."""


Intent: TypeAlias = (
    Practise | HostRoom | Join | CancelJoin | AnswerInvitation | Invite
    | GoBack | Rename | SetPreferences | Quit | Request
)  # fmt: skip


class Personal(Struct, frozen=True, kw_only=True):
    """What every scene carries."""

    preferences: Preferences = Preferences()
    archive: "Archive | None" = None  # None where nothing is remembered


class HomeScene(Personal, frozen=True):
    name: str
    rooms: tuple[NearbyRoom, ...] = ()
    invitation: Invitation | None = None
    joining: Join | None = None  # the attempt under way, or the one that `needs` is about
    needs: Literal["code", "watch"] | None = None  # the code is missing or wrong; the room is full
    message: str = ""  # a sentence for the player, such as why the last table closed
    asking_name: bool = False  # nothing else happens until a Rename; `name` is a suggestion
    interrupted: tuple[RoomState, ...] = ()  # to go back to, the latest first; no port is practice


class RoomScene(Personal, frozen=True):
    """The lobby or the table, according to the room's phase."""

    seen: Seen
    practice: bool = False
    addresses: tuple[str, ...] = ()  # to read out after `lanplay join`, best first
    nearby: tuple[NearbyPlayer, ...] = ()  # for the host to invite
    invited: dict[PlayerId, InviteStatus] = {}
    message: str = ""  # a sentence about the network, such as discovery being unavailable
    guided: bool = False
    return_code: str = ""  # only a guest has one


class ReplayScene(Personal, frozen=True):
    """Past rounds and nothing else: those of a record file, or else the archive's."""

    file: Path | None = None


Scene: TypeAlias = HomeScene | RoomScene | ReplayScene
