"""The seconds for reading a round's result, before the next deal or the final standings."""

from math import ceil
from time import monotonic

from lanplay.i18n import _
from protocol.room.match import can_deal
from protocol.seen import Seen


class Countdown:
    """The dealer's rest, timed from when this screen saw the round end."""

    def __init__(self) -> None:
        self.to_standings = False  # the room sets this, and opens them when the count is out
        self._to_deal = self._playing = False
        self._until = 0.0

    def update(self, seen: Seen) -> None:
        room = seen.room
        if room.phase not in ("between", "over") or seen.view is None:
            self._until = 0.0
        elif self._playing:
            from protocol.room.dealer import REST_PACES

            self._until = monotonic() + REST_PACES * room.settings.pace
        self._playing = room.phase == "playing"
        due = room.phase == "between" and room.settings.auto_deal and not seen.frozen
        self._to_deal = due and not room.next_settings and can_deal(room)

    @property
    def standings_due(self) -> bool:
        return self.to_standings and not self._left(monotonic())

    def _left(self, now: float) -> float:
        return max(0.0, self._until - now) if self._to_deal or self.to_standings else 0.0

    def repaint_in(self, now: float) -> float | None:
        left = self._left(now)
        return (left % 1 or 1) if left or self.to_standings else None

    def text(self) -> str:
        seconds = ceil(self._left(monotonic()))
        sentence = _("Dealing in {seconds}s") if self._to_deal else _("Standings in {seconds}s")
        return sentence.format(seconds=seconds) if seconds else ""
