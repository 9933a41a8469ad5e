"""How chips come to the table: with whoever sits down, and by rebuys and top-ups."""

from msgspec.structs import replace

from engine.game import BuyIn, Holding, Seat
from engine.holdem.levels import entry_open
from engine.holdem.view import Options, Standings
from engine.seats import with_seat


def may_change_hands(options: Options, standings: Standings, seat: Seat) -> bool:
    return not (options.tournament and standings.hands)


def sit(options: Options, standings: Standings, seat: Seat, holding: Holding | None) -> Standings:
    total, chips = (holding.total, holding.chips or 0) if holding else (0, options.stack)
    if not chips and entry_open(options, standings, dealt=False):
        chips = options.stack
    return replace(
        standings,
        scores=with_seat(standings.scores, seat, total),
        stacks=with_seat(standings.stacks, seat, chips),
    )


def same_match(old: Options, new: Options) -> bool:
    return old == new or not (old.tournament or new.tournament)


def buy_in(options: Options, standings: Standings, seat: Seat) -> BuyIn | None:
    held = standings.stacks[seat]
    if not held and entry_open(options, standings, dealt=False):
        return BuyIn(options.stack, options.stack, options.stack)
    most = (options.max_buy_in or options.stack) - held
    if options.tournament or options.refill != "ask" or most <= 0:
        return None
    usual = options.stack - held if held < options.stack else most
    return BuyIn(max(1, options.big_blind - held), usual, most)


def buy(options: Options, standings: Standings, seat: Seat, chips: int) -> Standings:
    stacks = with_seat(standings.stacks, seat, standings.stacks[seat] + chips)
    return replace(standings, stacks=stacks)


def played_out(options: Options, standings: Standings) -> bool:
    if options.tournament or options.refill != "never":
        return standings.over
    return sum(map(bool, standings.stacks)) < 2
