"""A real door on loopback, and visitors who speak the handshake by hand."""

from functools import partial

import trio

from lanplay.net.nearby import NearbyRoom
from lanplay.net.secure.dial import dial
from lanplay.net.secure.door import Door, open_listeners
from lanplay.net.secure.tls import start_tls
from lanplay.store.identity import Identity
from protocol.messages import Ping

HERE = "127.0.0.1"
CODE = "482913"
ROOM = NearbyRoom("r1", "Kopi", "pokeran", "Sari", 1, 4, (), 0)
BUDI = Identity.temporary("Budi")
DEWI = Identity.temporary("Dewi")


async def listen(address=HERE, port=0):
    listeners = await open_listeners(address, port)
    return listeners, listeners[0].socket.getsockname()[1]


async def connect(port):
    return await start_tls(await trio.open_tcp_stream(HERE, port))


class Host:
    """Echoes pings to whoever gets in."""

    @classmethod
    async def start(cls, nursery, code=CODE, room=ROOM, address=HERE, port=0):
        host = cls()
        host.door = Door(code, lambda: room)
        host.admitted = []
        listeners, host.port = await listen(address, port)
        host.dial = partial(dial, [address], host.port)
        nursery.start_soon(host.door.serve, listeners, host.admit)
        return host

    async def admit(self, link, player_id, address):
        self.admitted.append((player_id, address))
        while True:
            await link.send(await link.receive(Ping))

    async def join(self, identity=BUDI, **how):
        link, room = await self.dial(identity, **how)
        await link.send(Ping())
        assert await link.receive(Ping) == Ping()
        await link.aclose()
        return room
