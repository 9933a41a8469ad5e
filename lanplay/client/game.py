"""What each game's table.py provides, as `TABLE`. Shared code sees games only through this."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from engine.bots import Advice
from engine.game import Event, Seat
from lanplay.client.catalog import load
from lanplay.client.models import Felt, Lesson, Part, Stage, Tip
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Panel
from lanplay.client.text import Line, brief, say
from lanplay.i18n import N_, _
from protocol.seen import Seen

Telling: TypeAlias = Callable[[InRoom], Iterable[Line]]
"""Some of the picture in words, for someone who cannot see it."""

Panels: TypeAlias = dict[str, Callable[[InRoom], Panel]]


class Teaching(NamedTuple):
    topic: str  # each is taught once
    lesson: Lesson
    last: bool = False


class Hindsight(NamedTuple):
    """How the coach goes back over a decision, given the view in which it was made."""

    weight: Callable[[Any, Any], int]  # of a view and an action: the greatest is looked at first
    when: Callable[[Seen], str]  # such as "Hand 12, flop"
    position: Callable[[Any], Line]
    cost: Callable[[float], Line]  # such as "cost about 340 chips"


class GameTable(NamedTuple):
    """It holds no state: a game keeps its own with `m.state`. A replay calls `update` once.

    `felt`, `part` and `panels` are also asked while there is no view.
    """

    update: Callable[[InRoom], None]  # after every scene, tick and use: it plays queued moves
    offers: Callable[[InRoom], Iterable[Offer]]
    submit: Callable[[InRoom, Any], None]  # a move, parsed but not judged: play, queue or refuse it
    take_hint: Callable[[InRoom, Advice], None]  # it has come, and has been told
    felt: Callable[[InRoom], Felt]
    part: Callable[[Seen, Seat], Part]
    details: Callable[[Seen], Iterable[str]]  # what follows the game's title
    ending: Callable[[Seen], str]  # a few words on a round that has ended
    situation: Telling  # on the reader's turn: the table, the hand and the choices
    panels: Panels  # by id: the usual ones, and its own
    own_moves: Callable[[Any], Iterable[Event]]  # in a view, as the events that told of them
    lessons: Callable[[InRoom, Advice | None], Iterable[Teaching]]  # all that bear on now, in order
    tip: Callable[[InRoom, Advice], Tip]
    hindsight: Hindsight
    stage: Callable[[InRoom], Stage | None] = lambda _m: None
    menu: Callable[[InRoom], Iterable[Offer]] = lambda _m: ()  # its own rows in the room's
    captions: Callable[[InRoom], Mapping[Seat, Line]] = lambda _m: {}  # for a part's `doing`


def in_words(id: str, title: str, tell: Telling, m: InRoom) -> Panel:
    told = tell(m) if m.seen.view else [say(_("No cards have been dealt yet."))]
    return Panel(id, _(title), tuple(told))


def usual_panels(hand: Telling, table: Telling, moves: Telling) -> Panels:
    return {
        "hand": partial(in_words, "hand", N_("Your cards"), hand),
        "table": partial(in_words, "table", N_("The table"), table),
        "moves": partial(in_words, "moves", N_("Your moves"), moves),
    }


def table_for(seen: Seen) -> GameTable:
    table: GameTable = load(seen.game.name, "table")
    return table


def farewell() -> Teaching:
    text = _(
        "That is all you need. Play on for practice: the {@help:rules} are always at hand. "
        "When you are ready for friends, host a room or join one."
    )
    return Teaching("farewell", Lesson(_("What next"), say(text)), last=True)


def may_move(seen: Seen) -> bool:
    return seen.my_turn and not seen.frozen


def bot_plays_for_me(seen: Seen) -> bool:
    return seen.seat is not None and seen.room.seats[seen.seat].presence == "bot_plays"


def must_move(seen: Seen) -> bool:
    """Whether the table waits for the reader in person."""
    return may_move(seen) and not bot_plays_for_me(seen)


def is_asked(seen: Seen) -> bool:
    """Whether to ask for a move: whoever sits out has theirs played for them in a moment."""
    return may_move(seen) and seen.room.seats[seen.seat or 0].presence == "here"


def brief_names(seen: Seen) -> tuple[str, ...]:
    return tuple(map(brief, seen.names))


def aids_bar(seen: Seen) -> str:
    """The `why_not` of a hint, the odds and the like."""
    off = _("Hints and other aids are switched off in this room.")
    return "" if seen.room.settings.aids else off
