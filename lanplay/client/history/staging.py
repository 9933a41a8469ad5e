"""Dresses a replay's frame as what a client sees, so that the real table can draw it."""

import msgspec
from msgspec.structs import replace

from engine.game import Replay, Standings
from lanplay.client.history.entry import Entry, names_in
from protocol.messages import Player, RoomState, Settings
from protocol.seen import Seen

_SPECTATOR = "spectator"


def seen_at(entry: Entry, replay: Replay, step: int) -> Seen:
    assert entry.game
    frame, names = replay.frames[step], names_in(replay)
    seat = frame.view.seat
    ended = replay.outcome is not None and step == len(replay.frames) - 1
    players = entry.played.result.players if entry.played else ()
    bots = {place for place, player in enumerate(players) if player.bot}
    options = msgspec.to_builtins(replay.options)
    room = RoomState(
        id="",
        host="",
        code=None,
        settings=Settings(entry.game, options=options, seats=len(names), aids=False),
        seats=tuple(Player(str(place), name, place in bots) for place, name in enumerate(names)),
        standings=_standings(entry, replay, ended),
        phase="between" if ended else "playing",
    )
    return Seen(
        me=_SPECTATOR if seat is None else str(seat),
        room=room,
        view=frame.view,
        round=entry.number,
        turn=step,
        to_act=frame.turn,
    )


def _standings(entry: Entry, replay: Replay, ended: bool) -> Standings:
    """A record starts from nothing, but the archive knows the match's running totals."""
    standings = replay.outcome.standings if replay.outcome and ended else replay.standings
    result = entry.played.result if entry.played else None
    if result is None or not len(result.totals) == len(result.scores) == len(standings.scores):
        return standings
    pairs = zip(result.totals, result.scores, strict=True)
    before = tuple(total - (score or 0) for total, score in pairs)
    return replace(standings, scores=result.totals if ended else before)
