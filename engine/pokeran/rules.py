"""A round from the deal to its result."""

from collections.abc import Sequence
from operator import add

from msgspec.structs import replace

from engine import game
from engine.cards import PACK, Cards
from engine.game import Events, Outcome, Seat
from engine.pokeran import scoring
from engine.pokeran.combos import Combo
from engine.pokeran.moves import check_play, check_turn
from engine.pokeran.view import (
    PASS,
    Chained,
    Dealt,
    Ended,
    Move,
    Options,
    Passed,
    Played,
    Result,
    Standings,
    TrickWon,
    View,
    WentOut,
)
from engine.seats import clockwise
from engine.speed import appended

SEATS_PER_DECK = 4


class State(game.State, frozen=True):
    hands: tuple[Cards, ...]
    public: View  # a spectator's view: the rules never write a held card into it
    standings: Standings  # before this round


def seats(options: Options) -> range:
    return range(2, SEATS_PER_DECK * options.decks + 1)


def deal(options: Options, seat_count: int, deck: Cards) -> list[Cards]:
    shares = max(seat_count, SEATS_PER_DECK) if options.dead_cards else seat_count
    size = len(PACK) * options.decks // shares
    return [deck[seat * size : (seat + 1) * size] for seat in range(seat_count)]


def start(options: Options, standings: Standings, dealt: Sequence[Cards]) -> tuple[State, Events]:
    hands = tuple(map(options.ranking.in_order, dealt))
    lowest = [options.ranking.strength(hand[0]) for hand in hands]
    return open_round(options, standings, hands, len(hands[0]), lowest.index(min(lowest)))


def open_round(
    options: Options, standings: Standings, hands: Sequence[Cards], deal_size: int, lowest: Seat
) -> tuple[State, Events]:
    """The previous winner leads, or else the holder of the lowest card."""
    opener = lowest if standings.winner is None else standings.winner
    public = View(
        seat=None,
        hand=(),
        table=(),
        options=options,
        deal_size=deal_size,
        opener=opener,
        opening="lowest_card" if standings.winner is None else "previous_winner",
        must_play_lowest=options.open_with_lowest and not standings.begun,
        turn=opener,
        counts=(deal_size,) * len(hands),
    )
    return State(tuple(hands), public, standings), (Dealt(opener, public.opening),)


def outcome(state: State) -> Outcome | None:
    result = state.public.result
    if result is None:
        return None
    totals = tuple(map(add, state.standings.scores, result.scores))
    standings = Standings(scores=totals, winner=result.winner, begun=True)
    return Outcome(result.scores, (result.winner,), result.titles, standings)


def view(state: State, seat: Seat | None) -> View:
    public = state.public
    return public if seat is None else replace(public, seat=seat, hand=state.hands[seat])


def apply(state: State, seat: Seat, action: Cards) -> tuple[State, Events]:
    public, hands = state.public, state.hands
    check_turn(public, seat, action)
    if action:
        held = list(hands)
        combo, held[seat] = check_play(public, seat, hands[seat], action)
        public, events = _play(public, seat, combo)
        hands = tuple(held)
    else:
        public, events = _pass(public, seat)
    if public.turn is None:
        public, later = _close_trick(public)
        events += later
    return State(hands, public, state.standings), events


def _pass(public: View, seat: Seat) -> tuple[View, Events]:
    passed = (*public.passed, seat)
    return replace(
        public,
        passed=passed,
        turn=_next_holder(public.counts, seat, public.owner, passed),
        history=appended(public.history, Move(seat, PASS)),
    ), (Passed(seat),)


def _play(public: View, seat: Seat, combo: Combo) -> tuple[View, Events]:
    cards, passed, places, chain = combo.cards, public.passed, public.places, None
    events: Events = (Played(seat, cards),)
    if combo.trumps or not public.options.pass_locks:
        passed = ()
    counts = list(public.counts)
    counts[seat] -= len(cards)
    ends_round = not counts[seat] and _ends_at_first_out(public)
    if combo.bombs and not ends_round and (chain := scoring.stakes(replace(public, seat=seat))):
        events += (Chained(chain),)
    turn = _next_holder(counts, seat, seat, passed)
    if not counts[seat]:
        places += (seat,)
        events += (WentOut(seat, len(places)),)
        if ends_round or (len(places) >= len(counts) - 1 and not (chain and chain.cards)):
            turn = None
    return replace(
        public,
        table=cards,
        owner=seat,
        must_play_lowest=False,
        turn=turn,
        counts=tuple(counts),
        passed=passed,
        places=places,
        chain=chain,
        history=appended(public.history, Move(seat, cards)),
    ), events


def _close_trick(public: View) -> tuple[View, Events]:
    """Nobody is left to answer: a chain is paid, the round is over, or a new trick is led."""
    counts, owner = public.counts, public.owner
    assert owner is not None
    if public.chain and public.chain.cards:
        return _end(public, scoring.by_chain(public, public.chain))
    if public.places and _ends_at_first_out(public):
        return _end(public, scoring.by_cards(public))
    if len(public.places) >= len(counts) - 1:
        return _end(public, scoring.by_places(public))
    leader = owner if counts[owner] else _next_holder(counts, owner, owner, ())
    assert leader is not None
    return replace(
        public,
        table=(),
        owner=None,
        passed=(),
        chain=None,
        turn=leader,
        trick_start=len(public.history),
    ), (TrickWon(owner, leader),)


def _ends_at_first_out(public: View) -> bool:
    return public.options.scoring == "cards"


def _next_holder(
    counts: Sequence[int], seat: Seat, owner: Seat | None, passed: tuple[Seat, ...]
) -> Seat | None:
    """The next player who may still answer the owner's cards."""
    for other in clockwise(len(counts))[seat]:
        if counts[other] and other != owner and other not in passed:
            return other
    return None


def _end(public: View, result: Result) -> tuple[View, Events]:
    return replace(public, turn=None, chain=None, result=result), (Ended(result),)
