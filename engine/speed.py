"""Quicker ways for the innermost loops, under plain names."""

from collections.abc import Callable
from typing import TypeVar

KeyT = TypeVar("KeyT")
ValueT = TypeVar("ValueT")

_LIMIT = 1 << 16


class Memo(dict[KeyT, ValueT]):
    """A function's results by argument. It beats `lru_cache`, which reorders itself at each hit."""

    def __init__(self, function: Callable[[KeyT], ValueT]) -> None:
        self._function = function

    def __missing__(self, key: KeyT) -> ValueT:
        if len(self) >= _LIMIT:
            self.clear()
        value = self[key] = self._function(key)
        return value


def memoised(function: Callable[[KeyT], ValueT]) -> Callable[[KeyT], ValueT]:
    return Memo(function).__getitem__


def appended(items: tuple[ValueT, ...], item: ValueT) -> tuple[ValueT, ...]:
    return items + (item,)  # noqa: RUF005, since unpacking copies twice
