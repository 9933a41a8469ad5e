"""Passes that go out by themselves: one queued before the turn, or one with nothing to play.

An instant pass would tell the table that there was no choice, so both kinds wait a while.
"""

from random import SystemRandom

from engine.pokeran.combos import classify
from engine.pokeran.view import View
from lanplay.client.pokeran.advice import legal_plays
from lanplay.ui.terminal.kit.status import may_move
from protocol.seen import Seen

SHORTEST_SECONDS, USUAL_SECONDS, LONGEST_SECONDS = 1.0, 2.0, 6.0


class Passing:
    def __init__(self) -> None:
        self._queued_at: View | None = None
        self._automatic = False  # nothing can be played on this turn
        self._due: float | None = None
        self._turn = self._deal = (0, 0)
        self._declined = False  # the player has taken this turn into their own hands
        self._sent = False

    @property
    def queued(self) -> bool:
        return self._queued_at is not None and not self._sent

    @property
    def pending(self) -> bool:
        return self.queued or (self._automatic and not self._declined and not self._sent)

    def queue(self, view: View) -> None:
        self._queued_at, self._sent = view, False

    def unqueue(self) -> None:
        self._queued_at = None

    def cancel(self) -> None:
        self._queued_at, self._declined, self._due = None, True, None

    def update(self, seen: Seen, auto_pass: bool) -> None:
        view: View = seen.view
        if (seen.round, seen.turn) != self._turn:
            if self._sent or (seen.round, seen.deal) != self._deal:
                self._queued_at = None
            self._turn, self._due = (seen.round, seen.turn), None
            self._deal = (seen.round, seen.deal)
            self._declined = self._sent = False
        if seen.frozen:
            self._sent = False  # a pass that crossed with a pause or a cut was not played
        if self._queued_at and _worth_a_second_look(self._queued_at, view):
            self._queued_at = None
        present = seen.seat is not None and seen.room.seats[seen.seat].presence == "here"
        self._automatic = auto_pass and present and is_stuck(seen)

    def wait(self, seen: Seen, now: float) -> float | None:
        """Seconds until the pass is due, if there is one. It is 0 once, and then None."""
        if not (self.pending and may_move(seen)):
            self._due = None
            return None
        if self._due is None:
            self._due = now + _thinking_time(None if seen.deadline is None else seen.deadline - now)
        self._sent = now >= self._due
        return max(0.0, self._due - now)


def can_pass(view: View) -> bool:
    """Now, or when this trick comes round."""
    return bool(view.table) and view.seat != view.owner and view.seat not in view.passed


def is_stuck(seen: Seen) -> bool:
    return seen.my_turn and bool(seen.view.table) and not legal_plays(seen.view)


def _thinking_time(on_the_clock: float | None) -> float:
    """Mostly short and sometimes long, like a person's. A short clock scales it down."""
    seconds = SystemRandom().triangular(SHORTEST_SECONDS, LONGEST_SECONDS, USUAL_SECONDS)
    if on_the_clock is None:
        return seconds
    return seconds * min(1.0, on_the_clock / (LONGEST_SECONDS + 1))


def _worth_a_second_look(then: View, now: View) -> bool:
    """A queued pass lapses with a new trick, or a new 2 or bomb that this hand could bomb."""
    if now.trick_start != then.trick_start or not can_pass(now) or now.result:
        return True
    if now.table == then.table:
        return False
    target = classify(now.table)
    return bool(target.twos or target.bombs) and any(combo.bombs for combo in legal_plays(now))
