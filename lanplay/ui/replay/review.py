"""The coach goes through one seat's decisions, knowing only what that seat could see."""

from functools import partial

from engine.bots import Advice
from engine.catalog import GAMES
from engine.game import Replay
from lanplay.ui.coach import Coach


class Review:
    """One decision a question, so that the bots of a live table get their turn to think."""

    def __init__(self, game: str, replay: Replay) -> None:
        self._bots, self._frames = GAMES[game].bots, replay.frames
        self.decisions = [
            step
            for step, frame in enumerate(replay.frames[:-1])
            if frame.action is not None and frame.view.hand and frame.turn == frame.view.seat
        ]
        self.marks: dict[int, Advice] = {}  # by step, in order
        self.coach = Coach()
        self._waiting = iter(self.decisions)
        self._ask_next()

    def mark_after(self, step: int) -> int:
        """Round to the first again after the last. With no marks, `step` itself."""
        return next((mark for mark in self.marks if mark > step), min(self.marks, default=step))

    def _ask_next(self) -> None:
        if (step := next(self._waiting, None)) is not None:
            frame = self._frames[step]
            question = partial(self._bots.review, frame.view, frame.action)
            self.coach.ask(question, partial(self._judged, step))

    def _judged(self, step: int, advice: Advice | None) -> None:
        if advice:
            self.marks[step] = advice
        self._ask_next()
