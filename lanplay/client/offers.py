"""Every button, menu item and typed command is an Offer, and a face takes one with a Use."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

TYPED_CHARS = 200  # the most that a face lets someone type into a setting


class Use(Struct, frozen=True):
    """The one intent that a face sends."""

    offer: str
    value: str = ""  # the offer's `arg`, one of its `choices`, or what was typed
    turn: int | None = None  # the model's, when the player decided: a move is good only for that
    sure: bool = False  # skip the offer's question, as for a command that was typed out


class Question(Struct, frozen=True):
    """It is answered with the offers `yes` and `no`."""

    title: str
    text: str
    yes: str
    no: str
    move: bool = False  # it is about this turn, so the cards must stay in sight


class Choice(Struct, frozen=True):
    id: str
    label: str


class Offer(Struct, frozen=True):
    id: str
    label: str
    act: Callable[[str], object]  # given the Use's value. Only `react` calls it
    why_not: str = ""  # said if it is used all the same
    confirm: Question | None = None
    help: str = ""
    arg: str = ""  # tells apart offers of one id, such as a `remove` for each player
    value: str = ""  # shown beside the label: a setting's value, or whom the offer is about
    choices: tuple[Choice, ...] = ()  # of a setting
    choice: str = ""  # the id of the current one
    chosen: bool = False  # a switch that is on, a move that is queued, or the open tab
    primary: bool = False
    move: bool = False  # it plays, or prepares to play, in the current turn
    actions: tuple["Offer", ...] = ()  # what can be done with a row
    typed: Literal["", "number", "text"] = ""  # what it takes besides its choices

    @property
    def enabled(self) -> bool:
        return not self.why_not


def nothing(_value: str) -> None:
    """The act of a row that is only there to be read."""
