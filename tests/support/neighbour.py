"""A program that announces a player, and prints all that discovery knows whenever it changes.

python -m tests.support.neighbour NAME [INTERFACE]
"""

import sys

import msgspec
import trio

from lanplay.net.discovery.discovery import open_discovery
from lanplay.net.nearby import NearbyPlayer


async def main(name, interface=None):
    async with open_discovery(interface) as discovery:
        discovery.announce_player(NearbyPlayer(name.encode().hex(), name, (), 4000))
        discovery.browse_rooms(True)
        discovery.browse_players(True)
        while True:
            keys = "rooms", "players", "addresses", "problem"
            known = {key: getattr(discovery, key) for key in keys}
            print(msgspec.json.encode(known).decode(), flush=True)
            await discovery.changed()


if __name__ == "__main__":
    trio.run(main, *sys.argv[1:])
