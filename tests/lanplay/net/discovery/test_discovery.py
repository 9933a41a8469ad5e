"""Discovery on a pretend network and clock. tests/lan/ runs it on real ones."""

import pytest
import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.net.discovery import browse
from lanplay.net.discovery.adverts import ROOMS, room_advert
from lanplay.net.discovery.discovery import Discovery, find_room, open_discovery
from lanplay.net.nearby import NearbyRoom

FRIDAY = NearbyRoom("a", "Friday Night", "pokeran", "Sari", 1, 4, ("10.0.0.1",), 4000)
LUNCH = NearbyRoom("b", "Budi's table", "pokeran", "Budi", 1, 4, ("10.0.0.2",), 4000)


@pytest.fixture
def network(monkeypatch):
    """The rooms that answer mDNS, by instance name. Those on port 4000 answer TCP too."""
    rooms = {}

    async def probe(addresses, port, room_id, interface):
        await trio.sleep(0.05)
        for room in rooms.values():
            if (room.id, room.addresses, room.port) == (room_id, addresses, 4000):
                return room
        return await trio.sleep_forever()

    def ask(discovery, kind):
        for instance, room in rooms.items():
            advert = replace(room_advert(room), addresses=room.addresses)
            discovery._hear(ROOMS, instance, advert)

    async def come_up(discovery):
        discovery._report("")

    monkeypatch.setattr(browse, "probe", probe)
    monkeypatch.setattr(Discovery, "_ask", ask)
    monkeypatch.setattr(Discovery, "_bring_up_to_date", come_up)
    return rooms


async def find(title):
    async with open_discovery("127.0.0.1") as discovery:
        return await find_room(discovery, title)


@pytest.mark.parametrize(
    ("title", "room"), [(" fridayNIGHT ", FRIDAY), ("sari", FRIDAY), ("Budi’s Table", LUNCH)]
)
async def test_a_room_is_found_by_title_or_host(network, autojump_clock, title, room):
    network.update(one=FRIDAY, two=LUNCH)
    assert await find(title) == room


@pytest.mark.parametrize(
    ("rooms", "title", "sentence"),
    [
        ([], None, "No room was found nearby"),
        ([FRIDAY], "Monday", r"No room called 'Monday' .* Friday Night \(10.0.0.1:4000\)"),
        ([FRIDAY, LUNCH], None, "Several rooms"),
        ([FRIDAY, replace(LUNCH, title="friday night")], "Friday Night", "Several rooms"),
    ],
)
async def test_none_or_several_is_a_plain_failure(network, autojump_clock, rooms, title, sentence):
    network.update({room.id: room for room in rooms})
    with pytest.raises(Failure, match=sentence):
        await find(title)


async def test_a_room_announced_twice_is_one_room_at_the_place_that_answers(
    network, autojump_clock
):
    network.update(new=FRIDAY, old=replace(FRIDAY, addresses=("10.0.0.9",), port=1))
    async with open_discovery("127.0.0.1") as discovery:
        discovery.browse_rooms(True)
        await trio.sleep(10)
        assert discovery.rooms == (FRIDAY,)
        del network["new"]
        await trio.sleep(10)
        assert discovery.rooms == (replace(network["old"], reachable=False),)
        network.clear()
        await trio.sleep(10)
        assert discovery.rooms == ()


async def test_questions_back_off_until_a_room_goes(network, autojump_clock, monkeypatch):
    asked, answer = [], Discovery._ask

    def ask(discovery, kind):
        asked.append((round(trio.current_time()), discovery._rooms.known))
        answer(discovery, kind)

    monkeypatch.setattr(Discovery, "_ask", ask)
    network.update(one=FRIDAY)
    async with open_discovery("127.0.0.1") as discovery:
        discovery.browse_rooms(True)
        await trio.sleep(30)
        assert asked == [(0, []), *((at, ["one"]) for at in (1, 3, 7, 15, 23))]
        network.clear()
        while discovery.rooms:
            await discovery.changed()
        network.update(one=FRIDAY)
        await trio.sleep(1.1)
        assert discovery.rooms == (FRIDAY,)


async def test_a_flood_of_rooms_is_capped(network, autojump_clock):
    network.update({str(n): replace(FRIDAY, id=str(n)) for n in range(100)})
    async with open_discovery("127.0.0.1") as discovery:
        discovery.browse_rooms(True)
        await trio.sleep(1)
        assert len(discovery.rooms) == browse.MAX_ROOMS
        discovery.browse_rooms(False)
        assert discovery.rooms == ()
