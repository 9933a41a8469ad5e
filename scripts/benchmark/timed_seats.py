"""One process of the `network` group. Each person in it prints a line of notes at the end."""

import json
import ssl
import sys
from contextlib import closing, suppress
from functools import partial
from math import inf
from random import Random
from time import monotonic
from typing import NamedTuple

import trio
from msgspec.structs import replace

from lanplay.net.host import Host
from lanplay.net.link import Link
from lanplay.net.room_info import describe
from lanplay.net.secure.dial import dial
from lanplay.net.secure.door import Door, open_listeners
from lanplay.net.secure.tls import _server_context
from lanplay.session.hosting import port_of
from lanplay.session.plans import new_room
from lanplay.session.profile import Profile
from lanplay.session.visit import Visit
from lanplay.store.identity import Identity
from protocol import messages as m
from protocol.codec import encode
from protocol.roster import everyone
from protocol.seen import Seen

LOOPBACK = "127.0.0.1"
SEATS = 9


class Table(NamedTuple):
    people: int
    spectators: int
    rounds: int
    pace: float
    pause: float  # before each timed request, so that it finds the last one dealt with


class Person:
    def __init__(self, profile: Profile, table: Table) -> None:
        self.visit = Visit(profile, self._hear, scripted=True)
        self.notes = {"actions": [], "decoded": [], "received": []}
        self._pause = table.pause
        self._ask, self._turns = trio.open_memory_channel[Seen](inf)

    def _hear(self, seen: Seen, report: m.Report | None) -> None:
        if isinstance(report, m.Update):
            self.notes["decoded"].append((seen.turn, monotonic()))
            if seen.my_turn:
                self._ask.send_nowait(seen)

    def receive_bare(self) -> None:
        self.notes["received"].append(monotonic())

    async def play(self, send_bare) -> None:
        async for seen in self._turns:
            action = seen.game.random_action(seen.view, Random(seen.turn))
            act = m.Act(seen.turn, seen.game.spell(action))
            frame = encode(act)
            await trio.sleep(self._pause)
            bare_at = monotonic()
            await send_bare(frame)
            await trio.sleep(self._pause)
            self.notes["actions"].append((seen.turn, bare_at, monotonic()))
            self.visit.send(act)


class Floor:
    """The bare host."""

    def __init__(self, host: Person) -> None:
        self.streams: dict[str, trio.SSLStream] = {}
        self._updates: dict[str, bytes] = {}
        self._host = host

    def tap(self, link: Link, player: str) -> None:
        """Keep the latest update that the real host sends there, with whatever follows it."""
        send = link.send_encoded

        def keep_and_send(frames: bytes):
            if b"update" in frames:
                self._updates[player] = frames
            return send(frames)

        link.send_encoded = keep_and_send

    async def serve(self, stream: trio.SSLStream) -> None:
        with suppress(trio.BrokenResourceError):
            self.streams[(await stream.receive_some()).decode()] = stream
            async for request in stream:
                await self.fan_out(request)

    async def fan_out(self, request: bytes) -> None:
        self._host.receive_bare()
        async with trio.open_nursery() as nursery:
            for player, stream in self.streams.items():
                nursery.start_soon(stream.send_all, self._updates[player])


async def host(profile: Profile, table: Table) -> None:
    person = Person(profile, table)
    visit, floor = person.visit, Floor(person)
    settings = m.Settings("holdem", seats=SEATS, bots="hard", rounds=table.rounds, pace=table.pace)
    listeners, bare = [await open_listeners(LOOPBACK, 0) for _ in range(2)]
    print(port_of(listeners), port_of(bare), flush=True)
    secured = trio.SSLListener(bare[0], _server_context()[0], https_compatible=True)

    async def open_doors(host: Host) -> None:
        async def admit(link: Link, player: str, address: str) -> None:
            floor.tap(link, player)
            await host.serve(link, player, address)

        door = Door(None, lambda: describe(host.room.state, (LOOPBACK,)))
        async with trio.open_nursery() as nursery:
            nursery.start_soon(door.serve, listeners, admit)
            nursery.start_soon(trio.serve_listeners, floor.serve, [secured])
            while sum(not each.bot for each in everyone(host.room.state)) < (
                table.people + table.spectators
            ):
                await host.state_changed()
            seats = host.room.state.seats  # the people first, so this puts the bots between them
            order = sorted(range(SEATS), key=lambda seat: seat % table.people)
            visit.send(m.Arrange(tuple(seats[seat].id for seat in order)))
            visit.send(m.Deal())
            await person.play(floor.fan_out)

    saved = new_room(profile.identity.id, settings)
    async with visit.lasting():
        await visit.host(
            replace(saved, state=replace(saved.state, port=port_of(listeners))), open_doors
        )
    print(json.dumps(person.notes))


async def join(
    profile: Profile, table: Table, port: int, bare_port: int, watch: bool = False
) -> None:
    person = Person(profile, table)
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    bare = await trio.open_ssl_over_tcp_stream(
        LOOPBACK, bare_port, ssl_context=context, https_compatible=True
    )
    await bare.send_all(profile.identity.id.encode())

    async def listen() -> None:
        async for _record in bare:  # what is sent at once is one TLS record
            person.receive_bare()

    link, _room = await dial([LOOPBACK], port, profile.identity, interface=LOOPBACK)
    async with person.visit.lasting(), trio.open_nursery() as nursery:
        nursery.start_soon(listen)
        nursery.start_soon(person.play, bare.send_all)
        await person.visit.sit(link, LOOPBACK, watch=watch)
        nursery.cancel_scope.cancel()
    print(json.dumps(person.notes))


async def watch(table: Table, port: int, bare_port: int) -> None:
    async with trio.open_nursery() as nursery:
        for _ in range(table.spectators):
            profile = Profile(Identity.temporary("Spectator"))
            nursery.start_soon(partial(join, profile, table, port, bare_port, watch=True))


def main(table: Table, role: str, *ports: int) -> None:
    if role == "spectators":
        trio.run(watch, table, *ports)
    else:
        with closing(Profile.open(role)) as profile:
            trio.run(host if role == "host" else join, profile, table, *ports)


if __name__ == "__main__":
    main(Table(*json.loads(sys.argv[1])), sys.argv[2], *map(int, sys.argv[3:]))
