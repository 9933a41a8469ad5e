"""Chips and scores in words. A replay shows them in its record's own unit."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from engine.amounts import is_unknown
from lanplay.i18n import number

_decimals = ContextVar("decimals", default=0)


@contextmanager
def counting_to(decimals: int) -> Iterator[None]:
    token = _decimals.set(decimals)
    try:
        yield
    finally:
        _decimals.reset(token)


def chips_text(chips: int) -> str:
    """
    >>> with counting_to(2):
    ...     chips_text(123450), chips_text(-5), chips_text(200)
    ('1,234.50', '-0.05', '2')
    """
    if is_unknown(chips):
        return "?"
    decimals = _decimals.get()
    whole, part = divmod(chips, 10**decimals)
    return number(chips / 10**decimals, decimals) if part else number(whole)
