"""The checks of the network. Given an interface, each keeps to it."""

import re
import secrets
import sys
import threading
from contextlib import closing, suppress
from ipaddress import ip_address

import ifaddr
import trio

from lanplay.doctor import fixes
from lanplay.doctor.finding import Finding
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.adapters import is_unplugged
from lanplay.net.addresses import local_addresses, unscoped
from lanplay.net.discovery.adverts import PLAYERS, Advert
from lanplay.net.discovery.discovery import join_address, open_discovery
from lanplay.net.discovery.mdns import Mdns
from lanplay.net.failures import DEFAULT_PORT, PHONE_PORT, MdnsPortHeld
from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.door import bind, open_listeners
from lanplay.net.secure.probe import probe
from lanplay.net.secure.race import numeric_address
from lanplay.ui.web.files import page_files
from protocol.messages import VERSION

CONNECT_SECONDS = 2.0
_ECHO_TRIES, _ECHO_SECONDS = 3, 1.0
_VPN = re.compile(r"^(u?tun|tap|wg|zt|ppp|ipsec)|vpn|wintun|wireguard|tailscale|nordlynx", re.I)


def check_addresses(interface: str | None) -> Finding:
    addresses = local_addresses(interface)
    facts: dict[str, object] = {"addresses": addresses}
    if not ip_address(unscoped(addresses[0])).is_loopback:
        summary = _("Addresses in use: {addresses}.").format(addresses=", ".join(addresses))
        return Finding("addresses", "ok", summary, facts=facts)
    if interface:
        summary = _("Only {address} is in use, which no other computer can reach.")
        fix = _("To play with others, leave out --interface and unset LANPLAY_INTERFACE.")
        return Finding("addresses", "warning", summary.format(address=interface), (fix,), facts)
    fix = _("Join the same Wi-Fi, hotspot or cable as your friends. No internet is needed.")
    return Finding("addresses", "failed", _("This computer is on no network."), (fix,), facts)


def check_vpn(interface: str | None) -> list[Finding]:
    # macOS keeps idle tunnels of its own, but they have no IPv4 address.
    names = [
        device.nice_name
        for device in ifaddr.get_adapters()
        if _VPN.search(device.nice_name)
        and not is_unplugged(device)
        and any(ip.is_IPv4 and interface in (None, ip.ip) for ip in device.ips)
    ]
    summary = _("A VPN seems to be on ({names}), and some block the local network.")
    finding = Finding("vpn", "warning", summary.format(names=", ".join(names)), (fixes.vpn(),))
    return [finding] if names else []


async def check_discovery(interface: str | None) -> list[Finding]:
    advice = (*fixes.firewall(sys.platform), fixes.vpn())
    try:
        if await trio.to_thread.run_sync(_hears_itself, local_addresses(interface)[0]):
            summary = _("This computer announced itself by mDNS, and heard the announcement.")
            return [Finding("discovery", "ok", summary)]
        summary = _("This computer cannot hear its own mDNS announcement, so rooms are not found.")
    except Failure as failure:
        summary = str(failure)
        if isinstance(failure, MdnsPortHeld):
            advice = fixes.mdns_port(sys.platform)
    return [Finding("discovery", "failed", summary, (*advice, fixes.by_address()))]


def _hears_itself(address: str) -> bool:
    """The announcement is of a player with no name, which no list shows."""
    token, heard = secrets.token_hex(8), threading.Event()

    def on_heard(_kind: str, _instance: str, advert: Advert | None) -> None:
        if advert and advert.text.get("id") == token:
            heard.set()

    # One address alone, or loopback would carry what the network drops.
    with (
        closing(Mdns((address,), address, on_heard)) as listener,
        closing(Mdns((address,), address, lambda *_heard: None)) as speaker,
    ):
        listener.listen()
        speaker.publish(PLAYERS, Advert(DEFAULT_PORT, {"id": token}))
        for _try in range(_ECHO_TRIES):
            listener.ask(PLAYERS)
            if heard.wait(_ECHO_SECONDS):
                return True
    return False


async def check_port(interface: str | None) -> list[Finding]:
    address = local_addresses(interface)[0]
    try:
        (listener,) = await open_listeners(interface, None)
    except Failure as failure:
        return [Finding("port", "failed", str(failure), fixes.firewall(sys.platform))]
    async with listener:
        port = listener.socket.getsockname()[1]
        connected = await _connects(address, port)
    facts: dict[str, object] = {"port": DEFAULT_PORT, "free": port == DEFAULT_PORT}
    if not connected:
        summary = _("This computer cannot connect to its own TCP port {port}.").format(port=port)
        advice = (*fixes.firewall(sys.platform), fixes.vpn())
        return [Finding("port", "failed", summary, advice, facts)]
    if port == DEFAULT_PORT:
        summary = _("TCP port {port} is free, and takes a connection from this computer.")
    elif await _is_a_room(address, interface):
        summary = _("A room on this computer is answering on TCP port {port}.")
    else:
        summary = _("Another program has TCP port {port}, so a room would get a different one.")
        fix = _("If a firewall is on, host with --port and a number, and allow that port.")
        return [Finding("port", "warning", summary.format_map(facts), (fix,), facts)]
    return [Finding("port", "ok", summary.format_map(facts), facts=facts)]


async def _connects(address: str, port: int) -> bool:
    with trio.move_on_after(CONNECT_SECONDS), suppress(OSError):
        family, target = numeric_address(address, port)
        with trio.socket.socket(family) as sock:
            await sock.connect(target)
            return True
    return False


async def _is_a_room(address: str, interface: str | None) -> bool:
    with trio.move_on_after(CONNECT_SECONDS), suppress(Failure):
        await probe([address], DEFAULT_PORT, interface=interface)
        return True
    return False


async def check_phones(interface: str | None) -> list[Finding]:
    facts: dict[str, object] = {"port": PHONE_PORT, "built": bool(page_files())}
    if not facts["built"]:
        summary = _("Phones cannot join: their page could not be built.")
        fix = _("Install lanplay again, when online.")
        return [Finding("phones", "warning", summary, (fix,), facts)]
    facts["free"] = _is_free(interface, PHONE_PORT)
    if facts["free"]:
        summary = _("The page for phones is built, and TCP port {port} is free for it.")
        return [Finding("phones", "ok", summary.format_map(facts), facts=facts)]
    summary = _(
        "A room or another program has TCP port {port}, so a new room would give phones a "
        "different one. Its link shows which."
    )
    fix = _("If a firewall is on, allow the port in the link, or close what holds this one.")
    return [Finding("phones", "warning", summary.format_map(facts), (fix,), facts)]


def _is_free(interface: str | None, port: int) -> bool:
    with suppress(OSError), bind(interface, port):
        return True
    return False


async def check_rooms(interface: str | None) -> list[Finding]:
    async with open_discovery(interface) as discovery:
        rooms = await discovery.search(discovery.has_heard_all)
    if discovery.search_problem:
        return [Finding("rooms", "untested", _("Rooms cannot be looked for without discovery."))]
    if rooms:
        return [_about(room) for room in rooms]
    advice = (
        _("If a friend is hosting now, check that you are both on the same network."),
        fixes.by_address(),
    )
    return [Finding("rooms", "untested", _("No room is in sight, so none was tried."), advice)]


def _about(room: NearbyRoom) -> Finding:
    keys = "host", "game", "addresses", "port", "reachable", "version"
    facts = {"room": room.title} | {key: getattr(room, key) for key in keys}
    name = _("{title}, hosted by {host} at {address}").format(
        title=room.title, host=room.host, address=join_address(room)
    )
    if not room.reachable:
        summary = _("The room {room}, is seen but cannot be reached.").format(room=name)
        cause = _(
            "The host's firewall is the likeliest cause: it must let in TCP port {port}. "
            "Run lanplay doctor there to get the steps."
        )
        advice = (cause.format(port=room.port), fixes.isolation(), fixes.vpn())
        return Finding("rooms", "failed", summary, advice, facts)
    if room.version != VERSION:
        summary = _("The room {room}, runs another version of lanplay.").format(room=name)
        return Finding("rooms", "failed", summary, (_("Update the older copy."),), facts)
    summary = _("The room {room}, can be reached.").format(room=name)
    return Finding("rooms", "ok", summary, facts=facts)


def beyond_reach() -> Finding:
    summary = _(
        "One computer cannot test whether others get through to it. Host a room here, and have a "
        "friend run lanplay doctor. If they cannot reach it:"
    )
    advice = (*fixes.firewall(sys.platform), fixes.isolation(), fixes.vpn(), fixes.mobile_data())
    return Finding("others", "untested", summary, advice)
