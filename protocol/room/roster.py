"""Who sits where, as pure functions from one RoomState to the next."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.characters import CHARACTERS
from engine.game import IllegalAction, Seat
from protocol.messages import Player, PlayerId, RoomState, Seating
from protocol.text import NAME_CHARS, clean

MAX_WATCHERS = 40


def everyone(room: RoomState) -> tuple[Player, ...]:
    return room.seats + room.watchers


def find(room: RoomState, player: PlayerId) -> Player | None:
    return next((each for each in everyone(room) if each.id == player), None)


def seat_of(seats: Sequence[Player], player: PlayerId) -> Seat | None:
    return next((seat for seat, each in enumerate(seats) if each.id == player), None)


def people_seated(room: RoomState) -> list[Player]:
    return [player for player in room.seats if not player.bot]


def sitting_out(room: RoomState) -> frozenset[Seat]:
    return frozenset(n for n, each in enumerate(room.seats) if each.presence == "sitting_out")


def free_seats(room: RoomState) -> list[Seat]:
    """The bots' seats, less those that have nothing left to play for."""
    over = room.phase == "over"
    bots = [seat for seat, player in enumerate(room.seats) if player.bot]
    return [seat for seat in bots if over or not room.standings.knocked_out(seat)]


def amend(room: RoomState, player: PlayerId, **changes: Any) -> RoomState:
    def amended(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(each, **changes) if each.id == player else each for each in players)

    return replace(room, seats=amended(room.seats), watchers=amended(room.watchers))


def new_bot(others: Sequence[Player]) -> Player:
    taken = {player.id for player in others}
    name = next(name for name in CHARACTERS if f"bot:{name}" not in taken)
    return Player(f"bot:{name}", _unique(name, others), bot=True)


def admit(room: RoomState, player: PlayerId, name: str, *, watch: bool, peer: bool) -> RoomState:
    """Everyone comes in as a watcher; `seat_waiting` gives out the seats."""
    if watch:
        _check_room_to_watch(room)
    if not watch and len(room.waiting) >= len(free_seats(room)):
        raise IllegalAction("full")
    person = Player(player, _unique(clean(name, NAME_CHARS) or "?", everyone(room)), peer=peer)
    waiting = room.waiting if watch else (*room.waiting, player)
    return replace(room, watchers=(*room.watchers, person), waiting=waiting)


def queue(room: RoomState, player: PlayerId, *, wanted: bool) -> RoomState:
    """A watcher joins the line for a seat, or leaves it."""
    others = tuple(each for each in room.waiting if each != player)
    if not wanted:
        if player in room.waiting:
            _check_room_to_watch(room)
        return replace(room, waiting=others)
    if player in room.waiting or seat_of(room.seats, player) is not None:
        return room
    if len(others) >= len(free_seats(room)):
        raise IllegalAction("no_free_seat")
    return replace(room, waiting=(*others, player))


def seat_waiting(room: RoomState) -> RoomState:
    """Those who are waiting take over bots' seats, for as long as there are any."""
    waiting = filter(None, [find(room, player) for player in room.waiting])
    for seat, person in zip(free_seats(room), waiting, strict=False):
        room = _give_seat(remove(room, person.id), seat, person)
    return room


def remove(room: RoomState, player: PlayerId) -> RoomState:
    """A bot takes the seat of someone who leaves, cards and all."""
    if (seat := seat_of(room.seats, player)) is not None:
        room = _give_seat(room, seat, new_bot(everyone(room)))
    return replace(
        room,
        watchers=tuple(each for each in room.watchers if each.id != player),
        waiting=tuple(each for each in room.waiting if each != player),
        ready=tuple(each for each in room.ready if each != player),
    )


def resign(room: RoomState, player: PlayerId) -> RoomState:
    """Someone who leaves has forgotten the room, so their vote need not be waited for."""
    if player in room.forgetful:  # unless they may have given it to another host already
        return remove(room, player)
    return replace(remove(room, player), voters=tuple(id for id in room.voters if id != player))


def holds_place(room: RoomState, player: PlayerId) -> bool:
    """A watcher has no seat to hold, and before the first deal one seat is as good as another."""
    return player == room.host or (room.deals > 0 and seat_of(room.seats, player) is not None)


def roll_call(room: RoomState, present: Collection[PlayerId]) -> RoomState:
    for player in everyone(room):
        if player.bot or player.id in present or holds_place(room, player.id):
            room = amend(room, player.id, connected=player.bot or player.id in present)
        else:
            room = remove(room, player.id)
    return room


def plan_seats(room: RoomState, size: int, seating: Seating | None = None) -> list[Seat | None]:
    """Each seat's old place, or None for a new bot. To fit the size, the last bots go."""
    sources: list[Seat | None] = list(range(len(room.seats)))
    people = [seat for seat, player in enumerate(room.seats) if not player.bot]
    if len(people) > size:
        raise IllegalAction("too_many_people", people=len(people))
    if seating is not None:
        sources = [seat_of(room.seats, player or "") for player in seating]
        kept = [seat for seat in sources if seat is not None]
        if len(set(kept)) < len(kept) or not set(people) <= set(kept):
            raise IllegalAction("bad_seating")
    spare = [n for n, seat in enumerate(sources) if seat not in people][size - len(people) :]
    staying = [seat for n, seat in enumerate(sources) if n not in spare]
    return [*staying, *[None] * (size - len(staying))]


def rearranged(room: RoomState, sources: Sequence[Seat | None]) -> tuple[Player, ...]:
    """Each seat's new occupant, given its old seat, or None for a new bot."""
    others = [room.seats[seat] for seat in sources if seat is not None] + list(room.watchers)
    seats = []
    for source in sources:
        if source is None:
            others.append(new_bot(others))
        seats.append(others[-1] if source is None else room.seats[source])
    return tuple(seats)


def _check_room_to_watch(room: RoomState) -> None:
    if len(room.watchers) - len(room.waiting) >= MAX_WATCHERS:
        raise IllegalAction("no_room_to_watch")


def _give_seat(room: RoomState, seat: Seat, player: Player) -> RoomState:
    return replace(
        room,
        seats=(*room.seats[:seat], player, *room.seats[seat + 1 :]),
        standings=GAMES[room.settings.game].change_owner(room.standings, seat),
    )


def _unique(name: str, others: Sequence[Player]) -> str:
    """The number goes first, where cutting a long name to fit the screen cannot lose it."""
    taken = {player.name.casefold() for player in others}
    names = (name if n == 1 else f"{n}.{name}"[:NAME_CHARS] for n in count(1))
    return next(each for each in names if each.casefold() not in taken)
