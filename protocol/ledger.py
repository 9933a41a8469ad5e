"""What everyone who has played in a match holds and has won, as pure functions of a RoomState."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import BuyIn, Seat, Standings
from protocol.messages import Account, Player, RoomState
from protocol.roster import entry_open, is_vacant
from protocol.settings import game_options

MAX_DEPARTED = 40  # so that a RoomState fits in a frame
_EARLIER = Player("", "…")  # stands for all who left before those


def ledger(room: RoomState) -> tuple[Account, ...]:
    """Those at the table by seat, and then those who have left it."""
    taken = (seat for seat, player in enumerate(room.seats) if not is_vacant(player))
    return (*(_account(room, seat) for seat in taken), *room.departed)


def departed(room: RoomState, seats: Sequence[Player]) -> tuple[Account, ...]:
    """The accounts to keep once these are the seats. The totals always add up as before."""
    seated = {player.id for player in seats}
    at_table = (_account(room, seat) for seat in range(len(room.seats)))
    accounts = (*room.departed, *at_table) if room.settled else ()
    gone = [each for each in accounts if each.player.id not in seated]
    gone = [each for each in gone if each.total or each.place or not each.player.bot]
    gone = [each for each in gone if not is_vacant(each.player)]
    if len(gone) <= MAX_DEPARTED:
        return tuple(gone)
    oldest, kept = gone[: 1 - MAX_DEPARTED], gone[1 - MAX_DEPARTED :]
    chips = None if oldest[0].chips is None else sum(each.chips or 0 for each in oldest)
    return (Account(_EARLIER, sum(each.total for each in oldest), chips), *kept)


def buy_in(room: RoomState, seat: Seat) -> BuyIn | None:
    if room.phase in ("lobby", "over") or (room.standings.places and not entry_open(room)):
        return None
    return GAMES[room.settings.game].buy_in(game_options(room.settings), room.standings, seat)


def rebuy_awaited(room: RoomState) -> bool:
    """Whether someone here is out of a knock-out match, and may buy in again."""
    here = (seat for seat, each in enumerate(room.seats) if each.connected and not each.bot)
    return entry_open(room) and any(buy_in(room, seat) for seat in here)


def placed_anew(room: RoomState) -> tuple[Standings, tuple[Account, ...]]:
    """After an entry: those who are out keep their order, behind all at the table with chips."""
    seats = len(room.seats)
    accounts = (*(_account(room, seat) for seat in range(seats)), *room.departed)
    still_in = {seat for seat in range(seats) if accounts[seat].chips}
    out = sorted(set(range(len(accounts))) - still_in, key=lambda n: accounts[n].place)
    places = [int(len(still_in) == 1)] * len(accounts)
    for place, number in enumerate(out, len(still_in) + 1):
        places[number] = place
    standings = replace(room.standings, places=tuple(places[:seats]), over=len(still_in) == 1)
    gone = zip(room.departed, places[seats:], strict=True)
    return standings, tuple(replace(account, place=place) for account, place in gone)


def is_broke(room: RoomState, seat: Seat) -> bool:
    return _account(room, seat).chips == 0


def _account(room: RoomState, seat: Seat) -> Account:
    player, standings = room.seats[seat], room.standings
    return Account(
        Player(player.id, player.name, player.bot),
        standings.scores[seat],
        GAMES[room.settings.game].chips(standings, seat),
        standings.places[seat] if standings.places else 0,
    )
