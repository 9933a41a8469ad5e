"""This process's end of the pipe to the host. See session/guest_orders.py."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from random import Random
from time import monotonic
from typing import Any

import trio
from msgspec.structs import replace

from lanplay.net.link import LinkLost
from lanplay.session.guest_orders import Doors, Orders
from protocol.client import Client
from protocol.codec import MAX_FRAME_BYTES, decode, encode, take_frame
from protocol.messages import Report, Request


class HostPipe:
    def __init__(self) -> None:
        self.client = Client("", Random())  # it sees what the host's own seat sees
        self.on_report: Callable[[], None] = lambda: None
        self.doors = Doors()
        self._sent: Doors | None = None
        self._buffer = bytearray()

    async def next_orders(self) -> Orders:
        """Raises LinkLost once the host has gone."""
        while not isinstance(message := await self._receive(), Orders):
            self.client.receive(message, monotonic())
            self.on_report()
        self.client.me = message.host
        return message

    def note(self, **changes: Any) -> None:
        self.doors = replace(self.doors, **changes)
        if self._sent:
            self.answer()

    def answer(self) -> None:
        if self.doors != self._sent:
            self._sent = self.doors
            self.send(self.doors)

    def send(self, message: Doors | Request) -> None:
        with suppress(OSError):
            sys.stdout.buffer.write(encode(message))
            sys.stdout.buffer.flush()

    async def _receive(self) -> Any:
        """In a thread, since Windows cannot wait on a pipe."""
        while (frame := take_frame(self._buffer)) is None:
            data = await trio.to_thread.run_sync(os.read, sys.stdin.fileno(), MAX_FRAME_BYTES)
            if not data:
                raise LinkLost
            self._buffer += data
        return decode(frame, Orders | Report)
