"""The floors of the `phones` group, served on the listening socket whose number is given."""

import gzip
import sys

import trio
from hypercorn.config import Config
from hypercorn.trio import serve
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from lanplay.ui.web.files import page_files

OPENING = b"""<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="/page.css">
<script defer src="/page.js"></script><body>"""
UNCALLED = b"function unused() {%s}; document.body.append(document.createElement('input'))"
FAN = b"""<!doctype html><link rel="icon" href="data:,"><button>Check</button><p></p><script>
const socket = new WebSocket(`ws://${location.host}/socket`);
document.querySelector("button").onclick = () => socket.send(Math.random());
socket.onmessage = ({data}) => { document.querySelector("p").textContent = data; };
</script>"""
pages: list[WebSocket] = []


async def fan_out(socket: WebSocket) -> None:
    await socket.accept()
    pages.append(socket)
    async for word in socket.iter_text():
        for page in pages:
            await page.send_text(word)


def main() -> None:
    real = page_files()
    files = {
        "/": ("text/html", OPENING),
        "/fan": ("text/html", FAN),
        "/page.css": real["/page.css"],
        "/page.js": ("text/javascript", UNCALLED % real["/page.js"][1]),
    }
    routes = [
        Route(path, Response(gzip.compress(body), 200, {"Content-Encoding": "gzip"}, kind))
        for path, (kind, body) in files.items()
    ]
    config = Config()
    config.bind, config.errorlog = [f"fd://{sys.argv[1]}"], None
    trio.run(serve, Starlette(routes=[*routes, WebSocketRoute("/socket", fan_out)]), config)


if __name__ == "__main__":
    main()
