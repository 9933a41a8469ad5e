"""One player's stay in one room: over any number of connections, as its host or not."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import SystemRandom
from time import monotonic

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.alarm import Alarm
from lanplay.net.host import Host
from lanplay.net.journal_writer import JournalWriter
from lanplay.net.link import Link, LinkLost
from lanplay.net.memory import link_pair
from lanplay.net.outbox import FAREWELL_SECONDS, Outbox
from lanplay.session.profile import Profile
from lanplay.ui.words import closed_text
from protocol.client import Client
from protocol.codec import BadFrame, encode
from protocol.heartbeat import Heartbeat
from protocol.messages import Ack, Closed, Leave, Ping, Report, Request
from protocol.rate_limit import Throttle
from protocol.room.room import Room
from protocol.saved import Saved
from protocol.seen import Seen


class RoomFull(Failure):
    """Every seat is a person's. There may still be room to watch."""


class Visit:
    def __init__(
        self,
        profile: Profile,
        on_report: Callable[[Seen, Report | None], None],
        *,
        scripted: bool = False,
        peer: bool = True,
        on_problem: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_report` hears of every change; None is the loss of the connection."""
        self.profile = profile
        self.identity = profile.identity
        self.client = Client(self.identity.id, SystemRandom(), peer=peer)
        self._host_heard_at = monotonic()
        self._on_report = on_report
        self._scripted = scripted  # a program has the seat, so nobody will ask for a rematch
        self._writer = JournalWriter(profile.journal, on_problem)
        self._scope = trio.CancelScope()
        self._outbox: Outbox | None = None
        self._hosting = False
        self._heartbeat = Heartbeat(monotonic(), local=True)
        self._alarm = Alarm()
        self._throttle = Throttle(monotonic())

    @property
    def silence(self) -> float:
        """Seconds since an elected host was last heard."""
        return monotonic() - self._host_heard_at

    @asynccontextmanager
    async def lasting(self) -> AsyncIterator[None]:
        """The whole visit goes inside. If it is cut short, the journal keeps the way back."""
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._writer.run)
            with self._scope:
                yield
            if self.client.closed in _FOR_GOOD:
                self._forget()
            nursery.cancel_scope.cancel()

    def go_back(self, saved: Saved) -> None:
        self.client = Client(self.identity.id, SystemRandom(), saved)
        self.profile.remember_last(saved)
        self._lose()

    def ask(self, request: Request) -> None:
        """`send`, for what comes from a person's keys."""
        if self._hosting or self._throttle.allow(request, monotonic()):
            self.send(request)

    def send(self, request: Request) -> None:
        if isinstance(request, Leave) and not self._hosting:
            self.client.closed = "left"
            self._forget()
            self._writer.then(partial(self._say_goodbye, self._outbox))
        elif self._outbox:
            self._put(self._outbox, request)

    def check_ending(self) -> None:
        """Raise a Failure unless the visit ended as visits should."""
        reason = self.client.closed
        if reason is None:
            raise Failure(_("The connection to the host was lost."))
        if reason not in ("finished", "host_left", "left"):
            raise (RoomFull if reason == "full" else Failure)(closed_text(reason))

    async def host(
        self, saved: Saved, open_doors: Callable[[Host], Awaitable[None]] | None = None
    ) -> None:
        """Run a room and sit in it until it closes. With no doors, that is practice."""
        results = self.client.seen.results if self.client.seen else ()
        room = Room(
            saved, SystemRandom(), monotonic(), results=results, close_when_over=self._scripted
        )
        ours, theirs = link_pair()
        self._hosting = True
        try:
            async with trio.open_nursery() as nursery:
                host = Host(room, nursery, self._writer)
                nursery.start_soon(host.serve, theirs, self.identity.id, None)
                if open_doors:
                    nursery.start_soon(open_doors, host)
                await self.sit(ours, None)
                with trio.move_on_after(FAREWELL_SECONDS):
                    await host.wait_closed()
                nursery.cancel_scope.cancel()
        finally:
            self._hosting = False
            self.client.saved = replace(room.saved, heard=(self.client.saved or saved).heard)

    async def sit(self, link: Link, address: str | None, *, watch: bool = False) -> None:
        """Until the room closes, which sets `client.closed`, or the link is lost."""
        self._heartbeat = Heartbeat(monotonic(), local=address is None)
        try:
            async with trio.open_nursery() as nursery:
                self._outbox = outbox = Outbox(link, nursery.cancel_scope)
                self.send(self.client.hello(self.identity.name, address, watch=watch))
                self._alarm.set(self._heartbeat.deadline)
                nursery.start_soon(self._alarm.run, lambda: self._beat(nursery.cancel_scope))
                nursery.start_soon(self._listen, link, outbox, nursery.cancel_scope)
                with suppress(LinkLost):
                    await outbox.drain()
        finally:
            self._outbox = None
            if not self.client.closed:
                self._lose()
            await link.aclose()

    async def _listen(self, link: Link, outbox: Outbox, scope: trio.CancelScope) -> None:
        with suppress(LinkLost, BadFrame):
            while not isinstance(report := await link.receive(Report), Closed):
                self._heartbeat.heard_at = monotonic()
                if report and not isinstance(report, Ping) and not self.client.closed:
                    self._take(report, outbox)
                if (seen := self.client.seen) and seen.room.elected and not seen.lost:
                    self._host_heard_at = self._heartbeat.heard_at
            self._take(report, outbox)
        scope.cancel()

    def _take(self, report: Report, outbox: Outbox) -> None:
        client, before = self.client, self.client.saved
        replies = client.receive(report, monotonic())
        if not (client.seen and client.saved) or isinstance(report, Closed):
            return
        if client.saved is not before and not self._hosting and client.seen.seat is not None:
            self._writer.save(client.saved)
        for reply in replies:
            if isinstance(reply, Ack):
                self._writer.then(partial(self._put, outbox, reply))
            else:
                self._put(outbox, reply)
        for check in client.checks:
            self.profile.remember(client.seen, check)
        self._on_report(client.seen, report)

    def _put(self, outbox: Outbox, request: Request) -> None:
        self._heartbeat.sent_at = monotonic()
        outbox.put(encode(request))

    def _say_goodbye(self, outbox: Outbox | None) -> None:
        if outbox:
            self._put(outbox, Leave())
            outbox.close()
        else:
            self._scope.cancel()

    def _forget(self) -> None:
        if self.client.saved:
            self._writer.forget(self.client.saved.state.id)

    def _lose(self) -> None:
        self.client.lose()
        if self.client.seen:
            self._on_report(self.client.seen, None)

    def _beat(self, scope: trio.CancelScope) -> None:
        if self._heartbeat.dead_at <= monotonic():
            scope.cancel()
            return
        if self._heartbeat.ping_at <= monotonic():
            self.send(Ping())
        self._alarm.set(self._heartbeat.deadline)


_FOR_GOOD = ("finished", "host_left", "left", "removed", "misbehaved", "full", "locked")
