"""A match's course, as pure functions from one RoomState to the next."""

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import Outcome
from protocol.messages import Phase, Player, PlayerId, RoomState, Seating, Settings
from protocol.room import roster
from protocol.settings import checked, game_options


def open_room(
    id: str, host: PlayerId, settings: Settings, code: str | None = None, port: int | None = None
) -> RoomState:
    """A lobby full of bots. The host comes in like anyone else."""
    empty = RoomState(id, host, code, settings, (), None, port, match=0, voters=(host,))
    return new_match(empty, checked(settings))


def new_match(room: RoomState, settings: Settings, seating: Seating | None = None) -> RoomState:
    game = GAMES[settings.game]
    return replace(
        room,
        settings=settings,
        seats=roster.rearranged(room, roster.plan_seats(room, settings.seats, seating)),
        standings=game.opening_standings(game_options(settings), settings.seats),
        match=room.match + 1,
        settled=0,
        phase="lobby",
        ready=(),
    )


def configure(room: RoomState, settings: Settings, seating: Seating | None) -> RoomState:
    """Apply checked settings. Scores would mean nothing under other rules, so those start anew."""
    room = replace(room, next_settings=None, next_seats=None)
    if (room.settings.game, room.settings.options) != (settings.game, settings.options):
        return new_match(room, settings, seating)
    sources = roster.plan_seats(room, settings.seats, seating)
    standings = GAMES[settings.game].reseat(game_options(settings), room.standings, sources)
    seats = roster.rearranged(room, sources)
    return replace(room, settings=settings, seats=seats, standings=standings)


def can_deal(room: RoomState) -> bool:
    """Bots do not play on by themselves while every person sits out."""
    if all(player.presence == "sitting_out" for player in roster.people_seated(room)):
        return False
    game, options = GAMES[room.settings.game], game_options(room.settings)
    return game.can_deal(options, room.standings, roster.sitting_out(room))


def settle(room: RoomState, outcome: Outcome, dealt_to: tuple[Player, ...]) -> RoomState:
    standings = outcome.standings
    for seat, player in enumerate(dealt_to):
        if player.id != room.seats[seat].id:
            standings = GAMES[room.settings.game].change_owner(standings, seat)
    settled = room.settled + 1
    reached = 0 < room.settings.target <= max(standings.scores)
    over = standings.over or room.last_round or reached or 0 < room.settings.rounds <= settled
    phase: Phase = "over" if over else "between"
    return replace(room, standings=standings, settled=settled, phase=phase, last_round=False)


def undealt(room: RoomState) -> RoomState:
    """The round in play never happened, and is due to be dealt again."""
    return replace(room, phase="between", ready=tuple(p.id for p in roster.people_seated(room)))
