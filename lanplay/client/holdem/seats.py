"""Each seat's chips, badges and last move."""

from engine.game import Seat
from engine.holdem.customs import mucked
from engine.holdem.pots import awards
from engine.holdem.view import View
from lanplay.client.holdem.model import Amount, SeatChips
from lanplay.client.holdem.words import category_name
from lanplay.client.models import Part
from lanplay.client.text import Tone, literal, say
from lanplay.client.units import chips_text
from lanplay.client.words import place_name
from lanplay.i18n import N_, _
from protocol.seen import Seen

_BETS = {"call": N_("call {chips}"), "bet": N_("BET {chips}"), "raise": N_("RAISE {chips}")}


def part(seen: Seen, seat: Seat) -> Part:
    view: View | None = seen.view
    sentence, amount, tone = _doing(seen, seat)
    holding, doing = literal(chips_text(_stack(seen, seat))), say(sentence, tone, chips=amount)
    if view is None:
        return Part(holding, doing=doing)
    blind = {view.small_blind: _("SB"), view.big_blind: _("BB")}.get(seat)
    live = seat in view.live
    return Part(
        holding,
        doing=doing,
        badges=tuple(filter(None, (_("D") if seat == view.button else "", blind))),
        cards=view.shown[seat] if live else (),
        backs=2 if live and not view.shown[seat] and view.custom.asking != "straddle" else 0,
        out=not live,
    )


def chips(seen: Seen, seat: Seat) -> SeatChips:
    bet, figure = seen.view.bets[seat] if seen.view else 0, _doing(seen, seat)[1]
    return SeatChips(
        _stack(seen, seat), Amount(bet, chips_text(bet)), chips_text(figure) if figure else ""
    )


def _stack(seen: Seen, seat: Seat) -> int:
    may_have_bought = seen.room.phase == "between" and not seen.room.seats[seat].bot
    view = None if may_have_bought else seen.view
    stack: int = (view or seen.room.standings).stacks[seat]
    return stack


def _doing(seen: Seen, seat: Seat) -> tuple[str, int, Tone]:
    view: View | None = seen.view
    if view and seat in view.dealt:
        return _in_the_hand(view, seat)
    if seen.room.standings.knocked_out(seat):
        place = place_name(seen.room.standings.places[seat])
        return _("out: {place}").format(place=place), 0, "dim"
    if seen.room.seats[seat].left:
        return _("gone home"), 0, "dim"
    if seen.room.seats[seat].presence == "sitting_out":
        return _("sitting out"), 0, "dim"
    if not _stack(seen, seat):
        return _("no chips"), 0, "dim"
    return _("waits for BB") if view and seat in view.waiting else "", 0, "dim"


def _in_the_hand(view: View, seat: Seat) -> tuple[str, int, Tone]:
    if seat not in view.live:
        return _("mucked") if seat in mucked(view) else _("folded"), 0, "dim"
    if view.result:
        won = [
            each.shares[each.winners.index(seat)] for each in awards(view) if seat in each.winners
        ]
        if won:
            return _("★ won {chips}") if any(won) else _("★ won"), sum(won), "good"
        one_hand = view.shown[seat] and not view.custom.second_board
        return category_name(view.table + view.shown[seat]) if one_hand else "", 0, "dim"
    bet, now = view.bets[seat], (seat, len(view.table))
    if not view.stacks[seat]:
        return _("ALL-IN {chips}"), bet or view.starting_stacks[seat], "bad"
    last = next((move.kind for move in view.history[::-1] if (move.seat, move.street) == now), "")
    if last == "check":
        return _("checked"), 0, "plain"
    if not bet:
        return "", 0, "plain"
    if not last:
        straddled = seat == view.custom.straddler
        return _("straddle {chips}") if straddled else _("blind {chips}"), bet, "plain"
    return _(_BETS[last]), bet, "plain" if last == "call" else "accent"
