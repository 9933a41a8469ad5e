"""A match's course, as pure functions from one RoomState to the next."""

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import Outcome
from protocol.messages import Player, PlayerId, RoomState, Settings
from protocol.room import roster
from protocol.settings import checked, game_options


def open_room(
    id: str, host: PlayerId, settings: Settings, code: str | None = None, port: int | None = None
) -> RoomState:
    """A lobby full of bots. The host comes in like anyone else."""
    empty = RoomState(id, host, code, settings, (), None, port, match=0)
    return new_match(empty, checked(settings))


def new_match(room: RoomState, settings: Settings) -> RoomState:
    game = GAMES[settings.game]
    return replace(
        room,
        settings=settings,
        seats=roster.rearranged(room, roster.resized(room.seats, settings.seats)),
        standings=game.opening_standings(game_options(settings), settings.seats),
        match=room.match + 1,
        settled=0,
        phase="lobby",
        ready=(),
    )


def changes_game(old: Settings, new: Settings) -> bool:
    return (old.game, old.options) != (new.game, new.options)


def configure(room: RoomState, settings: Settings) -> RoomState:
    """Apply checked settings. Scores would mean nothing under other rules, so those start anew."""
    if changes_game(room.settings, settings):
        return new_match(room, settings)
    if settings.seats != len(room.seats):
        room = roster.reseat(room, roster.resized(room.seats, settings.seats))
    return replace(room, settings=settings)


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
    over = standings.over or 0 < room.settings.rounds <= settled
    return replace(room, standings=standings, settled=settled, phase="over" if over else "between")
