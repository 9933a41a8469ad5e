"""Two links joined within one process: the host's own seat, and all of practice."""

import trio

from lanplay.net.link import Link


class _End(trio.abc.Stream):
    """trio.testing has such a stream, but importing it would slow every launch."""

    def __init__(
        self, outgoing: trio.MemorySendChannel[bytes], incoming: trio.MemoryReceiveChannel[bytes]
    ) -> None:
        self._outgoing = outgoing
        self._incoming = incoming

    async def send_all(self, data: bytes | bytearray | memoryview) -> None:
        await self._outgoing.send(bytes(data))

    async def wait_send_all_might_not_block(self) -> None:
        await trio.lowlevel.checkpoint()

    async def receive_some(self, max_bytes: int | None = None) -> bytes:
        return await anext(self._incoming, b"")

    async def aclose(self) -> None:
        self._outgoing.close()
        self._incoming.close()
        await trio.lowlevel.checkpoint()


def link_pair() -> tuple[Link, Link]:
    up, from_below = trio.open_memory_channel[bytes](1)
    down, from_above = trio.open_memory_channel[bytes](1)
    return Link(_End(up, from_above)), Link(_End(down, from_below))
