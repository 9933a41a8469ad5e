"""What everyone who has played in a match holds and has won, as pure functions of a RoomState."""

from engine.catalog import GAMES
from engine.game import Seat
from protocol.messages import Account, Player, RoomState
from protocol.room.roster import is_vacant


def ledger(room: RoomState) -> tuple[Account, ...]:
    """Those at the table by seat, and then those who have left it."""
    taken = (seat for seat, player in enumerate(room.seats) if not is_vacant(player))
    return (*(_account(room, seat) for seat in taken), *room.departed)


def _account(room: RoomState, seat: Seat) -> Account:
    player, standings = room.seats[seat], room.standings
    return Account(
        Player(player.id, player.name, player.bot),
        standings.scores[seat],
        GAMES[room.settings.game].chips(standings, seat),
        standings.places[seat] if standings.places else 0,
    )
