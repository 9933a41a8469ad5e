"""What another computer says of a room, made safe to show and to carry on from."""

import re
from typing import Any, TypeVar, get_args, get_type_hints

from msgspec.structs import asdict, replace

from engine.catalog import GAMES
from engine.game import IllegalAction, Refusal, Seat, Standings
from protocol import messages as m
from protocol.codec import MAX_FRAME_BYTES, BadFrame, convert, encode
from protocol.roster import FEWEST_SEATS
from protocol.settings import checked, game_options
from protocol.text import CODE_CHARS, NAME_CHARS, TITLE_CHARS, clean

Door = TypeVar("Door", m.GuestDoor, m.PhoneDoor)

_DOOR_TEXT = re.compile(r"[\w.:%+/]{0,64}", re.ASCII)
_DETAIL_CHARS = 200
_MAX_LISTED = 200  # people in any one list of a room
_MAX_AMOUNT = 10**15
_MAX_NUMBER = 1_000_000_000  # a result's comes back in a Hello, as a Count

# A state to carry on from leaves room to grow, or the next one would be past the wire's bounds.
_MAX_KNOWN_COUNT = 500_000_000
_MAX_KNOWN_AMOUNT = 10**12
_MAX_KNOWN_BYTES = MAX_FRAME_BYTES * 5 // 8


def _checked_settings(settings: m.Settings) -> m.Settings:
    if settings.game not in GAMES:
        raise BadFrame("the room plays a game that this version lacks")
    return replace(settings, title=clean(settings.title, TITLE_CHARS))


def checked_room(room: m.RoomState) -> m.RoomState:
    settings = _checked_settings(room.settings)
    standings = convert(room.standings, GAMES[settings.game].standings_type)
    _check_standings(standings, len(room.seats))
    _check_people(room)
    if room.phase == "playing" and not room.deals:
        raise BadFrame("a round is in play that was never dealt")
    return replace(
        room,
        code=room.code and clean(room.code, CODE_CHARS),
        settings=settings,
        next_settings=room.next_settings and _checked_settings(room.next_settings),
        seats=_cleaned(room.seats),
        watchers=_cleaned(room.watchers),
        standings=standings,
        departed=_checked_accounts(room.departed),
        guests=room.guests and _cleaned_door(room.guests),
        phones=room.phones and _cleaned_door(room.phones),
        result=room.result and checked_result(room.result),
    )


def check_hello(hello: object, ours: m.RoomState) -> None:
    """Raises BadFrame if it brings a later state than ours, that no match could go on from."""
    known = hello.known if isinstance(hello, m.Hello) else None
    if known is None or known.id != ours.id:
        return
    if known.term > max(ours.term, _MAX_KNOWN_COUNT):
        raise BadFrame("the term leaves no room to count on")
    if (known.since, known.revision) <= (ours.since, ours.revision):
        return
    room = checked_room(known)
    if max(room.match, room.settled, room.deals, room.revision) > _MAX_KNOWN_COUNT:
        raise BadFrame("a number leaves no room to count on")
    if len(encode(room)) > _MAX_KNOWN_BYTES:
        raise BadFrame("the state leaves no room in a frame")
    try:
        _check_playable(room)
    except IllegalAction as illegal:
        raise BadFrame(f"the state cannot be played on from: {illegal}") from None


def _check_playable(room: m.RoomState) -> None:
    if any(each.bot != each.id.startswith("bot:") for each in room.seats + room.watchers):
        raise BadFrame("a person is listed as a bot, or a bot as a person")
    if room.result and room.result.number > (room.match, room.settled):
        raise BadFrame("the result is of a round to come")
    if room.next_settings:
        checked(room.next_settings)
    most = checked(room.settings).seats
    if not (FEWEST_SEATS if room.settings.bots == "none" else most) <= len(room.seats) <= most:
        raise BadFrame("the settings do not fit the seats")
    if any(max(abs(each.total), each.chips or 0) > _MAX_KNOWN_AMOUNT for each in room.departed):
        raise BadFrame("an account leaves no room to play on")
    game = GAMES[room.settings.game]
    opening = game.opening_standings(game_options(room.settings), len(room.seats))
    for name, value in asdict(room.standings).items():
        by_seat = isinstance(value, tuple) and name not in _SEAT_FIELDS[type(opening)]
        if by_seat and len(value) != len(getattr(opening, name)):
            raise BadFrame(f"the standings' `{name}` do not fit the seats")
        if any(abs(number) > _MAX_KNOWN_AMOUNT for number in _numbers(value)):
            raise BadFrame("an amount leaves no room to play on")


def _check_people(room: m.RoomState) -> None:
    lists = room.seats, room.watchers, room.waiting, room.ready, room.voters, room.barred
    if not room.seats or max(map(len, lists)) > _MAX_LISTED:
        raise BadFrame("the room has no seats, or too many people")
    everyone = room.seats + room.watchers
    if len({player.id for player in everyone}) < len(everyone):
        raise BadFrame("someone is in two places")
    if any(player.bot for player in room.watchers):
        raise BadFrame("a bot has no seat")
    if {each.player.id for each in room.departed} & {player.id for player in room.seats}:
        raise BadFrame("someone is seated and has left")
    watching = {player.id for player in room.watchers}
    if len(watching.intersection(room.waiting)) < len(room.waiting):
        raise BadFrame("only a spectator can wait for a seat, and only once")


def _check_standings(standings: Standings, seats: int) -> None:
    if len(standings.scores) != seats or len(standings.places) not in (0, seats):
        raise BadFrame("the standings do not fit the seats")
    for name, value in asdict(standings).items():
        least = -_MAX_AMOUNT if name == "scores" else 0
        most = seats - 1 if name in _SEAT_FIELDS[type(standings)] else _MAX_AMOUNT
        if not all(least <= number <= most for number in _numbers(value)):
            raise BadFrame(f"the standings' `{name}` is out of range")


def _seat_fields(kind: Any) -> frozenset[str]:
    hints = get_type_hints(kind, include_extras=True)
    return frozenset(name for name, hint in hints.items() if Seat in (hint, *get_args(hint)))


_SEAT_FIELDS = {game.standings_type: _seat_fields(game.standings_type) for game in GAMES.values()}


def _numbers(value: object) -> list[int]:
    values = value if isinstance(value, tuple) else (value,)
    return [each for each in values if isinstance(each, int)]


def checked_result(result: m.Result) -> m.Result:
    seats = len(result.players)
    if result.game not in GAMES or any(seat >= seats for seat in result.winners):
        raise BadFrame("the result is of no round that could have been played")
    if any(len(by_seat) != seats for by_seat in (result.scores, result.totals, result.titles)):
        raise BadFrame("the result does not fit the seats")
    if not all(0 <= number <= _MAX_NUMBER for number in result.number):
        raise BadFrame("the result's number is out of range")
    if any(abs(amount) > _MAX_AMOUNT for amount in _numbers(result.scores + result.totals)):
        raise BadFrame("the result's scores are out of range")
    titles = tuple(clean(title, CODE_CHARS) for title in result.titles)
    room = clean(result.room, CODE_CHARS)
    players, ledger = _cleaned(result.players), _checked_accounts(result.ledger)
    kind = clean(result.kind, CODE_CHARS)
    return replace(result, room=room, players=players, titles=titles, ledger=ledger, kind=kind)


def _checked_accounts(accounts: tuple[m.Account, ...]) -> tuple[m.Account, ...]:
    if len({each.player.id for each in accounts[:_MAX_LISTED]}) < len(accounts):
        raise BadFrame("someone has two accounts, or there are too many")
    for each in accounts:
        amounts = abs(each.total), each.chips or 0
        if not (all(0 <= n <= _MAX_AMOUNT for n in amounts) and 0 <= each.place <= _MAX_LISTED):
            raise BadFrame("an account is out of range")
    players = _cleaned(tuple(each.player for each in accounts))
    return tuple(replace(each, player=p) for each, p in zip(accounts, players, strict=True))


def _cleaned_door(door: Door) -> Door:
    """People copy it into a shell or a browser, so it may hold nothing but what it should."""
    fields = asdict(door).items()
    bad = {key: "" for key, text in fields if not _DOOR_TEXT.fullmatch(str(text))}
    return replace(door, **bad)


def _cleaned(players: tuple[m.Player, ...]) -> tuple[m.Player, ...]:
    return tuple(replace(player, name=clean(player.name, NAME_CHARS)) for player in players)


def cleaned_refusal(refusal: Refusal) -> Refusal:
    details = {
        key: clean(value, _DETAIL_CHARS) if isinstance(value, str) else value
        for key, value in refusal.details.items()
    }
    return Refusal(clean(refusal.code, CODE_CHARS), details)
