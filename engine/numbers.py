"""Whole numbers as people type them."""

import re

_WHOLE = re.compile(r"[0-9]{1,15}|[1-9][0-9]{0,2}([,._ ])[0-9]{3}(\1[0-9]{3}){0,3}")


def parse_whole(text: str) -> int | None:
    """Thousands may be grouped the English way or the Indonesian way.

    >>> [parse_whole(text) for text in ("2500", " 2,500", "2.500", "2.5", "-1")]
    [2500, 2500, 2500, None, None]
    """
    match = _WHOLE.fullmatch(text.strip())
    return int(re.sub(r"\D", "", match[0])) if match else None
