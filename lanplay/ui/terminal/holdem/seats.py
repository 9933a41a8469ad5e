"""The players round the felt, and my own place below it."""

from engine.cards import Cards
from engine.game import Seat
from lanplay.client.holdem.model import HoldemFelt
from lanplay.client.models import Part, Table
from lanplay.i18n import _
from lanplay.ui.terminal.holdem.felt import draw_face
from lanplay.ui.terminal.holdem.keys import KEYS
from lanplay.ui.terminal.holdem.layout import TEXT_ROWS, Layout
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, width_of, wrap_spans
from lanplay.ui.terminal.kit.cards import SMALL, Size, draw_back, inline
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import Place, draw_place, name_tag

_GAP: Span = (" ", "plain")
_BACKS: list[Span] = [("▒▒", "back"), _GAP, ("▒▒", "back")]


def draw_seats(
    canvas: Canvas, layout: Layout, table: Table, felt: HoldemFelt, winning: Cards
) -> None:
    for place in layout.places:
        _draw_other(canvas, place, table, felt, winning)
    if table.me is None:
        canvas.centre(layout.mine, layout.mine.y, spans(felt.hole.remark))
    else:
        _draw_mine(canvas, layout, table, felt, table.me, winning)


def _draw_other(
    canvas: Canvas, place: Place, table: Table, felt: HoldemFelt, winning: Cards
) -> None:
    rect, part, figure = place.rect, table.seats[place.seat].part, felt.chips[place.seat].figure
    badges = _badges(part, place.seat == felt.button)
    name = name_tag(table.seats[place.seat], rect.width - width_of(badges))
    stack, doing = spans(part.holding), _doing(part, figure, rect.width)
    if part.out:
        name = [(text, "dim") for text, _ink in name]
    elif part.cards or part.backs:
        cards = inline(part.cards) or _BACKS
        if rect.height >= TEXT_ROWS + SMALL.height:
            spare = rect.width - 2 * SMALL.width - 1
            x = rect.x + {"left": spare, "top": spare // 2, "right": 0}[place.side]
            _draw_hole(canvas, x, rect.y + TEXT_ROWS, SMALL, part.cards, winning)
        elif (room := rect.width - width_of(stack + cards)) > 0:
            stack += [_GAP] * min(room, 2) + cards
        elif part.cards:  # a long stack leaves them the last line
            doing = [*cards, *_doing(part, figure, rect.width - width_of(cards))]
    draw_place(canvas, place, [name + badges, stack, doing])


def _draw_hole(canvas: Canvas, x: int, y: int, size: Size, cards: Cards, winning: Cards) -> None:
    """Two faces, or two backs if there are no `cards`."""
    for place, left in enumerate((x, x + size.width + 1)):
        if place < len(cards):
            draw_face(canvas, left, y, cards[place], size, winning)
        else:
            draw_back(canvas, left, y, size)


def _draw_mine(
    canvas: Canvas, layout: Layout, table: Table, felt: HoldemFelt, me: Seat, winning: Cards
) -> None:
    area, size, hole, part = layout.mine, layout.size, felt.hole, table.seats[me].part
    cards = area.centred(2 * size.width + 1, size.height)
    y = area.y + (size.height - TEXT_ROWS + 1) // 2
    left = Rect(area.x + 1, y, cards.x - area.x - 4, TEXT_ROWS)
    you: Span = ("▸ " + _("You"), "accent") if table.seats[me].to_act else (_("You"), "strong")
    name = [you, *_badges(part, me == felt.button)]
    doing = _doing(part, felt.chips[me].figure, left.width)
    draw_place(canvas, Place(me, left, "left"), [name, spans(part.holding), doing])
    if hole.cards:
        _draw_hole(canvas, cards.x, cards.y, size, () if hole.hidden else hole.cards, winning)
        canvas.region(cards, KEYS["hide"])
        for row in canvas.grounds[cards.y : cards.bottom] if part.out else ():
            row[cards.x : cards.right] = ["page"] * cards.width
    right = Rect(cards.right + 3, y, area.right - cards.right - 4, TEXT_ROWS)
    notes = [spans(line, KEYS) for line in (hole.name, hole.remark) if line]
    lines = [line for note in notes for line in wrap_spans(note, right.width)]
    draw_place(canvas, Place(me, right, "right"), lines)


def _badges(part: Part, button: bool) -> list[Span]:
    badges: list[Span] = []
    for badge in part.badges:
        badges += [_GAP, (f"({badge})", "chosen") if button and not badges else (badge, "accent")]
    return badges


def _doing(part: Part, figure: str, width: int) -> list[Span]:
    """Where words and an amount do not both fit, the amount stays."""
    text = str(part.doing)
    if figure:
        tight = text.replace(figure, "".join(filter(str.isdigit, figure)))
        text = next((each for each in (text, tight, figure) if width_of(each) <= width), "★")
    return [(text, part.doing.tone)]
