"""Tricks: three cards each. Everyone plays one, and the best card takes the trick and leads."""

from msgspec import Struct
from msgspec.structs import replace

from engine import game
from engine.cards import Cards, parse_cards
from engine.game import IllegalAction, MalformedAction, Outcome, Seat

HAND_SIZE = 3


class Options(game.Options, frozen=True):
    low_wins: bool = False


class Dealt(game.Event, frozen=True, kw_only=True, tag="dealt"):
    audience: Seat | None = None


class Played(game.Event, frozen=True, kw_only=True, tag="played"):
    audience: Seat | None = None
    seat: Seat
    cards: Cards


class Public(Struct, frozen=True):
    options: Options
    tricks: tuple[int, ...]  # taken, by seat
    turn: Seat | None = 0
    history: tuple[Played, ...] = ()

    @property
    def trick(self):
        return self.history[len(self.history) - len(self.history) % len(self.tricks) :]


class State(game.State, frozen=True):
    hands: tuple[Cards, ...]
    public: Public
    standings: game.Standings


class View(game.View, frozen=True):
    public: Public


def start(options, standings, hands):
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    return State(hands, Public(options, (0,) * len(hands)), standings), (Dealt(),)


def view(state, seat):
    table = tuple(move.cards[0] for move in state.public.trick)
    return View(seat, () if seat is None else state.hands[seat], table, state.public)


def judge(view, card):
    if view.seat is None or view.seat != view.public.turn:
        raise IllegalAction("not_your_turn")
    if card not in view.hand:
        raise IllegalAction("not_held")


def apply(state, seat, card):
    judge(view(state, seat), card)
    move = Played(seat=seat, cards=(card,))
    hands = tuple(tuple(held for held in hand if held != card) for hand in state.hands)
    return replace(state, hands=hands, public=_after(state.public, move)), (move,)


def _after(public, move):
    trick, history, seats = (*public.trick, move), (*public.history, move), len(public.tricks)
    if len(trick) < seats:
        return replace(public, history=history, turn=(move.seat + 1) % seats)
    best = min if public.options.low_wins else max
    taker = best(trick, key=lambda move: move.cards).seat
    tricks = tuple(count + (seat == taker) for seat, count in enumerate(public.tricks))
    return Public(public.options, tricks, None if sum(tricks) == HAND_SIZE else taker, history)


def outcome(state):
    if state.public.turn is not None:
        return None
    tricks = state.public.tricks
    winners = tuple(seat for seat, count in enumerate(tricks) if count == max(tricks))
    totals = tuple(map(sum, zip(state.standings.scores, tricks, strict=True)))
    return Outcome(tricks, winners, ("",) * len(tricks), game.Standings(scores=totals))


def parse(text):
    try:
        (card,) = parse_cards(text)
    except ValueError:
        raise MalformedAction("not_a_card") from None
    return card
