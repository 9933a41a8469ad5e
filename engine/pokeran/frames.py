"""Stepping through a recorded round, as one seat saw it."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from engine import notes
from engine.cards import PACK, Cards
from engine.game import BadRecord, Events, Frame, Illegal, IllegalAction, Replay, Seat
from engine.pokeran import rules
from engine.pokeran.record import Notes, known_hands, moves_of, read, standings_of
from engine.pokeran.rules import State
from engine.pokeran.view import Move, Options, Standings


def replay(record: Mapping[str, Any], seat: Seat | None) -> Replay:
    written, noted = read(record), notes.read(record, Notes)
    (hands, size), moves = known_hands(written), moves_of(written)
    lowest_binds = written.open_with_lowest and written.leader is None
    options = Options(**{key: getattr(written, key) for key in Options.__struct_fields__})
    options = replace(
        options,
        dead_cards=options.dead_cards and noted.options.dead_cards,
        open_with_lowest=options.open_with_lowest or noted.options.open_with_lowest,
    )
    standings = replace(standings_of(written), begun=not lowest_binds)
    eyes = noted.eyes([place for place, hand in enumerate(hands) if len(hand) == size])
    seat = seat if seat in eyes else eyes[0]
    hands = _with_played(hands, size, moves, options)
    state, events = _start(options, standings, hands, size, moves)
    frames, fault = [Frame(rules.view(state, seat), events, state.public.turn)], None
    for position, move in enumerate(moves, 1):
        try:
            state, events = rules.apply(state, move.seat, move.cards)
        except IllegalAction as illegal:
            fault = Illegal(position, illegal.refusal)
            break
        frames[-1] = replace(frames[-1], action=move.cards)
        frames.append(Frame(rules.view(state, seat), events, state.public.turn))
    names = noted.named(len(hands))
    return Replay(frames, names, eyes, options, standings, rules.outcome(state), fault)


def _with_played(hands: list[Cards], size: int, moves: list[Move], options: Options) -> list[Cards]:
    """An unknown card turns out to be one that its holder plays, unless another has it."""
    free = Counter(PACK * options.decks) - Counter(card for hand in hands for card in hand)
    filled = []
    for seat, hand in enumerate(hands):
        played = Counter(card for move in moves if move.seat == seat for card in move.cards)
        found = tuple(((played - Counter(hand)) & free).elements())[: size - len(hand)]
        free -= Counter(found)
        filled.append(options.ranking.in_order(hand + found))
    return filled


def _start(
    options: Options, standings: Standings, hands: list[Cards], size: int, moves: list[Move]
) -> tuple[State, Events]:
    """The rules go by the public counts, so a state need hold only the cards that are known."""
    if all(len(hand) == size for hand in hands):
        return rules.start(options, standings, hands)
    first = moves[0].seat if moves else len(hands)
    if standings.winner is None and first >= len(hands):
        raise BadRecord("some hands are unknown, and nothing says who leads")
    return rules.open_round(options, standings, hands, size, lowest=first)
