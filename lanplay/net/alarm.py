"""Wakes a state machine at its deadline, however often that deadline moves."""

from collections.abc import Callable
from math import inf
from time import monotonic
from typing import NoReturn

import trio


class Alarm:
    def __init__(self) -> None:
        self._deadline = inf
        self._scope = trio.CancelScope()

    def set(self, deadline: float) -> None:
        """`deadline` is on the monotonic clock, which screens share and trio's own is not."""
        self._deadline = self._scope.deadline = trio.current_time() + deadline - monotonic()

    async def run(self, ring: Callable[[], None]) -> NoReturn:
        while True:
            with trio.CancelScope(deadline=self._deadline) as self._scope:
                await trio.sleep_forever()
            self._deadline = inf
            ring()
