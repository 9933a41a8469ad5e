import ssl
from random import Random

import pytest
import trio

from lanplay.errors import Failure
from lanplay.net import failures
from lanplay.net.link import LinkLost
from lanplay.net.secure import door, throttle
from lanplay.net.secure.dial import dial
from lanplay.net.secure.probe import probe
from lanplay.net.secure.proofs import Exchange, prove
from lanplay.net.secure.tls import expect, serve_tls
from protocol.handshake import Answer, Confirm, Denied, Greeting, Knock, Proof
from protocol.messages import VERSION
from tests.support.doors import BUDI, CODE, DEWI, HERE, ROOM, Host, connect, listen


@pytest.fixture
async def host(nursery, monkeypatch):
    monkeypatch.setattr(throttle, "ADDRESS_GUESS_SECONDS", 600)  # no refill on a slow machine
    return await Host.start(nursery)


async def test_the_code_lets_a_player_in_under_their_key(host):
    room = await host.join(code="482-913 ")
    assert (room.title, room.addresses, room.port) == ("Kopi", (HERE,), host.port)
    assert host.admitted == [(BUDI.id, HERE)]


async def test_the_code_can_be_changed_or_dropped(host):
    host.door.code = "Kopi Susu"
    with pytest.raises(failures.WrongCode):
        await host.join(code=CODE)
    await host.join(code="kopisusu")
    host.door.code = None
    assert not (await host.join()).needs_code


async def test_guessing_is_stopped_but_probes_are_not_guesses_and_tickets_still_work(host):
    for _ in range(6):
        await probe([HERE], host.port)
        with pytest.raises(failures.CodeNeeded):
            await host.join()
    for guess in range(5):
        with pytest.raises(failures.WrongCode):
            await host.join(code=str(guess))
    with pytest.raises(failures.TooManyGuesses):
        await host.join(code=CODE)
    await host.join(DEWI, ticket=host.door.issue_ticket(DEWI.id))
    assert host.admitted == [(DEWI.id, HERE)]


async def test_a_ticket_is_good_once_and_a_thief_cannot_spend_it(host):
    ticket = host.door.issue_ticket(BUDI.id)
    host.door.issue_ticket(BUDI.id)
    for who, shown in [(DEWI, ticket), (BUDI, ticket[:-1]), (BUDI, "made.up")]:
        with pytest.raises(failures.InvitationExpired):
            await host.join(who, ticket=shown)
    await host.join(BUDI, ticket=ticket)
    with pytest.raises(failures.InvitationExpired):
        await host.join(BUDI, ticket=ticket)
    assert host.admitted == [(BUDI.id, HERE)]


async def test_a_ticket_expires(host, monkeypatch):
    monkeypatch.setattr(door, "TICKET_SECONDS", 0)
    with pytest.raises(failures.InvitationExpired):
        await host.join(ticket=host.door.issue_ticket(BUDI.id))


@pytest.mark.parametrize("by_ticket", [False, True])
async def test_a_false_host_in_the_middle_gets_nowhere(host, nursery, by_ticket):
    overheard = []

    async def relay(victim, _fingerprint, _address):
        real, _ = await connect(host.port)
        while True:
            await victim.send(await real.receive(Greeting | Answer | Confirm | Denied))
            overheard.append(await victim.receive(Knock | Confirm | Proof))
            await real.send(overheard[-1])

    listeners, port = await listen()
    nursery.start_soon(serve_tls, listeners, relay)
    how = {"ticket": host.door.issue_ticket(BUDI.id)} if by_ticket else {"code": CODE}
    with pytest.raises(failures.InvitationExpired if by_ticket else failures.WrongCode):
        await dial([HERE], port, BUDI, **how)
    assert [type(message) for message in overheard] == [Knock, Confirm]
    assert not any(secret in repr(overheard) for secret in how.values())
    assert host.admitted == []


@pytest.mark.parametrize("forgery", ["key", "certificate", "challenge", "purpose"])
async def test_knowing_the_code_does_not_let_one_be_someone_else(host, forgery):
    link, fingerprint = await connect(host.port)
    greeting = await expect(link, Greeting)
    exchange = Exchange("player", CODE, fingerprint)
    await link.send(Knock(VERSION, exchange.message))
    macs = exchange.finish((await expect(link, Answer)).spake)
    await link.send(Confirm(macs.player))
    assert await expect(link, Confirm) == Confirm(macs.host)
    proof = prove(
        DEWI if forgery == "key" else BUDI,
        b"lanplay invitation" if forgery == "purpose" else b"lanplay join",
        bytes(32) if forgery == "certificate" else fingerprint,
        bytes(32) if forgery == "challenge" else greeting.challenge,
    )
    await link.send(Proof(bytes.fromhex(BUDI.id), proof.signature))
    assert await expect(link, Denied) == Denied("bad_proof")


async def test_another_version_is_told_so(host):
    link, _ = await connect(host.port)
    await expect(link, Greeting)
    await link.send(Knock(VERSION + 1))
    assert await expect(link, Denied) == Denied("version")


@pytest.mark.parametrize(
    "rubbish",
    [(2049).to_bytes(4), b"\0\0\0\1\xc1", Confirm(b""), Knock(VERSION), Knock(VERSION, b"B" * 33)],
)
async def test_rubbish_is_hung_up_on(host, rubbish, caplog):
    link, _ = await connect(host.port)
    await expect(link, Greeting)
    await (link.send_encoded if isinstance(rubbish, bytes) else link.send)(rubbish)
    with pytest.raises(LinkLost):
        await link.receive(Answer)
    assert caplog.records == []


async def test_older_tls_is_refused(host):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    context.maximum_version = ssl.TLSVersion.TLSv1_2
    async with await trio.open_tcp_stream(HERE, host.port) as stream:
        with pytest.raises(trio.BrokenResourceError):
            await trio.SSLStream(stream, context).do_handshake()


async def test_a_crowd_at_the_friends_own_address_keeps_nobody_out(host, caplog):
    rng = Random(1)
    crowd = []
    for n in range(200):
        crowd.append(await trio.open_tcp_stream(HERE, host.port))
        if n % 4 == 0:
            await crowd[-1].send_all(rng.randbytes(100))
    await host.join(code=CODE)
    assert await crowd[1].receive_some() == b""
    assert caplog.records == []
    for stream in crowd:
        await stream.aclose()


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_PER_ADDRESS"])
async def test_connections_are_limited(nursery, monkeypatch, limit):
    async def admit(link, *_):
        link.in_use = True
        await link.ignore()

    monkeypatch.setattr(throttle, limit, 1)
    listeners, port = await listen()
    nursery.start_soon(door.Door(None, lambda: ROOM).serve, listeners, admit)
    link, _ = await dial([HERE], port, BUDI)
    with pytest.raises(failures.RoomBusy):
        await dial([HERE], port, DEWI)
    await link.aclose()
    link, _ = await dial([HERE], port, DEWI)
    await link.aclose()


async def test_one_who_never_says_hello_gives_up_the_last_place(host, monkeypatch):
    monkeypatch.setattr(throttle, "MAX_CONNECTIONS", 1)
    mute, _ = await host.dial(BUDI, code=CODE)
    await host.join(DEWI, code=CODE)
    with pytest.raises(LinkLost):
        await mute.receive(Denied)


async def test_an_error_in_one_connection_closes_only_that_one(nursery, caplog):
    async def admit(*_):
        raise RuntimeError("a bug")

    listeners, port = await listen()
    nursery.start_soon(door.Door(None, lambda: ROOM).serve, listeners, admit)
    for _ in range(2):
        link, _room = await dial([HERE], port, BUDI)
        with pytest.raises(LinkLost):
            await link.receive(Denied)
    assert "a bug" in caplog.text


async def test_a_taken_port_fails_only_if_it_was_asked_for(host, monkeypatch):
    monkeypatch.setattr(door, "DEFAULT_PORT", host.port)
    listeners, port = await listen(port=None)
    await listeners[0].aclose()
    assert port != host.port
    with pytest.raises(Failure, match=f"Port {host.port} is already in use"):
        await listen(port=host.port)


@pytest.mark.parametrize("port", [-1, 65_536])
async def test_a_port_must_be_in_range(port):
    with pytest.raises(Failure, match=f"from 0 to 65535, not {port}"):
        await listen(port=port)


async def test_an_interface_must_be_an_address():
    with pytest.raises(Failure, match="wifi is not one of this computer's addresses"):
        await listen("wifi")


async def test_a_port_can_be_reopened_at_once():
    async with trio.open_nursery() as nursery:
        host = await Host.start(nursery)
        link, _ = await host.dial(BUDI, code=CODE)
        nursery.cancel_scope.cancel()
    listeners, port = await listen(port=host.port)
    assert port == host.port
    await listeners[0].aclose()
    await link.aclose()
