"""Announcing ourselves and finding others, kept up through changes of network."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING

import trio

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.addresses import local_addresses
from lanplay.net.discovery.adverts import PLAYERS, ROOMS, Advert, player_advert, room_advert
from lanplay.net.discovery.browse import Players, Rooms
from lanplay.net.failures import MdnsPortHeld
from lanplay.net.nearby import NearbyPlayer, NearbyRoom, spell_address
from protocol.text import TITLE_CHARS, clean

if TYPE_CHECKING:
    from lanplay.net.discovery.mdns import Mdns

FIRST_GAP_SECONDS = 1.0  # between questions. It doubles (RFC 6762, 5.2)
# Newcomers announce themselves, but a firewall may let in nothing except answers to our questions.
LONGEST_GAP_SECONDS = 8.0
WATCH_SECONDS = 2.0  # between looks at the interfaces
QUICK_ANSWERS_SECONDS = 0.4  # by when rooms have normally answered
ALL_ANSWERS_SECONDS = 1.5  # by when held-back multicast answers are in too
LISTEN_SECONDS = 2.5  # long enough to ask twice
SEARCH_SECONDS = 5.0
LONGEST_SEARCH_SECONDS = 10.0  # even if rooms are still being confirmed


class Discovery:
    def __init__(self, nursery: trio.Nursery, interface: str | None) -> None:
        self.addresses = local_addresses(interface)
        self.problem = ""
        self.search_problem = ""  # the problem, if it also keeps us from finding others
        self.rooms: tuple[NearbyRoom, ...] = ()
        self.players: tuple[NearbyPlayer, ...] = ()
        self.undecided: tuple[NearbyRoom, ...] = ()  # heard of, and still being confirmed
        self._interface = interface
        self._rooms = Rooms(nursery, interface, partial(self._ask, ROOMS), self._refresh)
        self._players = Players(self._refresh)
        self._adverts: dict[str, Advert | None] = {}
        self._browsing: set[str] = set()
        self._listing_rooms = False
        self._lookers = 0
        self._mdns: Mdns | None = None
        self._token = trio.lowlevel.current_trio_token()
        self._tried = trio.Event()
        self._changed = trio.Event()
        self._adverts_changed = trio.Event()
        self._backing_off = trio.CancelScope()

    async def changed(self) -> None:
        await self._changed.wait()

    def announce_room(self, room: NearbyRoom | None) -> None:
        self._adverts[ROOMS] = room_advert(room) if room else None
        self._adverts_changed.set()

    def announce_player(self, player: NearbyPlayer | None) -> None:
        self._adverts[PLAYERS] = player_advert(player) if player else None
        self._adverts_changed.set()

    def browse_rooms(self, on: bool) -> None:
        self._listing_rooms = on
        self._browse(ROOMS, on or self._lookers > 0)

    @contextmanager
    def looking(self) -> Iterator[None]:
        """Browse rooms for a while, whatever `browse_rooms` is told."""
        self._lookers += 1
        self._backing_off.cancel()
        self.browse_rooms(self._listing_rooms)
        try:
            yield
        finally:
            self._lookers -= 1
            self.browse_rooms(self._listing_rooms)

    def places_of(self, room_id: str) -> set[tuple[tuple[str, ...], int]]:
        """The addresses and port of everyone who announces that room."""
        return {(r.addresses, r.port) for r in self._rooms.advertised if r.id == room_id}

    def browse_players(self, on: bool) -> None:
        self._browse(PLAYERS, on)

    async def search(self, enough: Callable[[float], bool]) -> tuple[NearbyRoom, ...]:
        """Browse rooms until `enough`, given the seconds since they were asked, says so."""
        with self.looking():
            await self._tried.wait()
            began = trio.current_time()
            with trio.move_on_after(LONGEST_SEARCH_SECONDS):
                while not self.search_problem and not enough(trio.current_time() - began):
                    with trio.move_on_after(0.1):
                        await self.changed()
            return self.rooms

    def has_heard_all(self, seconds: float) -> bool:
        return seconds >= LISTEN_SECONDS and not self.undecided

    def _browse(self, kind: str, on: bool) -> None:
        if on and kind not in self._browsing:
            self._browsing.add(kind)
            self._ask(kind)
            self._backing_off.cancel()
        elif not on:
            self._browsing.discard(kind)
            self._list_of(kind).clear()

    def _list_of(self, kind: str) -> Rooms | Players:
        return self._rooms if kind == ROOMS else self._players

    def _ask(self, kind: str) -> None:
        if self._mdns:
            self._mdns.ask(kind, self._list_of(kind).known)

    def _hear(self, kind: str, instance: str, advert: Advert | None) -> None:
        if kind in self._browsing:
            self._list_of(kind).hear(instance, advert)
            self._refresh()

    def _refresh(self) -> None:
        lists = self._rooms.listed, self._rooms.undecided, self._players.listed
        if lists != (self.rooms, self.undecided, self.players):
            if sum(map(len, lists)) < len(self.rooms + self.undecided + self.players):
                self._backing_off.cancel()  # whoever has gone may be back in a moment
            self.rooms, self.undecided, self.players = lists
            self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = trio.Event()

    async def _keep_asking(self) -> None:
        """Cancelling `_backing_off` starts again from the shortest gap."""
        due = float("inf")  # kept over a fresh start, so that many of them cannot put it off
        while True:
            with trio.CancelScope() as self._backing_off:
                gap = FIRST_GAP_SECONDS
                due = min(due, trio.current_time() + gap)
                while True:
                    await trio.sleep_until(due)
                    for kind in self._browsing:
                        self._ask(kind)
                    gap = min(2 * gap, LONGEST_GAP_SECONDS)
                    due = trio.current_time() + gap

    async def _keep_announcing(self) -> None:
        try:
            while True:
                self._adverts_changed = trio.Event()
                self._players.drop_silent()
                await self._bring_up_to_date()
                with trio.move_on_after(WATCH_SECONDS):
                    await self._adverts_changed.wait()
        finally:
            await self._close()

    async def _bring_up_to_date(self) -> None:
        addresses = await trio.to_thread.run_sync(local_addresses, self._interface)
        if addresses != self.addresses:
            self.addresses = addresses
            self._wake()
            await self._close()
        try:
            if self._mdns is None:
                self._mdns = await trio.to_thread.run_sync(self._open)
                self._backing_off.cancel()
                for kind in self._browsing:
                    self._ask(kind)
            await trio.to_thread.run_sync(self._mdns.listen)
            self._report("")
            for kind, advert in list(self._adverts.items()):
                await trio.to_thread.run_sync(self._mdns.publish, kind, advert)
        except MdnsPortHeld as failure:
            self._report(str(failure), can_search=True)
        except Failure as failure:
            self._report(str(failure))
            await self._close()

    def _report(self, problem: str, can_search: bool = False) -> None:
        self.search_problem = "" if can_search else problem
        self._tried.set()
        if problem != self.problem:
            self.problem = problem
            self._wake()

    def _open(self) -> "Mdns":
        from lanplay.net.discovery.mdns import Mdns  # slow to load, so in this worker thread

        def on_heard(kind: str, instance: str, advert: Advert | None) -> None:
            if kind in self._browsing:
                with suppress(trio.RunFinishedError):
                    self._token.run_sync_soon(self._hear, kind, instance, advert)

        return Mdns(self.addresses, self._interface, on_heard)

    async def _close(self) -> None:
        mdns, self._mdns = self._mdns, None
        if mdns:
            with trio.CancelScope(shield=True), suppress(Failure):
                await trio.to_thread.run_sync(mdns.close)


@asynccontextmanager
async def open_discovery(interface: str | None) -> AsyncIterator[Discovery]:
    """Enters at once and never fails: what goes wrong is told in `problem`, and tried again."""
    try:
        async with trio.open_nursery() as nursery:
            discovery = Discovery(nursery, interface)
            nursery.start_soon(discovery._keep_announcing)
            nursery.start_soon(discovery._keep_asking)
            try:
                yield discovery
            finally:
                discovery.browse_rooms(False)  # a late answer must not start a task
                nursery.cancel_scope.cancel()
    except BaseExceptionGroup as group:
        if len(group.exceptions) > 1:
            raise
        # The caller's own exception comes out as it went in.
        raise group.exceptions[0] from group.exceptions[0].__cause__


async def find_room(discovery: Discovery, title: str | None) -> NearbyRoom:
    """The room of that title, else of that host; with None, the only room. May be unreachable."""

    def sure(seconds: float) -> bool:
        found = _matching(discovery.rooms + discovery.undecided, title)
        if not found:
            return seconds >= SEARCH_SECONDS
        if not {room.id for room in found} <= {room.id for room in discovery.rooms}:
            return False
        by_title = title is not None and _folded(found[0].title) == _folded(title)
        return seconds >= (QUICK_ANSWERS_SECONDS if by_title else ALL_ANSWERS_SECONDS)

    nearby = await discovery.search(sure)
    found = _matching(nearby, title)
    if len(found) == 1:
        return found[0]
    if found:
        message = _("Several rooms are nearby, so join one by its title or address: {rooms}.")
        raise Failure(message.format(rooms=_listed(found)))
    if nearby:
        message = _("No room called {title} is nearby, only {rooms}.")
        raise Failure(message.format(title=repr(title), rooms=_listed(nearby)))
    raise Failure(discovery.search_problem or no_rooms_advice())


def join_address(room: NearbyRoom) -> str:
    """What to type after `lanplay join`."""
    return spell_address(room.addresses[0], room.port)


def no_rooms_advice() -> str:
    return _(
        "No room was found nearby: check that you are on the host's network, "
        "or use `lanplay join ADDRESS` with the address in the host's lobby."
    )


def _matching(rooms: tuple[NearbyRoom, ...], title: str | None) -> tuple[NearbyRoom, ...]:
    if title is None:
        return rooms
    by_title = tuple(room for room in rooms if _folded(room.title) == _folded(title))
    return by_title or tuple(room for room in rooms if _folded(room.host) == _folded(title))


def _folded(text: str) -> str:
    # Phones and Macs turn the apostrophe of "Sari's table" into a curly one.
    return clean(text, TITLE_CHARS).replace(" ", "").replace("’", "'").casefold()


def _listed(rooms: tuple[NearbyRoom, ...]) -> str:
    return ", ".join(f"{room.title} ({join_address(room)})" for room in rooms)
