"""Runs a Room: carries its bytes, wakes it, and lets its bots think in another process."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import NoReturn

import trio

from lanplay.net.bot_process import BOT_PROCESS
from lanplay.net.journal_writer import JournalWriter
from lanplay.net.link import Link, LinkLost
from lanplay.net.outbox import Outbox
from protocol.checks import check_hello
from protocol.codec import MAX_REQUEST_BYTES, BadFrame, encode
from protocol.messages import GuestDoor, PhoneDoor, Ping, PlayerId, Request
from protocol.room.effects import ConnectionId, Effect, HangUp, Save, Send, Think
from protocol.room.room import Room


class Host:
    def __init__(self, room: Room, nursery: trio.Nursery, writer: JournalWriter) -> None:
        self.room = room
        self._nursery = nursery
        self._writer = writer
        self._ids = count(1)
        self._outboxes: dict[ConnectionId, Outbox] = {}
        self._alarm = trio.CancelScope()
        self._emptied = trio.Event()
        self._state = room.state
        self._state_changed = trio.Event()
        nursery.start_soon(self._keep_time)

    async def serve(self, link: Link, player: PlayerId, address: str | None) -> None:
        """Carry one connection until it ends."""
        id = next(self._ids)
        try:
            async with trio.open_nursery() as nursery:
                outbox = self._outboxes[id] = Outbox(link, nursery.cancel_scope)
                self._carry_out(self.room.connect(id, player, address, monotonic()))
                nursery.start_soon(self._listen, id, link, nursery.cancel_scope.cancel)
                # Closing with requests unread would reset the link and lose our last words, so
                # after draining, the other end gets a moment to hang up first.
                with suppress(LinkLost):
                    await outbox.drain()
        finally:
            del self._outboxes[id]
            await link.aclose()
        self._carry_out(self.room.disconnect(id, monotonic()))

    async def wait_closed(self) -> None:
        """Until the room has closed and everyone has been told."""
        await self._emptied.wait()

    def show_doors(self, guests: GuestDoor | None, phones: PhoneDoor | None) -> None:
        self._carry_out(self.room.show_doors(guests, phones, monotonic()))

    async def state_changed(self) -> None:
        await self._state_changed.wait()

    async def _keep_time(self) -> NoReturn:
        while True:
            with self._alarm:
                await trio.sleep_forever()
            self._alarm = trio.CancelScope()
            self._carry_out(self.room.tick(monotonic()))

    async def _listen(self, id: ConnectionId, link: Link, stop: Callable[[], None]) -> None:
        with suppress(LinkLost, BadFrame):
            hello = await link.receive(Request)
            check_hello(hello, self.room.state)
            link.in_use = True
            self._carry_out(self.room.receive(id, hello, monotonic()))
            while link.in_use:
                request = await link.receive(Request, MAX_REQUEST_BYTES)
                self._carry_out(self.room.receive(id, request, monotonic()))
            await link.ignore()
        stop()

    async def _think(self, think: Think) -> None:
        action = await trio.to_thread.run_sync(
            BOT_PROCESS.call, think.decide, abandon_on_cancel=True
        )
        self._carry_out(self.room.thought(think.turn, action, monotonic()))

    def _carry_out(self, effects: list[Effect]) -> None:
        frames: dict[int, bytes] = {}  # what goes to many is encoded once
        for effect in effects:
            match effect:
                case Save(saved):
                    self._writer.save(saved)
                case Send(to, Ping()) if to in self._outboxes:  # a slow disk is no dead link
                    self._outboxes[to].put(encode(Ping()))
                case Send(to, message) if to in self._outboxes:
                    if id(message) not in frames:
                        frames[id(message)] = encode(message)
                    self._writer.then(partial(self._outboxes[to].put, frames[id(message)]))
                case HangUp(to) if to in self._outboxes:
                    self._outboxes[to].link.in_use = False
                    self._writer.then(self._outboxes[to].close)
                case Think():
                    self._nursery.start_soon(self._think, effect)
        # A room runs on the monotonic clock, which screens share and trio's own is not.
        self._alarm.deadline = trio.current_time() + self.room.deadline - monotonic()
        if self.room.state is not self._state:
            self._state_changed.set()
            self._state, self._state_changed = self.room.state, trio.Event()
        if self.room.closed and not self._outboxes:
            self._emptied.set()
