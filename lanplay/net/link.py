"""Frames over any trio stream: TLS to another laptop, or memory within this process."""

from contextlib import suppress
from typing import Any, NoReturn

import trio

from protocol.codec import MAX_FRAME_BYTES, decode, encode, take_frame

_IGNORE_SECONDS = 0.05


class LinkLost(Exception):
    """The other end closed, or the connection broke."""


class Link:
    def __init__(self, stream: trio.abc.Stream) -> None:
        self.in_use = False  # from hello to goodbye; a full room may close any other link
        self._stream = stream
        self._buffer = bytearray()

    async def send(self, *messages: object) -> None:
        await self.send_encoded(b"".join(map(encode, messages)))

    async def send_encoded(self, frames: bytes) -> None:
        try:
            await self._stream.send_all(frames)
        except (trio.BrokenResourceError, trio.ClosedResourceError) as error:
            raise LinkLost from error

    async def receive(self, kinds: Any, limit: int = MAX_FRAME_BYTES) -> Any:
        """The next message, or None for one of an unknown type. May raise BadFrame."""
        while (frame := take_frame(self._buffer, limit)) is None:
            self._buffer += await self._receive_some()
        return decode(frame, kinds)

    async def ignore(self) -> NoReturn:
        """Discard what comes until LinkLost, too slowly for a flood to cost anything."""
        while True:
            await self._receive_some()
            await trio.sleep(_IGNORE_SECONDS)

    async def _receive_some(self) -> bytes | bytearray:
        try:
            received = await self._stream.receive_some()
        except (trio.BrokenResourceError, trio.ClosedResourceError) as error:
            raise LinkLost from error
        if not received:
            raise LinkLost
        return received

    async def aclose(self) -> None:
        """Close at once: a polite TLS goodbye could wait forever on a dead link."""
        with suppress(trio.BrokenResourceError):
            await trio.aclose_forcefully(self._stream)
