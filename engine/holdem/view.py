"""What a seat may know of a hand, and the events that everyone hears.

A tuple that goes "by seat" has an entry for every seat of the table, dealt in or not.
"""

from typing import Any, ClassVar, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from engine import game
from engine.cards import Cards
from engine.game import Announcement, Seat
from engine.holdem.schedule import MAX_LEVELS, MAX_MINUTES, read_schedule

Chips: TypeAlias = tuple[int, ...]
Seats: TypeAlias = tuple[Seat, ...]
Kind: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]
Question: TypeAlias = Literal["straddle", "twice"]

MAX_SEATS = 9
MAX_STACK = 1_000_000
MAX_HANDS_PER_LEVEL = 1_000
MAX_HISTORY = 1_000  # so that a view fits in a message, however long two players keep raising


class Options(game.Options, frozen=True):
    stack: int = 2500
    small_blind: int = 25
    big_blind: int = 50
    ante: int = 0
    tournament: bool = False
    hands_per_level: int = 10  # of a tournament
    refill: Literal["auto", "ask", "never"] = "auto"  # in a cash game
    max_buy_in: int = 0  # 0 is the stack
    straddle: bool = False
    muck: bool = False
    run_twice: bool = False
    big_blind_ante: bool = False
    level_minutes: int = 0
    levels: str = ""  # the host's own schedule
    rebuy_levels: int = 0

    ADDED: ClassVar[dict[str, str]] = dict.fromkeys(
        (
            "refill", "max_buy_in", "straddle", "muck", "run_twice", "big_blind_ante",
            "level_minutes", "levels", "rebuy_levels",
        ),
        "home_game",
    )  # fmt: skip

    def __post_init__(self) -> None:
        for name, least, most in (
            ("stack", 1, MAX_STACK),
            ("small_blind", 1, MAX_STACK),
            ("big_blind", 1, MAX_STACK),
            ("ante", 0, MAX_STACK),
            ("hands_per_level", 1, MAX_HANDS_PER_LEVEL),
            ("level_minutes", 0, MAX_MINUTES),
            ("rebuy_levels", 0, MAX_LEVELS),
        ):
            if not least <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from {least} to {most:,}")
        if self.max_buy_in and not self.stack <= self.max_buy_in <= MAX_STACK:
            raise ValueError(f"max_buy_in must be from the stack ({self.stack:,}) to {MAX_STACK:,}")
        for lower, upper in (
            ("small_blind", "big_blind"),
            ("ante", "big_blind"),
            ("big_blind", "stack"),
        ):
            low, high = getattr(self, lower), getattr(self, upper)
            if low > high:
                raise ValueError(f"{lower} ({low:,}) cannot be more than {upper} ({high:,})")
        read_schedule(self.levels)


class Standings(game.Standings, frozen=True, kw_only=True):
    """`scores` are winnings net of refills."""

    stacks: Chips  # by seat; in a cash game an empty one is refilled at the next deal
    hands: int = 0  # played so far
    last_big_blind: Seat | None = None  # who posted it, while still at the table
    due: Seat = 0  # the next big blind falls on the first player from here on
    waiting: Seats = ()  # not dealt in until the big blind reaches them
    last_level: int = 0  # of the latest hand
    rises: int = 0  # levels that the room has seen out, in a timed match
    level_began: int = 0  # in seconds on the match's clock


class Action(Struct, frozen=True):
    """`all-in` is a raise of everything, or a call when that is all it can be."""

    kind: Literal[
        "fold", "check", "call", "raise", "all-in", "straddle", "no-straddle", "twice", "once"
    ]
    to: int = 0  # of a raise: the total on this street


FOLD, CHECK, CALL, ALL_IN = Action("fold"), Action("check"), Action("call"), Action("all-in")
ANSWERS: dict[Question, tuple[Action, Action]] = {  # yes, and no
    "straddle": (Action("straddle"), Action("no-straddle")),
    "twice": (Action("twice"), Action("once")),
}


class Choices(Struct, frozen=True):
    """Folding is always allowed."""

    call: int  # the chips that a call adds, at most the stack; 0 is a check
    raises: range  # the totals that may be raised to, the last being all-in; empty if none


class Stakes(Struct, frozen=True, array_like=True):
    small_blind: int
    big_blind: int  # also the least bet
    ante: int = 0
    level: int = 0  # of a tournament, from 1; 0 in a cash game
    hands_left: int = 0  # at this level, this hand included; 0 if levels go by the clock


class Move(Struct, frozen=True, gc=False, array_like=True):
    street: int  # the board cards out at the time: 0, 3, 4 or 5
    seat: Seat
    kind: Kind  # a raise with no price to match is a "bet"
    amount: int = 0  # what a call added, or the total bet or raised to
    all_in: bool = False

    @property
    def raises(self) -> bool:
        return self.kind in ("bet", "raise")


class Pot(Struct, frozen=True, array_like=True):
    chips: int
    seats: Seats  # who can win it, from the button's left


class Award(Struct, frozen=True, array_like=True):
    """One pot, given out."""

    winners: Seats  # from the button's left
    shares: Chips  # in the order of `winners`


class Result(Struct, frozen=True):
    scores: tuple[int | None, ...]  # this hand's gain by seat; None for a seat not dealt in
    awards: tuple[Award, ...]  # one for each of the view's `pots`, so maybe none: see pots.awards


class Customs(Struct, frozen=True, omit_defaults=True):
    """What a home game's customs add to a hand."""

    asking: Question | None = None  # of the seat whose turn it is
    dead_ante: int | None = None  # what the big blind paid for the table; None if each pays
    straddler: Seat | None = None
    twice_from: int | None = None  # the cards that both boards share, once all have agreed
    second_board: Cards = ()  # all five. The result then has each pot's award on each board


_NO_CUSTOMS = Customs()


class View(game.View, frozen=True):
    """`hand` stays with its owner after a fold. `table` is the board."""

    stakes: Stakes
    button: Seat
    small_blind: Seat | None  # None when the player who was due to post it has gone
    big_blind: Seat
    dealt: Seats  # from the button's left round to the button: PHH's p1, p2 and so on
    live: Seats  # those of `dealt` who have not folded; one with no stack is all-in
    starting_stacks: Chips  # by seat, before antes and blinds
    stacks: Chips  # by seat, without `bets`; with the winnings once there is a result
    bets: Chips  # by seat, on this street
    price: int  # the total to match on this street
    full_raise: int  # the least that a raise adds to the price
    acted_at: tuple[int | None, ...]  # by seat: the price after its last move on this street
    shown: tuple[Cards, ...]  # by seat: hole cards that lie face up
    turn: Seat | None = None  # None when the dealer is to act, or the hand is over
    pots: tuple[Pot, ...] = ()  # gathered so far, the main pot first; they stay after the award
    history: tuple[Move, ...] = ()  # after the antes and blinds; the latest MAX_HISTORY moves
    waiting: Seats = ()  # left out of this hand, and until the big blind reaches them
    result: Result | None = None
    customs: Customs | UnsetType = UNSET  # absent when empty: 0.1.0 audits a view by its bytes

    @property
    def custom(self) -> Customs:
        return _NO_CUSTOMS if self.customs is UNSET else self.customs

    def noting(self, **changes: Any) -> "View":
        customs = replace(self.custom, **changes)
        return replace(self, customs=UNSET if customs == _NO_CUSTOMS else customs)

    @property
    def pot(self) -> int:
        """Everything at stake, this street's bets included."""
        return sum(self.bets) + sum([pot.chips for pot in self.pots])


class Refilled(Announcement, frozen=True, tag="refilled"):
    seat: Seat
    chips: int


class BlindsRose(Announcement, frozen=True, tag="blinds_rose"):
    stakes: Stakes


class Dealt(Announcement, frozen=True, tag="dealt"):
    button: Seat
    small_blind: Seat | None
    big_blind: Seat


class Acted(Announcement, frozen=True, tag="acted"):
    move: Move


class Returned(Announcement, frozen=True, tag="returned"):
    """The part of a bet that nobody matched goes back."""

    seat: Seat
    chips: int


class BoardDealt(Announcement, frozen=True, tag="board_dealt"):
    street: int  # the board cards now out: 3, 4 or 5
    cards: Cards  # the new ones


class Showed(Announcement, frozen=True, tag="showed"):
    seat: Seat
    cards: Cards


class Mucked(Announcement, frozen=True, tag="mucked"):
    seat: Seat


class Answered(Announcement, frozen=True, tag="answered"):
    seat: Seat
    question: Question
    agrees: bool


class SecondBoardDealt(Announcement, frozen=True, tag="second_board_dealt"):
    cards: Cards  # all five


class Ended(Announcement, frozen=True, tag="ended"):
    result: Result


class KnockedOut(Announcement, frozen=True, tag="knocked_out"):
    seat: Seat
    place: int  # 0 while rebuys are open, as no place is final yet


EVENTS = (
    Refilled, BlindsRose, Dealt, Acted, Returned, BoardDealt, Showed, Ended, KnockedOut,
    Mucked, Answered, SecondBoardDealt,
)  # fmt: skip

REFUSALS: dict[str, tuple[str, ...]] = {
    "not_an_action": (),  # the text is none of fold, check, call, raise 300, all-in
    "round_over": (),
    "not_your_turn": (),
    "not_the_dealers_turn": (),
    "not_asked": (),  # an answer to a question that the dealer has not put
    "cannot_check": ("call",),
    "raise_too_small": ("least",),
    "raise_too_big": ("most",),
    "too_short_to_raise": (),  # a call already takes the whole stack
    "raise_not_reopened": (),  # only a short all-in has come since this player acted
    "nobody_to_raise": (),  # no opponent could put in more than the price
    "tournament_under_way": (),  # so its seats cannot change
    # Only in records
    "card_dealt_twice": ("card",),
    "wrong_card_count": ("expected",),
    "hole_cards_first": (),  # something happened before everyone had two cards
    "cannot_show_now": (),  # a show or muck while betting goes on, or by a folded player
    "not_the_cards_dealt": (),
}
"""Every refusal's code, with the names of its details."""
