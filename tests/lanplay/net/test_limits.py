"""The limits of docs/limits.md that apply past the handshake."""

from contextlib import suppress
from random import Random
from time import monotonic

import pytest
import trio
from msgspec.structs import replace
from trio.testing import lockstep_stream_pair, memory_stream_pair, wait_all_tasks_blocked

from lanplay.net.host import Host
from lanplay.net.journal_writer import JournalWriter
from lanplay.net.link import Link, LinkLost
from lanplay.net.outbox import MAX_QUEUED_BYTES, Outbox
from lanplay.net.secure import throttle
from protocol import messages as m
from protocol.codec import MAX_FRAME_BYTES, MAX_REQUEST_BYTES
from protocol.rate_limit import MESSAGE_BURST
from protocol.room.match import open_room
from protocol.room.room import Room
from protocol.roster import MAX_WATCHERS
from protocol.saved import Saved
from protocol.settings import default_settings
from tests.support.keys import ToyKeys


@pytest.fixture
async def host(nursery):
    state = open_room("room", "ana", default_settings("pokeran"))
    return Host(
        Room(Saved(state), ToyKeys(state.host), Random(1), monotonic()),
        nursery,
        JournalWriter(None),
    )


@pytest.fixture
async def link(host, nursery):
    ours, theirs = memory_stream_pair()
    nursery.start_soon(host.serve, Link(theirs), "budi", "10.0.0.2")
    return Link(ours)


async def last_report(link):
    report = None
    with suppress(LinkLost):
        while not isinstance(report, m.Closed):
            report = await link.receive(m.Report)
    return report


async def test_an_oversized_hello_is_hung_up_on_from_its_length(link):
    await link.send_encoded((MAX_FRAME_BYTES + 1).to_bytes(4))
    assert await last_report(link) is None


async def test_later_requests_must_be_small(link):
    await link.send(m.Hello("Budi"))
    await link.send_encoded((MAX_REQUEST_BYTES + 1).to_bytes(4))
    assert not isinstance(await last_report(link), m.Closed)


async def test_a_hello_that_would_use_up_the_numbers_is_hung_up_on(host, link):
    await link.send(m.Hello("Budi", known=replace(host.room.state, revision=10**9)))
    assert await last_report(link) is None


async def test_a_flood_is_not_even_read_once_it_is_over_the_limit(host, link, monkeypatch):
    heard, receive = [], host.room.receive
    monkeypatch.setattr(host.room, "receive", lambda *what: heard.append(what) or receive(*what))
    await link.send(m.Hello("Budi"), *[m.Ping()] * (50 * MESSAGE_BURST))
    assert await last_report(link) == m.Closed("misbehaved")
    assert MESSAGE_BURST < len(heard) < 3 * MESSAGE_BURST


async def test_one_who_never_reads_is_dropped():
    ours, _theirs = lockstep_stream_pair()
    async with trio.open_nursery() as nursery:
        outbox = Outbox(Link(ours), nursery.cancel_scope)
        nursery.start_soon(outbox.drain)
        for _ in range(2):  # one lot is stuck on its way, and one in the queue
            outbox.put(bytes(MAX_QUEUED_BYTES))
            await wait_all_tasks_blocked()
        assert not nursery.cancel_scope.cancel_called
        outbox.put(b"!")


async def test_one_address_can_fill_the_table_and_the_gallery_but_not_the_room():
    async def admitted(address):
        link = Link(memory_stream_pair()[0])
        link.in_use = True
        return await places.take(link, address)

    places = throttle.Places()
    first = sum([await admitted("127.0.0.1") for _ in range(100)])
    second = sum([await admitted("10.0.0.3") for _ in range(100)])
    assert first >= 9 + MAX_WATCHERS
    assert second >= 9
    assert first + second == throttle.MAX_CONNECTIONS
