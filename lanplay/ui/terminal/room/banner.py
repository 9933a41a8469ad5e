"""Digits three rows tall, to be read from across a room."""

# Five rows of three dots each, one octal digit a row.
_DOTS = ("75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717")


def banner(text: str) -> list[str]:
    """The three rows, or none unless the text is all digits."""
    if not (text.isascii() and text.isdigit()):
        return []
    glyphs = [_DOTS[int(digit)] + "0" for digit in text]
    return [" ".join(_two_rows(*dots[row : row + 2]) for dots in glyphs) for row in (0, 2, 4)]


def _two_rows(upper: str, lower: str) -> str:
    return "".join(
        " ▀▄█"[(int(upper) >> bit & 1) + 2 * (int(lower) >> bit & 1)] for bit in (2, 1, 0)
    )
