"""What a host tells anyone who asks about its room."""

from msgspec.structs import asdict, replace

from lanplay.net.nearby import NearbyRoom
from protocol.handshake import RoomInfo
from protocol.messages import VERSION, RoomState
from protocol.roster import find, open_seats, people_seated
from protocol.succession import claim
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

_TEXT_CHARS = {"id": 64, "title": TITLE_CHARS, "game": NAME_CHARS, "host": NAME_CHARS}


def describe(room: RoomState, addresses: tuple[str, ...]) -> NearbyRoom:
    host = find(room, room.host)
    return NearbyRoom(
        id=room.id,
        title=room.settings.title,
        game=room.settings.game,
        host=host.name if host else "",
        players=len(people_seated(room)) + len(room.waiting[: open_seats(room)]),
        seats=room.settings.seats,
        addresses=addresses,
        port=room.port or 0,
        needs_code=room.code is not None,
        playing=room.phase != "lobby",
        version=VERSION,
        claim=claim(room),
    )


def info_of(room: NearbyRoom) -> RoomInfo:
    return RoomInfo(**{field: getattr(room, field) for field in RoomInfo.__struct_fields__})


def room_of(info: RoomInfo, addresses: tuple[str, ...], port: int) -> NearbyRoom:
    text = {field: clean(getattr(info, field), most) for field, most in _TEXT_CHARS.items()}
    return replace(NearbyRoom(**asdict(info), addresses=addresses, port=port), **text)
