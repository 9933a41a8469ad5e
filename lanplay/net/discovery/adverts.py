"""Rooms and players as mDNS services. Their text is cleaned on the way out and on the way in."""

from collections.abc import Mapping

from msgspec import Struct

from lanplay.net.nearby import NearbyPlayer, NearbyRoom
from protocol.text import NAME_CHARS, TITLE_CHARS, clean

ROOMS = "_lanplay._tcp.local."
PLAYERS = "_lanplay-player._tcp.local."

# In characters, of up to four bytes: a TXT entry holds 255 bytes. Ids are ASCII.
_TEXT_LIMITS = {"title": TITLE_CHARS, "game": NAME_CHARS, "host": NAME_CHARS, "name": NAME_CHARS}
_ID_CHARS = 64
_MAX_DIGITS = 3


class Advert(Struct, frozen=True):
    port: int
    text: Mapping[str, str]
    addresses: tuple[str, ...] = ()  # on the way out, they are filled in later


def room_advert(room: NearbyRoom) -> Advert:
    text = {"id": room.id, "title": room.title, "game": room.game, "host": room.host}
    numbers = {
        "v": room.version,
        "players": room.players,
        "seats": room.seats,
        "code": room.needs_code,
        "playing": room.playing,
    }
    return Advert(room.port, _cleaned(text) | {key: f"{n:d}" for key, n in numbers.items()})


def player_advert(player: NearbyPlayer) -> Advert:
    return Advert(player.port, _cleaned({"id": player.id, "name": player.name}))


def advertised_room(advert: Advert) -> NearbyRoom | None:
    text = _cleaned(advert.text)
    if not text.get("id"):
        return None
    return NearbyRoom(
        id=text["id"],
        title=text.get("title", ""),
        game=text.get("game", ""),
        host=text.get("host", ""),
        players=_number(advert, "players"),
        seats=_number(advert, "seats"),
        addresses=advert.addresses,
        port=advert.port,
        needs_code=advert.text.get("code") != "0",
        playing=advert.text.get("playing") == "1",
        version=_number(advert, "v"),
    )


def advertised_player(advert: Advert) -> NearbyPlayer | None:
    text = _cleaned(advert.text)
    if not text.get("id") or not text.get("name"):
        return None
    return NearbyPlayer(text["id"], text["name"], advert.addresses, advert.port)


def _cleaned(text: Mapping[str, str]) -> dict[str, str]:
    words = {key: clean(text[key], limit) for key, limit in _TEXT_LIMITS.items() if key in text}
    id_ = clean(text.get("id", ""), _ID_CHARS)
    return words | {"id": id_ if id_.isascii() else ""}


def _number(advert: Advert, key: str) -> int:
    digits = advert.text.get(key, "")
    return int(digits) if digits.isdecimal() and len(digits) <= _MAX_DIGITS else 0
