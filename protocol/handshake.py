"""What is said before a player is let in. docs/handshake.md describes it for other clients.

Joining, host first:    Greeting, Knock, Answer, Confirm, Confirm, Proof, Welcome.
Inviting, host first:   Challenge, Proof, Offer, Reply.
"""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from protocol.messages import Count
from protocol.succession import Claim

MAX_HANDSHAKE_BYTES = 2_048
CHALLENGE_BYTES = 32

Nonce: TypeAlias = Annotated[bytes, Meta(min_length=CHALLENGE_BYTES, max_length=CHALLENGE_BYTES)]
Token: TypeAlias = Annotated[str, Meta(max_length=64)]


class RoomInfo(Struct, frozen=True):
    """What anyone may know of a room. Every version keeps these fields."""

    version: Count
    id: Token
    title: str
    game: Token
    host: str
    players: Count
    seats: Count
    needs_code: bool
    playing: bool
    claim: Claim | None = None


class Greeting(Struct, frozen=True, tag="greeting"):
    room: RoomInfo
    challenge: Nonce


class Knock(Struct, frozen=True, tag="knock"):
    version: int
    spake: bytes = b""
    ticket: Token | None = None  # only its label: the whole ticket is the password


class Answer(Struct, frozen=True, tag="answer"):
    spake: bytes


class Confirm(Struct, frozen=True, tag="confirm"):
    mac: bytes


class Proof(Struct, frozen=True, tag="proof"):
    key: bytes
    signature: bytes


class Welcome(Struct, frozen=True, tag="welcome"):
    pass


class Denied(Struct, frozen=True, tag="denied"):
    """Sent by the host in place of its next message."""

    reason: Token  # version, wrong_code, too_many_guesses, bad_ticket, bad_proof, busy


class Challenge(Struct, frozen=True, tag="challenge"):
    challenge: Nonce


class Offer(Struct, frozen=True, tag="offer"):
    room: RoomInfo
    port: Annotated[int, Meta(ge=1, le=65_535)]
    ticket: Token


class Reply(Struct, frozen=True, tag="reply"):
    accepted: bool


def ticket_label(ticket: str) -> str:
    """The part of a ticket that is no secret, and tells the host which one is meant."""
    return ticket.partition(".")[0]
