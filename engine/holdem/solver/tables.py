"""What scripts/holdem_tables.py has worked out beforehand."""

from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


@cache
def table(name: str) -> Array:
    with files(__package__).joinpath("tables.npz").open("rb") as file:
        found: Array = np.load(file)[name]
    return found
