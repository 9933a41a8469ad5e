"""A record's amounts may have decimals. The rules count them whole, in steps of the last one."""

UNKNOWN_STACK = 10**18  # deeper than any bet that a record may make


def is_unknown(chips: int) -> bool:
    """An unknown stack stays so, whatever it wins or loses."""
    return chips > UNKNOWN_STACK // 2


def in_unit(chips: int, decimals: int) -> float:
    """As a record would write it.

    >>> in_unit(3110, 2), in_unit(5000, 2)
    (31.1, 50)
    """
    scale: int = 10**decimals
    return chips / scale if chips % scale else chips // scale
