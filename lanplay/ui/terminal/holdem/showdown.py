"""The end of a hand: who won which pot with which five cards."""

from typing import NamedTuple

from engine.cards import Cards
from engine.holdem.hands import best_five
from engine.holdem.view import Seats, View
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, cut, width_of, wrap
from lanplay.ui.terminal.kit.cards import inline
from lanplay.client.holdem.words import category_name, hand_name, winnings
from lanplay.ui.terminal.kit.table import short_names
from protocol.seen import Seen


class Line(NamedTuple):
    win: int  # which of the `wins` it tells of
    text: list[Span]


def wins(seen: Seen) -> list[tuple[Seats, str]]:
    """The winners and a sentence, for each run of pots that went the same way."""
    return winnings(seen.view.result, short_names(seen), seen.seat) if seen.view.result else []


def winning_hands(view: View, winners: Seats) -> list[Cards]:
    """Each winner's best five, if there was a showdown."""
    return [best_five(view.table + view.shown[seat]) for seat in winners if view.shown[seat]]


def account(seen: Seen, chosen: int, width: int) -> list[Line]:
    """With several wins, each names its own five cards, and the chosen one is marked."""
    told, lines = wins(seen), []
    for win, (winners, sentence) in enumerate(told):
        five = next(iter(winning_hands(seen.view, winners)), ())
        how = hand_name(five) if five else _("Everyone else folded.")
        if len(told) == 1:
            return [Line(0, [(part, "accent")]) for part in wrap(f"{sentence} {how}", width)]
        cards = inline(five)
        if five and width_of(f"▸ {sentence} · {how}") + width_of(cards) > width:
            how = category_name(five).capitalize()
        rows: list[list[Span]] = [
            [(part + " ", "accent" if win == chosen else "plain")]
            for part in wrap(sentence, width - 3)
        ]
        if 2 + width_of(rows[-1] + cards) > width:
            rows.append([])
        rows[-1] += cards
        if 2 + width_of(rows[-1]) + width_of(f"· {how}") <= width:
            rows[-1].append((f"· {how}", "dim"))
        for n, row in enumerate(rows):
            lines.append(Line(win, [("▸ " if (win, n) == (chosen, 0) else "  ", "accent"), *row]))
    return lines


def draw_account(canvas: Canvas, area: Rect, lines: list[Line], chosen: int) -> None:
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
