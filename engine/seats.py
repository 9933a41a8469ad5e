"""Going round the table."""

MOST_SEATS = 23  # as many as one pack can serve in any record

CLOCKWISE: list[list[tuple[int, ...]]] = [
    [(*range(seat + 1, size), *range(seat + 1)) for seat in range(size)]
    for size in range(MOST_SEATS + 1)
]
"""By the table's size and a seat: every seat from its left, round to itself."""
