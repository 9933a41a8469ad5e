"""The end of a round: the last play, the places and titles, and the running leaderboard."""

from lanplay.client.panels import Grid
from lanplay.client.pokeran.model import PokeranFelt
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten
from lanplay.ui.terminal.kit.cards import Size, draw_row
from lanplay.ui.terminal.kit.table import draw_felt
from lanplay.ui.terminal.pokeran.felt import padded

_ROUND_CELLS, _TOTALS_CELLS, _GAP_CELLS = 46, 24, 4


def draw_result(canvas: Canvas, area: Rect, felt: PokeranFelt, size: Size) -> None:
    assert felt.result and felt.totals
    cloth = draw_felt(canvas, area.centred(min(area.width - 2, 100), area.height))
    needed = size.height + 1 + len(felt.result.rows)
    gap = int(cloth.height >= needed + 2)
    block = cloth.centred(_ROUND_CELLS + _GAP_CELLS + _TOTALS_CELLS, needed + 2 * gap)
    canvas.centre(cloth, block.y - 1 + gap, padded(felt.caption))
    draw_row(canvas, cloth, block.y + gap, felt.table, size)
    y = block.y + size.height + 2 * gap
    _draw_round(canvas, block.x, y, felt.result)
    _draw_totals(canvas, block.right - _TOTALS_CELLS, y, felt.totals)


def _draw_round(canvas: Canvas, x: int, top: int, result: Grid) -> None:
    canvas.put(x + 2, top, result.heading.name, "dim")
    for y, row in enumerate(result.rows, top + 1):
        name = ("▸ " if row.mine else "  ") + shorten(row.name, 14)
        canvas.put(x, y, name, "accent" if row.mine else "plain")
        canvas.put(x + 17, y, shorten(row.rank, 11))
        canvas.put(x + 29, y, shorten(row.tag, 12), "accent" if y == top + 1 else "bad")
        canvas.put_right(x + _ROUND_CELLS, y, row.figures[-1], row.tone)


def _draw_totals(canvas: Canvas, x: int, top: int, totals: Grid) -> None:
    canvas.put(x + 2, top, totals.heading.name, "dim")
    for y, row in enumerate(totals.rows, top + 1):
        canvas.put(x + 2, y, row.rank, "dim")
        canvas.put(x + 4, y, shorten(row.name, 14), "accent" if row.mine else "plain")
        canvas.put_right(x + _TOTALS_CELLS, y, row.figures[-1], row.tone)
