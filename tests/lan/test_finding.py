import pytest

HOLD_THE_PORT = """
import socket, sys
sock = socket.socket(type=socket.SOCK_DGRAM)
sock.bind(("", 5353))
print("{}", flush=True)
sys.stdin.read()
"""

ASK_DIRECTLY = """
import json, socket, sys
from zeroconf import DNSOutgoing, DNSQuestion
query = DNSOutgoing(0, multicast=False, id_=1)
query.add_question(DNSQuestion("_lanplay-player._tcp.local.", 12, 1))
sock = socket.socket(type=socket.SOCK_DGRAM)
sock.settimeout(2)
sock.sendto(query.packets()[0], (sys.argv[1], 5353))
try:
    print(json.dumps({"answered": bool(sock.recv(9000))}))
except TimeoutError:
    print(json.dumps({"answered": False}))
"""


def neighbour(laptop, *arguments):
    return laptop.python("-m", "tests.support.neighbour", *arguments)


def host(laptop):
    seat = laptop.lanplay("host", "pokeran", "--name", "Sari", "--open")
    seat.expect("room")
    return seat


def wait_for(watcher, kind, key, expected):
    watcher.until(lambda known: [one[key] for one in known[kind]] == expected)


def test_a_room_is_followed_to_a_new_address_and_dropped_when_it_dies(lan):
    first, second = lan.laptops(2)
    first.add_device("docker0", "172.17.0.1/16")
    budi, sari = neighbour(second, "Budi"), host(first)
    (room,) = budi.until(lambda known: known["rooms"])["rooms"]
    assert (room["addresses"], room["reachable"]) == (["10.77.0.1", "172.17.0.1"], True)

    first.change_address("10.77.0.50")
    moved = room | {"addresses": ["10.77.0.50", "172.17.0.1"]}
    budi.until(lambda known: known["rooms"] == [moved])

    sari.kill()
    assert budi.until(lambda known: known["rooms"] != [moved])["rooms"] == []


def test_a_room_and_a_player_that_fall_silent_are_dropped_and_come_back(lan):
    first, second = lan.laptops(2)
    budi = neighbour(second, "Budi")
    neighbour(first, "Dewi")
    host(first)
    budi.until(lambda known: known["rooms"] and known["players"])
    first.unplug()
    budi.until(lambda known: not known["rooms"] and not known["players"])
    lan.heal()
    known = budi.until(lambda known: known["rooms"] and known["players"])
    assert (known["rooms"][0]["host"], known["players"][0]["name"]) == ("Sari", "Dewi")


@pytest.mark.parametrize("addresses", [("169.254.3.1", "169.254.9.2"), ("fe80::1", "fe80::2")])
def test_a_network_with_no_router_is_enough(lan, addresses):
    first, second = map(lan.laptop, addresses)
    host(first)
    assert second.lanplay("join", "--name", "Budi").expect("room")["host"] == "Sari"


def test_with_port_5353_held_hosting_goes_on_and_discovery_recovers(lan):
    first, second = lan.laptops(2)
    holder = first.python("-c", HOLD_THE_PORT)
    holder.read()
    dewi = neighbour(first, "Dewi")
    host(first)
    assert "port 5353" in dewi.until(lambda known: known["problem"])["problem"]
    assert second.lanplay("join", first.address, "--name", "Budi").expect("room")["host"] == "Sari"
    holder.kill()
    assert dewi.until(lambda known: known["rooms"])["problem"] == ""


def test_rooms_are_found_while_port_5353_is_held(lan):
    first, second = lan.laptops(2)
    second.python("-c", HOLD_THE_PORT).read()
    host(first)
    assert [room["host"] for room in second.run("rooms")] == ["Sari"]
    assert second.lanplay("join", "--name", "Budi").expect("room")["host"] == "Sari"


def test_the_link_for_phones_leaves_an_address_that_dies(lan):
    laptop = lan.laptop()
    laptop.add_device("eth1", "10.99.0.1/16")
    sari = laptop.lanplay("host", "pokeran", "--name", "Sari", "--phones")
    assert "//10.77.0.1:" in sari.expect("room")["web_url"]
    laptop.pull_cable()
    sari.until(lambda line: "//10.99.0.1:" in (line.get("web_url") or ""))


def test_the_routed_address_is_first_and_an_unplugged_one_is_left_out(lan):
    laptop = lan.laptop()
    laptop.add_device("eth1", "10.1.0.1/16")
    laptop.ip("route add default via 10.77.0.254")
    budi = neighbour(laptop, "Budi")
    assert budi.read()["addresses"] == ["10.77.0.1", "10.1.0.1"]
    laptop.pull_cable()
    budi.until(lambda known: known["addresses"] == ["10.1.0.1"])


@pytest.mark.parametrize(("interface", "answered"), [("127.0.0.1", False), ("10.77.0.1", True)])
def test_only_the_given_interface_is_spoken_on(lan, interface, answered):
    first, second = lan.laptops(2)
    budi = neighbour(second, "Budi")
    dewi = neighbour(first, "Dewi", interface)
    if answered:
        wait_for(budi, "players", "name", ["Dewi"])
    else:
        eka = neighbour(first, "Eka", interface)
        wait_for(eka, "players", "name", ["Dewi"])
        wait_for(dewi, "players", "name", ["Eka"])
        eka.kill()
    assert second.python("-c", ASK_DIRECTLY, first.address).read() == {"answered": answered}
    budi.process.kill()
    budi.finish()
    assert any(known["players"] for known in budi.lines) == answered
