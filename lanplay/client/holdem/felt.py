"""The middle of the table, the reader's own cards, and who won what."""

from msgspec import Struct

from engine.holdem import levels
from engine.holdem.hands import best_five
from engine.holdem.pots import awards
from engine.holdem.view import View
from lanplay.client.game import brief_names
from lanplay.client.holdem import moves, odds, seats
from lanplay.client.holdem.model import Amount, HoldemFelt, Hole, Win
from lanplay.client.holdem.words import board_lines, category_name, hand_name, stakes_text, winnings
from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.text import NOTHING, Line, literal, say, signed
from lanplay.client.units import chips_text
from lanplay.i18n import _
from protocol.ledger import buy_in, is_broke
from protocol.seen import Seen
from protocol.settings import game_options


class Privacy(Struct):
    hidden: bool = False  # friends may sit beside the player


def hide_offer(m: InRoom) -> Offer:
    privacy = m.state(Privacy)

    def switch(_value: str) -> None:
        privacy.hidden = not privacy.hidden

    label = _("show cards") if privacy.hidden else _("hide cards")
    return Offer("hide", label, switch, chosen=privacy.hidden)


def felt(m: InRoom) -> HoldemFelt:
    seen, hidden = m.seen, m.state(Privacy).hidden
    view: View | None = seen.view
    chips = tuple(seats.chips(seen, seat) for seat in range(len(seen.room.seats)))
    if view is None:
        options = game_options(seen.room.settings)
        stakes = levels.stakes(options, seen.room.standings)
        ready = seen.room.phase != "playing" and not (seen.frozen or seen.room.settled)
        return HoldemFelt(
            Amount(0, _("No-limit Texas Hold'em")),
            stakes_text(stakes),
            chips,
            Hole(remark=_why_no_cards(seen)),
            remark=say(_("Chips are only for play."), "dim"),
            greeting=say(_("Welcome to the table! I deal when you are ready.") if ready else ""),
        )
    won = wins(seen)
    return HoldemFelt(
        _amount(_("POT {chips}"), view.pot),
        stakes_text(view.stakes),
        chips,
        _hole(view, hidden) if view.hand else Hole(remark=_why_no_cards(seen)),
        board=view.table,
        second_board=view.custom.second_board,
        board_lines=board_lines(view),
        pots=_pots(view),
        button=view.button,
        aside=_aside(view),
        moves=moves.buttons(m),
        prompt=moves.prompt(m),
        odds=odds.line(m, hidden),
        sizing=moves.sizing(m),
        wins=won,
        first_win=next((n for n, win in enumerate(won) if view.seat in win.winners), 0),
    )


def wins(seen: Seen) -> tuple[Win, ...]:
    view: View = seen.view
    told = []
    second_board = view.custom.second_board
    for award, sentence, second in winnings(awards(view), brief_names(seen), view.seat, view):
        shown = filter(None, (view.shown[seat] for seat in award.winners))
        fives = tuple(
            best_five((second_board if second else view.table) + cards) for cards in shown
        )
        how = hand_name(fives[0]) if fives else _("Everyone else folded.")
        briefly = category_name(fives[0]).capitalize() if fives else how
        told.append(Win(award.winners, award.shares, fives, sentence, how, briefly, second))
    return tuple(told)


def _amount(text: str, chips: int) -> Amount:
    return Amount(chips, text.format(chips=chips_text(chips)))


def _pots(view: View) -> tuple[Amount, ...]:
    if not view.pots:
        return ()
    main, *sides = view.pots
    parts = [_amount(_("main {chips}") if sides else _("{chips} in the middle"), main.chips)]
    named = 1 if len(sides) > 3 else 3  # a long list names only its first
    for place, side in enumerate(sides):
        parts.append(_amount(_("side {chips}") if place < named else "{chips}", side.chips))
    if any(view.bets):
        parts.append(_amount(_("bets {chips}"), sum(view.bets)))
    return tuple(parts) if len(parts) > 1 else ()


def _aside(view: View) -> str:
    if view.result:
        gain = None if view.seat is None else view.result.scores[view.seat]
        return _("this hand: {chips}").format(chips=signed(gain)) if gain else ""
    if view.custom.asking:
        return ""
    owed = 0 if view.turn is None else view.price - view.bets[view.turn]
    call = mine.call if (mine := moves.my_choices(view)) else owed
    return _("{chips} to call").format(chips=chips_text(call)) if call else ""


def _hole(view: View, hidden: bool) -> Hole:
    me, remark = view.seat, NOTHING
    assert me is not None
    all_in = me in view.live and not (view.stacks[me] or view.bets[me] or view.result)
    if all_in and len(view.pots) > 1:
        stake = sum(pot.chips for pot in view.pots if me in pot.seats)
        remark = say(_("You can win {chips}."), "dim", chips=stake)
    if hidden and not view.shown[me]:
        return Hole(view.hand, True, say(_("Hidden: {@hide:show your cards}."), "dim"), remark)
    boards = filter(None, (view.table, view.custom.second_board))
    names = [hand_name(view.hand + board) for board in boards] or [hand_name(view.hand)]
    name = literal(" / ".join(names), "strong" if me in view.live else "dim")
    return Hole(view.hand, False, name, remark)


def _why_no_cards(seen: Seen) -> Line:
    if seen.seat is None:
        return say(_("You are watching."), "dim")
    if not seen.room.standings.knocked_out(seen.seat):
        waiting = (
            seen.view and seen.seat in seen.view.waiting and not is_broke(seen.room, seen.seat)
        )
        return say(_("You are dealt in when the big blind reaches you.") if waiting else "", "dim")
    if buy_in(seen.room, seen.seat):
        return NOTHING  # the room's remark offers a rebuy
    # Bots can take a long time to finish, and in practice nobody else is waiting for it.
    if seen.hosting and seen.room.port is None and seen.room.phase != "over":
        return say(_("You are out. Watch on, or end the match in the {@menu:menu}."), "dim")
    return say(_("You are out of the tournament. Stay and watch!"), "dim")
