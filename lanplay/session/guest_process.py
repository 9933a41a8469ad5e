"""The host's side: it keeps the guests' process running for as long as the room's settings ask."""

import os
import subprocess
from contextlib import suppress
from hashlib import sha256
from random import SystemRandom
from typing import NoReturn

import trio

from lanplay.i18n import language
from lanplay.net.addresses import LOOPBACK
from lanplay.net.discovery.discovery import Discovery
from lanplay.net.failures import PHONE_PORT
from lanplay.net.host import Host
from lanplay.net.link import Link, LinkLost
from lanplay.net.outbox import Outbox
from lanplay.net.subprocesses import HOME, OWN_CONSOLE, module_command
from lanplay.session.guest_orders import Doors, Orders
from lanplay.session.visit import Visit
from lanplay.store.folder import data_folder
from protocol.codec import BadFrame, encode
from protocol.codes import make_code, normal_code
from protocol.messages import GuestDoor, PhoneDoor, Request, RoomState
from protocol.roster import everyone

START_SECONDS = 20.0
STOP_SECONDS = 2.0  # for the guests to be told why
RESTART_SECONDS = 3.0
_HOST_CODE_CHARS = 12


async def start_process(*kinds: str) -> trio.Process:
    """It loads these kinds of server, and then waits for orders."""
    return await trio.lowlevel.open_process(
        [*module_command("lanplay.guests.server"), *kinds],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=HOME,
        env=os.environ | {"LANPLAY_HOME": str(data_folder().absolute())},
        **OWN_CONSOLE,
    )


class GuestProcess:
    def __init__(
        self,
        interface: str | None,
        discovery: Discovery,
        visit: Visit,
        room: RoomState,
        spares: list[trio.Process],
    ) -> None:
        """A new host keeps the old guest code. A resumed one keeps its own link too."""
        self.doors: Doors | None = None  # once the process has answered
        secret = visit.identity.sign(b"lanplay host link" + room.id.encode())
        self.host_code = "h" + sha256(secret).hexdigest()[:_HOST_CODE_CHARS]
        self._interface, self._discovery, self._visit = interface, discovery, visit
        old = room.guests or room.phones
        self._code = old.code if old else _another_code(room.code)
        self._phone_port = room.phones.port if room.phones else PHONE_PORT
        self._room, self._spares = room, spares
        self._host: Host | None = None
        self._outbox: Outbox | None = None
        self._ordered: Orders | None = None
        self._wanted, self._answered = trio.Event(), trio.Event()

    async def run(self) -> NoReturn:
        """The process starts when it is first wanted, and again if it dies."""
        self._order()
        await self._wanted.wait()
        while True:
            with suppress(OSError):
                await self._run_process()
            self._hear(Doors())
            await trio.sleep(RESTART_SECONDS)

    async def opened(self) -> tuple[GuestDoor | None, PhoneDoor | None]:
        """For a script, whose first line must name the doors."""
        if self._room.settings.guests or self._room.settings.phones:
            with trio.move_on_after(START_SECONDS):
                await self._answered.wait()
        return self._open_doors()

    async def follow(self, host: Host) -> NoReturn:
        self._host = host
        while True:
            self._room = host.room.state
            self._order()
            self._show_doors()
            if host.room.state is self._room:
                await host.state_changed()

    async def follow_address(self) -> NoReturn:
        """The QR code must move with the network, though nothing happens in the room."""
        while True:
            addresses = self._discovery.addresses
            self._show_doors()
            while self._discovery.addresses == addresses:
                await self._discovery.changed()

    async def _run_process(self) -> None:
        process = self._spares.pop() if self._spares else await start_process()
        assert process.stdio
        link = Link(process.stdio)
        outbox = Outbox(link, trio.CancelScope())
        try:
            with outbox.scope:
                async with trio.open_nursery() as nursery:
                    self._outbox, self._ordered = outbox, None
                    self._order()
                    self._visit.mirror(lambda report: outbox.put(encode(report)))
                    nursery.start_soon(self._listen, outbox)
                    with suppress(LinkLost):
                        await outbox.drain()
                    outbox.scope.cancel()
        finally:
            self._outbox = None
            self._visit.mirror(None)
            with trio.CancelScope(shield=True):
                with trio.move_on_after(STOP_SECONDS), suppress(LinkLost):
                    outbox.close()
                    await outbox.drain()
                    await link.aclose()
                    await process.wait()
                process.kill()
                await process.wait()

    async def _listen(self, outbox: Outbox) -> None:
        with suppress(LinkLost, BadFrame):
            while message := await outbox.link.receive(Doors | Request):
                if isinstance(message, Doors):
                    self._hear(message)
                else:
                    self._visit.ask(message)
        outbox.scope.cancel()

    def _hear(self, doors: Doors) -> None:
        self.doors = doors
        self._answered.set()
        self._show_doors()
        self._visit.on_change()

    def _show_doors(self) -> None:
        """Until the process answers, a resumed room keeps its old doors, and with them the code."""
        if self._host and (self.doors or not self._wanted.is_set()):
            self._host.show_doors(*self._open_doors())

    @property
    def offline(self) -> bool:
        """No phone could reach this computer, so there is no link to show."""
        return self._interface is None and self._discovery.addresses == (LOOPBACK,)

    def _open_doors(self) -> tuple[GuestDoor | None, PhoneDoor | None]:
        doors, address = self.doors or Doors(), self._discovery.addresses[0]
        ssh = GuestDoor(address, doors.ssh_port, self._code, doors.fingerprint)
        phones = PhoneDoor(address, doors.phone_port, self._code)
        return ssh if ssh.port else None, phones if phones.port and not self.offline else None

    def _order(self) -> None:
        room, settings = self._room, self._room.settings
        if settings.guests or settings.phones:
            self._wanted.set()
        orders = Orders(
            interface=self._interface,
            port=room.port or 0,
            code=room.code,
            guest_code=self._code,
            people=tuple(each.id for each in everyone(room) if not (each.bot or each.peer)),
            language=language(),
            host=self._visit.identity.id,
            host_code=self.host_code,
            ssh=settings.guests,
            phones=settings.phones,
            phone_port=self._phone_port,
        )
        if self._outbox and orders != self._ordered:
            self._ordered = orders
            self._outbox.put(encode(orders))


def _another_code(room_code: str | None) -> str:
    while (code := make_code(SystemRandom())) == normal_code(room_code or ""):
        pass
    return code
