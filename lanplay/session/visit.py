"""One player's stay in one room: joins a Peer to its links, its journal and its own room."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from random import SystemRandom
from time import monotonic
from typing import NoReturn

import trio

from lanplay.client.words import closed_text
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.host import Host
from lanplay.net.journal_writer import JournalWriter
from lanplay.net.link import Link, LinkLost
from lanplay.net.memory import link_pair
from lanplay.net.outbox import FAREWELL_SECONDS, Outbox
from lanplay.net.secure.keys import PlayerKeys
from lanplay.session.profile import Profile
from protocol.client import Client
from protocol.codec import BadFrame, encode
from protocol.deal.audit import Check
from protocol.messages import (
    Chat,
    Closed,
    Leave,
    Notice,
    Refused,
    Report,
    Request,
    Result,
    RoomState,
    Shown,
    Update,
)
from protocol.peer import Effect, Peer, Send
from protocol.rate_limit import Throttle
from protocol.room.effects import Save
from protocol.saved import Saved
from protocol.seen import Seen

_MIRRORED = RoomState | Update | Result | Refused | Notice | Chat | Shown | Closed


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
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_report` hears of every change; None is the loss of the connection."""
        self.profile = profile
        self.identity = profile.identity
        keys = PlayerKeys(self.identity)
        self.peer = Peer(self.identity.id, keys, SystemRandom(), monotonic(), votes=peer)
        self._on_report = on_report
        self.on_change = on_change  # of something that no report tells of
        self.host_went_quiet = trio.Event()
        self._mirror: Callable[[Report], None] | None = None
        self._update: Update | None = None  # the latest
        self.scripted = scripted  # a program has the seat, so nobody will ask for a rematch
        self._writer = JournalWriter(profile.journal, on_change)
        self._scope = trio.CancelScope()
        self._outbox: Outbox | None = None
        self._throttle = Throttle(monotonic())

    @property
    def client(self) -> Client:
        return self.peer.client

    @asynccontextmanager
    async def lasting(self) -> AsyncIterator[None]:
        """The whole visit goes inside. If it is cut short, the journal keeps the way back."""
        async with trio.open_nursery() as nursery:
            nursery.start_soon(self._writer.run)
            with self._scope:
                yield
            if self.peer.gone_for_good:
                self._forget()
            nursery.cancel_scope.cancel()

    def go_back(self, saved: Saved) -> None:
        self.peer.go_back(saved, monotonic())
        self.profile.remember_last(saved)
        self._show(None)

    def ask(self, request: Request) -> None:
        """`send`, for what comes from a person's keys."""
        if self.peer.room or self._throttle.allow(request, monotonic()):
            self.send(request)

    def send(self, request: Request) -> None:
        self._carry_out(self.peer.send(request, monotonic()))

    def mirror(self, send: Callable[[Report], None] | None) -> None:
        """Pass on what this seat is told, from how things stand now. Shuffles stay here."""
        self._mirror, seen = send, self.client.seen
        if send and seen and not seen.lost:
            send(seen.room)
            if seen.view and self._update:
                send(self._update)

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
        room = self.peer.open_room(saved, monotonic(), close_when_over=self.scripted)
        ours, theirs = link_pair()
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
            self.peer.room_closed()

    async def sit(self, link: Link, address: str | None, *, watch: bool = False) -> None:
        """Until the room closes, which sets `client.closed`, or the link is lost."""
        try:
            async with trio.open_nursery() as nursery:
                self._outbox = outbox = Outbox(link, nursery.cancel_scope)
                hello = self.peer.sit(self.identity.name, address, monotonic(), watch=watch)
                self._carry_out(hello)
                nursery.start_soon(self._keep_time)
                nursery.start_soon(self._listen, outbox)
                with suppress(LinkLost):
                    await outbox.drain()
        finally:
            self._outbox = None
            self.peer.link_lost()
            if not self.client.closed:
                self._show(None)
            await link.aclose()

    async def _listen(self, outbox: Outbox) -> None:
        with suppress(LinkLost, BadFrame):
            while not outbox.scope.cancel_called:
                report = await outbox.link.receive(Report)
                self._update = report if isinstance(report, Update) else self._update
                if self._mirror and isinstance(report, _MIRRORED):
                    self._mirror(report)
                self._carry_out(self.peer.receive(report, monotonic()), report)
        outbox.scope.cancel()

    async def _keep_time(self) -> NoReturn:
        while True:
            await trio.sleep(max(0, self.peer.deadline - monotonic()))
            self._carry_out(self.peer.tick(monotonic()))

    def _carry_out(self, effects: list[Effect], report: Report | None = None) -> None:
        outbox = self._outbox
        for effect in effects:
            match effect:
                case Save(saved):
                    self._writer.save(saved)
                case Send(request, once_saved=True) if outbox:
                    self._writer.then(partial(outbox.put, encode(request)))
                case Send(request) if outbox:
                    outbox.put(encode(request))
                case "show":
                    self._show(report)
                case "hang_up" if outbox:
                    outbox.scope.cancel()
                case "leave":
                    self._forget()
                    goodbye = outbox and partial(outbox.close, encode(Leave()))
                    self._writer.then(goodbye or self._scope.cancel)

    def _show(self, report: Report | None) -> None:
        if seen := self.client.seen:
            if seen.quiet or seen.lost:
                self.host_went_quiet.set()
            for check in self.client.checks if report else ():
                self.profile.remember(seen, check)
            if isinstance(report, Shown) and seen.results and seen.results[-1].deal == seen.deal:
                self.profile.remember(seen, Check(seen.results[-1], "not_opened"))
            self._on_report(seen, report)

    def _forget(self) -> None:
        if self.client.saved:
            self._writer.forget(self.client.saved.state.id)
