"""A room's public card, to and from the wire."""

from lanplay.nearby import NearbyRoom
from protocol.handshake import RoomCard
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

_ID_CHARS = 64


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
    )
