"""The middle of the table: the pots, the board and the winning five."""

from engine.cards import Card, Cards
from lanplay.client.holdem.model import HoldemFelt, Win
from lanplay.ui.terminal.kit.canvas import SQUARE, Canvas, Rect, Text, width_of
from lanplay.ui.terminal.kit.cards import Size, draw_card, draw_winner, inline, row_width
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import draw_felt

BOARD_CARDS = 5


def draw_face(canvas: Canvas, x: int, y: int, card: Card, size: Size, winning: Cards) -> None:
    if card in winning:
        draw_winner(canvas, x, y, card, size)
    else:
        draw_card(canvas, x, y, card, size, "faded" if winning else "face")


def draw_middle(canvas: Canvas, rect: Rect, size: Size, felt: HoldemFelt, win: Win | None) -> None:
    """The cards of the `win` stand out."""
    fives = win.fives if win else ()
    cloth = draw_felt(canvas, rect)
    canvas.centre(rect, rect.y, felt.stakes and f" {felt.stakes} ", "dim")
    gap = int(cloth.height >= size.height + 6)
    top = cloth.y + 1 + max(0, (cloth.height - size.height - 3) // 2)
    canvas.centre(cloth, top - 1 - gap, felt.pot.text, "accent")
    left = cloth.centred(row_width(BOARD_CARDS, size.width + 1, size), 0).x
    second = win.second if win else bool(felt.second_board)
    board = felt.second_board if second else felt.board
    for place in range(BOARD_CARDS):
        x = left + place * (size.width + 1)
        if place < len(board):
            draw_face(canvas, x, top, board[place], size, sum(fives, ()))
        else:
            canvas.box(Rect(x, top, *size), "edge", SQUARE)

    rows = range(top + size.height + gap, rect.bottom)  # the rim's too
    lines: list[Text] = [f" {line} " for line in _pot_lines(felt, cloth.width - 2)]
    if felt.board_lines:  # the one that is not laid out
        lines = [[(" ", "plain"), *spans(felt.board_lines[not second]), (" ", "plain")]]
    elif win and fives:
        five: Text = [("★ ", "accent"), *inline(fives[0]), ("★", "accent")]
        if not lines or len(lines) > len(rows):  # the account of the pots may take their rows
            lines = [five, f" {win.how} "]
        elif len(lines) < len(rows):
            lines.insert(0, five)
    for y, line in zip(rows, lines or [spans(felt.remark)], strict=False):
        canvas.centre(cloth, y, line)


def _pot_lines(felt: HoldemFelt, width: int) -> list[str]:
    lines: list[str] = []
    for pot in felt.pots:
        if lines and width_of(joined := f"{lines[-1]} · {pot.text}") <= width:
            lines[-1] = joined
        else:
            lines.append(pot.text)
    return lines
