"""The next thing that a room will do unprompted, and when."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple


class Job(NamedTuple):
    at: float
    do: Callable[[], None]


NO_JOB = Job(inf, lambda: None)
AT_ONCE = -inf
