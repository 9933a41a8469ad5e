"""Asking the coach, who takes too long for a screen to wait. Nothing here needs a terminal."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from engine.bots import Advice
from lanplay.i18n import _
from lanplay.net.bot_process import BOT_PROCESS
from lanplay.ui.canvas import shorten
from lanplay.ui.catalog import FOLDERS
from protocol.seen import Seen

T = TypeVar("T")

POLL_SECONDS = 0.04
_NAME_CELLS = 14
_BACKGROUND = ThreadPoolExecutor(1, "coach")


def begin(question: Callable[[], T]) -> Future[T]:
    """Tests replace this with one that answers at once."""
    return _BACKGROUND.submit(BOT_PROCESS.call, question)


class Coach:
    """One question at a time: a new one drops the last. Answers come on the asker's thread."""

    def __init__(self) -> None:
        self._asked: tuple[Future[Any], Callable[[Any], None]] | None = None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    def ask(self, question: Callable[[], T], then: Callable[[T], None]) -> None:
        """The question must pickle. `then` is called by `poll`, or here if the answer is ready."""
        self.drop()
        self._asked = begin(question), then
        self.poll()

    def drop(self) -> None:
        if self._asked:
            self._asked[0].cancel()
        self._asked = None

    def poll(self) -> float | None:
        """Deliver an answer that is ready. Returns when to repaint and poll again, if at all."""
        if self._asked is None:
            return None
        answer, then = self._asked
        if answer.done():
            self._asked = None
            then(answer.result())
        return POLL_SECONDS


def best_move(seen: Seen) -> Callable[[], Advice]:
    """The question behind a hint."""
    return partial(seen.game.bots.advise, seen.view)


def reason(advice: Advice, seen: Seen) -> str:
    """The move and why, from `reason_text` in the game's reasons.py."""
    names = [shorten(name, _NAME_CELLS) for name in seen.names]
    words = import_module(f"{FOLDERS[seen.game.name]}.reasons")
    sentence: str = words.reason_text(advice, seen.view, names).removesuffix(".")
    return sentence.replace(": ", " \N{EN DASH} ", 1) + "."  # a label with a colon comes before it


def hint_text(advice: Advice, seen: Seen) -> str:
    return _("Hint: {advice}").format(advice=reason(advice, seen))


def thinking_text() -> str:
    return _("The coach is thinking…")


def aids_off_text() -> str:
    return _("Hints and other aids are switched off in this room.")


def soonest(*delays: float | None) -> float | None:
    return min((delay for delay in delays if delay is not None), default=None)
