"""The zeroconf library, on one set of addresses. Everything but `ask` blocks."""

import asyncio
import errno
import re
import secrets
import socket
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from ipaddress import ip_address
from typing import Any, TypeAlias

import zeroconf

# The DNS classes are public, but missing from the library's `__all__`.
from zeroconf import (  # type: ignore[attr-defined]
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSService,
    RecordUpdate,
    ServiceInfo,
    Zeroconf,
)

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.addresses import LOOPBACK, Assigned, subnet_of, unscoped
from lanplay.net.discovery.adverts import PLAYERS, ROOMS, Advert
from lanplay.net.failures import MdnsPortHeld

MAX_ADDRESSES = 8

OnHeard: TypeAlias = Callable[[str, str, Advert | None], None]
"""Called in zeroconf's thread with a kind, an instance, and its advert or None for a goodbye."""

_GROUP = ("224.0.0.251", 5353)
_QUERY_FLAGS, _TYPE_PTR, _CLASS_IN = 0, 12, 1
_PTR_SECONDS = 4500
_INSTANCE = re.compile("[0-9a-f]{16}")  # as lanplay makes them: others may not fit in a question
_MAX_KNOWN = 40  # fill one packet
_EMPTY_QUERY = bytes(12)
_MACOS_DENIED = 65


class Mdns:
    """Raises Failure, with a sentence for the player, when it cannot work."""

    def __init__(self, addresses: tuple[str, ...], interface: str | None, on_heard: OnHeard):
        self.addresses = addresses
        self._subnet = None if interface is None else subnet_of(interface)
        self._on_heard = on_heard
        self._published: dict[str, tuple[str, Advert]] = {}
        self._prefix = secrets.token_hex(6)  # of our instance names
        self._responder: Zeroconf | None = None
        self._joined = [interface] if interface else list(dict.fromkeys((*addresses, LOOPBACK)))
        with _explained(), ExitStack() as stack:
            if sys.platform == "darwin":
                _check_permission(addresses)
            self._loop = stack.enter_context(_selector_loop())
            # A question from a port of its own is answered at once. Multicast answers may be held
            # back for a second, but they follow too, and get past more firewalls.
            self._asker = stack.enter_context(self._endpoint(unicast=True))
            self._stack = stack.pop_all()

    def listen(self) -> Zeroconf:
        """Take port 5353, to hear announcements and questions. Asking works without it."""
        if self._responder is None:
            with _explained():
                self._responder = self._stack.enter_context(self._endpoint(unicast=False))
        return self._responder

    def ask(self, kind: str, known: Iterable[str] = ()) -> None:
        """Have everyone answer but the `known` instances, and ourselves."""
        query = DNSOutgoing(_QUERY_FLAGS, multicast=False, id_=secrets.randbits(16))
        query.add_question(DNSQuestion(kind, _TYPE_PTR, _CLASS_IN))
        own, _advert = self._published.get(kind, ("", None))
        for name in list(filter(_INSTANCE.fullmatch, (own, *known)))[:_MAX_KNOWN]:
            pointer = DNSPointer(kind, _TYPE_PTR, _CLASS_IN, _PTR_SECONDS, f"{name}.{kind}")
            query.add_answer_at_time(pointer, 0)
        self._asker.send(query)

    def publish(self, kind: str, advert: Advert | None) -> None:
        name, old = self._published.get(kind, ("", None))
        if advert == old:
            return
        responder = self.listen()
        with _explained():
            if old and advert and (old.port, old.text["id"]) == (advert.port, advert.text["id"]):
                responder.update_service(self._service(kind, name, advert))
                self._published[kind] = name, advert
                return
            if old:
                del self._published[kind]
                responder.unregister_service(self._service(kind, name, old))
            if advert:
                # A random name cannot clash, so there is no need to spend a second probing for it.
                name = self._prefix + secrets.token_hex(2)
                service = self._service(kind, name, advert)
                responder.register_service(service, cooperating_responders=True)
                self._published[kind] = name, advert

    def close(self) -> None:
        with _explained():
            self._stack.close()

    def _endpoint(self, unicast: bool) -> Zeroconf:
        async def start() -> Zeroconf:
            endpoint = _Confined(self._joined, self._subnet, unicast)  # adopts the running loop
            endpoint.async_add_listener(_Listener(self._report), None)
            await endpoint.async_wait_for_start()
            # The library leaves an asker's way out to the system. Linux goes by the socket's
            # address, but others may go by the default route.
            for sender in endpoint.engine.senders:
                if unicast and not sender.is_ipv6:
                    with suppress(OSError):
                        _send_from(sender.sock, sender.sock_name[0])
            return endpoint

        return asyncio.run_coroutine_threadsafe(start(), self._loop).result()

    def _service(self, kind: str, name: str, advert: Advert) -> ServiceInfo:
        return ServiceInfo(
            kind,
            f"{name}.{kind}",
            port=advert.port,
            properties=dict(advert.text),
            server=f"lanplay-{name}.local.",
            parsed_addresses=[unscoped(address) for address in self.addresses[:MAX_ADDRESSES]],
        )

    def _report(self, endpoint: Zeroconf, name: str, alive: bool) -> None:
        instance, _dot, kind = name.partition(".")
        if kind not in (ROOMS, PLAYERS) or instance.startswith(self._prefix):
            return
        if not alive:
            self._on_heard(kind, instance, None)
            return
        try:
            service = ServiceInfo(kind, name)
        except zeroconf.BadTypeInNameException:
            return
        service.load_from_cache(endpoint)
        addresses = sorted(filter(self._may_dial, service.parsed_scoped_addresses()))
        if service.port and addresses:
            text = {key: value or "" for key, value in service.decoded_properties.items()}
            advert = Advert(service.port, text, tuple(addresses[:MAX_ADDRESSES]))
            self._on_heard(kind, instance, advert)

    def _may_dial(self, address: str) -> bool:
        ip = ip_address(address)
        return _within(address, self._subnet) and not (ip.is_multicast or ip.is_unspecified)


class _Confined(Zeroconf):
    """The library listens on every interface, and would answer a direct question from any."""

    def __init__(self, joined: list[str], subnet: Assigned | None, unicast: bool) -> None:
        self._subnet = subnet
        super().__init__(interfaces=joined, unicast=unicast)

    def async_send(self, out: DNSOutgoing, addr: str | None = None, *rest: Any, **kw: Any) -> None:
        if addr is None or _within(addr, self._subnet):
            super().async_send(out, addr, *rest, **kw)


class _Listener(zeroconf.RecordUpdateListener):
    """Unlike a ServiceBrowser, it tells of answers that bring nothing new."""

    def __init__(self, report: Callable[[Zeroconf, str, bool], None]) -> None:
        super().__init__()
        self._report = report
        self._heard: list[tuple[Zeroconf, str, bool]] = []

    def async_update_records(self, zc: Zeroconf, now: float, records: list[RecordUpdate]) -> None:
        for record in (update.new for update in records):
            # A record that merely ages out of the cache is neither news nor a goodbye.
            goodbye = record.ttl == 0
            if isinstance(record, DNSService) and (goodbye or not record.is_expired(now)):
                self._heard.append((zc, record.key, not goodbye))

    def async_update_records_complete(self) -> None:
        heard, self._heard = self._heard, []
        for news in heard:
            self._report(*news)


@contextmanager
def _selector_loop() -> Iterator[asyncio.AbstractEventLoop]:
    """Windows's default loop stops reading a UDP socket after one error, such as when our answer
    finds that the asker's port has closed (CPython issues 91227 and 127057)."""
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:  # ends leftover tasks
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_forever, name="mdns", daemon=True)
        thread.start()
        try:
            yield loop
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


def _within(address: str, subnet: Assigned | None) -> bool:
    return subnet is None or ip_address(unscoped(address)) in subnet.network


def _send_from(sock: socket.socket, address: str) -> None:
    sock.setsockopt(socket.IPPROTO_IP, socket.IP_MULTICAST_IF, socket.inet_aton(address))


def _check_permission(addresses: tuple[str, ...]) -> None:
    """Raise if nothing can be sent from any address: zeroconf would only log that."""
    errors = []
    ipv4 = [address for address in addresses if ip_address(address).version == 4]
    for address in ipv4:
        try:
            with socket.socket(type=socket.SOCK_DGRAM) as sock:
                _send_from(sock, address)
                sock.sendto(_EMPTY_QUERY, _GROUP)
        except OSError as error:
            errors.append(error)
    if errors and len(errors) == len(ipv4):
        raise errors[0]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, zeroconf.Error) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):  # Windows says the latter
            message = _(
                "Another program holds port 5353, so others cannot find you or your room by name; "
                "joining by address still works."
            )
            raise MdnsPortHeld(message) from error
        if code == _MACOS_DENIED:
            message = _(
                "macOS found no way onto the network: check the Wi-Fi and any VPN, or run lanplay "
                "in Apple's Terminal, which needs no Local Network permission."
            )
        else:
            message = _(
                "Rooms cannot be found by name here ({reason}); joining by address still works."
            ).format(reason=str(error) or type(error).__name__)
        raise Failure(message) from error
