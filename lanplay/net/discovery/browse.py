"""Who is nearby now. mDNS records outlive their owners by many minutes, so none is taken on trust.

A player is listed while the answers keep coming. A room is listed while it answers over TCP, and
as unreachable if only its mDNS answers go on. Those that are `known` need not answer a question.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.net.discovery.adverts import Advert, advertised_player, advertised_room
from lanplay.net.nearby import NearbyPlayer, NearbyRoom
from lanplay.net.secure.probe import probe

KNOWN_SECONDS = 4.0  # for which a player's answer is not wanted again
SILENCE_SECONDS = 18.0  # at least two questions unanswered
CONFIRM_SECONDS = 3.0
PROBE_SECONDS = 3.0
LAST_WORD_SECONDS = 1.5  # for an mDNS answer from a room that TCP did not reach
MAX_ROOMS = 32
MAX_PLAYERS = 64


@dataclass
class _Sighting:
    advertised: NearbyRoom
    listed: NearbyRoom | None = None
    heard: trio.Event = field(default_factory=trio.Event)
    news: trio.Event = field(default_factory=trio.Event)
    scope: trio.CancelScope = field(default_factory=trio.CancelScope)


class Rooms:
    def __init__(
        self,
        nursery: trio.Nursery,
        interface: str | None,
        ask: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        self._nursery = nursery
        self._interface = interface
        self._ask = ask
        self._on_change = on_change
        self._sightings: dict[str, _Sighting] = {}

    @property
    def listed(self) -> tuple[NearbyRoom, ...]:
        """Each room once, though it may have been announced from several places."""
        rooms = [seen.listed for seen in self._sightings.values() if seen.listed]
        newest = {room.id: room for room in sorted(rooms, key=lambda room: room.reachable)}
        return tuple(sorted(newest.values(), key=lambda room: (room.title.casefold(), room.id)))

    @property
    def undecided(self) -> tuple[NearbyRoom, ...]:
        return tuple(seen.advertised for seen in self._sightings.values() if not seen.listed)

    @property
    def advertised(self) -> list[NearbyRoom]:
        return [seen.advertised for seen in self._sightings.values()]

    @property
    def known(self) -> list[str]:
        return [instance for instance, seen in self._sightings.items() if seen.heard.is_set()]

    def hear(self, instance: str, advert: Advert | None) -> None:
        room = advertised_room(advert) if advert else None
        if room is None:
            self._forget(instance)
            return
        if instance not in self._sightings:
            if len(self._sightings) >= MAX_ROOMS:
                return
            self._sightings[instance] = _Sighting(room)
            self._nursery.start_soon(self._follow, instance, self._sightings[instance])
        seen = self._sightings[instance]
        seen.heard.set()
        if room != seen.advertised:
            seen.advertised = room
            seen.news.set()

    def clear(self) -> None:
        for instance in list(self._sightings):
            self._forget(instance)

    def _forget(self, instance: str) -> None:
        if seen := self._sightings.pop(instance, None):
            seen.scope.cancel()
            self._on_change()

    def _doubt(self, room_id: str) -> None:
        """The room has turned up somewhere new: its other places must prove themselves again."""
        for seen in self._sightings.values():
            if seen.advertised.id == room_id:
                seen.listed = None

    async def _follow(self, instance: str, seen: _Sighting) -> None:
        is_new = True
        with seen.scope:
            while True:
                seen.news = trio.Event()
                room = await self._confirm(seen.advertised) or await self._unreachable(seen)
                await trio.lowlevel.checkpoint_if_cancelled()
                if room is None:
                    self._forget(instance)
                    return
                if room.reachable and is_new:
                    self._doubt(room.id)
                seen.listed, is_new = room, False
                self._on_change()
                await trio.sleep(CONFIRM_SECONDS / 10)  # however often its advert changes
                with trio.move_on_after(CONFIRM_SECONDS):
                    await seen.news.wait()

    async def _confirm(self, room: NearbyRoom) -> NearbyRoom | None:
        with trio.move_on_after(PROBE_SECONDS), suppress(Failure):
            return await probe(
                room.addresses, room.port, room_id=room.id, interface=self._interface
            )
        return None

    async def _unreachable(self, seen: _Sighting) -> NearbyRoom | None:
        """Tell a firewall from a dead host."""
        seen.heard = trio.Event()
        self._ask()
        with trio.move_on_after(LAST_WORD_SECONDS):
            await seen.heard.wait()
            return replace(seen.advertised, reachable=False)
        return None


class Players:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self._heard: dict[str, tuple[NearbyPlayer, float]] = {}

    @property
    def listed(self) -> tuple[NearbyPlayer, ...]:
        newest = {player.id: player for player, _at in self._heard.values()}
        return tuple(sorted(newest.values(), key=lambda one: (one.name.casefold(), one.id)))

    @property
    def known(self) -> list[str]:
        since = trio.current_time() - KNOWN_SECONDS
        return [instance for instance, (_player, at) in self._heard.items() if at > since]

    def hear(self, instance: str, advert: Advert | None) -> None:
        self._heard.pop(instance, None)  # so that the latest heard is last
        player = advertised_player(advert) if advert else None
        if player and len(self._heard) < MAX_PLAYERS:
            self._heard[instance] = player, trio.current_time()
        self._on_change()

    def drop_silent(self) -> None:
        for instance, (_player, heard_at) in list(self._heard.items()):
            if trio.current_time() - heard_at > SILENCE_SECONDS:
                self.hear(instance, None)

    def clear(self) -> None:
        self._heard.clear()
        self._on_change()
