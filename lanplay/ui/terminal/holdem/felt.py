"""The middle of the table: the pots, the board and the winning five."""

from engine.cards import Card, Cards
from engine.holdem.view import View
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import SQUARE, Canvas, Rect, width_of
from lanplay.ui.terminal.kit.cards import Size, draw_card, draw_winner, inline, row_width
from lanplay.client.holdem.words import chips, hand_name
from lanplay.ui.terminal.kit.table import draw_felt

BOARD_CARDS = 5


def draw_face(canvas: Canvas, x: int, y: int, card: Card, size: Size, winning: Cards) -> None:
    if card in winning:
        draw_winner(canvas, x, y, card, size)
    else:
        draw_card(canvas, x, y, card, size, "faded" if winning else "face")


def draw_board(
    canvas: Canvas, felt: Rect, size: Size, heading: str, board: Cards = (), winning: Cards = ()
) -> Rect:
    """Returns the rows under the cards, down to the rim and including it."""
    cloth = draw_felt(canvas, felt)
    gap = int(cloth.height >= size.height + 6)
    top = cloth.y + 1 + max(0, (cloth.height - size.height - 3) // 2)
    canvas.centre(cloth, top - 1 - gap, heading, "accent")
    left = cloth.centred(row_width(BOARD_CARDS, size.width + 1, size), 0).x
    for place in range(BOARD_CARDS):
        x = left + place * (size.width + 1)
        if place < len(board):
            draw_face(canvas, x, top, board[place], size, winning)
        else:
            canvas.box(Rect(x, top, *size), "edge", SQUARE)
    below = top + size.height + gap
    return cloth._replace(y=below, height=felt.bottom - below)


def draw_middle(canvas: Canvas, felt: Rect, size: Size, view: View, hands: list[Cards]) -> None:
    """`hands` are those to highlight: a pot's winning five, or several if it was split."""
    heading = _("POT {chips}").format(chips=chips(view.pot))
    under = draw_board(canvas, felt, size, heading, view.table, sum(hands, ()))
    lines = _pot_lines(view, under.width - 2)
    if hands and len(lines) > under.height:  # the account of the pots has taken their rows
        lines = []
    y = under.y
    if hands and len(lines) < under.height:
        five = hands[0]
        canvas.centre(under, y, [("★ ", "accent"), *inline(five), ("★", "accent")])
        lines, y = lines or [hand_name(five)], y + 1
    for row, line in zip(range(y, under.bottom), lines, strict=False):
        canvas.centre(under, row, f" {line} ")


def _pot_lines(view: View, width: int) -> list[str]:
    amounts, bets = [chips(pot.chips) for pot in view.pots], sum(view.bets)
    if not amounts or (len(amounts) == 1 and not bets):
        return []
    main, *sides = amounts
    parts = [(_("main {chips}") if sides else _("{chips} in the middle")).format(chips=main)]
    named = 1 if len(sides) > 3 else 3  # a long list names only its first
    parts += [_("side {chips}").format(chips=side) for side in sides[:named]] + sides[named:]
    parts += [_("bets {chips}").format(chips=chips(bets))] if bets else []
    lines = parts[:1]
    for part in parts[1:]:
        if width_of(joined := f"{lines[-1]} · {part}") <= width:
            lines[-1] = joined
        else:
            lines.append(part)
    return lines
