"""The guests' process. It takes its orders on standard input, and ends when that does."""

import signal
import sys
from contextlib import suppress
from importlib import import_module

import trio

from lanplay.guests.host_pipe import HostPipe
from lanplay.guests.passwords import Passwords
from lanplay.i18n import use_language
from lanplay.net.link import LinkLost
from lanplay.net.subprocesses import stand_back

PARTING_SECONDS = 0.3  # for last words to reach the guests


async def _main() -> None:
    stops: dict[str, trio.Event] = {}  # of the servers that are running

    async def serve(kind: str, stop: trio.Event, task_status: trio.TaskStatus[None]) -> None:
        """Each kind is slow to import, and a room seldom wants both."""
        async with import_module(f"lanplay.guests.{kind}.server").serve(passwords, host):
            task_status.started()
            await stop.wait()
            await trio.sleep(PARTING_SECONDS)  # the room's own may still be on their way

    if sys.platform != "win32":  # outlive the host's window, to give guests their terminals back
        for number in (signal.SIGHUP, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
    host = HostPipe()
    async with trio.open_nursery() as nursery:
        with suppress(LinkLost):
            passwords = Passwords(await host.next_orders())
            while orders := passwords.orders:
                for kind, wanted in (("web", orders.phones), ("ssh", orders.ssh)):
                    if wanted and kind not in stops:
                        await nursery.start(serve, kind, stops.setdefault(kind, trio.Event()))
                    elif kind in stops and not wanted:
                        stops.pop(kind).set()
                host.answer()
                passwords.orders = await host.next_orders()
        for stop in stops.values():
            stop.set()
    await trio.sleep(PARTING_SECONDS)


if __name__ == "__main__":
    stand_back()
    use_language(None)
    for kind in sys.argv[1:]:
        import_module(f"lanplay.guests.{kind}.server")
    trio.run(_main)
