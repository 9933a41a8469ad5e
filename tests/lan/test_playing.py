from itertools import combinations

from tests.support.seat import play_together

CODE = "4821"


def host(laptop, *flags):
    table = "--room", "Friday Night", "--code", CODE, "--pace", 0, "--bots", "easy"
    seat = laptop.lanplay("host", "pokeran", "--name", "Sari", *table, *flags)
    return seat, seat.expect("room")["port"]


def join(laptop, name, *where, code=CODE):
    return laptop.lanplay("join", *where, "--name", name, "--code", code)


def refusal(seat):
    assert seat.finish() == 1
    (sentence,) = seat.stderr.splitlines()
    return sentence


def test_three_laptops_find_each_other_and_finish_a_match(lan):
    first, second, third = lan.laptops(3)
    sari, port = host(first, "--seats", 3, "--start-at", 3, "--rounds", 3)

    listing = second.lanplay("rooms")
    assert listing.finish() == 0
    (room,) = listing.lines
    expected = {"room": "Friday Night", "game": "pokeran", "host": "Sari", "players": 1, "seats": 3}
    assert room.items() >= (expected | {"addresses": ["10.77.0.1"], "port": port}).items()

    seats = sari, join(second, "Budi", "fridaynight"), join(third, "Dewi")
    play_together(*seats)
    assert [seat.finish() for seat in seats] == [0, 0, 0]

    results = sari.seen("result")
    assert [result["round"] for result in results] == [1, 2, 3]
    assert any(results[0]["standings"])
    assert all(seat.seen("result") == results for seat in seats)
    for number in (1, 2, 3):
        views = [[view for view in seat.seen("view") if view["round"] == number] for seat in seats]
        assert sorted(own[0]["seat"] for own in views) == [1, 2, 3]
        held = [{card for view in own for card in view["hand"]} for own in views]
        assert held == [set(own[0]["hand"]) for own in views]
        assert all(one and other and not one & other for one, other in combinations(held, 2))


def test_joining_by_address_works_without_multicast(lan):
    first, second = lan.laptops(2)
    first.block_multicast()
    second.block_multicast()
    host(first)
    lost = join(second, "Dewi", "Friday Night")
    assert join(second, "Budi", first.address).expect("room")["host"] == "Sari"
    sentence = refusal(lost)
    assert "No room was found" in sentence
    assert "lanplay join ADDRESS" in sentence


def test_each_refusal_has_its_own_sentence(lan):
    first, second = lan.laptops(2)
    _sari, port = host(first, "--seats", 2)
    address = f"{first.address}:{port}"
    assert "code" in refusal(join(second, "Budi", address, code="9999"))
    join(second, "Budi", address).expect("room")
    late, astray = join(second, "Dewi", address), join(second, "Eka", f"{first.address}:9")
    assert late.expect("line")["place"] == 1
    assert "no room" in refusal(astray).lower()


def test_a_firewalled_room_is_seen_but_unreachable(lan):
    first, second = lan.laptops(2)
    first.block_tcp()
    host(first)
    listing, budi = second.lanplay("rooms"), join(second, "Budi", "Friday Night")
    assert listing.finish() == 0
    assert [(room["room"], room["reachable"]) for room in listing.lines] == [
        ("Friday Night", False)
    ]
    assert "firewall" in refusal(budi)
