"""A viewer's slow work, done away from its screen: the coach, exports, set-ups, the fault log."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from datetime import datetime
from pathlib import Path
from threading import Lock
from traceback import format_exc

import trio

from lanplay import __version__
from lanplay.client.scenes import Answer, ChangeSetup, Errand, Export, Exported, Mishap
from lanplay.client.text import Line, literal
from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.net.bot_process import BotProcess
from lanplay.store.folder import log_file
from lanplay.store.setups import change_setup

MAX_LOG_BYTES = 1_000_000
_COACH = BotProcess()  # of its own, so that a hint never waits behind a thinking bot
_QUEUE = Lock()  # of every guest's patient errands, so that a hint waits for one at most


class Errands:
    def __init__(self, on_answer: Callable[[], None]) -> None:
        self.answers: dict[str, Answer] = {}
        self._on_answer = on_answer
        self._latest: dict[str, Errand] = {}
        self._turn, self._patient_turn, self._filing = trio.Lock(), trio.Lock(), trio.Lock()

    def take(self, effect: Errand | Export | ChangeSetup | Mishap, nursery: trio.Nursery) -> None:
        match effect:
            case Errand():
                self._latest[effect.topic] = effect
                nursery.start_soon(self._think, effect)
            case Export():
                nursery.start_soon(self._export, effect)
            case ChangeSetup():
                nursery.start_soon(self._change_setup, effect)
            case Mishap():
                nursery.start_soon(trio.to_thread.run_sync, log_fault, effect.traceback)

    async def _think(self, errand: Errand) -> None:
        async with self._patient_turn if errand.patient else self._turn:
            if self._latest[errand.topic] is errand:
                value = await trio.to_thread.run_sync(_consult, errand, abandon_on_cancel=True)
                self._answer(errand.topic, Answer(errand.key, value))

    async def _export(self, export: Export) -> None:
        self._answer("export", Answer(export, await trio.to_thread.run_sync(_write, export)))

    async def _change_setup(self, change: ChangeSetup) -> None:
        async with self._filing:
            self._answer("setup", Answer(object(), await trio.to_thread.run_sync(_file, change)))

    def _answer(self, topic: str, answer: Answer) -> None:
        self.answers = {**self.answers, topic: answer}
        self._on_answer()


def _consult(errand: Errand) -> object:
    try:
        with _QUEUE if errand.patient else nullcontext():
            return _COACH.call(errand.work)
    except Exception:  # a coach that fails has nothing to say
        log_fault(format_exc())
        return None


def _write(order: Export) -> Exported:
    from lanplay.session.export import export, export_ledgers, is_csv

    path = Path(order.path.strip("\"'"))  # quotes come with a copied path
    with suppress(RuntimeError):  # no such user: then the ~ is part of the name
        path = path.expanduser()
    try:
        if order.records is None or is_csv(path):
            return Exported("saved", export_ledgers(path, order.ledgers(), order.overwrite))
        return Exported("saved", export(path, order.game, order.records(), order.overwrite))
    except FileExistsError:
        return Exported("exists", _("{file} already exists.").format(file=path.absolute()))
    except Failure as failure:
        return Exported("failed", str(failure))


def _file(change: ChangeSetup) -> Line:
    try:
        change_setup(change.game, change.name, change.settings)
    except Failure as failure:
        return literal(str(failure), "bad")
    done = _("The set-up {name} is saved.") if change.settings else _("The set-up {name} is gone.")
    return literal(done.format(name=change.name))


def log_fault(traceback: str) -> None:
    """A full log starts afresh."""
    path = log_file()
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        full = path.exists() and path.stat().st_size > MAX_LOG_BYTES
        with path.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} lanplay {__version__}\n{traceback}\n")
