"""A round's result, made safe to count and small to keep."""

import json
import time
import zlib
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from protocol.messages import Player, Result
from protocol.text import CODE_CHARS, NAME_CHARS, clean

LARGEST = 10**12  # millions of these still add up within SQLite's 64 bits
MOST_SEATS = 99
KINDS = ("holdem", "tournament"), ("pokeran", "cards")  # each has leaderboards of its own


def day_of(moment: float) -> str:
    """The local date, as the C library has it."""
    return time.strftime("%Y-%m-%d", time.localtime(moment))


def is_practice(players: Iterable[Player]) -> bool:
    return sum(not player.bot for player in players) < 2


def tamed(result: Result) -> Result:
    """Whatever the host sent, every tuple runs by seat and every number fits."""
    players = tuple(map(_cleaned, result.players[:MOST_SEATS]))

    def by_seat(values: tuple[Any, ...], missing: object) -> tuple[Any, ...]:
        return (values + (missing,) * len(players))[: len(players)]

    return replace(
        result,
        room=clean(result.room, CODE_CHARS),
        match=_clamped(result.match),
        round=_clamped(result.round),
        players=players,
        kind=result.kind if (result.game, result.kind) in KINDS else "",
        ledger=tuple(replace(each, player=_cleaned(each.player)) for each in result.ledger),
        scores=tuple(score and _clamped(score) for score in by_seat(result.scores, None)),
        totals=tuple(map(_clamped, by_seat(result.totals, 0))),
        winners=tuple(seat for seat in dict.fromkeys(result.winners) if 0 <= seat < len(players)),
        titles=tuple(clean(title, CODE_CHARS) for title in by_seat(result.titles, "")),
    )


def _cleaned(player: Player) -> Player:
    return replace(player, id=clean(player.id, CODE_CHARS), name=clean(player.name, NAME_CHARS))


def _clamped(number: int) -> int:
    return max(-LARGEST, min(number, LARGEST))


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode())


def unpack(packed: bytes) -> Any:
    return json.loads(zlib.decompress(packed))
