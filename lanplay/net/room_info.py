"""What a host tells anyone who asks about its room."""

from lanplay.net.nearby import NearbyRoom
from protocol.handshake import RoomInfo
from protocol.messages import VERSION, RoomState
from protocol.room.roster import find, people_seated
from protocol.succession import claim


def describe(room: RoomState, addresses: tuple[str, ...]) -> NearbyRoom:
    host = find(room, room.host)
    return NearbyRoom(
        id=room.id,
        title=room.settings.title,
        game=room.settings.game,
        host=host.name if host else "",
        players=len(people_seated(room)) + len(room.waiting),
        seats=len(room.seats),
        addresses=addresses,
        port=room.port or 0,
        needs_code=room.code is not None,
        playing=room.phase != "lobby",
        version=VERSION,
        claim=claim(room),
    )


def info_of(room: NearbyRoom) -> RoomInfo:
    return RoomInfo(**{field: getattr(room, field) for field in RoomInfo.__struct_fields__})
