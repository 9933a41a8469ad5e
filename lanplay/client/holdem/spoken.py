"""Hold'em in lines that read aloud well."""

from functools import partial

from engine.game import IllegalAction, Seat
from engine.holdem import notation
from engine.holdem.bots.coach import Odds, odds
from engine.holdem.choices import bar_to_raising, choices
from engine.holdem.view import CALL, CHECK, Action, Choices, View
from lanplay.i18n import N_, _
from lanplay.client.holdem.aids import in_the_hand, odds_sentences
from lanplay.client.holdem.words import chips, hand_name
from lanplay.ui.plain.commands import Consult, Mistake, Reply
from lanplay.ui.plain.game import PlainGame
from lanplay.ui.plain.speech import say_cards
from protocol.seen import Seen


class PlainHoldem(PlainGame):
    aid_words = "odds outs"
    aid_help = N_("hear your chance to win, what a call needs, and your outs")

    def how_to_move(self) -> str:
        return _("To play, type fold, check, call, all-in, or raise and a total, as in raise 300.")

    def hand(self, seen: Seen, by_suit: bool) -> str:
        view: View = seen.view
        told = _("Your hand: {cards}.").format(cards=say_cards(view.hand))
        return f"{told} {hand_name(view.hand + view.table)}." if view.table else told

    def table(self, seen: Seen) -> str:
        view: View = seen.view
        told = [_("The board: {cards}.").format(cards=say_cards(view.table))] if view.table else []
        told.append(_("The pot is {chips}.").format(chips=chips(view.pot)))
        if view.seat is not None:
            told.append(_("You have {chips}.").format(chips=chips(view.stacks[view.seat])))
        return " ".join(told)

    def players(self, seen: Seen) -> list[str]:
        view: View = seen.view
        blinds = _("The blinds are {small} and {big}. {name} has the button.").format(
            small=chips(view.stakes.small_blind),
            big=chips(view.stakes.big_blind),
            name=seen.names[view.button],
        )
        pots = [
            _("A pot of {chips} is between {names}.").format(
                chips=chips(pot.chips), names=", ".join(seen.names[seat] for seat in pot.seats)
            )
            for pot in view.pots
        ]
        players = [_player(view, seat, name) for seat, name in enumerate(seen.names)]
        return [blinds, *players, *(pots if len(pots) > 1 else [])]

    def aid(self, seen: Seen) -> Reply:
        if not in_the_hand(seen.view):
            raise Mistake(_("There are odds only while you are in a hand."))
        yield Consult(partial(odds, seen.view), _say_odds)

    def choices(self, seen: Seen) -> str:
        return _("Your choices: {choices}.").format(choices="; ".join(self.moves(seen)))

    def moves(self, seen: Seen) -> list[str]:
        mine = _mine(seen.view)
        # The words to type are the same in every language.
        call = f"call {chips(mine.call)}"
        if mine.call == seen.view.stacks[seen.view.seat]:
            call = _("{move}, which is all you have").format(move=call)
        told = ["fold", call] if mine.call else ["check"]
        if len(mine.raises) > 1:
            least, most = f"raise {chips(mine.raises[0])}", chips(mine.raises[-1])
            told.append(_("{least} up to {most}").format(least=least, most=most))
        if mine.raises:
            told.append("all-in")
        return told

    def to_type(self, action: Action) -> str:
        return notation.spell(action)

    def judge(self, seen: Seen, typed: str) -> str:
        view: View = seen.view
        assert view.seat is not None
        mine = _mine(view)
        as_offered = typed.lower().replace(",", "").replace(".", "").split()
        action = CALL if as_offered == ["call", str(mine.call)] else notation.parse(typed)
        bar = bar_to_raising(view, view.seat)
        if action == CHECK and mine.call:
            raise IllegalAction("cannot_check", call=mine.call)
        if action.kind == "raise":
            if bar:
                raise IllegalAction(bar)
            if action.to < mine.raises[0]:
                raise IllegalAction("raise_too_small", least=mine.raises[0])
            if action.to > mine.raises[-1]:
                raise IllegalAction("raise_too_big", most=mine.raises[-1])
        return notation.spell(action)


def _say_odds(figures: Odds) -> str:
    return " ".join(odds_sentences(figures, say_cards(figures.outs) + "."))


def _mine(view: View) -> Choices:
    assert view.seat is not None
    return choices(view, view.seat)


def _player(view: View, seat: Seat, name: str) -> str:
    if seat not in view.dealt:
        sentence = _("{name} has {stack}, and is not in this hand.")
    elif seat not in view.live:
        sentence = _("{name} has {stack}, and has folded.")
    elif not view.stacks[seat] and not view.result:
        sentence = _("{name} is all-in.")
    elif view.bets[seat]:
        sentence = _("{name} has {stack}, and has bet {bet}.")
    else:
        sentence = _("{name} has {stack}.")
    told = sentence.format(name=name, stack=chips(view.stacks[seat]), bet=chips(view.bets[seat]))
    if view.shown[seat]:
        told += " " + _("Showing {cards}.").format(cards=say_cards(view.shown[seat]))
    return told


PLAIN = PlainHoldem()
