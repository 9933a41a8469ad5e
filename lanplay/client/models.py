"""What a face is given to draw: data in the player's language. Times are on `now`'s clock."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards import Cards
from engine.game import Seat
from lanplay.client.offers import Offer, Question
from lanplay.client.panels import Block, Grid, Link, Panel
from lanplay.client.text import NOTHING, Line

# A table, live or replayed


class Clock(Struct, frozen=True):
    seconds: int  # left, rounded up
    limit: int  # that a full bar stands for
    text: str
    bank: str = ""  # what may be taken on top
    urgent: bool = False


class Status(Struct, frozen=True):
    """Whose turn it is, or how the round ended."""

    text: str = ""
    mine: bool = False  # the table waits for the reader in person
    clock: Clock | None = None


class Part(Struct, frozen=True):
    """A seat's part in the round, in its game's terms."""

    holding: Line = NOTHING  # chips, or a count of cards
    score: str = ""
    doing: Line = NOTHING  # the last move, or why it has none
    badges: tuple[str, ...] = ()
    cards: Cards = ()  # face up
    backs: int = 0  # cards face down
    out: bool = False  # it has no more say in this round


class SeatModel(Struct, frozen=True):
    name: str
    note: str  # such as "(bot)" or "(offline)"
    long_note: str  # for where there is room, such as "(bold bot)"
    bot: bool
    to_act: bool
    part: Part


class Felt(Struct, frozen=True):
    """The rest of a game's table. Each game's model.py extends it, tagged with the game's name."""


class LogLine(Struct, frozen=True):
    id: int  # counts up
    kind: Literal["event", "notice", "result", "chat"]
    line: Line
    speaker: str = ""  # of chat, whose line is their own words


class Stage(Struct, frozen=True):
    """Where a match stands in its schedule."""

    title: str  # such as "level 3" or "break"
    stakes: str
    left: str  # a time, or a count of rounds
    coming: str
    brief: str  # the title and what is left
    sentence: str  # all of it, for a listener


class Table(Struct, frozen=True):
    game: str
    title: str
    details: tuple[str, ...]  # such as "round 3" and "1 deck"
    seats: tuple[SeatModel, ...]
    me: Seat | None
    status: Status
    felt: Felt
    dealt: bool
    news: tuple[Line, ...] = ()  # the dealer's latest sentences, latest first
    chat: Line = NOTHING  # the latest, until it fades
    situation: tuple[Line, ...] = ()  # on the reader's turn: all that the decision rests on
    stage: Stage | None = None


# Pages


class Fact(Struct, frozen=True):
    id: str
    label: str
    value: str = ""


class Lobby(Struct, frozen=True):
    way_in: tuple[Fact, ...]  # what friends need to get in, most important first
    seats: tuple[Fact, ...]  # a name, and a role. The id is "bot" or "person"
    settings: tuple[Offer, ...]
    nearby: tuple[Offer, ...] | None  # None for someone who cannot invite
    house_rules: str = ""  # how they differ from the usual ones


class Trouble(Struct, frozen=True):
    """Why nothing can be played, and what will happen."""

    title: str
    text: str


class Lesson(Struct, frozen=True):
    title: str
    text: Line
    how: bool = False  # the face adds how a move is made on it


class Tip(Struct, frozen=True):
    why: Line
    do: Line = NOTHING


class Step(Struct, frozen=True):
    """What happens next, while no round is in play."""

    offers: tuple[Offer, ...] = ()
    text: Line = NOTHING
    countdown: str = ""


class RoomModel(Struct, frozen=True, tag="room"):
    title: str  # the room's own; empty in practice
    place: str  # who hosts, the code, and how many watch
    phase: Literal["lobby", "playing", "between", "over"]
    table: Table
    lobby: Lobby | None
    step: Step | None
    standings: Grid
    log: tuple[LogLine, ...]  # oldest first
    remark: Line = NOTHING  # the most pressing standing fact, such as that the reader sits out
    verdict: str = ""  # on the latest shuffle
    alarm: str = ""  # a deal was not as shuffled
    headlines: tuple[Line, ...] = ()  # what nobody may miss, for a while
    trouble: Trouble | None = None
    paused: Step | None = None
    lesson: Lesson | None = None
    tip: Tip | None = None
    link: Link | None = None  # on which a phone sits down


class HomeModel(Struct, frozen=True, tag="home"):
    name: str
    ways_back: tuple[Offer, ...]
    games: tuple[tuple[Offer, ...], ...]  # for each game: practise, host, learn
    rooms: tuple[Offer, ...]  # `join`, whose arg is a number that never changes its meaning
    missions: str
    message: str


class WelcomeModel(Struct, frozen=True, tag="welcome"):
    """Nothing else happens until the offer `name` is used."""

    suggestion: str
    message: str


class PastRound(Struct, frozen=True):
    place: int  # in the list, from 0: the value for the offers `watch` and `focus`
    columns: tuple[str, ...]  # when, the game, and its number
    summary: Line
    own_score: str


class HistoryModel(Struct, frozen=True, tag="history"):
    title: str
    tabs: tuple[Offer, ...]
    rounds: tuple[PastRound, ...]  # those around the focus
    focus: int
    count: int
    problem: str
    empty: str  # what to say of an empty list


class ReplayModel(Struct, frozen=True, tag="replay"):
    table: Table
    eyes: str  # through whose it is seen, or when it was played
    step: int  # from 0: the value for the offer `step`
    steps: int
    marks: tuple[int, ...]  # the steps at which the coach would have played otherwise
    remark: Line
    told: tuple[Line, ...]  # what happened in this step
    in_words: dict[str, tuple[Block, ...]] = {}  # the `hand` and the `table`, for a listener
    reviewing: bool = False  # more marks may come
    newest_first: bool = False  # in the list that it is from


Page: TypeAlias = WelcomeModel | HomeModel | RoomModel | HistoryModel | ReplayModel


class Model(Struct, frozen=True):
    page: Page
    offers: tuple[Offer, ...]  # the page's. Those with no label have a key or a gesture only
    panel: Panel | None = None
    question: Question | None = None  # over the panel too
    note: Line = NOTHING  # the answer to what was last done. A new one is a new object
    status: Status = Status()  # of the live table, to show over whatever covers it
    turn: int = 0  # for a Use to quote
    answered: bool = False  # a move for this turn is on its way
    ring: int | None = None  # ring the bell whenever this becomes another number
    wake_at: float | None = None  # when to tick, as the model or the viewer then changes unasked

    def offer(self, id: str) -> Offer | None:
        return next((offer for offer in self.offers if offer.id == id), None)
