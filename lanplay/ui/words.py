"""The room's data in the player's words. Nothing here needs a terminal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from engine.cards import RANKS, Card, Cards, rank_of, suit_of
from engine.game import Refusal
from lanplay.i18n import N_, _
from lanplay.ui.catalog import FOLDERS, words_for
from protocol.messages import Notice, Result
from protocol.seen import Happened, LogEntry

RANK_LABELS = tuple("10" if rank == "T" else rank for rank in RANKS)
SUIT_GLYPHS = "♦♣♥♠"


@dataclass(frozen=True)
class Option:
    """A house option as the lobby offers it. Its strings are marked with N_."""

    label: str
    choices: Mapping[bool | int | str, str]
    help: str = ""


@dataclass(frozen=True)
class Example:
    """A line of help that shows cards, then what they are."""

    cards: Cards
    caption: str


@dataclass(frozen=True)
class KeyHelp:
    """A line of help in two columns."""

    keys: str
    meaning: str


@dataclass(frozen=True)
class HelpPage:
    """Translated already. Each string is a paragraph, and is wrapped to fit."""

    title: str
    body: tuple[str | Example | KeyHelp, ...]


@dataclass(frozen=True)
class GameWords:
    """What each game's words.py provides, as `WORDS`. Its strings are marked with N_."""

    title: str
    blurb: str  # at most 70 cells
    options: Mapping[str, Option]  # by field of the game's Options
    titles: Mapping[str, str]  # by the code in an Outcome
    refusal: Callable[[Refusal], str | None]  # None for a code that is not the game's
    event: Callable[[Happened], str | None]  # None for an event not worth a line
    help: Callable[[], tuple[HelpPage, ...]]


_REFUSALS = {
    "not_your_turn": N_("It is not your turn."),
    "late": N_("That came too late: the table has moved on."),
    "not_seated": N_("You are watching, so you cannot play."),
    "host_only": N_("Only the host can do that."),
    "bad_settings": N_("Those settings do not work: {cause}"),
    "bad_seats": N_("With these options the table takes {least} to {most} seats."),
    "too_many_people": N_("{people} people are seated, so the table cannot be that small."),
    "cannot_deal": N_("The cards cannot be dealt now."),
}
_NOTICES = {
    "joined": N_("{name} joined."),
    "watching": N_("{name} is watching."),
    "seated": N_("{name} took a seat."),
    "left": N_("{name} left."),
    "dropped": N_("{name} lost the connection."),
    "returned": N_("{name} is back."),
    "timed_out": N_("{name} ran out of time."),
    "after_round": N_("The change takes effect when this round ends."),
    "new_match": N_("A new match begins."),
    "match_over": N_("The match is over."),
}
_CLOSINGS = {
    "finished": N_("The match is over."),
    "host_left": N_("The host closed the room."),
    "left": N_("You left the room."),
    "full": N_("The room is full."),
    "already_here": N_("You are already in that room, in another window."),
    "replaced": N_("You joined this room from another window, so this one left it."),
    "misbehaved": N_("The room could not understand this copy of lanplay, and disconnected it."),
}


def card_text(card: Card) -> str:
    return RANK_LABELS[rank_of(card)] + SUIT_GLYPHS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def signed(score: int) -> str:
    return f"{score:+,}" if score else "0"


def game_title(game: str) -> str:
    """A room nearby may be playing a game that this version lacks."""
    return _(words_for(game).title) if game in FOLDERS else game


def title_text(game: str, title: str) -> str:
    """A title won in a round, or "" for none."""
    known = words_for(game).titles.get(title)
    return _(known) if known else ""


def refusal_text(game_name: str, refusal: Refusal) -> str:
    try:
        if refusal.code in _REFUSALS:
            sentence: str | None = _(_REFUSALS[refusal.code]).format_map(refusal.details)
        else:
            sentence = words_for(game_name).refusal(refusal)
    except KeyError:  # another version's host may send other details
        sentence = None
    return sentence or _("That is not allowed now.")


def closed_text(reason: str) -> str:
    return _(_CLOSINGS.get(reason, N_("The room closed.")))


def log_text(entry: LogEntry) -> str | None:
    """A sentence for the log, or None if the entry is not worth one."""
    match entry:
        case Happened():
            return words_for(entry.game).event(entry)
        case Notice():
            sentence = _NOTICES.get(entry.code, N_("Something changed in the room."))
            return _(sentence).format(name=entry.name)
        case Result():
            scores = ", ".join(
                f"{player.name} {signed(score)}"
                for player, score in zip(entry.players, entry.scores, strict=False)
                if score is not None
            )
            return _("Round {round}: {scores}.").format(round=entry.round, scores=scores)
