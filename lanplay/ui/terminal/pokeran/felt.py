"""The public side of a round: the other seats, the play to beat, and the cards not yet seen."""

from engine.cards import rank_of, suit_of
from lanplay.client.models import SeatModel, Table
from lanplay.client.pokeran.model import PokeranFelt, Unseen
from lanplay.client.text import RANK_LABELS, SUIT_GLYPHS, Line
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, Text, width_of, wrap_spans
from lanplay.ui.terminal.kit.cards import Size, draw_row, inline
from lanplay.ui.terminal.kit.spans import spans
from lanplay.ui.terminal.kit.table import draw_felt, draw_place, lay_table, name_tag
from lanplay.ui.terminal.kit.theme import SUIT_INKS


def score_text(seat: SeatModel) -> str:
    return _("score {score}").format(score=seat.part.score)


def padded(line: Line) -> list[Span]:
    """For a caption that may have to sit in the rim."""
    return [(" ", "plain"), *spans(line), (" ", "plain")] if line else []


def draw_table(canvas: Canvas, area: Rect, table: Table, felt: PokeranFelt, size: Size) -> None:
    others = len(table.seats) - (table.me is not None)
    roomy = table.dealt and area.height >= size.height + 9
    at_the_sides = others == 2 or (others == 1 and area.height < size.height + 4)
    top_rows = 0 if at_the_sides else 4 if roomy else 2 if others <= 3 else 3
    rim, places = lay_table(area, len(table.seats), table.me, top_rows)
    draw_felt(canvas, rim)
    for place in places:
        draw_place(canvas, place, _seat_lines(table.seats[place.seat], place.rect))
    if felt.table:
        _draw_play(canvas, rim, felt, size)
    else:
        _draw_lead(canvas, rim.inset(2, 1), felt)


def _seat_lines(seat: SeatModel, rect: Rect) -> list[Text]:
    name = name_tag(seat, rect.width)
    cards, doing = spans(seat.part.holding), spans(seat.part.doing)
    score: Span = (score_text(seat), "dim")
    gap: Span = ("  ", "plain")
    if not cards:
        return [name, [score]]
    if rect.height == 2:
        return [name, [*cards, gap, score, *([gap] * bool(doing)), *doing]]
    if rect.height == 3:
        if width_of([*cards, gap, score]) > rect.width:
            score = (seat.part.score, "dim")
        return [name, [*cards, gap, score], doing]
    return [name, cards, [score], doing]


def _caption(felt: PokeranFelt, width: int) -> list[Span]:
    fits = width_of(str(felt.caption)) <= width
    return padded(felt.caption if fits else felt.short_caption or felt.caption)


def _draw_play(canvas: Canvas, rim: Rect, felt: PokeranFelt, size: Size) -> None:
    cloth = rim.inset(2, 1)
    # On a cramped table the two captions sit in the rim.
    gap = int(cloth.height >= size.height + 6)
    y = rim.centred(0, size.height).y + (rim.height == size.height + 3)
    canvas.centre(rim.inset(1, 0), y - 1 - gap, _caption(felt, cloth.width))
    draw_row(canvas, cloth, y, felt.table, size)
    below = padded(felt.chain) or _earlier(felt, cloth.width)
    canvas.centre(rim.inset(1, 0), y + size.height + gap, below)


def _earlier(felt: PokeranFelt, width: int) -> list[Span]:
    """As many of the latest plays as fit on a line. The last one always does, name or no name."""
    line: list[Span] = [(f" {felt.earlier_label} ", "dim")] if felt.earlier else []
    for play in reversed(felt.earlier):
        cards = inline(play.cards)
        if len(line) > 1:
            cards.append(("· ", "dim"))
        if width_of([*line, *cards]) + width_of(play.name) + 1 > width:
            return line if len(line) > 1 else line + cards
        line[1:1] = [(play.name + " ", "dim"), *cards]
    return line


def _draw_lead(canvas: Canvas, cloth: Rect, felt: PokeranFelt) -> None:
    gap: list[list[Span]] = [] if felt.deal_size else [[]]
    lines = [spans(felt.caption), *gap, *wrap_spans(spans(felt.remark), cloth.width)]
    if felt.earlier:
        lines += [[], _earlier(felt, cloth.width)]
    for y, line in enumerate(lines, cloth.centred(0, len(lines)).y):
        canvas.centre(cloth, y, line)


def draw_unseen(canvas: Canvas, area: Rect, felt: PokeranFelt, unseen: Unseen) -> None:
    """A grid of ranks by suits, with a dot for each card that may still be out."""
    area = area._replace(height=max(area.height, 8))
    panel = area.centred(60, 8)
    canvas.fill(area)
    canvas.box(panel, title=unseen.title)
    canvas.region(panel, "c")
    for place, (card, count) in enumerate(unseen.counts):
        x, y = panel.x + 6 + place // 4 * 4, panel.y + 5 - place % 4
        ink = SUIT_INKS[suit_of(card)]
        canvas.put(x, panel.y + 1, RANK_LABELS[rank_of(card)], "strong")
        canvas.put(panel.x + 2, y, SUIT_GLYPHS[suit_of(card)], ink)
        canvas.put(x, y, "●" * count or "·", ink if count else "dim")
    canvas.centre(panel.inset(1, 0), panel.y + 6, f"● {unseen.where}   " + _("c closes"), "dim")
    if felt.table and not felt.result:  # the grid covers the felt
        canvas.centre(panel.inset(1, 0), panel.y + 7, _caption(felt, panel.width - 4))
