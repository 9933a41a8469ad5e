"""SSH connections. asyncssh refuses whatever is not allowed here: a password, then one terminal."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from inspect import signature
from typing import Any, Protocol

import asyncssh

from lanplay.guests.passwords import Guest
from lanplay.guests.ssh.terminal import Terminal
from lanplay.i18n import _

MAX_STRANGERS = 96  # connections that have yet to give a password; the oldest makes way
MAX_STRANGERS_PER_ADDRESS = 24
MAX_GUESTS = 16
MAX_UNSENT_CHARS = 1_000_000  # to a guest who has stopped reading
LOGIN_SECONDS = 120
KEEPALIVE_SECONDS = 1.5
KEEPALIVES_MISSED = 3
LINGER_SECONDS = 120  # for a dropped guest to wake, and be sent what restores their terminal


class Reception(Protocol):
    """The rest of the program. Its methods are called from asyncio's thread."""

    async def admit(self, name: str, password: str, address: str) -> Guest | None: ...

    def seat(
        self, guest: Guest, terminal: Terminal, part: Callable[[str], None]
    ) -> Callable[[], None]:
        """`part` ends the session with a sentence. Call the result to drop the guest."""


async def listen(
    sock: socket.socket, key: asyncssh.SSHKey, reception: Reception
) -> asyncssh.SSHAcceptor:
    strangers: list[_Connection] = []
    guests: set[_Connection] = set()
    # Newer asyncssh has a limit of its own, which refuses newcomers at random once ten are waiting.
    known = signature(asyncssh.SSHServerConnectionOptions.prepare).parameters
    unlimited: dict[str, Any] = {"max_startups": None} if "max_startups" in known else {}
    return await asyncssh.listen(
        sock=sock,
        server_factory=lambda: _Connection(reception, strangers, guests),
        server_host_keys=[key],
        server_version="lanplay",
        public_key_auth=False,
        kbdint_auth=False,
        gss_host=None,
        agent_forwarding=False,
        x11_forwarding=False,
        compression_algs=["none"],
        line_editor=False,
        errors="replace",
        login_timeout=LOGIN_SECONDS,
        keepalive_interval=KEEPALIVE_SECONDS,
        keepalive_count_max=round(LINGER_SECONDS / KEEPALIVE_SECONDS),
        **unlimited,
    )


class _Connection(asyncssh.SSHServer):
    def __init__(
        self, reception: Reception, strangers: "list[_Connection]", guests: "set[_Connection]"
    ) -> None:
        self._reception, self._strangers, self._guests = reception, strangers, guests
        self._guest: Guest | None = None
        self._missed = 0

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._conn, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        self._wait_outside()

    def _wait_outside(self) -> None:
        neighbours = [each for each in self._strangers if each._address == self._address]
        if len(neighbours) >= MAX_STRANGERS_PER_ADDRESS:
            neighbours[0]._turn_away()
        elif len(self._strangers) >= MAX_STRANGERS:
            self._strangers[0]._turn_away()
        self._strangers.append(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._guests.discard(self)
        with suppress(ValueError):
            self._strangers.remove(self)

    def begin_auth(self, username: str) -> bool:
        text = _("lanplay: the password is the guest code, or your return code. It will not show.")
        self._conn.send_auth_banner(text + "\r\n")
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_password(self, username: str, password: str) -> bool:
        self._guest = await self._reception.admit(username, password, self._address)
        return self._guest is not None

    def session_requested(self) -> "_Session | bool":
        guest, self._guest = self._guest, None
        if guest is None or len(self._guests) >= MAX_GUESTS or self not in self._strangers:
            return False
        self._strangers.remove(self)
        self._guests.add(self)
        self._session = _Session(guest, self._reception, self._drop)
        receive = self._conn.data_received

        def hear(*data: Any) -> None:
            self._missed = 0
            receive(*data)

        self._conn.data_received = hear  # type: ignore[method-assign, assignment]
        self._count_silence()
        return self._session

    def _count_silence(self) -> None:
        """asyncssh would only cut the line, and leave the guest's terminal as the table had it."""
        if self._missed > KEEPALIVES_MISSED:
            self._drop()
        elif self in self._guests:
            self._missed += 1
            asyncio.get_running_loop().call_later(KEEPALIVE_SECONDS, self._count_silence)

    def _drop(self) -> None:
        """The screen closes as usual. The line stays open, among the strangers', to carry that."""
        if self in self._guests:
            self._guests.remove(self)
            self._wait_outside()
            self._session.gone()

    def _turn_away(self) -> None:
        self._strangers.remove(self)
        self._conn.abort()


class _Session(asyncssh.SSHServerSession[str]):
    def __init__(self, guest: Guest, reception: Reception, drop: Callable[[], None]) -> None:
        self._guest, self._reception, self._drop = guest, reception, drop
        self._loop = asyncio.get_running_loop()
        self._terminal: Terminal | None = None
        self.gone: Callable[[], None] = lambda: None

    def connection_made(self, chan: asyncssh.SSHServerChannel[str]) -> None:
        self._channel = chan

    def shell_requested(self) -> bool:
        """What plain `ssh` asks for. It gets the table; commands and subsystems get nothing."""
        return True

    def session_started(self) -> None:
        channel = self._channel
        if (term := channel.get_terminal_type()) is None:
            self._part(_("The table needs a terminal: add -t to the ssh line."), status=1)
            return
        environ = dict(channel.get_environment())
        self._terminal = Terminal(lambda text: self._soon(self._write, text), term, environ)
        self._terminal.resize(*channel.get_terminal_size()[:2])
        self.gone = self._reception.seat(
            self._guest, self._terminal, lambda words: self._soon(self._part, words)
        )

    def data_received(self, data: str, datatype: int | None) -> None:
        if self._terminal:
            self._terminal.keys.feed(data)

    def eof_received(self) -> bool:
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        if self._terminal:
            self._terminal.resize(width, height)

    def connection_lost(self, exc: Exception | None) -> None:
        self.gone()

    def _soon(self, function: Callable[[str], None], text: str) -> None:
        self._loop.call_soon_threadsafe(function, text)

    def _write(self, text: str) -> None:
        with suppress(OSError):
            self._channel.write(text)
            if self._channel.get_write_buffer_size() > MAX_UNSENT_CHARS:
                self._drop()

    def _part(self, words: str, status: int = 0) -> None:
        self._write(words + "\r\n")
        self._channel.exit(status)
