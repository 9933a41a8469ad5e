"""Reaching a computer that has several addresses, of which any may be useless from here."""

import errno
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from enum import IntEnum
from typing import Any, Generic, NamedTuple, TypeVar

import trio

from lanplay.net.failures import LocalNetworkDenied, NoRoom, Unreachable
from lanplay.net.link import Link
from lanplay.net.secure.tls import BROKEN, start_tls

CONNECT_SECONDS = 5
_HEAD_START_SECONDS = 0.03  # spares the other computer a TLS handshake on every address
_MAX_ADDRESSES = 32
_MACOS_NO_ROUTE = 65

T = TypeVar("T")


class Reached(NamedTuple, Generic[T]):
    link: Link
    fingerprint: bytes
    address: str
    greeting: T


class _Miss(IntEnum):
    """How an address failed. The highest says most about the other computer."""

    UNUSABLE = 0
    NOT_HERE = 1  # the address is our own, as a Docker bridge's may be
    NO_ROUTE = 2
    DENIED_BY_MACOS = 3
    SILENT = 4
    NOT_THERE = 5


_FAILURES = {
    _Miss.NOT_HERE: NoRoom,
    _Miss.NOT_THERE: NoRoom,
    _Miss.DENIED_BY_MACOS: LocalNetworkDenied,
}


def numeric_address(address: str, port: int) -> tuple[socket.AddressFamily, Any]:
    """A family and a socket address, without asking DNS. Raises OSError for anything else."""
    found = socket.getaddrinfo(
        address.encode(errors="replace"), port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST
    )
    return found[0][0], found[0][4]


async def race(
    addresses: Sequence[str],
    port: int,
    interface: str | None,
    greet: Callable[[Link, bytes], Awaitable[T | None]],
) -> Reached[T]:
    """The first connection on which `greet(link, fingerprint)` finds the right party, not None."""
    winners: list[Reached[T]] = []
    misses = [_Miss.UNUSABLE]
    sockets: dict[str, trio.socket.SocketType] = {}

    async def attempt(address: str, delay_seconds: float) -> None:
        await trio.sleep(delay_seconds)
        try:
            family, target = numeric_address(address, port)
            sock = sockets[address] = trio.socket.socket(family)
            if interface:
                await sock.bind(numeric_address(interface, 0)[1])
        except (OSError, ValueError, TypeError):  # no address, or not of the interface's family
            return
        try:
            with trio.move_on_after(CONNECT_SECONDS) as patience:
                await sock.connect(target)
                link, fingerprint = await start_tls(trio.SocketStream(sock))
                if (greeting := await greet(link, fingerprint)) is not None:
                    winners.append(Reached(link, fingerprint, address, greeting))
                    nursery.cancel_scope.cancel()
                    return
            misses.append(_Miss.SILENT if patience.cancelled_caught else _absent(address))
        except (OSError, *BROKEN) as error:
            misses.append(_explain(error, address))

    try:
        async with trio.open_nursery() as nursery:
            for place, address in enumerate(list(dict.fromkeys(addresses))[:_MAX_ADDRESSES]):
                nursery.start_soon(attempt, address, place * _HEAD_START_SECONDS)
        if not winners:
            raise _FAILURES.get(max(misses), Unreachable)()
        del sockets[winners[0].address]
        return winners[0]
    finally:
        for sock in sockets.values():
            sock.close()


def _explain(error: Exception, address: str) -> _Miss:
    if not isinstance(error, OSError) or error.errno == errno.ECONNREFUSED:
        return _absent(address)
    if sys.platform == "darwin" and error.errno == _MACOS_NO_ROUTE:
        return _Miss.DENIED_BY_MACOS
    return _Miss.NO_ROUTE


def _absent(address: str) -> _Miss:
    """Something answered, but not the party we want. Only our own addresses can be bound."""
    try:
        family, local = numeric_address(address, 0)
        with socket.socket(family) as sock:
            sock.bind(local)
    except OSError:
        return _Miss.NOT_THERE
    return _Miss.NOT_HERE
