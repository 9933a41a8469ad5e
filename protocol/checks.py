"""What another computer says of a room, made safe to show and to carry on from."""

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import Refusal
from protocol import messages as m
from protocol.codec import BadFrame, convert
from protocol.text import CODE_CHARS, NAME_CHARS, TITLE_CHARS, clean

_DETAIL_CHARS = 200


def _checked_settings(settings: m.Settings) -> m.Settings:
    if settings.game not in GAMES:
        raise BadFrame("the room plays a game that this version lacks")
    return replace(settings, title=clean(settings.title, TITLE_CHARS))


def checked_room(room: m.RoomState) -> m.RoomState:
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
        result=room.result and checked_result(room.result),
    )


def checked_result(result: m.Result) -> m.Result:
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


def cleaned_refusal(refusal: Refusal) -> Refusal:
    details = {
        key: clean(value, _DETAIL_CHARS) if isinstance(value, str) else value
        for key, value in refusal.details.items()
    }
    return Refusal(clean(refusal.code, CODE_CHARS), details)
