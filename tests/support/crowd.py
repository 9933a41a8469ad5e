"""Connections to a room on loopback that do nobody any good."""

from contextlib import asynccontextmanager, suppress
from random import Random

import trio

from lanplay.net.failures import JoinFailure
from lanplay.net.secure.dial import dial
from lanplay.net.secure.tls import BROKEN
from lanplay.store.identity import Identity
from protocol.codec import encode
from protocol.messages import Hello, Ping
from tests.support.doors import HERE, connect

_PINGS = 120  # so that nobody stays for ever


async def idle(port, arrived):
    async with await trio.open_tcp_stream(HERE, port):
        arrived()
        await trio.sleep_forever()


async def rubbish(port, arrived):
    async with await trio.open_tcp_stream(HERE, port) as stream:
        arrived()
        await stream.send_all(Random(1).randbytes(50_000))
        await trio.sleep_forever()


async def encrypted_rubbish(port, arrived):
    link, _ = await connect(port)
    async with _closing(link):
        arrived()
        await link.send_encoded(Random(1).randbytes(50_000))


async def mute(port, arrived):
    async with _inside(port):
        arrived()


async def deaf(port, arrived):
    """A spectator who keeps the link alive, and never reads."""
    async with _inside(port) as link:
        await link.send(Hello("Deaf", watch=True))
        arrived()
        for _ in range(_PINGS):
            await trio.sleep(1)
            await link.send(Ping())


async def babbling(port, arrived):
    async with _inside(port) as link:
        await link.send(Hello("Babbler", watch=True))
        arrived()
        await link.send_encoded(encode(Ping()) * 50_000)


@asynccontextmanager
async def _closing(link):
    try:
        yield link
        await trio.sleep_forever()
    finally:
        await link.aclose()


@asynccontextmanager
async def _inside(port):
    link, _ = await dial([HERE], port, Identity.temporary("Stranger"))
    async with _closing(link):
        yield link


async def gather(nursery, port, kinds):
    """Returns once each has arrived, or been turned away. Says how many arrived."""
    arrivals = []

    async def come(kind, task_status):
        def arrived():
            arrivals.append(kind)
            started.set()

        started = trio.Event()
        task_status.started(started)
        with suppress(*BROKEN, JoinFailure):
            await kind(port, arrived)
        started.set()

    for kind in kinds:
        await (await nursery.start(come, kind)).wait()
    return len(arrivals)
