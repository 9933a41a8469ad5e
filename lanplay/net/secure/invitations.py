"""Invitations: the host calls a nearby player, who proves their key and is handed a ticket."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from typing import NamedTuple, NoReturn, TypeAlias

import trio

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.failures import NoRoom
from lanplay.net.link import Link
from lanplay.net.nearby import Invitation, NearbyPlayer, NearbyRoom
from lanplay.net.room_info import info_of, room_of
from lanplay.net.secure.proofs import prove, proven_id
from lanplay.net.secure.race import race
from lanplay.net.secure.throttle import HANDSHAKE_SECONDS, Porch
from lanplay.net.secure.tls import BROKEN, expect, serve_tls
from lanplay.store.identity import Identity
from protocol.handshake import CHALLENGE_BYTES, Challenge, Offer, Proof, Reply

ANSWER_SECONDS = 60
QUIET_SECONDS = 300
MAX_DECLINES = 3  # within QUIET_SECONDS; then a sender who changes address gains nothing either

Ask: TypeAlias = Callable[[Invitation], Awaitable[bool]]


async def invite(
    player: NearbyPlayer, room: NearbyRoom, ticket: str, interface: str | None
) -> bool:
    """Whether the player accepted. Cancelling this withdraws the question from their screen."""

    async def greet(link: Link, fingerprint: bytes) -> Proof | None:
        challenge = secrets.token_bytes(CHALLENGE_BYTES)
        await link.send(Challenge(challenge))
        proof: Proof = await expect(link, Proof)
        signer = proven_id(proof, b"lanplay invitation", fingerprint, challenge)
        return proof if signer == player.id else None

    try:
        reached = await race(player.addresses, player.port, interface, greet)
    except NoRoom:
        raise Failure(_("{name} is no longer nearby.").format(name=player.name)) from None
    async with aclosing(reached.link) as link:
        with suppress(*BROKEN), trio.fail_after(ANSWER_SECONDS + HANDSHAKE_SECONDS):
            await link.send(Offer(info_of(room), room.port, ticket))
            reply: Reply = await expect(link, Reply)
            return reply.accepted
    return False


async def receive_invitations(
    listeners: list[trio.SocketListener], identity: Identity, ask: Ask
) -> NoReturn:
    """Put invitations to `ask`, one at a time. It is cancelled when its invitation lapses."""
    await serve_tls(listeners, _Inbox(identity, ask).receive)


class _Decline(NamedTuple):
    address: str
    room_id: str
    until: float


class _Inbox:
    def __init__(self, identity: Identity, ask: Ask) -> None:
        self._identity = identity
        self._ask = ask
        self._porch = Porch()
        self._asking = False
        self._declines: list[_Decline] = []

    async def receive(self, link: Link, fingerprint: bytes, address: str) -> None:
        with self._porch.visit(address) as visit:
            challenge = (await expect(link, Challenge)).challenge
            visit.advance()
            await link.send(prove(self._identity, b"lanplay invitation", fingerprint, challenge))
            offer: Offer = await expect(link, Offer)
        # The room is wherever the call came from: an invitation cannot point at a third party.
        invitation = Invitation(room_of(offer.room, (address,), offer.port), offer.ticket)
        room_id = invitation.room.id
        accepted = False
        if not self._asking and not self._unwelcome(address, room_id):
            accepted = await self._question(link, invitation)
            if not accepted:
                until = trio.current_time() + QUIET_SECONDS
                self._declines.append(_Decline(address, room_id, until))
        # Accepting may be what stops this listener, and the host should still hear of it.
        with trio.CancelScope(deadline=trio.current_time() + 1, shield=True):
            await link.send(Reply(accepted))

    def _unwelcome(self, address: str, room_id: str) -> bool:
        self._declines = [past for past in self._declines if past.until > trio.current_time()]
        return len(self._declines) >= MAX_DECLINES or any(
            past.address == address or past.room_id == room_id for past in self._declines
        )

    async def _question(self, link: Link, invitation: Invitation) -> bool:
        async def lapse() -> None:
            with suppress(*BROKEN), trio.move_on_after(ANSWER_SECONDS):
                await expect(link, Offer)  # the host has no more to say, so this awaits a hang-up
            nursery.cancel_scope.cancel()

        accepted = False
        self._asking = True
        try:
            async with trio.open_nursery() as nursery:
                nursery.start_soon(lapse)
                accepted = await self._ask(invitation)
                nursery.cancel_scope.shield = True
                nursery.cancel_scope.cancel()
        finally:
            self._asking = False
        return accepted
