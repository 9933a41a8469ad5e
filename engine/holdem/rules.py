"""A hand at the table: the deal, the players' moves and the dealer's steps."""

from msgspec.structs import replace

from engine import game
from engine.cards import Cards
from engine.game import Event, Events, IllegalAction, Outcome, Seat
from engine.holdem import betting, customs, levels, match, pots
from engine.holdem.hands import strength
from engine.holdem.view import (
    Acted,
    Action,
    BlindsRose,
    BoardDealt,
    Dealt,
    Ended,
    KnockedOut,
    Mucked,
    Options,
    Refilled,
    SecondBoardDealt,
    Showed,
    Standings,
    View,
)


class State(game.State, frozen=True):
    public: View  # a spectator's
    holes: tuple[Cards, ...]  # by seat
    board: Cards  # all five, whether out or not, and five more for a second board
    standings: Standings  # before this hand
    options: Options


def start(
    options: Options, standings: Standings, deck: Cards, sitting_out: frozenset[Seat] = frozenset()
) -> tuple[State, Events]:
    """Two cards go to each player from the button's left, and the next five are the board."""
    at = match.positions(options, standings, sitting_out)
    stakes, stacks = levels.stakes(options, standings), standings.stacks
    events: list[Event] = []
    if not options.tournament and options.refill == "auto" and 0 in stacks:
        events += [Refilled(seat, options.stack) for seat, chips in enumerate(stacks) if not chips]
        stacks = tuple([chips or options.stack for chips in stacks])
    elif levels.have_risen(options, standings):
        events.append(BlindsRose(stakes))
    public = betting.seated(stakes, stacks, at.dealt, at.small_blind, at.big_blind)
    if stakes.ante and not options.big_blind_ante:
        antes = tuple([stakes.ante if seat in at.dealt else 0 for seat in range(len(stacks))])
        public = betting.post_antes(public, antes)
    owed = {at.small_blind: stakes.small_blind, at.big_blind: stakes.big_blind}
    public = betting.post_blinds(public, tuple([owed.get(seat, 0) for seat in range(len(stacks))]))
    if stakes.ante and options.big_blind_ante:
        public = customs.post_big_blind_ante(public)
    if options.straddle:
        public = customs.offer_straddle(public)
    holes: list[Cards] = [()] * len(stacks)
    for place, seat in enumerate(at.dealt):
        holes[seat] = deck[2 * place : 2 * place + 2]
    board = deck[2 * len(at.dealt) :][:10]
    state = State(replace(public, waiting=at.waiting), tuple(holes), board, standings, options)
    return state, (*events, Dealt(public.button, at.small_blind, at.big_blind))


def view(state: State, seat: Seat | None) -> View:
    public = state.public
    if seat is None:
        return public
    undealt = public.customs and public.customs.asking == "straddle"
    return replace(public, seat=seat, hand=() if undealt else state.holes[seat])


def apply(state: State, seat: Seat, action: Action) -> tuple[State, Events]:
    public = state.public
    if public.customs and public.customs.asking and seat == public.turn:
        public, events = customs.answer(public, seat, action)
        return replace(state, public=public), events
    public = betting.act(public, seat, action)
    return replace(state, public=public), (Acted(public.history[-1]),)


def advance(state: State) -> tuple[State, Events]:
    """Gather the bets, then take one step: show the hands, deal a street or award the pots."""
    if state.public.turn is not None or state.public.result:
        raise IllegalAction("not_the_dealers_turn")
    public, returned = pots.gather(state.public)
    if len(public.live) == 1:
        step = _award
    elif not any(public.shown) and betting.betting_is_over(public):
        step = _show
    elif len(public.table) < 5:
        step = _deal_street
    elif (custom := public.customs) and custom.twice_from is not None and not custom.second_board:
        step = _deal_second_board
    else:
        step = _award
    public, events = step(state, public)
    return replace(state, public=public), returned + events


def _show(state: State, public: View) -> tuple[View, Events]:
    options, holes, order = state.options, state.holes, customs.show_order(public, public.live)
    if options.muck and all(public.stacks[seat] for seat in order):  # so there is one pot
        beaten = customs.beaten(order, {s: strength(holes[s] + public.table) for s in order})
        live = tuple([seat for seat in public.live if seat not in beaten])
        public = replace(public, live=live, pots=pots.after_fold(public.pots, live))
    if options.run_twice and not options.tournament and len(public.table) < 5:
        public = customs.offer_twice(public)
    shown = tuple([hole if seat in public.live else () for seat, hole in enumerate(holes)])
    events = [Showed(seat, shown[seat]) if shown[seat] else Mucked(seat) for seat in order]
    return replace(public, shown=shown), tuple(events)


def _deal_street(state: State, public: View) -> tuple[View, Events]:
    street = betting.NEXT_STREET[len(public.table)]
    cards = state.board[len(public.table) : street]
    return betting.open_street(public, cards), (BoardDealt(street, cards),)


def _deal_second_board(state: State, public: View) -> tuple[View, Events]:
    board = (public.table[: public.custom.twice_from] + state.board[5:])[:5]
    return public.noting(second_board=board), (SecondBoardDealt(board),)


def _award(state: State, public: View) -> tuple[View, Events]:
    public = pots.showdown(public)
    assert public.result
    events: list[Event] = [Ended(public.result)]
    if state.standings.places:
        places = match.after_hand(state.standings, public).places
        out = [seat for seat in public.dealt if not public.stacks[seat]]
        may_rebuy = levels.entry_open(state.options, state.standings, dealt=True)
        for seat in sorted(out, key=lambda seat: -places[seat]):
            events.append(KnockedOut(seat, 0 if may_rebuy else places[seat]))
    return public, tuple(events)


def outcome(state: State) -> Outcome | None:
    return match.outcome(state.standings, state.public)
