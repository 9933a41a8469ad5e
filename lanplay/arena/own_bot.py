"""A user's Python file as a player. Whatever goes wrong in it is told in one sentence."""

import runpy
import sys
import traceback
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any

from lanplay.bot import Turn
from lanplay.errors import BadUsage, Failure
from lanplay.i18n import _
from protocol.text import clean


class OwnBot:
    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise BadUsage(_("There is no bot file {path}.").format(path=path))
        if self._call(BadUsage, Path.read_bytes, path).startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
            raise BadUsage(_("{path} is saved as UTF-16. Save it as UTF-8.").format(path=path))
        if (folder := str(path.resolve().parent)) not in sys.path:
            sys.path.append(folder)  # for modules of its own
        names = self._call(BadUsage, runpy.run_path, str(path))
        if not callable(names.get("act")):
            raise BadUsage(_("{path} has no function act(turn).").format(path=path))
        self._act, self._watch = names["act"], names.get("watch")

    def act(self, game: str, view: Any, rng: Random) -> str:
        action = self._call(Failure, self._act, Turn(game, view, rng))
        if not isinstance(action, str):
            sentence = _("{path}: act must return an action as text, not {value}.")
            raise Failure(sentence.format(path=self.path, value=clean(repr(action), 80)))
        return action

    def watch(self, view: Any) -> None:
        if self._watch:
            self._call(Failure, self._watch, view)

    def refused(self, action: str, reason: str) -> Failure:
        sentence = _("{path} played {action}, which was refused: {reason}")
        return Failure(sentence.format(path=self.path, action=repr(action[:80]), reason=reason))

    def _call(self, failure: type[Failure], function: Callable[[Any], Any], argument: Any) -> Any:
        try:
            with redirect_stdout(sys.stderr):  # its prints must not land among JSON lines
                return function(argument)
        except (Exception, SystemExit) as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
            place = f"{self.path}:{lines[-1]}" if lines else self.path
            raise failure(f"{place}: {type(error).__name__}: {clean(str(error), 200)}") from None
