"""Judging a recorded hand by the same betting and pots as a table uses."""

from collections.abc import Mapping
from operator import sub
from typing import Any

from msgspec.structs import replace

from engine.amounts import in_unit
from engine.cards import Card, Cards, spell_card
from engine.game import Illegal, IllegalAction, Seat, Unfinished, Verdict
from engine.holdem import betting, phh, pots, recorded
from engine.holdem.hands import strength
from engine.holdem.phh import Hand, Step
from engine.holdem.view import CALL, Chips, Pot, Seats, Stakes, View

UNKNOWN = -1  # on the board, where it only keeps the count


def verify(fields: Mapping[str, Any]) -> Verdict:
    hand = phh.read(fields)
    referee = Referee(posted(hand, Stakes(0, hand.min_bet), tuple(range(len(hand.stacks)))))
    for position, step in hand.steps.items():
        try:
            referee.take(step)
        except IllegalAction as illegal:
            return refused(hand, position, illegal)
    if referee.undealt:
        return Unfinished(None)
    end = referee.awarded()
    if end is None:
        return Unfinished(referee.view.turn)
    return recorded.verdict(hand, end, referee.view.bets)


def refused(hand: Hand, position: int, illegal: IllegalAction) -> Illegal:
    """With the amounts that it names in the record's own unit."""
    refusal = illegal.refusal
    amounts = refusal.details.keys() & {"call", "least", "most"} if hand.decimals else ()
    told = {key: str(in_unit(int(refusal.details[key]), hand.decimals)) for key in amounts}
    return Illegal(position, replace(refusal, details={**refusal.details, **told}))


def posted(hand: Hand, stakes: Stakes, dealt: Seats, idle_stacks: Chips = ()) -> View:
    """The table after antes and blinds. `dealt` has the seats of p1, p2 and so on."""
    in_order = not idle_stacks and dealt == tuple(range(len(dealt)))

    def by_seat(amounts: Chips, others: Chips = ()) -> Chips:
        if in_order:
            return amounts
        table = list(others or [0] * max(len(dealt), len(idle_stacks)))
        for seat, amount in zip(dealt, amounts, strict=True):
            table[seat] = amount
        return tuple(table)

    blinds, top = hand.blinds, max(hand.blinds)
    big = 0 if len(dealt) == 2 or blinds[0] > 0 >= blinds[1] else 1
    small_blind = dealt[1 - big] if blinds[1 - big] else None
    big_blind = dealt[big if top > 0 else -1]  # with no blinds, p1 starts
    straddler = dealt[-1 - blinds[::-1].index(top)] if top > 0 and top in blinds[2:] else None
    stacks, antes = by_seat(hand.stacks, idle_stacks), by_seat(hand.antes)
    if hand.antes_are_dead or not any(hand.antes + hand.blinds):  # an empty pot is won too
        antes = tuple(map(min, antes, stacks))
        view = betting.seated(stakes, tuple(map(sub, stacks, antes)), dealt, small_blind, big_blind)
        view = replace(view, pots=(Pot(sum(antes), dealt),))
    else:
        view = betting.seated(stakes, stacks, dealt, small_blind, big_blind)
        view = betting.post_antes(view, antes)
    return betting.post_blinds(view, by_seat(tuple(map(abs, blinds))), straddler)


class Referee:
    """A record's cards become known bit by bit, so it has no deck to start a hand from."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.holes: list[Cards] = [()] * len(view.stacks)  # as far as they are known
        self.undealt = dict.fromkeys(self.view.dealt, 2)
        self.seen: set[Card] = set()
        self.showed: dict[Seat, Cards] = {}  # only these cards count for a player
        self._coming: Cards = ()  # of a flop that is dealt card by card

    def take(self, step: Step) -> None:
        if step.kind == "hole":
            self._deal_hole(step)
        elif self.undealt:
            raise IllegalAction("hole_cards_first")
        elif step.kind == "bet":
            if self.view.turn is None and not self._coming:
                self._allow_idle_check(step)
            self.view = betting.act(self.view, step.seat, step.action)
        elif step.kind == "board":
            self._deal_board(step)
        elif step.seat not in self.view.live or not betting.betting_is_over(self.view):
            raise IllegalAction("cannot_show_now")
        elif step.kind == "show":
            self._show(step)
        else:
            self._muck(step.seat)

    def awarded(self) -> View | None:
        """None while the record leaves the winner open."""
        view, strengths = pots.gather(self.view)[0], {}
        if len(view.live) > 1:
            if not self.showed.keys() >= set(view.live) or len(view.table) < 5:
                return None
            contests = [pot.seats for pot in view.pots if len(pot.seats) > 1]
            known = {seat for seat in view.live if self.showed[seat]}
            if UNKNOWN in view.table or any(map(known.isdisjoint, contests)):
                return None
            strengths = {seat: self._strength(seat) for seat in view.live}
        return pots.award(view, strengths)

    def _strength(self, seat: Seat) -> int:
        """A hand that stays wholly unknown loses to any that is known."""
        return strength(self.showed[seat] + self.view.table) if self.showed[seat] else -1

    def _deal_hole(self, step: Step) -> None:
        due = self.undealt.pop(step.seat, 0)
        if not due:
            raise IllegalAction("not_the_dealers_turn")
        if step.count > due:
            raise IllegalAction("wrong_card_count", expected=2)
        if step.count < due:
            self.undealt[step.seat] = due - step.count
        self.holes[step.seat] += self._fresh(step.cards)

    def _allow_idle_check(self, step: Step) -> None:
        view, seat = self.view, step.seat
        if step.action == CALL and _is_passed_over(view, seat):
            self.view = replace(view, turn=seat, price=view.bets[seat])

    def _deal_board(self, step: Step) -> None:
        view = self.view
        out = len(view.table)
        if view.turn is not None or out == 5 or (len(view.live) == 1 and not self.showed):
            raise IllegalAction("not_the_dealers_turn")
        due = betting.NEXT_STREET[out] - out - len(self._coming)
        if step.count > due:
            raise IllegalAction("wrong_card_count", expected=due)
        self._coming += self._fresh(step.cards) + (UNKNOWN,) * (step.count - len(step.cards))
        if step.count == due:
            self.view, self._coming = betting.open_street(pots.gather(view)[0], self._coming), ()

    def _show(self, step: Step) -> None:
        if step.count > 2:
            raise IllegalAction("wrong_card_count", expected=2)
        hole = self.holes[step.seat]
        news = list(step.cards)
        for card in hole:
            if card in news:
                news.remove(card)
        if len(hole) + len(news) > 2:
            raise IllegalAction("not_the_cards_dealt")
        self.holes[step.seat] += self._fresh(tuple(news))
        shown = self.showed.get(step.seat, ()) + (step.cards if step.count else hole)
        self.showed[step.seat] = tuple([card for card in self.holes[step.seat] if card in shown])

    def _muck(self, seat: Seat) -> None:
        """A pot that nobody else still claims is won already, and stays won."""
        view = pots.gather(self.view)[0]
        claims = [
            Pot(pot.chips, tuple([other for other in pot.seats if other != seat]) or pot.seats)
            for pot in view.pots
        ]
        live = tuple([other for other in view.live if other != seat]) or view.live
        self.view = replace(view, live=live, pots=tuple(claims))
        self.showed.setdefault(seat, ())

    def _fresh(self, cards: Cards) -> Cards:
        for card in cards:
            if card in self.seen:
                raise IllegalAction("card_dealt_twice", card=spell_card(card))
            self.seen.add(card)
        return cards


def _is_passed_over(view: View, seat: Seat) -> bool:
    """Other programs record a check by a player whom the others' moves left nobody to bet with."""
    return (
        len(view.live) > 1
        and seat in view.live
        and view.stacks[seat] > 0
        and view.acted_at[seat] is None
        and view.price > 0
        and bool(view.history)
    )
