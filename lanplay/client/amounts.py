"""Amounts as people type them, in either language."""

import re

from engine.numbers import parse_whole

_UNITS = {"k": 1_000, "rb": 1_000, "ribu": 1_000, "jt": 1_000_000, "juta": 1_000_000}
_DRESSING = re.compile(r"^(\$|rp\.?)|(\$|chips?)$")
# Three digits after the mark could as well be thousands, so they are not guessed at.
_SHORT = re.compile(rf"(?=[.,]?[0-9])([0-9]{{0,9}})(?:[.,]([0-9]{{1,2}}))? ?({'|'.join(_UNITS)})")


def read_amount(text: str) -> int | None:
    """None unless it is a whole number.

    >>> [read_amount(text) for text in ("2,500", "2.5k", "2,5 rb", "$2500", "1jt", "2.5")]
    [2500, 2500, 2500, 2500, 1000000, None]
    """
    text = _DRESSING.sub("", " ".join(text.lower().split())).strip()
    if short := _SHORT.fullmatch(text):
        whole, fraction, unit = short.groups("")
        return int(whole + fraction.ljust(2, "0")) * _UNITS[unit] // 100
    return parse_whole(text)
