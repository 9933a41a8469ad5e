"""One guest's visit: the ordinary screen and client, with no home, archive or journal."""

from contextlib import suppress

import trio
from msgspec.structs import replace

from lanplay.errors import Failure
from lanplay.guests.passwords import Guest, Passwords
from lanplay.guests.ssh.terminal import Terminal
from lanplay.i18n import _, locale_language, start_language
from lanplay.net.secure.dial import dial
from lanplay.session.profile import Profile
from lanplay.session.visit import Visit
from lanplay.client.scenes import RoomScene, SetPreferences
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.screen import Screen, open_screen
from lanplay.client.words import closed_text
from protocol.messages import Request
from protocol.peer import RETRY_SECONDS
from protocol.seen import Seen


class GuestSeat:
    def __init__(self, guest: Guest, terminal: Terminal, passwords: Passwords) -> None:
        self._guest, self._terminal, self._passwords = guest, terminal, passwords
        self._screen: Screen | None = None
        self._welcomed = trio.Event()
        self.scope = trio.CancelScope()  # cancelling it leaves the seat held

    async def run(self) -> str:
        """Returns the last words for the guest's terminal."""
        start_language(None)
        self._profile = profile = Profile(self._guest.identity)
        profile.prefer(
            replace(profile.preferences, language=locale_language(self._terminal.environ))
        )
        self._visit = Visit(profile, lambda _seen, _report: self._show(), peer=False)
        with self.scope:
            async with self._visit.lasting(), trio.open_nursery() as nursery:
                nursery.start_soon(self._keep_screen)
                await self._sit()
                nursery.cancel_scope.cancel()
        if reason := self._visit.client.closed:
            return closed_text(reason)
        sentence = _(
            "This computer no longer seats guests. If a friend has taken over, their screen shows"
            " the new line to type. Your password for it is {code}"
        )
        return sentence.format(code=self._guest.return_code)

    async def _sit(self) -> None:
        client, watch = self._visit.client, False
        while True:
            orders = self._passwords.orders
            address = orders.interface or "127.0.0.1"
            with suppress(Failure):
                link, _room = await dial(
                    [address],
                    orders.port,
                    self._guest.identity,
                    code=orders.code,
                    interface=address,
                )
                await self._visit.sit(link, address, watch=watch)
            if client.closed == "full":
                client.closed, watch = None, True
            elif client.closed:
                return
            await trio.sleep(RETRY_SECONDS)

    async def _keep_screen(self) -> None:
        await self._welcomed.wait()
        terminal, seen = self._terminal, self._visit.client.seen
        assert seen
        look = Look.detect(terminal.environ, terminal.encoding)
        async with open_screen(self._scene(seen), terminal.keys, terminal.output, look) as screen:
            self._screen, terminal.on_resize = screen, screen.resize
            self._show()
            async for intent in screen.intents:
                if isinstance(intent, SetPreferences):
                    self._profile.prefer(intent.preferences)
                    self._show()
                elif isinstance(intent, Request):
                    self._visit.ask(intent)

    def _show(self) -> None:
        self._welcomed.set()
        if self._screen and (seen := self._visit.client.seen):
            self._screen.show(self._scene(seen))

    def _scene(self, seen: Seen) -> RoomScene:
        """The room's code is not a guest's to know, and an audit run by the host proves nothing."""
        seen = replace(seen, room=replace(seen.room, code=None), audit={}, verdict=None)
        return RoomScene(
            seen, return_code=self._guest.return_code, preferences=self._profile.preferences
        )
