"""A room's public card, to and from the wire."""

from lanplay.nearby import NearbyRoom
from protocol.handshake import RoomCard
from protocol.messages import VERSION, RoomState
from protocol.room.roster import find, people_seated
from protocol.succession import claim
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

_ID_CHARS = 64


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


def card_of(room: NearbyRoom) -> RoomCard:
    return RoomCard(**{field: getattr(room, field) for field in RoomCard.__struct_fields__})


def room_of(card: RoomCard, addresses: tuple[str, ...], port: int) -> NearbyRoom:
    return NearbyRoom(
        id=clean(card.id, _ID_CHARS),
        title=clean(card.title, TITLE_CHARS),
        game=clean(card.game, NAME_CHARS),
        host=clean(card.host, NAME_CHARS),
        players=card.players,
        seats=card.seats,
        addresses=addresses,
        port=port,
        needs_code=card.needs_code,
        playing=card.playing,
        version=card.version,
        claim=card.claim,
    )
