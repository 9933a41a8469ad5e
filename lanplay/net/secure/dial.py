"""The player's side of the handshake."""

import hmac
import re
from collections.abc import Sequence
from ipaddress import ip_address
from typing import Any

import trio

from lanplay.net import failures
from lanplay.net.link import Link
from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.probe import reach
from lanplay.net.secure.proofs import Exchange, prove
from lanplay.net.secure.race import Reached
from lanplay.net.secure.throttle import HANDSHAKE_SECONDS
from lanplay.net.secure.tls import BROKEN, expect
from lanplay.store.identity import Identity
from protocol.codes import normal_code
from protocol.handshake import Answer, Confirm, Denied, Greeting, Knock, Welcome, ticket_label
from protocol.messages import VERSION

_DENIALS = {
    "wrong_code": failures.WrongCode,
    "too_many_guesses": failures.TooManyGuesses,
    "bad_ticket": failures.InvitationExpired,
    "busy": failures.RoomBusy,
}
_WITH_PORT = re.compile(r"(?:\[(.+)\]|([^:]+))(?::([0-9]{1,5}))?")


def parse_address(text: str) -> tuple[str, int] | None:
    """ADDRESS[:PORT] as an address and a port. None for anything else, such as a room's title."""
    host, port = text.strip(), failures.DEFAULT_PORT
    if match := _WITH_PORT.fullmatch(host):
        host, port = match[1] or match[2], int(match[3] or port)
    try:
        address = ip_address("127.0.0.1" if host.lower() == "localhost" else host)
    except ValueError:
        return None
    return (str(address), port) if 0 < port < 2**16 else None


async def dial(
    addresses: Sequence[str],
    port: int,
    identity: Identity,
    *,
    code: str | None = None,
    ticket: str | None = None,
    room_id: str | None = None,
    interface: str | None = None,
) -> tuple[Link, NearbyRoom]:
    """Get into a room, or raise a JoinFailure. A ticket is used in preference to a code."""
    reached, room = await reach(addresses, port, room_id, interface)
    try:
        if room.version != VERSION:
            raise failures.IncompatibleVersion(room.version)
        if not ticket and room.needs_code != bool(code):
            # Claiming to be open must not spare a false host the proof that it knows the code.
            raise failures.CodeNeeded if room.needs_code else failures.UnexpectedlyOpen
        with trio.fail_after(HANDSHAKE_SECONDS):
            await _handshake(reached, identity, code, ticket)
    except BaseException as error:
        await reached.link.aclose()
        if isinstance(error, BROKEN):
            raise failures.Interrupted from error
        raise
    return reached.link, room


async def _handshake(
    reached: Reached[Greeting], identity: Identity, code: str | None, ticket: str | None
) -> None:
    link, fingerprint = reached.link, reached.fingerprint
    password = ticket or normal_code(code or "")
    exchange = await trio.to_thread.run_sync(Exchange, "player", password, fingerprint)
    knock = Knock(VERSION, exchange.message, ticket_label(ticket) if ticket else None)
    answer = await _ask(link, knock, Answer)
    macs = await trio.to_thread.run_sync(exchange.finish, answer.spake)
    confirm = await _ask(link, Confirm(macs.player), Confirm)
    if not hmac.compare_digest(confirm.mac, macs.host):
        raise failures.InvitationExpired if ticket else failures.WrongCode
    challenge = reached.greeting.challenge
    await _ask(link, prove(identity, b"lanplay join", fingerprint, challenge), Welcome)


async def _ask(link: Link, message: object, kind: Any) -> Any:
    await link.send(message)
    reply = await expect(link, kind | Denied)
    if isinstance(reply, Denied):
        raise _DENIALS.get(reply.reason, failures.JoinFailure)()
    return reply
