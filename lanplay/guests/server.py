"""The guest server's process. It takes its orders on standard input, and ends when that does."""

import sys

import msgspec
import trio

from lanplay.guests.passwords import Passwords
from lanplay.guests.ssh.server import serve_ssh
from lanplay.i18n import use_language
from lanplay.net.subprocesses import stand_back
from lanplay.session.guest_orders import Orders
from protocol.codec import encode


async def _next_orders() -> Orders | None:
    line = await trio.to_thread.run_sync(sys.stdin.buffer.readline)
    return msgspec.json.decode(line, type=Orders) if line else None


async def _main() -> None:
    if not (orders := await _next_orders()):
        return
    passwords = Passwords(orders)
    async with serve_ssh(passwords) as opened:
        sys.stdout.buffer.write(encode(opened))
        sys.stdout.buffer.flush()
        while orders := await _next_orders():
            passwords.orders = orders


if __name__ == "__main__":
    stand_back()
    use_language(None)
    trio.run(_main)
