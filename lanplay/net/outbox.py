"""A bounded queue in front of a link, so that nobody ever waits for a slow reader."""

import trio

from lanplay.net.link import Link

MAX_QUEUED_BYTES = 1_000_000
FAREWELL_SECONDS = 2.0


class Outbox:
    """`scope` is cancelled when the reader falls too far behind, or soon after `close`."""

    def __init__(self, link: Link, scope: trio.CancelScope) -> None:
        self.link = link
        self.scope = scope
        self._queued = bytearray()
        self._filled = trio.Event()
        self._closing = False

    def put(self, frames: bytes) -> None:
        self._queued += frames
        self._filled.set()
        if len(self._queued) > MAX_QUEUED_BYTES:
            self.scope.cancel()

    def close(self, last_words: bytes = b"") -> None:
        self._closing = True
        self.put(last_words)
        self.scope.deadline = trio.current_time() + FAREWELL_SECONDS

    async def drain(self) -> None:
        """Send until closed and empty. May raise LinkLost."""
        while self._queued or not self._closing:
            await self._filled.wait()
            frames, self._queued, self._filled = bytes(self._queued), bytearray(), trio.Event()
            if frames:
                await self.link.send_encoded(frames)
            if self._closing:
                self._filled.set()
