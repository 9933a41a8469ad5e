import pytest

HOLD_A_PORT = """
import socket, sys
sock = socket.socket(type=getattr(socket, sys.argv[1]))
sock.bind(("", int(sys.argv[2])))
print("{}", flush=True)
sys.stdin.read()
"""


def examine(laptop, *flags, status=0):
    doctor = laptop.lanplay("doctor", *flags)
    assert doctor.finish() == status, doctor.lines
    failures = [line["summary"] for line in doctor.lines if line["status"] == "failed"]
    assert doctor.stderr.splitlines() == failures[:1]
    return {line["check"]: line for line in doctor.lines}


def host_on(laptop):
    laptop.lanplay("host", "pokeran", "--name", "Ana", "--room", "Friday").expect("room")


def test_a_healthy_network(lan):
    host, guest = lan.laptops(2)
    host_on(host)
    neighbour = host.python("-m", "tests.support.neighbour", "Sari")
    neighbour.until(lambda known: known["rooms"])
    found = examine(guest)
    assert found["addresses"]["addresses"] == [guest.address]
    assert {found[check]["status"] for check in ("discovery", "port", "rooms", "folder")} == {"ok"}
    assert (found["rooms"]["room"], found["others"]["status"]) == ("Friday", "untested")
    assert "A room on this computer" in examine(host)["port"]["summary"]
    neighbour.process.kill()
    neighbour.finish()
    assert all(len(known["rooms"]) <= 1 and not known["players"] for known in neighbour.lines)


def test_a_room_behind_a_firewall(lan):
    host, guest = lan.laptops(2)
    host_on(host)
    host.block_tcp()
    room = examine(guest, status=1)["rooms"]
    assert (room["status"], room["reachable"]) == ("failed", False)
    assert "firewall" in room["fixes"][0]


def test_it_keeps_to_the_interface(lan):
    host, guest = lan.laptops(2)
    host_on(host)
    found = examine(guest, "--interface", "127.0.0.1")
    assert found["addresses"]["addresses"] == ["127.0.0.1"]
    assert (found["discovery"]["status"], found["rooms"]["status"]) == ("ok", "untested")


@pytest.mark.parametrize(
    ("kind", "port", "check", "verdict"),
    [("SOCK_DGRAM", 5353, "discovery", "failed"), ("SOCK_STREAM", 27752, "port", "warning")],
)
def test_a_port_that_another_program_holds(lan, kind, port, check, verdict):
    laptop = lan.laptop()
    laptop.python("-c", HOLD_A_PORT, kind, port).read()
    found = examine(laptop, status=int(verdict == "failed"))[check]
    assert found["status"] == verdict
    assert str(port) in found["summary"]


def test_a_firewall_that_drops_tcp_here(lan):
    laptop = lan.laptop()
    laptop.ip("rule add pref 100 lookup local")
    laptop.ip("rule del pref 0")
    laptop.ip("rule add pref 50 ipproto tcp blackhole")
    port = examine(laptop, status=1)["port"]
    assert port["status"] == "failed"
    assert "ufw allow 27752,27753,27754/tcp" in port["fixes"][0]


def test_no_network(lan):
    laptop = lan.laptop()
    laptop.ip("addr flush dev eth0")
    assert examine(laptop, status=1)["addresses"]["status"] == "failed"


def test_a_vpn_is_named(lan):
    laptop = lan.laptop()
    laptop.add_device("tun0", "10.8.0.2/24")
    assert "tun0" in examine(laptop)["vpn"]["summary"]


def test_announcements_that_go_nowhere(lan):
    laptop = lan.laptop()
    laptop.ip("link set eth0 down")
    assert examine(laptop, status=1)["addresses"]["status"] == "failed"
    discovery = examine(laptop, "--interface", laptop.address, status=1)["discovery"]
    assert discovery["status"] == "failed"
    assert any("lanplay join ADDRESS" in fix for fix in discovery["fixes"])
