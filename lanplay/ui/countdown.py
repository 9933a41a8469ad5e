"""The seconds until a deal that nobody has to ask for."""

from math import ceil
from time import monotonic

from lanplay.i18n import _
from protocol.room.match import can_deal
from protocol.seen import Seen


class Countdown:
    """The dealer's rest, timed from when this screen saw the round end."""

    def __init__(self) -> None:
        self._playing = self._dealing = False
        self._until = 0.0

    def update(self, seen: Seen) -> None:
        room = seen.room
        if room.phase != "between" or seen.view is None:
            self._until = 0.0
        elif self._playing:
            from protocol.room.dealer import REST_PACES

            self._until = monotonic() + REST_PACES * room.settings.pace
        self._playing = room.phase == "playing"
        due = self._until > 0 and room.settings.auto_deal and not seen.frozen
        self._dealing = due and not room.next_settings and can_deal(room)

    def _left(self, now: float) -> float:
        return max(0.0, self._until - now) if self._dealing else 0.0

    def repaint_in(self, now: float) -> float | None:
        left = self._left(now)
        return (left % 1 or 1) if left else None

    def text(self) -> str:
        seconds = ceil(self._left(monotonic()))
        return _("Dealing in {seconds}s").format(seconds=seconds) if seconds else ""
