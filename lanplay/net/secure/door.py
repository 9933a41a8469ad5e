"""The host's side of the handshake: who gets in, and as whom."""

import errno
import hmac
import os
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, NoReturn, TypeAlias

import trio
from msgspec.structs import replace

from lanplay.errors import BadUsage, Failure
from lanplay.i18n import _
from lanplay.net.failures import DEFAULT_PORT
from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.room_info import info_of
from lanplay.net.secure.proofs import Confirmations, Exchange, proven_id
from lanplay.net.secure.race import numeric_address
from lanplay.net.secure.throttle import Guesses, Places, Porch, Visit
from lanplay.net.secure.tls import expect, serve_tls
from protocol.codes import normal_code
from protocol.handshake import (
    CHALLENGE_BYTES,
    Answer,
    Confirm,
    Denied,
    Greeting,
    Knock,
    Proof,
    Welcome,
    ticket_label,
)
from protocol.messages import VERSION

TICKET_SECONDS = 120
_BACKLOG = 512

Admit: TypeAlias = Callable[[Link, str, str], Awaitable[None]]


async def open_listeners(interface: str | None, port: int | None) -> list[trio.SocketListener]:
    """Listen on one address or on all. With no port: the default one, or any if that is taken."""
    await trio.lowlevel.checkpoint()
    if port is None:
        with suppress(OSError):
            return [_listen(interface, DEFAULT_PORT)]
    elif not 0 <= port < 2**16:
        raise BadUsage(_("A port is a number from 0 to 65535, not {port}.").format(port=port))
    try:
        return [_listen(interface, port or 0)]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sentence = _("Port {port} is already in use: choose another, or leave out --port.")
        elif isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
            sentence = _("{address} is not one of this computer's addresses: check --interface.")
        else:
            sentence = _("Port {port} could not be opened: {reason}.")
        reason = os.strerror(error.errno or 0)
        raise Failure(sentence.format(port=port or 0, address=interface, reason=reason)) from error


def _listen(interface: str | None, port: int) -> trio.SocketListener:
    return trio.SocketListener(trio.socket.from_stdlib_socket(bind(interface, port)))


def bind(interface: str | None, port: int) -> socket.socket:
    both = not interface and socket.has_dualstack_ipv6()
    family, address = numeric_address(interface or ("::" if both else "0.0.0.0"), port)
    # create_server sets SO_REUSEADDR where that is safe, so a crashed host can rebind at once.
    return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)


class _Ticket(NamedTuple):
    text: str
    player_id: str
    expires_at: float


class _Denial(Exception):
    """Its argument is the reason that the visitor is given."""


class Door:
    def __init__(self, code: str | None, describe: Callable[[], NearbyRoom]) -> None:
        self.code = code
        self._describe = describe
        self._tickets: dict[str, _Ticket] = {}  # by label
        self._porch = Porch()
        self._guesses = Guesses()
        self._places = Places()
        # SPAKE2 is pure Python: more threads would only take more time from the table.
        self._arithmetic = trio.CapacityLimiter(1)

    def issue_ticket(self, player_id: str) -> str:
        """A stand-in for the code: good once, for that player, for TICKET_SECONDS."""
        now = trio.current_time()
        self._tickets = {label: t for label, t in self._tickets.items() if t.expires_at > now}
        text = f"{secrets.token_hex(8)}.{secrets.token_hex(16)}"
        self._tickets[ticket_label(text)] = _Ticket(text, player_id, now + TICKET_SECONDS)
        return text

    async def serve(self, listeners: list[trio.SocketListener], admit: Admit) -> NoReturn:
        """Call `admit(link, player_id, address)` for each player let in, then close the link."""
        await serve_tls(listeners, partial(self._receive, admit))

    async def _receive(self, admit: Admit, link: Link, fingerprint: bytes, address: str) -> None:
        try:
            with self._porch.visit(address) as visit:
                try:
                    player_id = await self._handshake(link, fingerprint, visit)
                except _Denial as denial:
                    await link.send(Denied(str(denial)))
                    return
            await link.send(Welcome())
            await admit(link, player_id, address)
        finally:
            self._places.release(link)

    async def _handshake(self, link: Link, fingerprint: bytes, visit: Visit) -> str:
        challenge = secrets.token_bytes(CHALLENGE_BYTES)
        room = replace(self._describe(), version=VERSION, needs_code=bool(self.code))
        await link.send(Greeting(info_of(room), challenge))
        visit.advance()

        knock: Knock = await expect(link, Knock)
        visit.advance()
        if knock.version != VERSION:
            raise _Denial("version")
        await self._check_password(link, fingerprint, visit, knock)

        player_id = proven_id(await expect(link, Proof), b"lanplay join", fingerprint, challenge)
        if player_id is None:
            raise _Denial("bad_proof")
        if knock.ticket is not None and self._ticket(knock.ticket).player_id != player_id:
            raise _Denial("bad_ticket")
        if not await self._places.take(link, visit.address):
            raise _Denial("busy")
        if knock.ticket is not None and not self._tickets.pop(knock.ticket, None):
            raise _Denial("bad_ticket")
        return player_id

    async def _check_password(
        self, link: Link, fingerprint: bytes, visit: Visit, knock: Knock
    ) -> None:
        """The player confirms first, so nobody learns of a guess without its being counted."""
        invited = knock.ticket is not None
        guessing = bool(self.code) and not invited
        if guessing and self._guesses.barred(visit.address):
            raise _Denial("too_many_guesses")
        password = (
            normal_code(self.code or "")
            if knock.ticket is None
            else self._ticket(knock.ticket).text
        )

        def answer() -> tuple[bytes, Confirmations]:
            exchange = Exchange("host", password, fingerprint)
            return exchange.message, exchange.finish(knock.spake)

        message, macs = await trio.to_thread.run_sync(answer, limiter=self._arithmetic)
        await link.send(Answer(message))
        right = hmac.compare_digest((await expect(link, Confirm)).mac, macs.player)
        visit.advance()
        if guessing and not await self._guesses.allow(visit.address, right=right):
            raise _Denial("too_many_guesses")
        if not right:
            raise _Denial("bad_ticket" if invited else "wrong_code")
        await link.send(Confirm(macs.host))

    def _ticket(self, label: str) -> _Ticket:
        ticket = self._tickets.get(label)
        if ticket is None or ticket.expires_at <= trio.current_time():
            raise _Denial("bad_ticket")
        return ticket
