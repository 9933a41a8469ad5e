"""Going round the table."""

from engine.speed import memoised


@memoised
def clockwise(seats: int) -> list[tuple[int, ...]]:
    """By seat: every seat from its left, round to itself."""
    return [(*range(seat + 1, seats), *range(seat + 1)) for seat in range(seats)]


def with_seat(by_seat: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
