"""A round from the deal to its result."""

from collections.abc import Sequence
from operator import add

from msgspec.structs import replace

from engine import game
from engine.cards import PACK, Cards
from engine.game import Events, IllegalAction, Outcome, Seat
from engine.pokeran import scoring
from engine.pokeran.combos import in_order, strength
from engine.pokeran.holdings import without
from engine.pokeran.moves import judge
from engine.pokeran.view import (
    Chained,
    Dealt,
    Ended,
    Move,
    Opening,
    Options,
    Passed,
    Played,
    Result,
    Standings,
    TrickWon,
    View,
    WentOut,
)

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
    hands = tuple(map(in_order, dealt))
    opening: Opening
    if standings.winner is None:
        lowest = [strength(hand[0]) for hand in hands]
        opener, opening = lowest.index(min(lowest)), "lowest_card"
    else:
        opener, opening = standings.winner, "previous_winner"
    public = before_the_lead(options, standings, len(hands[0]), opener, opening)
    return State(hands, public, standings), (Dealt(opener, opening),)


def before_the_lead(
    options: Options, standings: Standings, deal_size: int, opener: Seat, opening: Opening
) -> View:
    return View(
        seat=None,
        hand=(),
        table=(),
        options=options,
        deal_size=deal_size,
        opener=opener,
        opening=opening,
        must_play_lowest=options.open_with_lowest and not standings.begun,
        turn=opener,
        counts=(deal_size,) * len(standings.scores),
    )


def outcome(state: State) -> Outcome | None:
    result = state.public.result
    if result is None:
        return None
    totals = tuple(map(add, state.standings.scores, result.scores))
    standings = Standings(scores=totals, winner=result.winner, begun=True)
    return Outcome(result.scores, (result.winner,), result.titles, standings)


def view(state: State, seat: Seat | None) -> View:
    if seat is None:
        return state.public
    return replace(state.public, seat=seat, hand=state.hands[seat])


def apply(state: State, seat: Seat, action: Cards) -> tuple[State, Events]:
    if seat != state.public.turn:
        raise IllegalAction("round_over" if state.public.result else "not_your_turn")
    hands = state.hands
    if action:
        public, events = _play(state, seat, action)
        hands = (*hands[:seat], without(hands[seat], action), *hands[seat + 1 :])
    else:
        public, events = _pass(state.public, seat)
    public, later = _move_on(public, seat)
    return State(hands, public, state.standings), events + later


def _pass(public: View, seat: Seat) -> tuple[View, Events]:
    if not public.table:
        raise IllegalAction("leader_must_play")
    history = (*public.history, Move(seat, ()))
    return replace(public, passed=(*public.passed, seat), history=history), (Passed(seat),)


def _play(state: State, seat: Seat, cards: Cards) -> tuple[View, Events]:
    public, own = state.public, view(state, seat)
    combo = judge(own, cards)
    events: Events = (Played(seat, combo.cards),)
    chain = scoring.stakes(own) if combo.bombs else None
    if chain:
        events += (Chained(chain),)
    counts, places = list(public.counts), public.places
    counts[seat] -= len(cards)
    if not counts[seat]:
        places += (seat,)
        events += (WentOut(seat, len(places)),)
    public = replace(
        public,
        table=combo.cards,
        owner=seat,
        must_play_lowest=False,
        counts=tuple(counts),
        passed=() if combo.bombs else public.passed,
        places=places,
        chain=chain,
        history=(*public.history, Move(seat, combo.cards)),
    )
    return public, events


def _move_on(public: View, seat: Seat) -> tuple[View, Events]:
    """After a seat's move: the next turn, a new trick, or the end of the round."""
    counts, owner = public.counts, public.owner
    assert owner is not None
    owed = public.chain if public.chain and public.chain.cards else None
    if len(counts) - len(public.places) <= 1 and not owed:
        return _end(public, scoring.by_places(public))
    turn = _next_holder(counts, seat, skip=(owner, *public.passed))
    if turn is not None:
        return replace(public, turn=turn), ()
    if owed:
        return _end(public, scoring.by_chain(public, owed))
    leader = owner if counts[owner] else _next_holder(counts, owner, skip=())
    assert leader is not None
    cleared = replace(
        public,
        table=(),
        owner=None,
        passed=(),
        chain=None,
        turn=leader,
        trick_start=len(public.history),
    )
    return cleared, (TrickWon(owner, leader),)


def _next_holder(counts: tuple[int, ...], seat: Seat, skip: tuple[Seat, ...]) -> Seat | None:
    size = len(counts)
    for step in range(seat + 1, seat + size):
        other = step % size
        if counts[other] and other not in skip:
            return other
    return None


def _end(public: View, result: Result) -> tuple[View, Events]:
    return replace(public, turn=None, chain=None, result=result), (Ended(result),)
