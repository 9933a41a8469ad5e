"""What nobody may miss: a change of host, a void round, house rules, and missed moves."""

from typing import NamedTuple

from msgspec import Struct

from lanplay.client import house_rules
from lanplay.client.game import table_for
from lanplay.client.moment import InRoom
from lanplay.client.room.log import Log
from lanplay.client.text import NOTHING, Line, joined, literal, say, signed
from lanplay.client.words import log_line, words_for
from lanplay.i18n import _
from protocol.messages import Notice
from protocol.seen import Happened, Seen
from protocol.settings import game_options

HEADLINE_SECONDS = 8.0
_OF_HOSTS = {"new_host", "replaced", "host_leaving", "round_kept"}
_WEIGHTY = _OF_HOSTS | {"void", "separated", "mismatch"}
_MOST_HEADLINES = 3
_MOST_MOVES = 4


class Mark(NamedTuple):
    """How things stood when the reader was last at the table in person."""

    match: int
    settled: int
    score: int
    deal: int
    moves: int


class Headlines(Struct):
    lines: tuple[tuple[str, Line], ...] = ()  # each under its notice's code
    until: float = 0.0
    mark: Mark | None = None
    away: bool = True  # as on arrival, which may be a return after a crash
    stale: object = None  # the view from before a lost connection, which the next update replaces
    options: object = None  # of the latest round
    rules: str = ""  # as they were last told


def update(m: InRoom) -> None:
    state, fresh = m.state(Headlines), m.state(Log).fresh
    notices = [each for each in fresh if isinstance(each, Notice) and each.code in _WEIGHTY]
    news = [(notice.code, log_line(m.seen.game.name, notice) or NOTHING) for notice in notices]
    if m.moved:  # it has been read, and lies over the table
        state.lines = tuple(each for each in state.lines if each[0] not in ("missed", "rules"))
    if missed := _welcome_back(m.seen, state):
        news.append(("missed", missed))
    if rules := _new_rules(m.seen, state):
        news.append(("rules", rules))
    if news:
        showing = state.lines if m.now < state.until else ()
        outdated = _OF_HOSTS if {"new_host", "replaced"} & dict(news).keys() else {"host_leaving"}
        still_so = [old for old in showing if old[0] not in outdated]
        state.lines = (*still_so, *news)[-_MOST_HEADLINES:]
        state.until = m.now + HEADLINE_SECONDS


def showing(m: InRoom) -> tuple[Line, ...]:
    state = m.state(Headlines)
    m.wake(state.until)
    return tuple(line.toned("plain") for _code, line in state.lines if m.now < state.until)


def dismiss(m: InRoom) -> None:
    m.state(Headlines).until = 0.0


def _new_rules(seen: Seen, state: Headlines) -> Line:
    """At the first round that the reader sees of them."""
    settings = seen.room.settings
    if seen.room.phase != "playing" or settings.options == state.options:
        return NOTHING
    before, state.options = state.rules, settings.options
    state.rules = house_rules.summary(settings.game, game_options(settings))
    if state.rules == before or not words_for(settings.game).presets:
        return NOTHING
    return literal(state.rules or _("The usual rules apply again."))


def _welcome_back(seen: Seen, state: Headlines) -> Line:
    room, seat = seen.room, seen.seat
    if seat is None:
        return NOTHING
    if seen.lost or room.seats[seat].presence != "here":
        state.away, state.stale = True, seen.view if seen.lost else None
        return NOTHING
    if seen.view is None or seen.view is state.stale:
        return NOTHING
    moves = list(table_for(seen).own_moves(seen.view))
    then, away = state.mark, state.away
    state.mark = now = Mark(
        room.match, room.settled, room.standings.scores[seat], seen.deal, len(moves)
    )
    state.away = False
    if not away:
        return NOTHING
    told = []
    if then and then.match == now.match and then.settled < now.settled:
        rounds = words_for(seen.game.name).rounds.count(now.settled - then.settled)
        text = _("{rounds} ended, and you scored {score}.")
        told.append(say(text, rounds=rounds, score=signed(now.score - then.score)))
    for event in moves[then.moves if then and then.deal == now.deal else 0 :][-_MOST_MOVES:]:
        happened = Happened(seen.game.name, event, seen.names, seat, seen.view)
        told.append(log_line(seen.game.name, happened) or NOTHING)
    opening = (
        _("While you were away: {news}") if then else _("Played from your seat so far: {news}")
    )
    return say(opening, news=joined(told)) if told else NOTHING
