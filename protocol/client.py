"""The player's side: reports go in, and `seen` is what they add up to."""

from typing import Any

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import AnyGame, Event, Refusal
from protocol import messages as m
from protocol.codec import BadFrame, convert
from protocol.seen import Happened, LogEntry, Seen
from protocol.text import CHAT_CHARS, CODE_CHARS, NAME_CHARS, TITLE_CHARS, clean

LOG_ENTRIES = 300
RESULTS_KEPT = 300
_DETAIL_CHARS = 200


class Client:
    def __init__(self, me: m.PlayerId) -> None:
        self.me = me
        self.seen: Seen | None = None  # until the room has welcomed us
        self.closed: str | None = None  # the reason

    def receive(self, report: m.Report, now: float) -> None:
        """Raises BadFrame for a report that makes no sense."""
        seen = self.seen
        match report:
            case m.Closed(reason):
                self.closed = self.closed or clean(reason, CODE_CHARS)
            case m.RoomState():
                room = _checked_room(report)
                self.seen = _enter(seen, room) if seen else Seen(self.me, room)
            case m.Update() if seen:
                self.seen = _update(seen, report, now)
            case m.Result() if seen:
                result = _checked_result(report)
                results = (*seen.results, result)[-RESULTS_KEPT:]
                self.seen = replace(seen, results=results, log=_logged(seen, result))
            case m.Refused(refusal, turn) if seen:
                self.seen = replace(seen, refused=m.Refused(_cleaned_refusal(refusal), turn))
            case m.Notice(code, name) if seen:
                notice = m.Notice(clean(code, CODE_CHARS), clean(name, NAME_CHARS))
                self.seen = replace(seen, log=_logged(seen, notice))
            case m.Chat(player, name, text, reaction) if seen:
                chat = m.Chat(player, clean(name, NAME_CHARS), clean(text, CHAT_CHARS), reaction)
                self.seen = replace(seen, log=_logged(seen, chat))


def _enter(seen: Seen, room: m.RoomState) -> Seen:
    after = replace(seen, room=room, refused=None)
    if room.match != seen.room.match:
        after = replace(after, results=())
    elif _same_seating(seen.room, room) and after.seat == seen.seat:
        return after
    return replace(after, view=None, to_act=None, deadline=None)


def _same_seating(old: m.RoomState, new: m.RoomState) -> bool:
    """A seat may change hands under a view, but nobody may move."""
    places = {player.id: seat for seat, player in enumerate(old.seats)}
    unmoved = all(places.get(player.id, seat) == seat for seat, player in enumerate(new.seats))
    return unmoved and len(old.seats) == len(new.seats)


def _update(seen: Seen, update: m.Update, now: float) -> Seen:
    game = seen.game
    view = convert(update.view, game.view_type)
    if update.to_act is not None and update.to_act >= len(seen.room.seats):
        raise BadFrame("the seat to act is not at the table")
    names = seen.names
    news = [Happened(game.name, event, names, view.seat) for event in _events(game, update.events)]
    return replace(
        seen,
        view=view,
        round=update.round,
        turn=update.turn,
        to_act=update.to_act,
        deadline=None if update.seconds is None else now + update.seconds,
        bank=update.bank,
        refused=None,
        log=_logged(seen, *news),
    )


def _events(game: AnyGame, events: tuple[Any, ...]) -> list[Event]:
    """Kinds that a later version added are skipped."""
    return [
        convert(fields, kind)
        for fields in events
        for kind in game.event_types
        if isinstance(fields, dict) and fields.get("type") == kind.__struct_config__.tag
    ]


def _logged(seen: Seen, *entries: LogEntry) -> tuple[LogEntry, ...]:
    return (seen.log + entries)[-LOG_ENTRIES:]


def _checked_settings(settings: m.Settings) -> m.Settings:
    if settings.game not in GAMES:
        raise BadFrame("the room plays a game that this version lacks")
    return replace(settings, title=clean(settings.title, TITLE_CHARS))


def _checked_room(room: m.RoomState) -> m.RoomState:
    settings = _checked_settings(room.settings)
    standings = convert(room.standings, GAMES[settings.game].standings_type)
    if len(standings.scores) != len(room.seats):
        raise BadFrame("the standings do not fit the seats")
    return replace(
        room,
        code=room.code and clean(room.code, CODE_CHARS),
        settings=settings,
        next_settings=room.next_settings and _checked_settings(room.next_settings),
        seats=_cleaned(room.seats),
        watchers=_cleaned(room.watchers),
        standings=standings,
    )


def _checked_result(result: m.Result) -> m.Result:
    seats = len(result.players)
    if result.game not in GAMES or any(seat >= seats for seat in result.winners):
        raise BadFrame("the result is of no round that could have been played")
    if any(len(by_seat) != seats for by_seat in (result.scores, result.totals, result.titles)):
        raise BadFrame("the result does not fit the seats")
    titles = tuple(clean(title, CODE_CHARS) for title in result.titles)
    room = clean(result.room, CODE_CHARS)
    return replace(result, room=room, players=_cleaned(result.players), titles=titles)


def _cleaned(players: tuple[m.Player, ...]) -> tuple[m.Player, ...]:
    return tuple(replace(player, name=clean(player.name, NAME_CHARS)) for player in players)


def _cleaned_refusal(refusal: Refusal) -> Refusal:
    details = {
        key: clean(value, _DETAIL_CHARS) if isinstance(value, str) else value
        for key, value in refusal.details.items()
    }
    return Refusal(clean(refusal.code, CODE_CHARS), details)
