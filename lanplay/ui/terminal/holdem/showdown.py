"""The end of a hand: who won which pot with which five cards."""

from collections.abc import Sequence
from typing import NamedTuple

from lanplay.client.holdem.model import Win
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, width_of, wrap
from lanplay.ui.terminal.kit.cards import inline


class Row(NamedTuple):
    win: int  # which it tells of
    text: list[Span]


def account(wins: Sequence[Win], chosen: int, width: int) -> list[Row]:
    """With several wins, each names its own five cards, and the chosen one is marked."""
    if len(wins) == 1:
        parts = wrap(f"{wins[0].sentence} {wins[0].how}", width)
        return [Row(0, [(part, "accent")]) for part in parts]
    lines = []
    for place, win in enumerate(wins):
        cards = inline(win.fives[0] if win.fives else ())
        roomy = width_of(f"▸ {win.sentence} · {win.how}") + width_of(cards) <= width
        how = f"· {win.how if roomy else win.how_briefly}"
        rows: list[list[Span]] = [
            [(part + " ", "accent" if place == chosen else "plain")]
            for part in wrap(str(win.sentence), width - 3)
        ]
        if 2 + width_of(rows[-1] + cards) > width:
            rows.append([])
        rows[-1] += cards
        if 2 + width_of(rows[-1]) + width_of(how) <= width:
            rows[-1].append((how, "dim"))
        for n, row in enumerate(rows):
            mark = "▸ " if (place, n) == (chosen, 0) else "  "
            lines.append(Row(place, [(mark, "accent"), *row]))
    return lines


def draw_account(canvas: Canvas, area: Rect, lines: list[Row], chosen: int) -> None:
    """Lines that do not all fit scroll with the chosen win, above a row that says so."""
    if len(lines) > area.height:
        rows = area.height - 1
        end = max(rows, 1 + max(n for n, line in enumerate(lines) if line.win == chosen))
        more = _("Result {number} of {count}. Tab shows the next.")
        more = more.format(number=chosen + 1, count=lines[-1].win + 1)
        canvas.put(area.x + 2, area.y + rows, more, "dim")
        canvas.region(Rect(area.x, area.y + rows, area.width, 1), "tab")
        lines = lines[end - rows : end]
    for y, line in enumerate(lines, area.y):
        canvas.put(area.x, y, cut(line.text, area.width))
        canvas.region(Rect(area.x, y, area.width, 1), line)
