from msgspec.structs import replace

from lanplay.net.discovery.adverts import Advert, advertised_player, advertised_room, room_advert
from lanplay.net.nearby import NearbyRoom

ROOM = NearbyRoom("ab12", "St. Mary’s = fun", "pokeran", "Sari", 2, 4, (), 4000, False, True)


def test_a_room_survives_its_advert():
    assert advertised_room(room_advert(ROOM)) == ROOM


def test_long_text_fits_a_txt_entry():
    advert = room_advert(replace(ROOM, title="🂡" * 500))
    assert advert.text["title"] == "🂡" * 40


def test_a_strangers_text_is_cleaned_and_bounded():
    text = {"id": "1", "title": "a\x1b\n\u202eb", "host": "x" * 200, "seats": "9" * 200, "v": "²"}
    room = advertised_room(Advert(1, text))
    assert (room.title, room.host, room.seats, room.version) == ("a b", "x" * 20, 0, 0)


def test_an_advert_of_nobody_is_ignored():
    assert advertised_room(Advert(1, {"title": "Friday"})) is None
    assert advertised_player(Advert(1, {"id": "1", "name": "\x1b"})) is None
