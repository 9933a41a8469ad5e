"""A leaderboard as lines of text."""

from lanplay.client.panels import Grid, GridRow
from lanplay.ui.terminal.kit.canvas import Span, padded, shorten, width_of
from lanplay.ui.terminal.kit.theme import Ink

NARROWEST_NAME = 14


def grid_lines(grid: Grid, width: int) -> list[list[Span]]:
    """The heading, then a line a player."""
    rows = (grid.heading, *grid.rows)
    lead = max(width_of(row.rank) for row in rows)
    columns = zip(*(row.figures for row in rows), strict=True)
    widths = [(place, max(map(width_of, column)) + 3) for place, column in enumerate(columns)]
    while (room := width - lead - 4 - sum(each for _place, each in widths)) < NARROWEST_NAME:
        if len(widths) == 1:
            break
        del widths[-2]

    def line(row: GridRow, inks: tuple[Ink, Ink, Ink]) -> list[Span]:
        tag = row.tag and f" {row.tag}"
        figures = [" " * (cells - width_of(row.figures[n])) + row.figures[n] for n, cells in widths]
        return [
            (f"{'▸' if row.mine else ' '} {row.rank:>{lead}}  ", "accent" if row.mine else "dim"),
            (padded(shorten(row.name, room - width_of(tag)) + tag, room), inks[0]),
            ("".join(figures[:-1]), inks[1]),
            (figures[-1], inks[2]),
        ]

    players = [
        line(row, ("strong" if row.mine else "plain", "plain", row.tone)) for row in grid.rows
    ]
    return [line(grid.heading, ("dim", "dim", "dim")), *players]
