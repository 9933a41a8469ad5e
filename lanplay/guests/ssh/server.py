"""The SSH server, as trio sees it. asyncssh runs on asyncio, in a thread of its own."""

import asyncio
import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

import asyncssh
import trio

from lanplay.client.room.invitations import NAMELESS_GUEST
from lanplay.client.scenes import HomeScene, Quit, Rename, Scene
from lanplay.client.words import closed_text
from lanplay.guests.host_pipe import HostPipe
from lanplay.guests.passwords import Guest, Passwords
from lanplay.guests.seat import GuestSeat
from lanplay.guests.ssh.connections import listen
from lanplay.guests.ssh.terminal import Terminal
from lanplay.i18n import _, start_language
from lanplay.net.failures import GUEST_PORT
from lanplay.net.secure.door import bind
from lanplay.store.folder import create_once, data_folder
from lanplay.store.preferences import Preferences
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.screen import Screen, open_screen
from protocol.text import NAME_CHARS, clean


class Reception:
    """Carries asyncssh's calls over to trio."""

    def __init__(self, passwords: Passwords, nursery: trio.Nursery) -> None:
        self._scopes: set[trio.CancelScope] = set()
        self._names: dict[str, str] = {}  # by guest, for when they come back
        self._closed = False
        self._passwords, self._nursery = passwords, nursery
        self._token = trio.lowlevel.current_trio_token()

    async def admit(self, name: str, password: str, address: str) -> Guest | None:
        ask = partial(self._passwords.admit, name, password, address)
        return await asyncio.to_thread(trio.from_thread.run, ask, trio_token=self._token)

    def seat(
        self, guest: Guest, terminal: Terminal, part: Callable[[str], None]
    ) -> Callable[[], None]:
        scope = trio.CancelScope()
        self._token.run_sync_soon(
            self._nursery.start_soon, self._serve, scope, guest, terminal, part
        )
        return partial(self._token.run_sync_soon, scope.cancel)

    def close(self) -> None:
        self._closed = True
        for scope in self._scopes:
            scope.cancel()

    async def _serve(
        self, scope: trio.CancelScope, guest: Guest, terminal: Terminal, part: Callable[[str], None]
    ) -> None:
        self._scopes.add(scope)
        start_language(self._passwords.orders.language)
        words = _("Something went wrong. Connect again, with your return code as the password.")
        with suppress(Exception):  # one guest's screen must not take the others' with it
            with scope:
                words = await self._visit(guest, terminal)
            if scope.cancelled_caught:
                words = _moved_text(guest) if self._closed else _dropped_text(guest)
        self._scopes.remove(scope)
        part(words)

    async def _visit(self, guest: Guest, terminal: Terminal) -> str:
        """Returns the parting words."""
        id, name = guest.identity.id, guest.identity.name
        if name.lower() in ("", NAMELESS_GUEST):
            name = self._names.get(id) or await self._ask_name(terminal)
        if not name:
            return ""
        self._names[id] = name
        guest = guest._replace(identity=replace(guest.identity, name=name))
        reason = await GuestSeat(guest, self._passwords, partial(_open_face, terminal)).run()
        return closed_text(reason) if reason else _moved_text(guest)

    async def _ask_name(self, terminal: Terminal) -> str:
        """OpenSSH refuses many names as user names, such as Ma'ruf. Empty if the guest quits."""
        question = HomeScene(
            "",
            asking_name=True,
            message=_("Type any name you like."),
            preferences=Preferences(language=self._passwords.orders.language),
        )
        async with _open_face(terminal, question) as screen:
            async for effect in screen.effects:
                if isinstance(effect, Quit):
                    break
                if isinstance(effect, Rename) and (name := clean(effect.name, NAME_CHARS)):
                    return name
        return ""


def _dropped_text(guest: Guest) -> str:
    return _("The connection stalled. Connect again, with the password {code}").format(
        code=guest.return_code
    )


def _moved_text(guest: Guest) -> str:
    return _(
        "This computer no longer seats guests. If a friend has taken over, their screen shows"
        " the new line to type. Your password for it is {code}"
    ).format(code=guest.return_code)


@asynccontextmanager
async def _open_face(terminal: Terminal, scene: Scene) -> AsyncIterator[Screen]:
    look = Look.detect(terminal.environ, terminal.encoding)
    async with open_screen(scene, terminal.keys, terminal.output, look) as screen:
        terminal.on_resize = screen.resize
        yield screen


def host_key() -> asyncssh.SSHKey:
    """Kept, so that ssh knows this computer next week. A damaged file is left as it is."""
    path, fresh = data_folder() / "ssh_host_key", asyncssh.generate_private_key("ssh-ed25519")
    try:
        if not path.exists():
            create_once(path, fresh.export_private_key().decode())
        return asyncssh.read_private_key(path)
    except (OSError, ValueError):
        return fresh


def _bind(interface: str | None) -> socket.socket:
    """ssh remembers a key by address and port, so the port is the same whenever it can be."""
    with suppress(OSError):
        return bind(interface, GUEST_PORT)
    return bind(interface, 0)


@asynccontextmanager
async def serve(passwords: Passwords, host: HostPipe) -> AsyncIterator[None]:
    key, sock = host_key(), _bind(passwords.orders.interface)
    # Windows's usual loop stops listening for good if a caller hangs up while being accepted.
    loop = asyncio.SelectorEventLoop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    async with trio.open_nursery() as nursery:
        reception = Reception(passwords, nursery)
        listening = asyncio.run_coroutine_threadsafe(listen(sock, key, reception), loop)
        server = await trio.to_thread.run_sync(listening.result)
        host.note(ssh_port=sock.getsockname()[1], fingerprint=key.get_fingerprint())
        yield
        host.note(ssh_port=0)
        loop.call_soon_threadsafe(server.close)
        reception.close()
