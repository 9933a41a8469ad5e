"""What passes between a session and a viewer: scenes go in, effects come out."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from msgspec import Struct

from lanplay.net.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.store.preferences import Preferences
from protocol.messages import PlayerId, Request, RoomState, Settings
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive
    from lanplay.store.setups import Setup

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


class Errand(Struct, frozen=True):
    """A question for the coach. It replaces any of its topic, and is answered in a later scene."""

    topic: str
    key: object
    work: Callable[[], Any]  # it must pickle
    patient: bool = False  # one of many, which every other errand may overtake


class Export(Struct, frozen=True):
    """It is answered under the topic `export`, with an Exported."""

    path: str
    game: str
    records: Callable[[], Any] | None
    overwrite: bool = False
    ledgers: Callable[[], Any] = tuple  # written instead to a .csv, or if there are no records


class Exported(Struct, frozen=True):
    outcome: Literal["saved", "exists", "failed"]
    sentence: str


class ChangeSetup(Struct, frozen=True):
    """It is answered under the topic `setup`, with a Line."""

    game: str
    name: str
    settings: Settings | None  # None deletes it


class Mishap(Struct, frozen=True):
    """A fault of our own, for the log file."""

    traceback: str


Effect: TypeAlias = (
    Practise | HostRoom | Join | CancelJoin | AnswerInvitation | Invite
    | GoBack | Rename | SetPreferences | Quit | Errand | Export | ChangeSetup | Mishap | Request
)  # fmt: skip


class Answer(Struct, frozen=True):
    key: object
    value: Any  # None if the work failed


class Personal(Struct, frozen=True, kw_only=True):
    """What every scene carries."""

    preferences: Preferences = Preferences()
    archive: "Archive | None" = None  # None where nothing is remembered
    answers: dict[str, Answer] = {}  # the latest, by topic
    medium: Literal["terminal", "phone", "display"] = "terminal"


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
    host_code: str = ""  # of the host's own link, known only at the host's laptop
    phones: dict[PlayerId, str] = {}  # for the host: with the return code of each that is asleep
    no_page: bool = False  # the host's lanplay lacks the phones' page
    offline: bool = False  # the host's computer is on no network
    setups: "tuple[Setup, ...] | None" = None  # for the host, where they can be saved
    replaying: bool = False  # it is one step of a past round, so nothing can be played


class ReplayScene(Personal, frozen=True):
    """Past rounds and nothing else."""

    shelf: Any  # a history.shelf.Shelf
    game: str | None = None


Scene: TypeAlias = HomeScene | RoomScene | ReplayScene
