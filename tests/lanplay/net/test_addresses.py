import ifaddr
import pytest

from lanplay.errors import BadUsage
from lanplay.net import adapters
from lanplay.net.addresses import check_interface, local_addresses


@pytest.fixture(autouse=True)
def no_router_and_all_plugged_in(monkeypatch):
    monkeypatch.setattr(adapters, "default_address", lambda: None)
    monkeypatch.setattr(adapters, "is_unplugged", lambda device: False)


@pytest.fixture
def machine(monkeypatch):
    def with_devices(**devices):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 16, name)], 7)
            for name, ip in ({"lo": "127.0.0.1"} | devices).items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return with_devices


def test_the_real_network_is_read_out_first(machine):
    machine(eth1="169.254.1.1", docker0="172.17.0.1", utun3="10.8.0.2", wlan0="192.168.1.20")
    assert local_addresses(None) == ("192.168.1.20", "10.8.0.2", "172.17.0.1", "169.254.1.1")
    assert local_addresses("10.8.0.2") == ("10.8.0.2",)


@pytest.mark.parametrize(
    ("default", "first"), [("192.168.1.20", "192.168.1.20"), ("10.8.0.2", "10.0.0.5")]
)
def test_the_way_to_the_router_is_likeliest_unless_a_vpn(machine, monkeypatch, default, first):
    machine(eth0="10.0.0.5", tun0="10.8.0.2", wlan0="192.168.1.20")
    monkeypatch.setattr(adapters, "default_address", lambda: default)
    assert local_addresses(None)[0] == first


def test_loopback_is_the_last_resort(machine):
    machine()
    assert local_addresses(None) == ("127.0.0.1",)


def test_ipv6_is_used_only_without_ipv4(machine):
    machine(eth0="fe80::1")
    assert local_addresses(None) == ("fe80::1%7",)
    machine(eth0="fe80::1", wlan0="192.168.1.20")
    assert local_addresses(None) == ("192.168.1.20",)


@pytest.mark.parametrize("text", ["192.168.1.21", "wlan0", "", "0.0.0.0"])
def test_an_interface_must_be_one_of_ours(machine, text):
    machine(wlan0="192.168.1.20")
    assert check_interface(" 192.168.1.20 ") == "192.168.1.20"
    with pytest.raises(BadUsage, match=r"which has 192\.168\.1\.20"):
        check_interface(text)


def test_an_adapter_with_no_known_mask_is_still_an_address(monkeypatch):
    adapter = ifaddr.Adapter("modem", "modem", [ifaddr.IP("10.1.2.3", 255, "modem")], 7)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert local_addresses(None) == ("10.1.2.3",)
