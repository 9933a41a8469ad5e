"""Scores round by round. Each line carries its player's letter, so colour is only a help."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil
from string import ascii_uppercase

from lanplay.client.panels import Chart, Curve
from lanplay.client.text import signed
from lanplay.ui.terminal.kit.canvas import DOUBLE, ROUND, Canvas, Rect, shorten, width_of
from lanplay.ui.terminal.kit.theme import Ink

NAME_WIDTH = 22
SHORTEST = 7  # rows, with the two of the axis
MOST_CURVES = 9
_INKS: tuple[Ink, ...] = ("diamonds", "hearts", "clubs", "plain", "rim", "dim")
_LETTER_EVERY = 12  # columns
_TAIL = 3  # columns that show the last score


def draw_chart(canvas: Canvas, rect: Rect, chart: Chart, traced: int) -> list[Rect]:
    """The `traced` curve is drawn double, on top. Returns where each curve's name is."""
    shown = chart.curves[: min(MOST_CURVES, rect.height - 2)]
    curves = [Curve(shorten(curve.name, NAME_WIDTH), curve.scores) for curve in shown]
    traced %= len(curves)
    low = min(0, *(min(curve.scores) for curve in curves))
    high = max(0, *(max(curve.scores) for curve in curves))
    figures = max(len(signed(curve.scores[-1])) for curve in curves)
    names = max(width_of(curve.name) for curve in curves)
    left, legend = max(len(signed(low)), len(signed(high))) + 2, names + figures + 4
    field = Rect(rect.x + left, rect.y, max(_TAIL + 1, rect.width - left - legend), rect.height - 2)

    def row_of(score: float) -> int:
        return field.y + round((high - score) * (field.height - 1) / (high - low or 1))

    _draw_scale(canvas, field, {row_of(score): score for score in (low, high, 0)})
    _draw_rounds(canvas, field, chart.first_round, chart.rounds)
    letters, places = _letters(curves), []
    name_rows = _spread([curve.scores[-1] for curve in curves], row_of, field)
    for curve, y in zip(curves, name_rows, strict=True):
        places.append(Rect(field.right + 1, y, legend - 1, 1))
        canvas.put_right(rect.right, y, signed(curve.scores[-1]))
    for number in sorted(range(len(curves)), key=lambda each: (each == traced, -each)):
        rows = [row_of(score) for score in _resampled(curves[number].scores, field.width)]
        ink: Ink = "accent" if number == traced else _INKS[number % len(_INKS)]
        _draw_line(canvas, field.x, rows, ink, DOUBLE if number == traced else ROUND)
        start = 3 + number * _LETTER_EVERY // len(curves)
        for x in range(start, field.width - 1, _LETTER_EVERY):
            canvas.put(field.x + x, rows[x], letters[number], ink)
        name: Ink = "strong" if number == traced else "plain"
        legend_line = [(f"{letters[number]} ", ink), (curves[number].name, name)]
        canvas.put(places[number].x, places[number].y, legend_line)
    return places


def _draw_scale(canvas: Canvas, field: Rect, marks: dict[int, int]) -> None:
    for y in range(field.y, field.bottom):
        canvas.put(field.x - 1, y, "┤" if y in marks else "│", "edge")
    for y, score in marks.items():
        canvas.put_right(field.x - 2, y, signed(score), "dim")
        if not score:
            canvas.put(field.x, y, ("· " * field.width)[: field.width], "edge")


def _draw_rounds(canvas: Canvas, field: Rect, first: int, rounds: int) -> None:
    canvas.put(field.x - 1, field.bottom, "└" + "─" * field.width, "edge")
    fit = max(1, field.width // (len(str(first + rounds)) + 3))
    steps = (base * 10**power for power in range(9) for base in (1, 2, 5))
    step = next(step for step in steps if rounds <= step * fit)
    for number in range(first + -first % step, first + rounds, step):
        x = field.x + ceil((number - first + 1) * (field.width - _TAIL) / rounds)
        canvas.put(x, field.bottom, "┬", "edge")
        canvas.put(x - len(str(number)) // 2, field.bottom + 1, str(number), "dim")


def _resampled(scores: Sequence[int], columns: int) -> list[int]:
    """A score holds until the next round ends, so every height drawn is one that was reached."""
    rounds, end = len(scores) - 1, columns - _TAIL
    return [scores[min(x, end) * rounds // end] for x in range(columns)]


def _draw_line(canvas: Canvas, left: int, rows: list[int], ink: Ink, strokes: str) -> None:
    top_left, top_right, bottom_left, bottom_right, across, upright = tuple(strokes)
    for x, (before, y) in enumerate(pairwise([rows[0], *rows]), left):
        for between in range(min(before, y) + 1, max(before, y)):
            canvas.put(x, between, upright, ink)
        if y != before:
            canvas.put(x, before, bottom_right if y < before else top_right, ink)
        canvas.put(x, y, across if y == before else top_left if y < before else bottom_left, ink)


def _letters(curves: Sequence[Curve]) -> list[str]:
    """From the name where possible, and never the same twice."""
    letters: list[str] = []
    for curve in curves:
        free = [letter for letter in ascii_uppercase if letter not in letters]
        letters.append(next((char for char in curve.name.upper() if char in free), free[-1]))
    return letters


def _spread(scores: list[int], row_of: Callable[[int], int], field: Rect) -> list[int]:
    """A row for each name, as near to the end of its line as the others allow."""
    order = sorted(range(len(scores)), key=lambda number: -scores[number])
    rows, free = [0] * len(scores), field.y
    for done, number in enumerate(order):
        rows[number] = min(max(row_of(scores[number]), free), field.bottom - len(order) + done)
        free = rows[number] + 1
    return rows
