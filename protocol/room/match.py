"""How a match starts, goes on and ends, as pure functions."""

from typing import Any

from msgspec.structs import replace

from engine.catalog import GAMES
from protocol import roster
from protocol.deal.round import sitting_out
from protocol.ledger import rebuy_awaited
from protocol.messages import Player, PlayerId, RoomState, Seating, Settings
from protocol.settings import checked, game_options


def open_room(
    id: str, host: PlayerId, settings: Settings, code: str | None = None, port: int | None = None
) -> RoomState:
    """A lobby full of bots. The host comes in like anyone else."""
    empty = RoomState(id, host, code, checked(settings), (), None, port, voters=(host,))
    seats, standings = reseated(empty, empty.settings, None, new_match=True)
    return replace(empty, seats=seats, standings=standings)


def reseated(
    room: RoomState, settings: Settings, seating: Seating | None, *, new_match: bool
) -> tuple[tuple[Player, ...], Any]:
    """The seats and standings that a change would give, or IllegalAction."""
    game, options = GAMES[settings.game], game_options(settings)
    sources = roster.plan_seats(
        room, roster.table_size(room, settings, new_match=new_match), seating
    )
    for seat, player in enumerate(room.seats):
        if seat in sources and player.bot and roster.is_vacant(player) != (settings.bots == "none"):
            sources[sources.index(seat)] = None
    seats = roster.rearranged(room, sources, settings)
    if new_match:
        return seats, game.opening_standings(options, len(seats))
    return seats, game.reseat(options, room.standings, sources)


def can_deal(room: RoomState) -> bool:
    """Bots do not play on by themselves while every person sits out."""
    if roster.lacks_company(room):
        return False
    if all(player.presence == "sitting_out" for player in roster.people_seated(room)):
        return False
    game, options = GAMES[room.settings.game], game_options(room.settings)
    return game.can_deal(options, room.standings, sitting_out(room))


def ends_match(room: RoomState) -> bool:
    """Whether the round that has just been scored was the last."""
    reached = 0 < room.settings.target <= max(room.standings.scores)
    played = 0 < room.settings.rounds <= room.settled
    ended = GAMES[room.settings.game].played_out(game_options(room.settings), room.standings)
    return (ended and not rebuy_awaited(room)) or room.last_round or reached or played


def starts_afresh(room: RoomState, new: Settings) -> bool:
    """Whether these settings start a new match, since the scores would mean nothing under them."""
    old = room.settings
    if old.game != new.game:
        return True
    before, after = game_options(old), game_options(new)
    under_way = room.phase == "playing" or (room.phase == "between" and room.settled > 0)
    return not (GAMES[old.game].same_match(before, after) if under_way else before == after)
