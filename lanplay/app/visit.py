"""One player's stay in one room, whether it is across the network or in this process."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from random import SystemRandom
from secrets import token_hex
from time import monotonic

import trio

from lanplay.app.profile import Profile
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.alarm import Alarm
from lanplay.net.host import Host
from lanplay.net.link import Link, LinkLost
from lanplay.net.memory import link_pair
from lanplay.net.outbox import FAREWELL_SECONDS, Outbox
from lanplay.ui.words import closed_text
from protocol.client import Client
from protocol.codec import BadFrame, encode
from protocol.messages import Closed, Hello, Leave, Ping, Report, Request, Result, Settings
from protocol.pulse import Pulse
from protocol.room.match import open_room
from protocol.room.room import Room
from protocol.seen import Seen


class RoomFull(Failure):
    """Every seat is a person's. There may still be room to watch."""


class Visit:
    def __init__(
        self,
        profile: Profile,
        on_report: Callable[[Seen, Report], None],
        *,
        scripted: bool = False,
    ) -> None:
        self.profile = profile
        self.identity = profile.identity
        self.client = Client(self.identity.id)
        self._on_report = on_report
        self._scripted = scripted  # a program has the seat, so nobody will ask for a rematch
        self._outbox: Outbox | None = None
        self._pulse = Pulse(monotonic(), local=True)
        self._alarm = Alarm()

    def send(self, request: Request) -> None:
        if self._outbox:
            self._pulse.sent_at = monotonic()
            self._outbox.put(encode(request))
            if isinstance(request, Leave):
                self.client.closed = "left"
                self._outbox.close()

    def check_ending(self) -> None:
        """Raise a Failure unless the visit ended as visits should."""
        reason = self.client.closed
        if reason is None:
            raise Failure(_("The connection to the host was lost."))
        if reason not in ("finished", "host_left", "left"):
            raise (RoomFull if reason == "full" else Failure)(closed_text(reason))

    async def host(
        self,
        settings: Settings,
        code: str | None = None,
        port: int | None = None,
        open_doors: Callable[[Host], Awaitable[None]] | None = None,
    ) -> None:
        """Open a room and sit in it until it closes. With no doors, that is practice."""
        state = open_room(token_hex(8), self.identity.id, settings, code, port)
        room = Room(state, SystemRandom(), close_when_over=self._scripted)
        ours, theirs = link_pair()
        async with trio.open_nursery() as nursery:
            host = Host(room, nursery)
            nursery.start_soon(host.serve, theirs, self.identity.id, None)
            if open_doors:
                nursery.start_soon(open_doors, host)
            await self.sit(ours, local=True)
            with trio.move_on_after(FAREWELL_SECONDS):
                await host.wait_closed()
            nursery.cancel_scope.cancel()

    async def sit(self, link: Link, *, watch: bool = False, local: bool = False) -> None:
        """Until the room closes, which sets `client.closed`, or the link is lost."""
        self._pulse = Pulse(monotonic(), local=local)
        try:
            async with trio.open_nursery() as nursery:
                self._outbox = outbox = Outbox(link, nursery.cancel_scope)
                self.send(Hello(self.identity.name, watch))
                self._alarm.set(self._pulse.deadline)
                nursery.start_soon(self._alarm.run, lambda: self._beat(nursery.cancel_scope))
                nursery.start_soon(self._listen, link, nursery.cancel_scope)
                with suppress(LinkLost):
                    await outbox.drain()
        finally:
            self._outbox = None
            await link.aclose()

    async def _listen(self, link: Link, scope: trio.CancelScope) -> None:
        with suppress(LinkLost, BadFrame):
            while not isinstance(report := await link.receive(Report), Closed):
                self._pulse.heard_at = monotonic()
                if report and not isinstance(report, Ping):
                    self._take(report)
            self._take(report)
        scope.cancel()

    def _take(self, report: Report) -> None:
        self.client.receive(report, monotonic())
        if seen := self.client.seen:
            if isinstance(report, Result):
                self.profile.remember(seen, seen.results[-1])
            self._on_report(seen, report)

    def _beat(self, scope: trio.CancelScope) -> None:
        if self._pulse.dead_at <= monotonic():
            scope.cancel()
            return
        if self._pulse.ping_at <= monotonic():
            self.send(Ping())
        self._alarm.set(self._pulse.deadline)
