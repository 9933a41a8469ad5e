"""The room's data in the player's words. Nothing here needs a terminal."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from engine.cards import RANKS, Card, Cards, parse_cards, rank_of, suit_of
from engine.game import Refusal, Seat
from lanplay.i18n import N_, _
from lanplay.ui.catalog import FOLDERS, words_for
from protocol.messages import Chat, Notice, Result
from protocol.seen import Happened, LogEntry, Seen

RulePages: TypeAlias = tuple[tuple[str, tuple[str | tuple[str, str], ...]], ...]
"""Each page is a title, then paragraphs and (cards, caption) examples, all marked with N_."""

RANK_LABELS = tuple("10" if rank == "T" else rank for rank in RANKS)
SUIT_GLYPHS = "♦♣♥♠"
_RANKS = (
    N_("twos"), N_("threes"), N_("fours"), N_("fives"), N_("sixes"), N_("sevens"), N_("eights"),
    N_("nines"), N_("tens"), N_("jacks"), N_("queens"), N_("kings"), N_("aces"),
)  # fmt: skip
_PLACES = (
    N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th"),
    N_("9th"),
)  # fmt: skip


@dataclass(frozen=True)
class Option:
    """A house option as the lobby offers it. Its strings are marked with N_."""

    label: str
    choices: Mapping[bool | int | str, str]
    help: str = ""
    brings: Callable[[Any], Mapping[str, int]] | None = None  # options that change along with it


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
class RoundWords:
    """What a game calls its rounds. Its strings are marked with N_."""

    deal: str  # the button that asks for one
    scored: str  # the log's line, with {round} and {scores}
    count: Callable[[int], str]
    recap: str = ""  # if set, the log opens on a page of this title with the last one alone
    first_deal: str = ""  # if `deal` would read wrongly before the first


@dataclass(frozen=True)
class GameWords:
    """What each game's words.py provides, as `WORDS`. Its strings are marked with N_."""

    title: str
    blurb: str  # at most 70 cells
    rounds: RoundWords
    options: Mapping[str, Option]  # by field of the game's Options
    titles: Mapping[str, str]  # by the code in an Outcome
    refusal: Callable[[Refusal], str | None]  # None for a code that is not the game's
    event: Callable[[Happened], str | None]  # None for an event not worth a line
    help: Callable[[], tuple[HelpPage, ...]]
    targets: tuple[int, ...] = (25, 50, 100, 200, 500)  # scores that a match may be played to


_REFUSALS = {
    "not_your_turn": N_("It is not your turn."),
    "late": N_("That came too late: the table has moved on."),
    "not_seated": N_("You are watching, so you cannot play."),
    "host_only": N_("Only the host can do that."),
    "bad_settings": N_("Those settings do not work: {cause}"),
    "bad_seats": N_("With these options the table takes {least} to {most} seats."),
    "too_many_people": N_("{people} people are seated, so the table cannot be that small."),
    "cannot_deal": N_("The cards cannot be dealt now: too few are playing."),
    "paused": N_("The game is paused."),
    "halted": N_("The game is waiting for more of the players to come back."),
    "chatty": N_("You are chatting too fast: wait a moment."),
    "no_free_seat": N_("No bot has a seat to give up."),
    "bad_seating": N_("Everyone who is seated must keep one seat."),
    "cannot_remove": N_("That player cannot be removed."),
}
_NOTICES = {
    "joined": N_("{name} joined."),
    "watching": N_("{name} is watching."),
    "seated": N_("{name} took a seat."),
    "left": N_("{name} left."),
    "dropped": N_("{name} lost the connection."),
    "returned": N_("{name} is back."),
    "sitting_out": N_("{name} is sitting out."),
    "bot_plays": N_("A bot plays for {name}."),
    "back": N_("{name} is playing again."),
    "timed_out": N_("{name} ran out of time."),
    "after_round": N_("The change takes effect when this round ends."),
    "new_match": N_("A new match begins."),
    "match_over": N_("The match is over."),
    "last_round": N_("This round is the last of the match."),
    "removed": N_("The host removed {name} from the room."),
    "locked": N_("The room is locked: nobody new can come in."),
    "unlocked": N_("The room is unlocked."),
    "paused": N_("The host paused the game."),
    "host_leaving": N_("{name} is leaving, and hands the room over when this round ends."),
    "new_host": N_("{name} is the host now."),
    "void": N_("The unfinished round is void: any bets go back, and it is dealt again."),
    "separated": N_("This table carries on as a separate match."),
    "mismatch": N_("MISMATCH: the cards that were dealt are not the ones that were shuffled!"),
    "resumed": N_("The game goes on."),
}
_REACTIONS = {
    "nice": N_("Nice one!"),
    "ouch": N_("Ouch!"),
    "laugh": N_("Ha ha!"),
    "hurry": N_("Your move!"),
    "thanks": N_("Thanks!"),
    "good_game": N_("Good game!"),
}
_CLOSINGS = {
    "finished": N_("The match is over."),
    "host_left": N_("The host closed the room."),
    "left": N_("You left the room."),
    "full": N_("The room is full."),
    "locked": N_("The host has locked the room."),
    "removed": N_("The host removed you from the room."),
    "no_room_to_watch": N_("The room cannot take any more spectators."),
    "no_host": N_("The room is changing its host: try again in a moment."),
    "already_here": N_("You are already in that room, in another window."),
    "replaced": N_("You joined this room from another window, so this one left it."),
    "misbehaved": N_("The room could not understand this copy of lanplay, and disconnected it."),
}


def card_text(card: Card) -> str:
    return RANK_LABELS[rank_of(card)] + SUIT_GLYPHS[suit_of(card)]


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))


def ranks_name(rank: int) -> str:
    """A rank in the plural."""
    return _(_RANKS[rank])


def place_name(place: int) -> str:
    return _(_PLACES[place - 1])


def about(happened: Happened, seat: Seat, mine: str, theirs: str, **fields: str) -> str:
    """The sentence for the reader's own seat, or the one that names another's."""
    sentence = mine if seat == happened.seat else theirs
    return sentence.format(name=happened.names[seat], **fields)


def help_pages(rules: RulePages, keys: Iterable[tuple[str, str]]) -> tuple[HelpPage, ...]:
    """Translate a game's help. The keys become its second page."""

    def line(item: str | tuple[str, str]) -> str | Example:
        return _(item) if isinstance(item, str) else Example(parse_cards(item[0]), _(item[1]))

    first, *rest = (HelpPage(_(title), tuple(map(line, body))) for title, body in rules)
    controls = HelpPage(_("Keys"), tuple(KeyHelp(key, _(meaning)) for key, meaning in keys))
    return (first, controls, *rest)


def signed(score: int) -> str:
    return f"{score:+,}" if score else "0"


def game_title(game: str) -> str:
    """A room nearby may be playing a game that this version lacks."""
    return _(words_for(game).title) if game in FOLDERS else game


def deal_label(seen: Seen) -> str:
    rounds = words_for(seen.room.settings.game).rounds
    return _(rounds.deal if seen.view or seen.room.settled else rounds.first_deal or rounds.deal)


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
    return _(_CLOSINGS[reason]) if reason in _CLOSINGS else _("The room closed.")


def reaction_text(reaction: str) -> str:
    return _(_REACTIONS[reaction]) if reaction in _REACTIONS else ""


def entries_since(old: tuple[LogEntry, ...], new: tuple[LogEntry, ...]) -> tuple[LogEntry, ...]:
    """By identity: two passes are equal, and old entries fall off the front."""
    told = set(map(id, old))
    return tuple(entry for entry in new if id(entry) not in told)


def log_text(entry: LogEntry) -> str | None:
    """A sentence for the log, or None if the entry is not worth one."""
    match entry:
        case Happened():
            return words_for(entry.game).event(entry)
        case Notice():
            sentence = _NOTICES.get(entry.code, N_("Something changed in the room."))
            return _(sentence).format(name=entry.name)
        case Chat():
            said = entry.text or reaction_text(entry.reaction)
            return f"{entry.name}: {said}" if said else None
        case Result():
            scores = ", ".join(
                f"{player.name} {signed(score)}"
                for player, score in zip(entry.players, entry.scores, strict=False)
                if score is not None
            )
            return _(words_for(entry.game).rounds.scored).format(round=entry.round, scores=scores)
