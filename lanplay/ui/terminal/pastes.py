"""Some terminals send a paste as plain keys, and a slow link sends typed keys all at once.

Timing cannot tell the two apart, so the text does: what is typed blind is one line, and it spells
one thing to do, such as `999jj` or `r500`.
"""

import re
from collections.abc import Callable

_LONGEST_TYPED = 200  # characters in one read. A longer text may have been cut between two
_REST_SECONDS = 0.25


class Pastes:
    def __init__(self) -> None:
        self._rest_due_until = 0.0

    def is_paste(self, text: str, spells: Callable[[str], bool], now: float) -> bool:
        if len(text) > _LONGEST_TYPED or now < self._rest_due_until:
            self._rest_due_until = now + _REST_SECONDS * (len(text) > _LONGEST_TYPED)
            return True
        match re.findall(r"[^\n\t]+", text):
            case []:
                return False
            case [run]:
                held_down = len(set(run)) == 1 and run[0] in " <>"
                return not (len(run) == 1 or held_down or spells(run))
            case _:
                return True
