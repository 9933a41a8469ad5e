"""Who sits where, and who would: pure functions of a RoomState, which clients use too."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.characters import CHARACTERS
from engine.game import IllegalAction, Seat
from protocol.messages import Player, PlayerId, Presence, RoomState, Seating, Settings
from protocol.settings import game_options
from protocol.text import NAME_CHARS, clean

MAX_WATCHERS = 40
FEWEST_SEATS = 2
_VACANT = "bot:-"


def everyone(room: RoomState) -> tuple[Player, ...]:
    return room.seats + room.watchers


def find(room: RoomState, player: PlayerId) -> Player | None:
    return next((each for each in everyone(room) if each.id == player), None)


def seat_of(seats: Sequence[Player], player: PlayerId) -> Seat | None:
    return next((seat for seat, each in enumerate(seats) if each.id == player), None)


def own_seat(room: RoomState, player: PlayerId) -> Seat:
    if (seat := seat_of(room.seats, player)) is None:
        raise IllegalAction("not_seated")
    return seat


def people_seated(room: RoomState) -> list[Player]:
    return [player for player in room.seats if not (player.bot or player.left)]


def free_seats(room: RoomState) -> list[Seat]:
    """The bots' seats, less those that have nothing left to play for."""
    if entry_open(room):
        return _seats_for_latecomers(room)
    over = room.phase == "over"
    bots = [seat for seat, player in enumerate(room.seats) if player.bot or player.left]
    return [seat for seat in bots if over or not room.standings.knocked_out(seat)]


def entry_open(room: RoomState) -> bool:
    """Whether a knock-out match that is under way still takes rebuys and latecomers."""
    if not (seats_are_fixed(room) and room.phase in ("playing", "between")):
        return False
    game, options = GAMES[room.settings.game], game_options(room.settings)
    return game.entry_open(options, room.standings, dealt=room.phase == "playing")


def _seats_for_latecomers(room: RoomState) -> list[Seat]:
    """Those of bots and leavers who are out. After them, a bot that is still in gives way."""
    places, seats = room.standings.places, list(enumerate(room.seats))
    out = [seat for seat, each in seats if (each.bot or each.left) and places[seat] > 1]
    return out + [seat for seat, each in seats if each.bot and not places[seat]]


def table_size(room: RoomState, settings: Settings, *, new_match: bool = False) -> int:
    """With no bots the table is as large as its company, but a tournament keeps its seats."""
    if settings.bots != "none":
        return settings.seats
    if not new_match and seats_are_fixed(room):
        late = len(room.waiting[len(free_seats(room)) :]) if entry_open(room) else 0
        return min(len(room.seats) + late, settings.seats)
    return min(max(len(people_seated(room)) + len(room.waiting), FEWEST_SEATS), settings.seats)


def seats_are_fixed(room: RoomState) -> bool:
    return bool(room.settled and room.standings.places)


def is_vacant(player: Player) -> bool:
    """It keeps a seat that is to have no bot, until the table can do without the seat."""
    return player.id.startswith(_VACANT)


def lacks_company(room: RoomState) -> bool:
    alone = room.settings.bots == "none" and len(people_seated(room)) < FEWEST_SEATS
    return alone and (room.phase == "over" or not seats_are_fixed(room))


def open_seats(room: RoomState) -> int:
    """How many could sit down at the next deal."""
    closed = seats_are_fixed(room) and not entry_open(room)
    unbuilt = 0 if closed else room.settings.seats - len(room.seats)
    return len(free_seats(room)) + unbuilt


def place_in_line(room: RoomState, player: PlayerId) -> int:
    """From 1. It is 0 for someone who is not waiting, or who has a seat coming."""
    line = room.waiting[open_seats(room) :]
    return line.index(player) + 1 if player in line else 0


def amend(room: RoomState, player: PlayerId, **changes: Any) -> RoomState:
    def amended(players: tuple[Player, ...]) -> tuple[Player, ...]:
        return tuple(replace(each, **changes) if each.id == player else each for each in players)

    return replace(room, seats=amended(room.seats), watchers=amended(room.watchers))


def new_bot(room: RoomState, others: Sequence[Player], settings: Settings) -> Player:
    """One that has not played in this match, while there is any."""
    taken, gone = {player.id for player in others}, {each.player.id for each in room.departed}
    if settings.bots == "none":
        id = next(id for n in count() if (id := f"{_VACANT}{n}") not in taken)
        return Player(id, "—", bot=True, presence="sitting_out")
    free = (name for name in CHARACTERS if f"bot:{name}" not in taken)
    name = min(free, key=lambda name: f"bot:{name}" in gone)
    return Player(f"bot:{name}", _unique(name, others), bot=True)


def free_name(room: RoomState, name: str, owner: PlayerId = "") -> str:
    gone = [each.player for each in room.departed if each.player.id != owner]
    return _unique(clean(name, NAME_CHARS) or "?", [*everyone(room), *gone])


def may_change_hands(room: RoomState, seat: Seat) -> bool:
    game = GAMES[room.settings.game]
    return game.may_change_hands(game_options(room.settings), room.standings, seat)


def given_up(room: RoomState) -> list[Seat]:
    """The seats of those who have left, once the game lets them go."""
    return [n for n, player in enumerate(room.seats) if player.left and may_change_hands(room, n)]


def absent(room: RoomState) -> Presence:
    """What becomes of the cards of someone who goes."""
    return "bot_plays" if GAMES[room.settings.game].bots_stand_in else "sitting_out"


def seats_due(room: RoomState) -> list[tuple[Seat, Player]]:
    """Those who are waiting take over bots' seats, for as long as there are any."""
    waiting = filter(None, [find(room, player) for player in room.waiting])
    seats = (seat for seat in free_seats(room) if entry_open(room) or may_change_hands(room, seat))
    return list(zip(seats, waiting, strict=False))


def holds_place(room: RoomState, player: PlayerId) -> bool:
    """A watcher has no seat to hold, and before the first deal one seat is as good as another."""
    return player == room.host or (room.deals > 0 and seat_of(room.seats, player) is not None)


def plan_seats(room: RoomState, size: int, seating: Seating | None = None) -> list[Seat | None]:
    """Each seat's old place, or None for a new bot. To fit the size, the last bots go."""
    sources: list[Seat | None] = list(range(len(room.seats)))
    people = [seat for seat, player in enumerate(room.seats) if player in people_seated(room)]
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


def rearranged(
    room: RoomState, sources: Sequence[Seat | None], settings: Settings
) -> tuple[Player, ...]:
    """Each seat's new occupant, given its old seat, or None for a new bot."""
    others = [room.seats[seat] for seat in sources if seat is not None] + list(room.watchers)
    seats = []
    for source in sources:
        if source is None:
            others.append(new_bot(room, others, settings))
        seats.append(others[-1] if source is None else room.seats[source])
    return tuple(seats)


def check_room_to_watch(room: RoomState) -> None:
    if len(room.watchers) - len(room.waiting[: open_seats(room)]) >= MAX_WATCHERS:
        raise IllegalAction("no_room_to_watch")


def _unique(name: str, others: Sequence[Player]) -> str:
    """The number goes first, where cutting a long name to fit the screen cannot lose it."""
    taken = {player.name.casefold() for player in others}
    names = (name if n == 1 else f"{n}.{name}"[:NAME_CHARS] for n in count(1))
    return next(each for each in names if each.casefold() not in taken)
