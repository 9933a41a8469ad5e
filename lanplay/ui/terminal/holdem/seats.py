"""The players round the felt, and my own place below it."""

from engine.cards import Cards
from engine.game import Seat
from engine.holdem.view import View
from lanplay.i18n import N_, _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, Text, width_of, wrap
from lanplay.ui.terminal.kit.cards import SMALL, Size, draw_back, inline
from lanplay.ui.terminal.holdem.felt import draw_face
from lanplay.ui.terminal.holdem.layout import TEXT_ROWS, Layout
from lanplay.client.holdem.words import category_name, chips, hand_name
from lanplay.ui.terminal.kit.table import Place, draw_place, name_tag
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.words import place_name
from protocol.seen import Seen

_GAP: Span = (" ", "plain")
_BACKS: list[Span] = [("▒▒", "back"), _GAP, ("▒▒", "back")]
_BETS = {"call": N_("call {chips}"), "bet": N_("BET {chips}"), "raise": N_("RAISE {chips}")}


def draw_seats(
    canvas: Canvas, layout: Layout, seen: Seen, hidden: bool, winning: Cards = ()
) -> None:
    for place in layout.places:
        _draw_other(canvas, place, seen, winning)
    if seen.seat is None:
        canvas.centre(layout.mine, layout.mine.y, _("You are watching."), "dim")
    else:
        _draw_mine(canvas, layout, seen, seen.seat, hidden, winning)


def _draw_other(canvas: Canvas, place: Place, seen: Seen, winning: Cards) -> None:
    view: View | None = seen.view
    seat, rect = place.seat, place.rect
    badges = _badges(view, seat)
    name = name_tag(seen.room.seats[seat], seat == seen.to_act, rect.width - width_of(badges))
    stack, status = [_stack(seen, seat)], _status(seen, seat, rect.width)
    if view and seat in view.live:
        cards = inline(view.shown[seat]) or _BACKS
        if rect.height >= TEXT_ROWS + SMALL.height:
            spare = rect.width - 2 * SMALL.width - 1
            x = rect.x + {"left": spare, "top": spare // 2, "right": 0}[place.side]
            _draw_hole(canvas, x, rect.y + TEXT_ROWS, SMALL, view.shown[seat], winning)
        elif (room := rect.width - width_of(stack + cards)) > 0:
            stack += [_GAP] * min(room, 2) + cards
        elif view.shown[seat]:  # a long stack leaves them the last line
            status = [*cards, *_status(seen, seat, rect.width - width_of(cards))]
    elif view:
        name = [(text, "dim") for text, _ink in name]
    draw_place(canvas, place, [name + badges, stack, status])


def _draw_hole(canvas: Canvas, x: int, y: int, size: Size, cards: Cards, winning: Cards) -> None:
    """Two faces, or two backs if there are no `cards`."""
    for place, left in enumerate((x, x + size.width + 1)):
        if not cards:
            draw_back(canvas, left, y, size)
        else:
            draw_face(canvas, left, y, cards[place], size, winning)


def _draw_mine(
    canvas: Canvas, layout: Layout, seen: Seen, me: Seat, hidden: bool, winning: Cards
) -> None:
    area, size = layout.mine, layout.size
    view: View | None = seen.view
    cards = area.centred(2 * size.width + 1, size.height)
    y = area.y + (size.height - TEXT_ROWS + 1) // 2
    left = Rect(area.x + 1, y, cards.x - area.x - 4, TEXT_ROWS)
    you: Span = ("▸ " + _("You"), "accent") if seen.my_turn else (_("You"), "strong")
    lines: list[Text] = [
        [you, *_badges(view, me)],
        [_stack(seen, me)],
        _status(seen, me, left.width),
    ]
    draw_place(canvas, Place(me, left, "left"), lines)
    right = Rect(cards.right + 3, y, area.right - cards.right - 4, TEXT_ROWS)
    notes: list[tuple[str, Ink]] = []
    if view and view.hand:
        hidden = hidden and not view.shown[me]
        _draw_hole(canvas, cards.x, cards.y, size, () if hidden else view.hand, winning)
        canvas.region(cards, "v")
        if me not in view.live:
            _fade(canvas, cards)
        if hidden:
            notes.append((_("Hidden: v shows your cards."), "dim"))
        else:
            notes.append(
                (hand_name(view.hand + view.table), "strong" if me in view.live else "dim")
            )
        if len(view.pots) > 1 and me in view.live and not view.result:
            stake = sum(pot.chips for pot in view.pots if me in pot.seats)
            if not view.stacks[me] and not view.bets[me]:
                notes.append((_("You can win {chips}.").format(chips=chips(stake)), "dim"))
    elif seen.room.standings.knocked_out(me):
        notes.append((_knocked_out_text(seen), "dim"))
    elif view and me in view.waiting:
        notes.append((_("You are dealt in when the big blind reaches you."), "dim"))
    lines = [[(line, ink)] for text, ink in notes for line in wrap(text, right.width)]
    draw_place(canvas, Place(me, right, "right"), lines)


def _knocked_out_text(seen: Seen) -> str:
    """Bots can take a long time to finish, and in practice nobody else is waiting for it."""
    if seen.hosting and seen.room.port is None and seen.room.phase != "over":
        return _("You are out. Watch on, or press u then n to end the match.")
    return _("You are out of the tournament. Stay and watch!")


def _fade(canvas: Canvas, rect: Rect) -> None:
    for row in canvas.grounds[rect.y : rect.bottom]:
        row[rect.x : rect.right] = ["page"] * rect.width


def _badges(view: View | None, seat: Seat) -> list[Span]:
    if view is None:
        return []
    badges: list[Span] = [_GAP, (_("(D)"), "chosen")] if seat == view.button else []
    if blind := {view.small_blind: _("SB"), view.big_blind: _("BB")}.get(seat):
        badges += [_GAP, (blind, "accent")]
    return badges


def _stack(seen: Seen, seat: Seat) -> Span:
    return chips((seen.view or seen.room.standings).stacks[seat]), "plain"


def _status(seen: Seen, seat: Seat, width: int) -> list[Span]:
    """The last move. Where words and an amount do not both fit, the amount stays."""
    sentence, amount, ink = _doing(seen, seat)
    for text in (sentence.format(chips=chips(amount)), sentence.format(chips=amount)):
        if width_of(text) <= width:
            return [(text, ink)]
    if not amount:
        return [(sentence, ink)]
    return [(chips(amount) if len(chips(amount)) <= width else "★", ink)]


def _doing(seen: Seen, seat: Seat) -> tuple[str, int, Ink]:
    view: View | None = seen.view
    if view and seat in view.dealt:
        return _in_the_hand(view, seat)
    if seen.room.standings.knocked_out(seat):
        return (
            _("out: {place}").format(place=place_name(seen.room.standings.places[seat])),
            0,
            "dim",
        )
    if seen.room.seats[seat].presence == "sitting_out":
        return _("sitting out"), 0, "dim"
    return _("waits for BB") if view and seat in view.waiting else "", 0, "dim"


def _in_the_hand(view: View, seat: Seat) -> tuple[str, int, Ink]:
    if seat not in view.live:
        return _("folded"), 0, "dim"
    if view.result:
        shares = (zip(award.winners, award.shares, strict=True) for award in view.result.awards)
        if won := sum(dict(share).get(seat, 0) for share in shares):
            return _("★ won {chips}"), won, "good"
        return category_name(view.table + view.shown[seat]) if view.shown[seat] else "", 0, "dim"
    bet = view.bets[seat]
    if not view.stacks[seat]:
        return _("ALL-IN {chips}"), bet or view.starting_stacks[seat], "bad"
    kinds = [
        move.kind for move in view.history if (move.seat, move.street) == (seat, len(view.table))
    ]
    if kinds[-1:] == ["check"]:
        return _("checked"), 0, "plain"
    if not bet:
        return "", 0, "plain"
    if not kinds:
        return _("blind {chips}"), bet, "plain"
    return _(_BETS[kinds[-1]]), bet, "plain" if kinds[-1] == "call" else "accent"
