"""Who is on which page. A phone's seat outlives its connections, so locking it costs nothing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hmac import compare_digest
from math import inf
from traceback import format_exc

import trio

from lanplay.client.scenes import RoomScene
from lanplay.guests.host_pipe import HostPipe
from lanplay.guests.passwords import Passwords
from lanplay.guests.seat import GuestSeat, HostSeat, Seat
from lanplay.guests.web.tunnel import Tunnel
from lanplay.i18n import _, speaking
from lanplay.session.errands import log_fault
from lanplay.ui.web import wire
from lanplay.ui.web.face import WebFace
from lanplay.ui.web.words import refusal
from protocol.codes import normal_code
from protocol.rate_limit import Allowance

MAX_PHONES = 32
SLEEP_SECONDS = 900  # after which a phone counts as offline, with its seat still held
DISPLAY_SECONDS = 5  # likewise for a display, which only has to get over a reload
MESSAGE_BURST, MESSAGES_PER_SECOND = 60, 20


class Phone:
    seat: Seat

    def __init__(self, return_code: str, *, display: bool) -> None:
        self.return_code, self._display = return_code, display
        self.page: trio.CancelScope | None = None  # cancelled when it is to stop
        self._face: WebFace | None = None
        self._ready = trio.Event()
        self._ending: str | None = None

    @asynccontextmanager
    async def open_face(self, scene: RoomScene) -> AsyncIterator[WebFace]:
        async with trio.open_nursery() as nursery:
            self._face = WebFace(scene, display=self._display)
            nursery.start_soon(self._face.keep_time)
            self._ready.set()
            yield self._face

    async def run(self) -> None:
        try:
            self._ending = await self.seat.run()
        except Exception:  # one phone's fault must not take the others with it
            log_fault(format_exc())
        self._face = None
        self._ready.set()
        if self.page:
            self.page.cancel()

    async def serve(self, tunnel: Tunnel, page: trio.CancelScope) -> str | None:
        """Returns the reason to give for stopping. With none, the page looks for the room again."""
        with page:
            await self._ready.wait()
            if face := self._face:
                await tunnel.send(wire.Welcome(self.return_code))
                async with trio.open_nursery() as nursery:
                    nursery.start_soon(face.keep_showing, tunnel.send)
                    await _listen(tunnel, face)
                    page.cancel()
        return self._ending if self.page is page else "replaced"

    def attach(self) -> trio.CancelScope:
        """The older page, if there is one, says so and stops."""
        if self.page:
            self.page.cancel()
        self.page, self.seat.scope.deadline = trio.CancelScope(), inf
        if self._face:
            self._face.wake()
        return self.page

    def detach(self, page: trio.CancelScope) -> None:
        if self.page is page:
            patience = DISPLAY_SECONDS if self._display else SLEEP_SECONDS
            self.page, self.seat.scope.deadline = None, trio.current_time() + patience
            if self._face:
                self._face.sleep()


async def _listen(tunnel: Tunnel, face: WebFace) -> None:
    """Until the page says more than any finger could."""
    allowance = Allowance(MESSAGE_BURST, MESSAGES_PER_SECOND, trio.current_time())
    while allowance.spend(trio.current_time()):
        face.hear(await tunnel.receive(wire.FromPage))


class Phones:
    def __init__(self, passwords: Passwords, host: HostPipe, nursery: trio.Nursery) -> None:
        self._passwords, self._host, self._nursery = passwords, host, nursery
        self._by_id: dict[str, Phone] = {}
        self._return_codes: dict[str, str] = {}  # of all who have sat down

    async def admit(self, hello: wire.Hello, address: str) -> Phone | str:
        """The phone that this page is, or the reason why not."""
        passwords, display = self._passwords, hello.role == "display"
        if passwords.barred(address):
            return "too_many_guesses"
        if compare_digest(normal_code(hello.code).encode(), passwords.orders.host_code.encode()):
            id, guest = passwords.orders.host, None
        else:
            with speaking(hello.preferences.language):
                name = _("Table display") if display else hello.name
            guest = await passwords.admit(name, hello.code, address, hello.token)
            if guest is None:
                return "wrong_code"
            id = guest.identity.id
            if not (guest.identity.name or id in self._by_id or id in passwords.orders.people):
                return "name"
        if id not in self._by_id:
            if len(self._by_id) >= MAX_PHONES:
                return "crowded"
            passwords.preferences[id] = hello.preferences
            phone = self._by_id[id] = Phone(guest.return_code if guest else "", display=display)
            if guest:
                watch = hello.role != "player"
                phone.seat = GuestSeat(guest, passwords, phone.open_face, watch=watch)
                self._return_codes[id] = guest.return_code
            else:
                phone.seat = HostSeat(self._host, passwords, phone.open_face)
            self._nursery.start_soon(self._keep, id)
        return self._by_id[id]

    async def serve(self, tunnel: Tunnel, hello: wire.Hello, admitted: Phone | str) -> None:
        reason = admitted if isinstance(admitted, str) else await self._serve(tunnel, admitted)
        if reason:
            with speaking(hello.preferences.language):
                await tunnel.send(wire.Refused(reason, refusal(reason)))

    async def _serve(self, tunnel: Tunnel, phone: Phone) -> str | None:
        page = phone.attach()
        try:
            self._tell_host()
            return await phone.serve(tunnel, page)
        finally:
            phone.detach(page)
            self._tell_host()

    async def _keep(self, id: str) -> None:
        await self._by_id[id].run()
        del self._by_id[id]

    def _tell_host(self) -> None:
        """A host can hand a seat back to someone whose browser has forgotten it."""
        awake = {id for id, phone in self._by_id.items() if phone.page}
        known = {*self._by_id, *self._passwords.orders.people}
        self._return_codes = {id: code for id, code in self._return_codes.items() if id in known}
        codes = self._return_codes.items()
        self._host.note(phones={id: "" if id in awake else code for id, code in codes})

    def close(self) -> None:
        for phone in self._by_id.values():
            phone.seat.scope.cancel()
