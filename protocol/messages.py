"""Every message between a room and a client. docs/protocol.md describes them for other clients."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.cards import Cards
from engine.characters import Level
from engine.game import Refusal, Seat

VERSION = 1
MAX_ACTION_CHARS = 200
TURNS_PER_DEAL = 1_000_000  # a turn's number is its deal's times this, plus the moves so far
MOVE_SEPARATOR = ";"
VALUE_BYTES = 32
MAX_OPENED = 1_000  # deals in one message
TRY_AGAIN = "try_again"  # the one reason for closing that is not final
REACTIONS = ("nice", "ouch", "laugh", "hurry", "thanks", "good_game")

PlayerId: TypeAlias = Annotated[str, Meta(max_length=64)]
"""A person's public key, in hex. A bot's is `bot:` and its name."""

Seating: TypeAlias = Annotated[tuple[PlayerId | None, ...], Meta(max_length=99)]
"""Who is to sit in each seat. None is a new bot."""

Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=3600)]
MatchTime: TypeAlias = Annotated[float, Meta(ge=0, le=1e10)]  # in seconds
Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000_000)]
RoundNumber: TypeAlias = tuple[Count, Count]  # the match, and the round within it
Value: TypeAlias = Annotated[bytes, Meta(min_length=VALUE_BYTES, max_length=VALUE_BYTES)]
Signature: TypeAlias = Annotated[bytes, Meta(max_length=64)]
Features: TypeAlias = Annotated[
    tuple[Annotated[str, Meta(max_length=20)], ...], Meta(max_length=16)
]
Presence: TypeAlias = Literal["here", "sitting_out", "bot_plays"]
Phase: TypeAlias = Literal["lobby", "playing", "between", "over"]


class Settings(Struct, frozen=True):
    """What the host chooses. A zero turns a limit off."""

    game: str
    title: str = ""
    options: dict[str, bool | int | str] = {}  # the game's own
    seats: int = 4
    bots: Level | Literal["none"] = "normal"
    rounds: Count = 0
    pace: Seconds = 1.0
    clock: Seconds = 0.0
    start_at: Count = 0  # deal once this many people are seated
    auto_deal: bool = True
    target: Count = 0  # the match ends when someone's score reaches this
    aids: bool = True  # hints, odds and the cards not yet seen
    audit: bool = True  # shuffles are opened afterwards, which uncovers every hand
    guests: bool = False  # friends may sit down over ssh
    phones: bool = False  # and in a browser


class Player(Struct, frozen=True):
    id: PlayerId
    name: str  # cleaned, and unique in the room
    bot: bool = False
    connected: bool = True
    presence: Presence = "here"
    peer: bool = False  # takes part in shuffles, saves the room's state, and can become the host
    address: Annotated[str, Meta(max_length=100)] | None = None  # where to look, if they do
    features: Features = ()  # of their client
    left: bool = False  # for good, but the seat is theirs until the game lets it go


class GuestDoor(Struct, frozen=True):
    address: str
    port: Annotated[int, Meta(ge=1, le=65_535)]
    code: str
    fingerprint: str  # of the host's SSH key


class PhoneDoor(Struct, frozen=True):
    address: str
    port: Annotated[int, Meta(ge=1, le=65_535)]
    code: str  # the guest code

    def url(self, code: str = "", path: str = "") -> str:
        """The code is in the fragment, which a browser never sends."""
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{self.port}/{path}#{code or self.code}"


class Account(Struct, frozen=True):
    """What one player has to show for a match, whether still at the table or not."""

    player: Player
    total: int
    chips: int | None = None  # None in a game without chips
    place: int = 0  # in a knock-out match, once it is decided

    @property
    def bought(self) -> int | None:
        return None if self.chips is None else self.chips - self.total


class Result(Struct, frozen=True, tag="result"):
    """A settled round. The tuples run by seat."""

    room: str  # the room's id: with `match` and `round`, it names this round on every computer
    game: str
    match: int
    round: int
    players: tuple[Player, ...]
    scores: tuple[int | None, ...]
    totals: tuple[int, ...]
    winners: tuple[Seat, ...]
    titles: tuple[str, ...]
    deal: Count = 0
    ledger: tuple[Account, ...] = ()  # as of this round; 0.1.0 sends none
    kind: Annotated[str, Meta(max_length=20)] = ""  # see Game.kind

    @property
    def number(self) -> RoundNumber:
        return self.match, self.round


class Handover(Struct, frozen=True):
    giver: PlayerId
    heir: PlayerId
    revision: Count  # the last before it
    signature: Signature


class RoomState(Struct, frozen=True, tag="room"):
    """Everything public about the room. It is sent whole whenever any of it changes."""

    id: str
    host: PlayerId
    code: str | None
    settings: Settings
    seats: tuple[Player, ...]  # bots fill the free ones, unless `roster.table_size` drops them
    standings: Any  # the game's Standings
    port: int | None = None  # None in practice
    watchers: tuple[Player, ...] = ()
    waiting: tuple[PlayerId, ...] = ()  # the line of watchers for the seats that come free
    match: Count = 1
    settled: Count = 0  # rounds finished in this match
    phase: Phase = "lobby"
    ready: tuple[PlayerId, ...] = ()  # those who have asked for the next deal
    locked: bool = False  # nobody new gets in
    barred: tuple[PlayerId, ...] = ()  # removed by the host
    paused: bool = False
    last_round: bool = False  # the host has asked for the match to end with this one
    next_settings: Settings | None = None  # asked for by the host, and due when the round ends
    next_seats: Seating | None = None  # likewise
    guests: GuestDoor | None = None
    phones: PhoneDoor | None = None
    deals: Count = 0  # the number of the latest shuffle in this room
    result: Result | None = None  # the latest, which counts only once it has been sent by itself
    played: MatchTime = 0.0  # when this was sent. It runs in a timed match that is not frozen
    held_until: MatchTime = 0.0  # nothing is dealt before `played` reaches this
    departed: tuple[Account, ...] = ()  # of those who played in this match and have no seat now
    last_call: bool = False  # that wait is for rebuys, before it is too late, and is no break
    # protocol/succession.py explains the rest
    voters: tuple[PlayerId, ...] = ()
    term: Count = 0
    since: Count = 0  # the term in which this state was written,
    revision: Count = 0  # and how many had been written by then
    elected: bool = True  # if not, the host is only a candidate
    stalled: bool = False  # most voters are away, and may be playing on under another host
    handing_over: bool = False  # the host is leaving, as soon as an heir can go on
    forgetful: tuple[PlayerId, ...] = ()  # voters who came to a stalled room with nothing saved
    # protocol/office.py explains these
    votes: Annotated[dict[PlayerId, Signature], Meta(max_length=99)] = {}  # for the term `since`
    handovers: Annotated[tuple[Handover, ...], Meta(max_length=8)] = ()
    signature: Signature = b""
    dealers: tuple[PlayerId, ...] = ()  # the hosts that the latest deal has had, this one last
    recovering: bool = False  # a new host is gathering the round in play

    @property
    def halted(self) -> bool:
        return self.stalled or not self.elected

    @property
    def frozen(self) -> bool:
        return self.paused or self.halted


# A voter's copy of the round in play. protocol/deal/copy.py explains it


class DealRecord(Struct, frozen=True):
    """All that a round is dealt from, but the host's value."""

    room: RoomState
    commitment: Value
    values: dict[PlayerId, Value]
    opens: bool


class Sharing(Struct, frozen=True):
    host: PlayerId
    term: Count
    hashes: dict[PlayerId, Value]  # of each other voter's share, in the order of their numbers
    signature: Signature = b""

    @property
    def voters(self) -> tuple[PlayerId, ...]:
        return self.host, *self.hashes


class Share(Struct, frozen=True):
    sharing: Sharing
    piece: Value


class Log(Struct, frozen=True):
    host: PlayerId
    term: Count
    count: Count
    moves: str
    signature: Signature = b""


class Copy(Struct, frozen=True, tag="copy"):
    record: DealRecord
    log: Log | None = None
    shares: Annotated[tuple[Share, ...], Meta(max_length=3)] = ()
    value: Value | None = None  # only a host of this deal has it, and the heir that it names


# From a client


class Hello(Struct, frozen=True, tag="hello"):
    name: str
    watch: bool = False
    peer: bool = False
    known: RoomState | None = None  # the last that was saved, by someone who has been here before
    heard: RoundNumber = (0, 0)  # and the last result
    features: Features = ()


class Ack(Struct, frozen=True, tag="ack"):
    """From a peer, once it has saved a RoomState."""

    term: Count
    revision: Count
    vote: Signature = b""  # for a candidate, when the term is a new one


class Kept(Struct, frozen=True, tag="kept"):
    """From a voter, once it has saved its Copy with a log of so many moves."""

    term: Count
    deal: Count
    count: Count


class Testimony(Struct, frozen=True, tag="testimony"):
    """The answer to a Recall."""

    copy: Copy | None = None


class Commit(Struct, frozen=True, tag="commit"):
    deal: Count
    commitment: Value


class Reveal(Struct, frozen=True, tag="reveal"):
    deal: Count
    value: Value


class Separate(Struct, frozen=True, tag="separate"):
    """In a halted room: stop waiting, and carry on as a match of our own."""


class Act(Struct, frozen=True, tag="act"):
    turn: int  # the number of the turn that this answers
    action: Annotated[str, Meta(max_length=MAX_ACTION_CHARS)]


class Deal(Struct, frozen=True, tag="deal"):
    """From the host, start a match or a rematch. From anyone seated, ask for the next round."""


class Configure(Struct, frozen=True, tag="configure"):
    """Host only. Another game, or other options, start a new match, but a cash game goes on."""

    settings: Settings


class SetPresence(Struct, frozen=True, tag="presence"):
    presence: Presence


class WantSeat(Struct, frozen=True, tag="want_seat"):
    """A spectator asks for a bot's seat at the next deal, or stops asking."""

    wanted: bool = True


class Say(Struct, frozen=True, tag="say"):
    """A line of chat, or one of the REACTIONS, which each screen words in its own language."""

    text: str = ""
    reaction: str = ""


class Show(Struct, frozen=True, tag="show"):
    """After a round, and before the next is shuffled: turn some of one's cards face up."""

    deal: Count
    cards: Annotated[Cards, Meta(min_length=1, max_length=52)]


class Rebuy(Struct, frozen=True, tag="rebuy"):
    """Buy more chips: now, or when the round in play ends."""

    chips: Count = 0  # 0 is the usual amount


class Arrange(Struct, frozen=True, tag="arrange"):
    """Host only. Move people, and add or remove bots. Scores move with their owners."""

    seats: Seating


class EndMatch(Struct, frozen=True, tag="end_match"):
    """Host only. The match ends as it stands, once any round in play has."""


class Remove(Struct, frozen=True, tag="remove"):
    """Host only. Send a person out of the room for good."""

    player: PlayerId


class Lock(Struct, frozen=True, tag="lock"):
    """Host only."""

    locked: bool = True


class Pause(Struct, frozen=True, tag="pause"):
    """Host only. Nobody moves, nothing is dealt, and the turn clock stands still."""

    paused: bool = True


class EndBreak(Struct, frozen=True, tag="end_break"):
    """Host only. The match's clock skips to `held_until`."""


class Leave(Struct, frozen=True, tag="leave"):
    pass


class Ping(Struct, frozen=True, tag="ping"):
    """Sent both ways, so that silence means a dead link."""


# From the room


class Update(Struct, frozen=True, tag="update"):
    """The table after a change, as the recipient may see it."""

    round: int
    turn: int
    to_act: Seat | None
    view: Any  # the game's View
    events: tuple[Any, ...] = ()  # the game's Events
    seconds: Annotated[float, Meta(ge=0, le=86_400)] | None = None  # left on the turn clock
    bank: Seconds = 0.0  # what the player to act may take on top of that
    moves: str = ""  # of the whole round, once it is over
    log: Log | None = None  # while the voters keep copies


class Shuffle(Struct, frozen=True, tag="shuffle"):
    deal: Count
    commitment: Value  # the host's
    players: tuple[PlayerId, ...]  # who are asked to Commit
    opens: bool


class Commitments(Struct, frozen=True, tag="commitments"):
    """Those who find theirs here may Reveal."""

    deal: Count
    commitments: dict[PlayerId, Value]


class Shuffled(Struct, frozen=True, tag="shuffled"):
    deal: Count
    values: dict[PlayerId, Value]  # all but the host's, without which they tell nothing


class Opened(Struct, frozen=True, tag="opened"):
    """The host's values for a run of deals."""

    first: Count
    last: Count
    secret: Value


class OpenedValues(Struct, frozen=True, tag="opened_values"):
    """The same, one by one from `first`, where no secret may be shown."""

    first: Count
    values: Annotated[tuple[Value, ...], Meta(max_length=MAX_OPENED)]


class Recall(Struct, frozen=True, tag="recall"):
    """A new host asks a voter for its copy of the round in play."""

    signature: Signature


class Refused(Struct, frozen=True, tag="refused"):
    """A request changed nothing."""

    refusal: Refusal
    turn: int | None = None  # set when the request was an Act


class Notice(Struct, frozen=True, tag="notice"):
    """A line for the log, such as `joined` or `left`, and whom it is about."""

    code: str
    name: str = ""
    cause: str = ""  # of a void round


class Chat(Struct, frozen=True, tag="chat"):
    player: PlayerId
    name: str
    text: str = ""
    reaction: str = ""


class Shown(Struct, frozen=True, tag="shown"):
    deal: Count
    seat: Seat
    name: str
    cards: Annotated[Cards, Meta(min_length=1, max_length=52)]


class Closed(Struct, frozen=True, tag="closed"):
    """The last message on a connection."""

    reason: str


Request: TypeAlias = (
    Hello | Act | Deal | SetPresence | WantSeat | Say | Leave | Ping
    | Ack | Kept | Testimony | Commit | Reveal | Separate | Show | Rebuy
    | Configure | Arrange | EndMatch | Remove | Lock | Pause | EndBreak
)  # fmt: skip
Report: TypeAlias = (
    RoomState | Update | Result | Refused | Notice | Chat | Closed | Ping
    | Shuffle | Commitments | Shuffled | Opened | OpenedValues | Shown | Copy | Recall
)  # fmt: skip
