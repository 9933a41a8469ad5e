"""The end of a round: the last play, the places and titles, and the running leaderboard."""

from engine.game import Seat
from engine.pokeran.combos import classify
from engine.pokeran.view import Result, View
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten
from lanplay.ui.terminal.kit.cards import Size, draw_row
from lanplay.client.pokeran.words import card_count, combo_name
from lanplay.ui.terminal.kit.table import draw_felt, short_names
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.words import place_name, signed, title_text
from protocol.seen import Seen

_ROUND_CELLS, _BOARD_CELLS, _GAP_CELLS = 46, 24, 4


def draw_result(canvas: Canvas, area: Rect, seen: Seen, result: Result, size: Size) -> None:
    view: View = seen.view
    cloth = draw_felt(canvas, area)
    needed = size.height + 1 + len(view.counts)
    gap = int(cloth.height >= needed + 2)
    block = cloth.centred(_ROUND_CELLS + _GAP_CELLS + _BOARD_CELLS, needed + 2 * gap)
    if view.owner is not None:
        caption = _("Last play: {play} ({name})").format(
            play=combo_name(classify(view.table)), name=short_names(seen)[view.owner]
        )
        canvas.centre(cloth, block.y - 1 + gap, f" {caption} ", "dim")
        draw_row(canvas, cloth, block.y + gap, view.table, size)
    y = block.y + size.height + 2 * gap
    _draw_round(canvas, block.x, y, seen, result)
    _draw_leaderboard(canvas, block.right - _BOARD_CELLS, y, seen)


def _draw_round(canvas: Canvas, x: int, y: int, seen: Seen, result: Result) -> None:
    view: View = seen.view
    canvas.put(x + 2, y, _("Round {round}").format(round=seen.round), "dim")
    seats = range(len(view.counts))
    place = {seat: n for n, seat in enumerate(view.places, 1)}
    order = sorted(seats, key=lambda s: (s != result.winner, -result.scores[s], place.get(s, 9)))
    for row, seat in enumerate(order, y + 1):
        _draw_name(canvas, x, row, seen, seat)
        finish = place_name(place[seat]) if seat in place else card_count(view.counts[seat])
        canvas.put(x + 17, row, shorten(finish, 10))
        title = title_text(seen.room.settings.game, result.titles[seat])
        canvas.put(x + 28, row, shorten(title, 12), "accent" if seat == result.winner else "bad")
        _draw_score(canvas, x + _ROUND_CELLS, row, result.scores[seat])


def _draw_leaderboard(canvas: Canvas, x: int, y: int, seen: Seen) -> None:
    totals: tuple[int, ...] = seen.room.standings.scores
    canvas.put(x + 2, y, _("Leaderboard"), "dim")
    for row, seat in enumerate(sorted(range(len(totals)), key=lambda s: -totals[s]), y + 1):
        canvas.put(x + 2, row, str(1 + sum(total > totals[seat] for total in totals)), "dim")
        canvas.put(x + 4, row, short_names(seen)[seat], "accent" if seat == seen.seat else "plain")
        _draw_score(canvas, x + _BOARD_CELLS, row, totals[seat])


def _draw_name(canvas: Canvas, x: int, y: int, seen: Seen, seat: Seat) -> None:
    mine = seat == seen.seat
    canvas.put(
        x, y, ("▸ " if mine else "  ") + short_names(seen)[seat], "accent" if mine else "plain"
    )


def _draw_score(canvas: Canvas, right: int, y: int, score: int) -> None:
    ink: Ink = "good" if score > 0 else "bad" if score < 0 else "plain"
    canvas.put_right(right, y, signed(score), ink)
