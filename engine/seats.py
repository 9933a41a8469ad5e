"""Going round the table."""

from engine.speed import memoised


@memoised
def clockwise(seats: int) -> list[tuple[int, ...]]:
    """By seat: every seat from its left, round to itself."""
    return [(*range(seat + 1, seats), *range(seat + 1)) for seat in range(seats)]
