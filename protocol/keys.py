"""The cryptography that a peer is handed, and the exact bytes that it signs."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Protocol

from protocol.codec import encode
from protocol.messages import PlayerId


class Keys(Protocol):
    def sign(self, statement: bytes) -> bytes: ...

    def signed_by(self, player: PlayerId, statement: bytes, signature: bytes) -> bool: ...

    def split(self, value: bytes, needed: int, count: int) -> list[bytes]:
        """Shares numbered from 1. Fewer than `needed` of them tell nothing of the value."""

    def join(self, shares: Mapping[int, bytes]) -> bytes: ...


def statement(purpose: str, *facts: object) -> bytes:
    return b"lanplay " + purpose.encode() + digest(facts)


def digest(message: object) -> bytes:
    return sha256(encode(message)).digest()
