"""This machine's addresses, and which of them a friend is most likely to reach."""

import re
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network
from typing import TypeAlias

import ifaddr

from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.net import adapters

LOOPBACK = "127.0.0.1"

Assigned: TypeAlias = IPv4Interface | IPv6Interface

# Tunnels, containers and virtual machines: by device name, or on Windows by description.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vbox|bridge\d|u?tun|tap|wg|zt|ppp|ipsec"
    r"|awdl|llw)|vpn|virtual|vmware|hyper-v|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
_CARRIER_NAT = ip_network("100.64.0.0/10")  # which mesh VPNs borrow


def local_addresses(interface: str | None) -> tuple[str, ...]:
    """Live ones, the likeliest first. Loopback is given only when there is nothing else."""
    return _ranked(adapters.default_address()) if interface is None else (interface,)


def check_interface(text: str) -> str:
    """The address in its usual spelling, provided that it is this machine's."""
    try:
        wanted = ip_address(unscoped(text.strip()))
    except ValueError:
        wanted = None
    for own, device in _assigned():
        if own.ip == wanted:
            return _written(own, device)
    message = _("{interface} is not an address of this computer, which has {addresses}.")
    raise BadUsage(message.format(interface=repr(text), addresses=", ".join(_ranked(None))))


def subnet_of(interface: str) -> Assigned:
    """The address with its mask. One that has gone away has no neighbours."""
    alone = ip_interface(unscoped(interface))
    return next((own for own, _device in _assigned() if own.ip == alone.ip), alone)


def unscoped(address: str) -> str:
    return address.partition("%")[0]


def _ranked(default: str | None) -> tuple[str, ...]:
    outward = [
        (own, device)
        for own, device in _assigned()
        if not own.is_loopback and not adapters.is_unplugged(device)
    ]
    if any(own.version == 4 and not _is_virtual(own, device) for own, device in outward):
        outward = [(own, device) for own, device in outward if own.version == 4]
    outward.sort(key=lambda pair: _awkwardness(pair[0], pair[1], default))
    return tuple(dict.fromkeys(_written(*pair) for pair in outward)) or (LOOPBACK,)


def _assigned() -> list[tuple[Assigned, ifaddr.Adapter]]:
    return [(_with_mask(ip), device) for device in ifaddr.get_adapters() for ip in device.ips]


def _with_mask(ip: ifaddr.IP) -> Assigned:
    """Windows gives a prefix of 255 when it knows none."""
    address, bits = (ip.ip, 32) if isinstance(ip.ip, str) else (ip.ip[0], 128)
    return ip_interface((address, min(ip.network_prefix, bits)))


def _is_virtual(own: Assigned, device: ifaddr.Adapter) -> bool:
    return bool(_VIRTUAL.search(device.nice_name)) or own.ip in _CARRIER_NAT


def _awkwardness(own: Assigned, device: ifaddr.Adapter, default: str | None) -> tuple[int, ...]:
    return (
        own.is_link_local,
        own.version,
        _is_virtual(own, device),  # before the default route, which a VPN takes
        own.network.num_addresses == 1,  # no neighbours: a modem, or a VPN by another name
        str(own.ip) != default,
        int(own.ip),
    )


def _written(own: Assigned, device: ifaddr.Adapter) -> str:
    return f"{own.ip}%{device.index}" if own.version == 6 and own.is_link_local else str(own.ip)
