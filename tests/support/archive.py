"""Rounds to keep, made without a room behind them."""

import time

from msgspec.structs import replace

from lanplay.store.archive import Archive
from lanplay.store.identity import Identity
from lanplay.store.played import PlayedRound
from protocol.messages import Player, Result

ANA, BUDI, BOT = Player("ana", "Ana"), Player("budi", "Budi"), Player("bot:Rio", "Rio", bot=True)
RECORD = {"variant": "pokeran", "actions": ["p1 3d"]}


def archive_of(player=ANA, *rounds):
    archive = Archive(Identity(player.name, player.id, b""))
    for each in rounds:
        archive.keep(each)
    archive.close()
    return archive


def played(number=1, at=None, seat=0, record=RECORD, **changes):
    """Ana beats Budi and a bot."""
    scores, titles = (5, -3, -2), ("Dewa Judi", "Loser", "")
    result = Result("room", "pokeran", 1, number, (ANA, BUDI, BOT), scores, scores, (0,), titles)
    return PlayedRound(replace(result, **changes), at or time.time(), seat, record)
