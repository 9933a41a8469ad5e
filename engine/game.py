"""What every game provides. Shared code sees games only through this module."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from random import Random
from typing import Annotated, Any, ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.bots import Bots
from engine.cards import Cards
from engine.seats import with_seat

Seat: TypeAlias = Annotated[int, Meta(ge=0)]
"""A place at the table, clockwise from 0. People and records count from 1."""

MAX_REPLAYED = 5_000  # actions. Every frame has a view of its own, and no table records 1,100
MAX_LINE_CHARS = 1_000  # of a hand or an action in a record, without its comment

_SEAL = object()


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's house options. Each has a default; `__post_init__` refuses a bad mixture."""

    ADDED: ClassVar[dict[str, str]] = {}  # each that 0.1.0 lacks, and the feature that brought it

    def spelled(self) -> dict[str, Any]:
        """For the wire. An added option is left out at its default, so that older clients cope."""
        values, usual = asdict(self), asdict(type(self)())
        return {key: v for key, v in values.items() if key not in self.ADDED or v != usual[key]}

    def features(self) -> frozenset[str]:
        return frozenset(self.ADDED[key] for key in self.spelled() if key in self.ADDED)


class Standings(Struct, frozen=True, kw_only=True):
    """What a match carries from round to round. All of it is public."""

    scores: tuple[int, ...]
    over: bool = False  # the game's own rules have ended the match
    places: tuple[int, ...] = ()  # in a knock-out match: finishing place by seat, 0 while still in

    def knocked_out(self, seat: Seat) -> bool:
        return bool(self.places and self.places[seat])


class Holding(Struct, frozen=True):
    """What a player who returns to a match brings back."""

    total: int
    chips: int | None


class BuyIn(Struct, frozen=True):
    """How many chips a seat may add."""

    least: int
    usual: int
    most: int


class State(Struct, frozen=True, gc=False, kw_only=True):
    """A round with its hidden cards. No encoder accepts the seal, so it cannot be sent."""

    seal: object = _SEAL


class View(Struct, frozen=True, gc=False):
    """What one seat may know, built up from nothing. It is enough to draw the whole table."""

    seat: Seat | None  # None is a spectator
    hand: Cards
    table: Cards  # the cards to beat, or the board


class Event(Struct, frozen=True, gc=False, kw_only=True, tag_field="type"):
    """Something that happened. Each kind sets its own `tag`."""

    audience: Seat | None  # None is everyone


class Announcement(Event, frozen=True, kw_only=True):
    """An event that everyone hears. Held cards are only ever in their owner's view."""

    audience: Seat | None = None


class Outcome(Struct, frozen=True):
    """How a round ended."""

    scores: tuple[int | None, ...]  # this round's gain by seat; None for a seat not dealt in
    winners: tuple[Seat, ...]
    titles: tuple[str, ...]  # by seat; "" for none
    standings: Standings


class Refusal(Struct, frozen=True):
    """Why something is not allowed, as data: each screen words it in its own language."""

    code: str
    details: dict[str, int | str] = {}


class IllegalAction(Exception):
    """The rules do not allow this action now."""

    def __init__(self, code: str, **details: int | str) -> None:
        super().__init__(code)
        self.refusal = Refusal(code, details)


class MalformedAction(IllegalAction):
    """The text is no action of this game at all."""


class BadRecord(ValueError):
    """A record that is broken or uses a feature that lanplay lacks. The message names the cause."""


class BadAction(BadRecord):
    """One of a record's actions cannot be read."""

    def __init__(self, position: int, message: str) -> None:
        super().__init__(message)
        self.position = position  # from 1


class Finished(Struct, frozen=True):
    result: tuple[float, ...]  # in the record's own unit, before any rake
    matches: bool | None = None  # None when the record gives no result
    rake: float = 0  # what the recorded result leaves out of the pot
    net: bool = False  # `result` has gains, since a stack is unknown


class Unfinished(Struct, frozen=True):
    turn: Seat | None


class Illegal(Struct, frozen=True):
    action: int  # position in the record's actions, from 1
    refusal: Refusal


Verdict: TypeAlias = Finished | Unfinished | Illegal
Events: TypeAlias = tuple[Event, ...]


class Frame(Struct, frozen=True):
    """One step of a recorded round, as one seat saw it."""

    view: Any  # the game's View
    events: Events  # that led here
    turn: Seat | None
    action: Any = None  # what `turn` then did, if the record says


class Replay(Struct, frozen=True):
    frames: list[Frame]  # from the deal on; never empty
    names: tuple[str, ...]  # by seat, as the record has them; "" for none
    eyes: tuple[Seat | None, ...]  # whose frames may be asked for
    options: Options
    standings: Standings  # before the round, as far as the record tells
    outcome: Outcome | None  # None if the frames stop short of the end
    fault: Illegal | str | None = None  # why they stop: an illegal action, or an unreadable one
    decimals: int = 0  # with 2, every amount here counts hundredths of the record's unit


OptionsT = TypeVar("OptionsT", bound=Options)
StandingsT = TypeVar("StandingsT", bound=Standings)
StateT = TypeVar("StateT", bound=State)
ViewT = TypeVar("ViewT", bound=View)
ActionT = TypeVar("ActionT")


class Game(ABC, Generic[OptionsT, StandingsT, StateT, ViewT, ActionT]):
    """The rules of one game, as pure functions over immutable values."""

    name: ClassVar[str]
    variant: ClassVar[str]  # the `variant` key of its records
    suffixes: ClassVar[tuple[str, str]] = (".toml", ".toml")  # of a file of one record, and of many
    default_seats: ClassVar[int] = 4
    deals_unasked: ClassVar[bool] = True  # whether a new table deals on by itself
    opens_each_round: ClassVar[bool] = True  # if not, unseen cards stay secret for the match
    bots_stand_in: ClassVar[bool] = True  # for an absent player, unasked. If not, `fallback` does
    event_types: ClassVar[tuple[type[Event], ...]]
    options_type: type[OptionsT]
    standings_type: type[StandingsT]
    view_type: type[ViewT]

    # Between rounds

    @abstractmethod
    def seats(self, options: OptionsT) -> range:
        """The table sizes that these options allow."""

    @abstractmethod
    def pack(self, options: OptionsT) -> Cards:
        """The cards to shuffle."""

    @abstractmethod
    def opening_standings(self, options: OptionsT, seats: int) -> StandingsT: ...

    @abstractmethod
    def reseat(
        self, options: OptionsT, standings: StandingsT, sources: Sequence[Seat | None]
    ) -> StandingsT:
        """Rearrange, grow or shrink the table: `sources` gives each seat's old place, if any."""

    def change_owner(self, standings: StandingsT, seat: Seat) -> StandingsT:
        """Take away any right that a seat's last owner had earned, such as the lead."""
        return standings

    def may_change_hands(self, options: OptionsT, standings: StandingsT, seat: Seat) -> bool:
        """If not, the seat stays its owner's, even if they have gone home."""
        return True

    def sit(
        self, options: OptionsT, standings: StandingsT, seat: Seat, holding: Holding | None
    ) -> StandingsT:
        """Someone takes a seat: afresh, or with what they left this match with."""
        scores = with_seat(standings.scores, seat, holding.total if holding else 0)
        return self.change_owner(replace(standings, scores=scores), seat)

    def kind(self, options: OptionsT) -> str:
        """How it is scored, if not in the usual way. Unlike kinds are never added up."""
        return ""

    def same_match(self, old: OptionsT, new: OptionsT) -> bool:
        """Whether the standings still mean something after this change of options."""
        return old == new

    def buy_in(self, options: OptionsT, standings: StandingsT, seat: Seat) -> BuyIn | None:
        """What a seat may ask to buy before the next round, if anything."""
        return None

    def buy(self, options: OptionsT, standings: StandingsT, seat: Seat, chips: int) -> StandingsT:
        """Add chips that `buy_in` allows. No total changes."""
        return standings

    def played_out(self, options: OptionsT, standings: StandingsT) -> bool:
        """Whether the game's own rules end the match here."""
        return standings.over

    def chips(self, standings: StandingsT, seat: Seat) -> int | None:
        """What a seat holds between rounds, in a game that has chips."""
        return None

    def can_deal(
        self, options: OptionsT, standings: StandingsT, sitting_out: frozenset[Seat]
    ) -> bool:
        return True

    # A match in stages. The room keeps its clock, which counts the seconds played

    def timed(self, options: OptionsT) -> bool:
        return False

    def entry_open(self, options: OptionsT, standings: StandingsT, *, dealt: bool) -> bool:
        """Whether a knock-out match still takes entries, before the next deal or once `dealt`."""
        return False

    def stage_ends(self, options: OptionsT, standings: StandingsT) -> float:
        """When `next_stage` is due, or as soon afterwards as no round is in play."""
        return inf

    def next_stage(
        self, options: OptionsT, standings: StandingsT, seconds: int
    ) -> tuple[StandingsT, int]:
        """The standings from that time on, and the seconds of any break that comes first."""
        return standings, 0

    # A round

    @abstractmethod
    def start(
        self,
        options: OptionsT,
        standings: StandingsT,
        deck: Cards,
        sitting_out: frozenset[Seat] = frozenset(),
    ) -> tuple[StateT, Events]:
        """Deal from a shuffled deck. A game may deal in those who sit out; they play `fallback`."""

    @abstractmethod
    def turn(self, state: StateT) -> Seat | None:
        """The seat to act. None when the round is over, or the dealer must `advance`."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT: ...

    @abstractmethod
    def legal(self, view: ViewT) -> object:
        """The choices of the seat whose view this is, in the game's own form."""

    def check(self, view: ViewT, action: ActionT) -> Refusal | None:
        """The refusal that `apply` would give the seat whose view this is, if any."""
        try:
            self._judge(view, action)
        except IllegalAction as illegal:
            return illegal.refusal
        return None

    @abstractmethod
    def _judge(self, view: ViewT, action: ActionT) -> object:
        """Raise IllegalAction if the move is refused, by the code that `apply` goes by."""

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT) -> tuple[StateT, Events]:
        """Make a move, or raise IllegalAction."""

    def advance(self, state: StateT) -> tuple[StateT, Events]:
        """Take the dealer's next step. Needed only by games whose dealer acts in mid-round."""
        raise IllegalAction("not_the_dealers_turn")

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def fallback(self, view: ViewT) -> ActionT:
        """The least committing legal action, played when the clock runs out."""

    def second_table(self, view: ViewT) -> Cards:
        """Another board, in a round that has two."""
        return ()

    def showable(self, view: ViewT) -> Cards:
        """The cards that this seat may turn face up, now that the round is over."""
        return ()

    def note_shown(self, record: dict[str, Any], view: ViewT, seat: Seat, cards: Cards) -> None:
        """Add such cards to the round's record."""
        return

    # Actions as text: what scripts type, the wire carries and journals keep

    @abstractmethod
    def parse(self, text: str) -> ActionT:
        """Read an action, or raise MalformedAction."""

    @abstractmethod
    def spell(self, action: ActionT) -> str: ...

    @abstractmethod
    def spell_legal(self, view: ViewT) -> list[str]: ...

    # Players and records

    @abstractmethod
    def random_action(self, view: ViewT, rng: Random) -> ActionT:
        """Any legal action."""

    @property
    @abstractmethod
    def bots(self) -> Bots[ViewT, ActionT]:
        """Loaded when first needed."""

    @abstractmethod
    def verify(self, record: Mapping[str, Any]) -> Verdict:
        """Judge one recorded round, or raise BadRecord."""

    def record(
        self, view: ViewT, names: Sequence[str], hands: Sequence[Cards] | None = None
    ) -> dict[str, Any] | None:
        """A finished round in the game's own format, or None if its last view does not tell it.

        Unseen cards are `??`. `hands` has every seat's as dealt, for a game that may reveal them.
        """
        try:
            return self._record(view, names, hands)
        except (LookupError, ValueError):  # the view came from another computer
            return None

    def replay(self, record: Mapping[str, Any], seat: Seat | None = None) -> Replay:
        """A record step by step, or BadRecord. One kept by a player ignores `seat` for theirs."""
        actions = record.get("actions")
        if isinstance(actions, list) and len(actions) > MAX_REPLAYED:
            raise BadRecord(f"a replay takes up to {MAX_REPLAYED:,} actions, not {len(actions):,}")
        try:
            return self._replay(record, seat)
        except BadAction as bad:
            sound = self._replay({**record, "actions": record["actions"][: bad.position - 1]}, seat)
            return replace(sound, fault=sound.fault or str(bad))

    @abstractmethod
    def _record(
        self, view: ViewT, names: Sequence[str], hands: Sequence[Cards] | None
    ) -> dict[str, Any] | None: ...

    @abstractmethod
    def _replay(self, record: Mapping[str, Any], seat: Seat | None) -> Replay: ...


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]


def heard_by(seat: Seat | None, events: Iterable[Event]) -> Events:
    return tuple([event for event in events if event.audience in (None, seat)])
