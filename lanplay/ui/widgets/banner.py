"""Digits and letters three rows tall, to be read from across a room."""

# Five rows of three dots each, one octal digit a row.
_DOTS = dict(
    zip(
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ- ",
        """75557 26227 71747 71717 55711 74717 74757 71111 75757 75717
        25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755
        65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247
        00700 00000""".split(),  # noqa: SIM905
        strict=True,
    )
)


def banner(text: str) -> list[str]:
    """The three rows, or none if the text has a character that cannot be drawn."""
    if not set(text.upper()) <= set(_DOTS):
        return []
    glyphs = [_DOTS[char] + "0" for char in text.upper()]
    return [" ".join(_two_rows(*dots[row : row + 2]) for dots in glyphs) for row in (0, 2, 4)]


def _two_rows(upper: str, lower: str) -> str:
    return "".join(
        " ▀▄█"[(int(upper) >> bit & 1) + 2 * (int(lower) >> bit & 1)] for bit in (2, 1, 0)
    )
