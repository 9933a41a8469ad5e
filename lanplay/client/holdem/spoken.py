"""The picture put into words, for someone who cannot see it."""

from collections.abc import Iterator

from engine.game import Seat
from engine.holdem.choices import answers, legal
from engine.holdem.customs import mucked
from engine.holdem.view import View
from lanplay.client.game import usual_panels
from lanplay.client.holdem.customs import question
from lanplay.client.holdem.words import board_lines, hand_name
from lanplay.client.moment import InRoom
from lanplay.client.text import NOTHING, Line, joined, literal, say
from lanplay.client.units import chips_text
from lanplay.i18n import _


def situation(m: InRoom) -> tuple[Line, ...]:
    if m.seen.view.custom.asking == "straddle":
        return (moves(m.seen.view),)
    return middle(m.seen.view), hand(m.seen.view), moves(m.seen.view)


def hand(view: View) -> Line:
    if view.seat in view.waiting:
        return say(_("You are dealt in when the big blind reaches you."))
    if not view.hand:
        return say(_("You have no cards."))
    name = literal(f"{hand_name(view.hand + view.table)}.") if view.table else NOTHING
    return joined((say(_("Your hand: {cards}."), cards=view.hand), name))


def middle(view: View) -> Line:
    board = say(_("The board: {cards}."), cards=view.table) if view.table else NOTHING
    told = [joined(board_lines(view)) or board, say(_("The pot is {chips}."), chips=view.pot)]
    if view.seat is not None:
        told.append(say(_("You have {chips}."), chips=view.stacks[view.seat]))
    return joined(told)


def table(m: InRoom) -> Iterator[Line]:
    view, names = m.seen.view, m.seen.names
    yield middle(view)
    yield say(
        _("The blinds are {small} and {big}. {name} has the button."),
        small=chips_text(view.stakes.small_blind),
        big=chips_text(view.stakes.big_blind),
        name=names[view.button],
    )
    yield from (_player(view, seat, name) for seat, name in enumerate(names))
    for pot in view.pots if len(view.pots) > 1 else ():
        sharers = ", ".join(names[seat] for seat in pot.seats)
        yield say(_("A pot of {chips} is between {names}."), chips=pot.chips, names=sharers)


def moves(view: View) -> Line:
    """The words to type are the same in every language."""
    if view.seat is None or (mine := legal(view)) is None:
        return say(_("It is not your turn."))
    if asked := answers(view):
        choices = "; ".join(answer.kind for answer in asked)
        if view.custom.asking == "straddle":
            choices += "; always straddle; never straddle"
        return joined((question(view), say(_("Your choices: {choices}."), choices=choices)))
    call = f"call {chips_text(mine.call)}"
    if mine.call == view.stacks[view.seat]:
        call = _("{move}, which is all you have").format(move=call)
    told = ["fold", call] if mine.call else ["check"]
    if len(mine.raises) > 1:
        least, most = f"raise {chips_text(mine.raises[0])}", chips_text(mine.raises[-1])
        told.append(_("{least} up to {most}").format(least=least, most=most))
    if mine.raises:
        told.append("all-in")
    return say(_("Your choices: {choices}."), choices="; ".join(told))


def _player(view: View, seat: Seat, name: str) -> Line:
    if seat not in view.dealt:
        sentence = _("{name} has {stack}, and is not in this hand.")
    elif seat in mucked(view):
        sentence = _("{name} has {stack}, and has mucked.")
    elif seat not in view.live:
        sentence = _("{name} has {stack}, and has folded.")
    elif not view.stacks[seat] and not view.result:
        sentence = _("{name} is all-in.")
    elif view.bets[seat]:
        sentence = _("{name} has {stack}, and has bet {bet}.")
    else:
        sentence = _("{name} has {stack}.")
    shown = say(_("Showing {cards}."), cards=view.shown[seat]) if view.shown[seat] else NOTHING
    return joined(
        (
            say(
                sentence,
                name=name,
                stack=chips_text(view.stacks[seat]),
                bet=chips_text(view.bets[seat]),
            ),
            shown,
        )
    )


PANELS = usual_panels(lambda m: [hand(m.seen.view)], table, lambda m: [moves(m.seen.view)])
