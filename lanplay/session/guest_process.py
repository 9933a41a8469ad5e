"""The host's side: it keeps a guest server running for as long as the room's settings ask."""

import os
import subprocess
from contextlib import suppress
from random import SystemRandom
from typing import NoReturn

import msgspec
import trio
from msgspec.structs import replace

from lanplay.i18n import language
from lanplay.net.discovery.discovery import Discovery
from lanplay.net.host import Host
from lanplay.net.link import Link, LinkLost
from lanplay.net.subprocesses import HOME, module_command
from lanplay.session.guest_orders import Opened, Orders
from lanplay.store.folder import data_folder
from protocol.codec import BadFrame
from protocol.codes import make_code, normal_code
from protocol.messages import GuestDoor, RoomState
from protocol.room.roster import everyone

START_SECONDS = 20.0
STOP_SECONDS = 2.0  # for the guests to be told why


class GuestProcess:
    def __init__(self, interface: str | None, discovery: Discovery) -> None:
        self._interface, self._discovery = interface, discovery
        self._process: trio.Process | None = None
        self._orders: Orders | None = None

    async def open(self, room: RoomState) -> GuestDoor | None:
        """None if guests are off, or the server cannot start. A new host keeps the old code."""
        if not room.settings.guests:
            return None
        code = room.guests.code if room.guests else _another_code(room.code)
        with trio.move_on_after(START_SECONDS), suppress(OSError, LinkLost, BadFrame):
            self._process = process = await trio.lowlevel.open_process(
                module_command("lanplay.guests.server"),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                cwd=HOME,
                env=os.environ | {"LANPLAY_HOME": str(data_folder().absolute())},
            )
            assert process.stdio
            await self._order(room, code)
            opened: Opened = await Link(process.stdio).receive(Opened)
            return GuestDoor(self._address, opened.port, code, opened.fingerprint)
        await self.close()
        return None

    async def keep(self, host: Host) -> NoReturn:
        wanted = host.room.state.settings.guests
        while True:
            state = host.room.state
            door = state.guests
            if state.settings.guests != wanted:
                wanted = state.settings.guests
                await self.close()
                door = await self.open(state)
            if door:
                await self._order(host.room.state, door.code)
            host.show_guest_door(door and replace(door, address=self._address))
            if host.room.state is state:
                await host.state_changed()

    async def close(self) -> None:
        process, self._process, self._orders = self._process, None, None
        if process and process.stdio:
            with trio.CancelScope(shield=True):
                await process.stdio.aclose()
                with trio.move_on_after(STOP_SECONDS):
                    await process.wait()
                process.kill()
                await process.wait()

    @property
    def _address(self) -> str:
        return next(iter(self._discovery.addresses), "")

    async def _order(self, room: RoomState, guest_code: str) -> None:
        people = tuple(each.id for each in everyone(room) if not (each.bot or each.peer))
        orders = Orders(self._interface, room.port or 0, room.code, guest_code, people, language())
        if orders != self._orders and self._process and self._process.stdin:
            self._orders = orders
            with suppress(trio.BrokenResourceError):
                await self._process.stdin.send_all(msgspec.json.encode(orders) + b"\n")


def _another_code(room_code: str | None) -> str:
    while (code := make_code(SystemRandom())) == normal_code(room_code or ""):
        pass
    return code
