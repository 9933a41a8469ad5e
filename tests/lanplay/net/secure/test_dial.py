import sys

import pytest
from msgspec.structs import replace

from lanplay.net import failures
from lanplay.net.failures import DEFAULT_PORT
from lanplay.net.room_info import info_of
from lanplay.net.secure import race
from lanplay.net.secure.dial import dial, parse_address
from lanplay.net.secure.probe import probe
from lanplay.net.secure.proofs import Exchange
from lanplay.net.secure.tls import expect, serve_tls
from protocol.handshake import Answer, Confirm, Greeting, Knock
from protocol.messages import VERSION
from tests.support.doors import BUDI, CODE, HERE, ROOM, Host, listen

several_loopbacks = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only 127.0.0.1")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (" 10.0.0.7 ", ("10.0.0.7", DEFAULT_PORT)),
        ("10.0.0.7:99", ("10.0.0.7", 99)),
        ("LocalHost:99", ("127.0.0.1", 99)),
        ("::1", ("::1", DEFAULT_PORT)),
        ("[::1]", ("::1", DEFAULT_PORT)),
        ("[FE80::1%eth0]:99", ("fe80::1%eth0", 99)),
        *[(text, None) for text in ["Kopi", "Table:2", "42", "1.2", "", "10.0.0.7:65536"]],
    ],
)
def test_addresses_are_told_from_titles(text, expected):
    assert parse_address(text) == expected


async def serve(nursery, handle):
    listeners, port = await listen()
    nursery.start_soon(serve_tls, listeners, handle)
    return port


@several_loopbacks
async def test_useless_addresses_and_other_rooms_lose_the_race(nursery):
    host = await Host.start(nursery)
    await Host.start(nursery, room=replace(ROOM, id="r2"), address="127.0.0.2", port=host.port)
    silent, _ = await listen("127.0.0.3", host.port)
    useless = ("127.0.0.2", "127.0.0.3", "127.0.0.4", "::1", "not an address")
    link, room = await dial(
        [*useless, HERE], host.port, BUDI, code=CODE, room_id="r1", interface="127.0.0.5"
    )
    assert room.addresses == (HERE, *useless)
    await link.aclose()
    await silent[0].aclose()
    assert host.admitted == [(BUDI.id, "127.0.0.5")]


async def test_no_room_is_told_from_no_answer(monkeypatch):
    listeners, port = await listen()
    with monkeypatch.context() as patch:
        patch.setattr(race, "CONNECT_SECONDS", 0.05)
        with pytest.raises(failures.Unreachable, match="firewall"):
            await probe([HERE], port)
    await listeners[0].aclose()
    with pytest.raises(failures.NoRoom):
        await probe([HERE], port)


async def test_macos_is_told_which_setting_to_change(monkeypatch):
    async def denied(_stream):
        raise OSError(65, "No route to host")

    listeners, port = await listen()
    monkeypatch.setattr(race, "start_tls", denied)
    monkeypatch.setattr(race, "sys", type("Mac", (), {"platform": "darwin"}))
    with pytest.raises(failures.LocalNetworkDenied, match="Local Network"):
        await probe([HERE], port)
    await listeners[0].aclose()


async def test_a_card_is_cleaned(nursery):
    host = await Host.start(nursery, room=replace(ROOM, title="a\x1b[2J\nb", host="\u202eSari"))
    room = await probe([HERE], host.port)
    assert (room.title, room.host, room.needs_code) == ("a[2J b", "Sari", True)


async def test_a_code_holder_refuses_a_host_that_claims_to_be_open(nursery):
    host = await Host.start(nursery, code=None)
    with pytest.raises(failures.UnexpectedlyOpen):
        await host.join(code=CODE)
    assert host.admitted == []


@pytest.mark.parametrize(("step", "advice"), [(1, "update yours"), (-1, "ask them to update")])
async def test_the_older_side_is_told_to_update(nursery, step, advice):
    async def greet(link, *_):
        await link.send(Greeting(info_of(replace(ROOM, version=VERSION + step)), bytes(32)))

    port = await serve(nursery, greet)
    assert (await probe([HERE], port)).version == VERSION + step
    with pytest.raises(failures.IncompatibleVersion, match=advice):
        await dial([HERE], port, BUDI, code=CODE)


@pytest.mark.parametrize(
    ("echoes", "failure"), [(True, failures.WrongCode), (False, failures.Interrupted)]
)
async def test_a_host_must_prove_that_it_knows_the_code(nursery, echoes, failure):
    async def bluff(link, fingerprint, _address):
        await link.send(Greeting(info_of(ROOM), bytes(32)))
        await expect(link, Knock)
        await link.send(Answer(Exchange("host", "000000", fingerprint).message))
        confirm = await expect(link, Confirm)
        if echoes:
            await link.send(confirm)

    with pytest.raises(failure):
        await dial([HERE], await serve(nursery, bluff), BUDI, code=CODE)
