"""What a seat may know of a round, and the events that everyone hears."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine import game
from engine.cards import Cards
from engine.game import Announcement, Seat
from engine.pokeran.options import Options as Options

PASS: Cards = ()

Opening: TypeAlias = Literal["lowest_card", "previous_winner"]


class Standings(game.Standings, frozen=True, kw_only=True):
    winner: Seat | None = None  # of the previous round, while still at the table
    begun: bool = False  # a round has been played


class Move(Struct, frozen=True, gc=False, array_like=True):
    seat: Seat
    cards: Cards  # empty for a pass


class Chain(Struct, frozen=True):
    """What is at stake if the latest bomb stands."""

    bomber: Seat
    bombed: Seat
    cards: int  # that the bombed player holds; with none, nobody pays and the round goes on
    multiplier: Literal[1, 2, 3]  # 3: bombed on a first play. 2: holds three quarters of the deal

    @property
    def points(self) -> int:
        return self.cards * self.multiplier


class Result(Struct, frozen=True):
    scores: tuple[int, ...]  # this round's, by seat
    titles: tuple[str, ...]  # by seat: "Dewa Judi", "Loser" or ""
    winner: Seat
    loser: Seat
    chain: Chain | None  # the chain that ended the round; None for any other end


class View(game.View, frozen=True):
    """`hand` and `table` run weakest first. `table` is empty when a trick is to be led."""

    options: Options
    deal_size: int
    opener: Seat  # who led the round,
    opening: Opening  # and why
    must_play_lowest: bool  # the lead that is due must hold the leader's lowest card
    turn: Seat | None  # None once the round is over
    counts: tuple[int, ...]  # cards held, by seat
    owner: Seat | None = None  # who played `table`
    passed: tuple[Seat, ...] = ()  # out of this trick, until a play reopens it
    places: tuple[Seat, ...] = ()  # who has gone out, first place first
    chain: Chain | None = None
    history: tuple[Move, ...] = ()  # the whole round
    trick_start: int = 0  # where in `history` this trick begins
    result: Result | None = None


class Dealt(Announcement, frozen=True, tag="dealt"):
    opener: Seat
    opening: Opening


class Played(Announcement, frozen=True, tag="played"):
    seat: Seat
    cards: Cards


class Passed(Announcement, frozen=True, tag="passed"):
    seat: Seat


class Chained(Announcement, frozen=True, tag="chained"):
    """The bomb just played starts a chain, or tops one."""

    chain: Chain


class WentOut(Announcement, frozen=True, tag="went_out"):
    seat: Seat
    place: int  # from 1


class TrickWon(Announcement, frozen=True, tag="trick_won"):
    seat: Seat
    leader: Seat  # of the next trick: someone else if the winner has gone out


class Ended(Announcement, frozen=True, tag="ended"):
    result: Result


EVENTS = (Dealt, Played, Passed, Chained, WentOut, TrickWon, Ended)
