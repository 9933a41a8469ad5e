"""`lanplay rooms`: list the rooms nearby and exit."""

import json
import sys
from argparse import Namespace

import trio

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.addresses import check_interface
from lanplay.net.discovery.discovery import join_address, no_rooms_advice, open_discovery
from lanplay.net.nearby import NearbyRoom
from protocol.messages import VERSION


def run(args: Namespace) -> int:
    interface = check_interface(args.interface) if args.interface else None
    trio.run(_list_rooms, interface, args.json)
    return 0


async def _list_rooms(interface: str | None, as_json: bool) -> None:
    printed: set[str] = set()
    async with open_discovery(interface) as discovery:

        def print_news(seconds: float) -> bool:
            for room in discovery.rooms:
                if room.id not in printed:
                    printed.add(room.id)
                    print(_as_json(room) if as_json else _as_text(room), flush=True)
            return discovery.has_heard_all(seconds)

        await discovery.search(print_news)
    if discovery.search_problem:
        raise Failure(discovery.search_problem)
    if not printed and not as_json:
        print(no_rooms_advice(), file=sys.stderr)


def _as_json(room: NearbyRoom) -> str:
    keys = "game", "host", "players", "seats", "addresses", "port"
    extras = "needs_code", "playing", "reachable", "version"
    return json.dumps({"room": room.title} | {key: getattr(room, key) for key in keys + extras})


def _as_text(room: NearbyRoom) -> str:
    line = _("{title}: {game} hosted by {host}, {players} of {seats} seats, at {address}").format(
        title=room.title,
        game=room.game,
        host=room.host,
        players=room.players,
        seats=room.seats,
        address=join_address(room),
    )
    if room.version != VERSION:
        return _("{room} (another version of lanplay)").format(room=line)
    if not room.reachable:
        return _("{room} (seen but unreachable: a firewall may be in the way)").format(room=line)
    return line
