"""What each game's words.py provides, and the room's own codes in the player's words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from engine.bots import Advice
from engine.cards import Card, Cards, rank_of, suit_of
from engine.game import Refusal, Seat
from lanplay.client.catalog import FOLDERS, load
from lanplay.client.text import Line, literal, say, signed
from lanplay.i18n import N_, _, number
from protocol.messages import Chat, Notice, Result, Shown
from protocol.seen import Happened, LogEntry, Seen

RulePages: TypeAlias = tuple[tuple[str, tuple[str | Line | tuple[str, str], ...]], ...]
"""Each page is a title, then paragraphs and (cards, caption) examples. N_ marks the strings."""

_RANK = (
    N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight"),
    N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace"),
)  # fmt: skip
_SUITS = (N_("diamonds"), N_("clubs"), N_("hearts"), N_("spades"))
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
    choices: Mapping[bool | int | str, str]  # a number needs no words
    help: str = ""
    brings: Callable[[Any], Mapping[str, int]] | None = None  # options that change along with it
    applies: Callable[[Any], bool] = lambda _options: True  # it is hidden under others
    # Only a house rule has these: a few words for each unusual {value}, for whoever sits down.
    told: Mapping[Any, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Preset:
    label: str  # marked with N_
    sets: Mapping[str, Any]  # the house rules that differ from the usual ones


@dataclass(frozen=True)
class RoundWords:
    """What a game calls its rounds. Its strings are marked with N_."""

    deal: str  # the button that asks for one
    scored: str  # the log's line, with {round} and {scores}
    count: Callable[[int], str]
    to_win: Callable[[int], str]  # a mission, such as "Win 3 hands"
    to_play: Callable[[int], str]
    void: str  # the notice that one will be dealt again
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
    refusal: Callable[[Refusal], Line | None]  # None for a code that is not the game's
    event: Callable[[Happened], Line | None]  # None for an event not worth a line
    rules: Callable[[Any], RulePages]  # under these Options
    reason: Callable[[Advice, Any, Sequence[str]], Line]  # the coach's, given a view and names
    notation: Callable[[str, Any], str] = lambda typed, _view: typed  # see typed.py
    lacks: Callable[[Any], tuple[str, ...]] = lambda _options: ()  # offers, under these Options
    presets: Mapping[str, Preset] = field(default_factory=dict)  # the usual rules first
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
    "cannot_rebuy": N_("You cannot buy chips now."),
    "bad_rebuy": N_("You can buy from {least} to {most} chips."),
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
    "rebought": N_("{name} bought more chips."),
    "timed_out": N_("{name} ran out of time."),
    "after_round": N_("The change takes effect when this round ends."),
    "new_match": N_("A new match begins."),
    "match_over": N_("The match is over."),
    "last_round": N_("This round is the last of the match."),
    "removed": N_("The host removed {name} from the room."),
    "outdated": N_("{name} left: these rules need a newer lanplay, or a browser."),
    "locked": N_("The room is locked: nobody new can come in."),
    "unlocked": N_("The room is unlocked."),
    "paused": N_("The host paused the game."),
    "host_leaving": N_("{name} is leaving, and hands the room over when this round ends."),
    "new_host": N_("{name} is the host now."),
    "replaced": N_("The others lost touch with this computer, so {name} is the host now."),
    "round_kept": N_("Play goes on where it stopped, with the same cards."),
    "separated": N_("This table carries on as a separate match."),
    "mismatch": N_("MISMATCH: the cards that were dealt are not the ones that were shuffled!"),
    "break": N_("It is time for a break."),
    "last_call": N_("Last call: whoever is out may still buy in again."),
    "resumed": N_("The game goes on."),
}
_VOID_CAUSES = {
    "too_few": N_("Too few of the laptops here had a copy of the deal."),
    "too_long": N_("It had too many moves to be copied."),
    "bad_share": N_("{name}'s computer brought a damaged share of the deal."),
    "forged_log": N_("{name}'s computer brought moves that the host had not signed."),
    "bad_deal": N_("{name}'s computer, as the host, signed a false copy of the deal."),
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
    "outdated": N_("That table's rules need a newer lanplay. Update it, or play in a browser."),
    "already_here": N_("You are already in that room, in another window."),
    "replaced": N_("You joined this room from another window, so this one left it."),
    "misbehaved": N_("The room could not understand this copy of lanplay, and disconnected it."),
}


def words_for(game: str) -> GameWords:
    words: GameWords = load(game, "words")
    return words


def rank_name(rank: int) -> str:
    return _(_RANK[rank])


def suit_name(suit: int) -> str:
    return _(_SUITS[suit])


def card_name(card: Card) -> str:
    rank, suit = rank_name(rank_of(card)), suit_name(suit_of(card))
    return _("{rank} of {suit}").format(rank=rank, suit=suit)


def ranks_name(rank: int) -> str:
    """A rank in the plural."""
    return _(_RANKS[rank])


def place_name(place: int) -> str:
    return _(_PLACES[place - 1])


def about(
    happened: Happened, seat: Seat, mine: str, theirs: str, **fields: Line | Cards | str | int
) -> Line:
    """The sentence for the reader's own seat, or the one that names another's."""
    return say(mine if seat == happened.seat else theirs, name=happened.names[seat], **fields)


def seconds_text(seconds: float) -> str:
    return _("{seconds}s").format(seconds=number(seconds))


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


def refusal_line(game: str, refusal: Refusal) -> Line:
    try:
        if refusal.code in _REFUSALS:
            line: Line | None = say(_(_REFUSALS[refusal.code]), **refusal.details)
        else:
            line = words_for(game).refusal(refusal)
    except KeyError:  # another version's host may send other details
        line = None
    return (line or say(_("That is not allowed now."))).toned("bad")


def refusal_text(game: str, refusal: Refusal) -> str:
    return str(refusal_line(game, refusal))


def closed_text(reason: str) -> str:
    return _(_CLOSINGS[reason]) if reason in _CLOSINGS else _("The room closed.")


def reaction_text(reaction: str) -> str:
    return _(_REACTIONS[reaction]) if reaction in _REACTIONS else ""


def log_line(game: str, entry: LogEntry) -> Line | None:
    """A sentence for the log, or None if it is not worth one. Chat has only what was said."""
    match entry:
        case Happened():
            return words_for(entry.game).event(entry)
        case Notice("void", name, cause):
            why = [_(_VOID_CAUSES[cause])] if cause in _VOID_CAUSES else []
            return say(" ".join([_(words_for(game).rounds.void), *why]), "dim", name=name)
        case Notice():
            sentence = _NOTICES.get(entry.code, N_("Something changed in the room."))
            return say(_(sentence), "dim", name=entry.name)
        case Chat():
            return literal(entry.text or reaction_text(entry.reaction), "strong")
        case Shown():
            return say(_("{name} shows {cards}"), name=entry.name, cards=entry.cards)
        case Result():
            scores = ", ".join(
                f"{player.name} {signed(score)}"
                for player, score in zip(entry.players, entry.scores, strict=False)
                if score is not None
            )
            sentence = _(words_for(entry.game).rounds.scored)
            return say(sentence, "accent", round=entry.round, scores=scores)
