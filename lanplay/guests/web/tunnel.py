"""An encrypted channel inside a plain WebSocket. ui/web/src/tunnel.ts is its other end.

Each side sends a fresh X25519 key, the page first. HKDF-SHA256 makes a key for each direction, and
every message is JSON under ChaCha20-Poly1305, with its number as the nonce.
"""

from itertools import count
from typing import Any, Self

import msgspec
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from starlette.websockets import WebSocket, WebSocketDisconnect

INFO = b"lanplay tunnel 1"
PADDING_BYTES = 512  # so that a length does not tell "a pair" from "three of a kind"
_KEY_BYTES, _NONCE_BYTES = 32, 12


class TunnelClosed(Exception):
    """The page has gone, or has sent something that no page of ours would."""


class Tunnel:
    def __init__(self, socket: WebSocket, keys: bytes) -> None:
        self._socket = socket
        self._opener = ChaCha20Poly1305(keys[:_KEY_BYTES])
        self._sealer = ChaCha20Poly1305(keys[_KEY_BYTES:])
        self._received, self._sent = count(), count()

    @classmethod
    async def accept(cls, socket: WebSocket) -> Self:
        await socket.accept()
        theirs, secret = await _receive(socket), X25519PrivateKey.generate()
        ours = secret.public_key().public_bytes_raw()
        try:
            shared = secret.exchange(X25519PublicKey.from_public_bytes(theirs))
        except ValueError:
            raise TunnelClosed from None
        await _send(socket, ours)
        return cls(socket, HKDF(SHA256(), 2 * _KEY_BYTES, theirs + ours, INFO).derive(shared))

    async def send(self, message: object) -> None:
        text = msgspec.json.encode(message)
        text += b" " * (-len(text) % PADDING_BYTES)
        nonce = next(self._sent).to_bytes(_NONCE_BYTES)
        await _send(self._socket, self._sealer.encrypt(nonce, text, None))

    async def receive(self, kinds: Any) -> Any:
        sealed, nonce = await _receive(self._socket), next(self._received).to_bytes(_NONCE_BYTES)
        try:
            return msgspec.json.decode(self._opener.decrypt(nonce, sealed, None), type=kinds)
        except (InvalidTag, ValueError, RecursionError):
            raise TunnelClosed from None


async def _receive(socket: WebSocket) -> bytes:
    data: bytes | None = (await socket.receive()).get("bytes")
    if data is None:
        raise TunnelClosed
    return data


async def _send(socket: WebSocket, data: bytes) -> None:
    try:
        await socket.send_bytes(data)
    except WebSocketDisconnect:
        raise TunnelClosed from None
