"""The end of a host's time: the room passes to the next in line, or closes."""

from msgspec.structs import replace

from protocol.messages import Player
from protocol.room import roster
from protocol.room.dealer import Dealer
from protocol.room.floor import Floor
from protocol.room.jobs import AT_ONCE, NO_JOB, Job
from protocol.succession import heirs


class Handover:
    def __init__(self, floor: Floor, dealer: Dealer, *, close_when_over: bool) -> None:
        self._floor, self._dealer = floor, dealer
        self._close_when_over = close_when_over
        self._hurried = False

    def leave(self) -> None:
        """A bot plays the host's round out. Asked twice, the room does not wait for that."""
        floor, state = self._floor, self._floor.state
        self._hurried = state.handing_over or not self._heir()
        state = roster.amend(state, state.host, presence="bot_plays")
        floor.state = replace(state, handing_over=True, paused=False)
        if not self._hurried and state.phase == "playing":
            floor.notify("host_leaving", state.host)

    def next_job(self) -> Job:
        state = self._floor.state
        if state.halted:
            return Job(AT_ONCE, self._step_down) if state.handing_over else NO_JOB
        settled = state.phase != "playing" and not self._floor.owes_result
        if settled and state.phase == "over" and self._close_when_over:
            return Job(AT_ONCE, lambda: self._close("finished", "finished"))
        if state.handing_over and (settled or self._hurried):
            return Job(AT_ONCE, self._hand_over)
        return NO_JOB

    def _heir(self) -> Player | None:
        state = self._floor.state
        return next((player for player in heirs(state) if player.connected and state.deals), None)

    def _hand_over(self) -> None:
        floor, heir = self._floor, self._heir()
        if heir is None:
            self._close("left", "host_left")
            return
        self._dealer.void_round()
        self._dealer.open_shuffles()
        floor.notify("left", floor.state.host)
        state = roster.resign(floor.state, floor.state.host)
        floor.state = replace(state, host=heir.id)
        floor.notify("new_host", heir.id)
        self._step_down()

    def _close(self, to_host: str, to_others: str) -> None:
        self._dealer.abandon()
        self._floor.close_all(to_host, to_others)

    def _step_down(self) -> None:
        """The others are given no reason, so they look for the next host."""
        self._floor.close_all("left", None)
