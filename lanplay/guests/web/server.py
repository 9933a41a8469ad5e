"""The web server: the built page, and its way to the room. It reads no file once it has started."""

import gzip
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import trio
from hypercorn.config import Config
from hypercorn.trio import serve as serve_app
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from lanplay.guests.host_pipe import HostPipe
from lanplay.guests.passwords import Passwords
from lanplay.guests.web.phones import Phones
from lanplay.guests.web.tunnel import Tunnel, TunnelClosed
from lanplay.net.secure.door import bind
from lanplay.net.secure.throttle import Porch
from lanplay.ui.web import wire
from lanplay.ui.web.files import page_files

MAX_FRAME_BYTES = 4_096
SILENT_SECONDS = 10  # a page pings twice a second, unless it is frozen
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; media-src data:;"
        " connect-src ws: http:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Content-Encoding": "gzip",
    "Cache-Control": "no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


@asynccontextmanager
async def serve(passwords: Passwords, host: HostPipe) -> AsyncIterator[None]:
    if not (files := page_files()):
        host.note(no_page=True)
        yield
        return
    sock = _bind(passwords.orders.interface, passwords.orders.phone_port)
    port = sock.getsockname()[1]
    async with trio.open_nursery() as nursery:
        phones = Phones(passwords, host, nursery)
        routes: list[Any] = [WebSocketRoute("/tunnel", partial(_meet, phones, Porch()))]
        routes.append(Route("/elected", partial(_elected, host)))
        for path, (kind, body) in files.items():
            routes.append(Route(path, Response(gzip.compress(body), 200, _HEADERS, kind)))
        app: Any = Starlette(routes=routes)
        await nursery.start(serve_app, app, _config(sock))
        host.note(phone_port=port)
        yield
        host.note(phone_port=0)
        phones.close()
        nursery.cancel_scope.cancel()


def _bind(interface: str | None, port: int) -> socket.socket:
    with suppress(OSError):
        return bind(interface, port)
    return bind(interface, 0)


def _config(sock: socket.socket) -> Config:
    config = Config()
    config.bind = [f"fd://{sock.detach()}"]
    config.errorlog = None
    config.include_server_header = False
    config.read_timeout = SILENT_SECONDS
    config.websocket_max_message_size = MAX_FRAME_BYTES
    return config


async def _elected(host: HostPipe, _request: Request) -> Response:
    """Asked by the pages of a host that has gone silent, which are of another origin."""
    seen = host.client.seen
    headers = {"Access-Control-Allow-Origin": "*", "Cache-Control": "no-store"}
    return JSONResponse(bool(seen and seen.room.elected), headers=headers)


async def _meet(phones: Phones, porch: Porch, socket: WebSocket) -> None:
    address = socket.client.host if socket.client else ""
    try:
        with porch.visit(address) as visit:
            tunnel = await Tunnel.accept(socket)
            visit.advance()
            hello = await tunnel.receive(wire.Hello)
            admitted = await phones.admit(hello, address)
        await phones.serve(tunnel, hello, admitted)
    except* (TunnelClosed, trio.TooSlowError):
        pass
