"""`lanplay verify`: check recorded rounds against the rules."""

import argparse
import json
import os
import sys
from collections.abc import Mapping
from glob import glob
from pathlib import Path
from typing import Any

from engine.game import BadRecord, Finished, Illegal, Unfinished, Verdict
from lanplay.cli.progress import Progress
from lanplay.errors import BadUsage, Failure
from lanplay.i18n import _
from lanplay.store.records import RecordFile, game_of
from protocol.text import clean

_LINE_CHARS = 1_000
_PROGRESS_ROUNDS = 200


def run(args: argparse.Namespace) -> int:
    """Report every round of every file, and return the worst exit status among them."""
    return max([_check_file(path, args.json) for typed in args.files for path in _matches(typed)])


def _matches(typed: Path) -> list[Path]:
    """Windows's shells leave `*` and `?` to the program, and a `[` there is part of a name."""
    found = [] if os.path.lexists(typed) else glob(str(typed).replace("[", "[[]"))
    return sorted(map(Path, found)) or [typed]


def _check_file(path: Path, as_json: bool) -> int:
    try:
        return _check_rounds(path, RecordFile(path), as_json)
    except BadRecord as error:
        return _complain(path, None, error)


def _check_rounds(path: Path, rounds: RecordFile, as_json: bool) -> int:
    status, progress = 0, Progress(rounds.rough_count, wanted=rounds.rough_count > _PROGRESS_ROUNDS)
    try:
        for done, (name, record) in enumerate(rounds):
            if done % _PROGRESS_ROUNDS == 0:
                progress.show(done)
            status = max(status, _check_round(path, name, record, as_json, progress))
    finally:
        progress.clear()
    return status


def _check_round(
    path: Path, name: str | None, record: Mapping[str, Any], as_json: bool, progress: Progress
) -> int:
    try:
        game = game_of(record)
        verdict = game.verify(record)
    except BadRecord as error:
        progress.clear()
        return _complain(path, name, error)
    progress.make_way()
    if as_json:
        print(json.dumps({"id": name, **_fields(game.name, verdict), "file": str(path)}))
    else:
        print(_line(path, name, _sentence(game.name, verdict)))
    match verdict:
        case Illegal() | Finished(matches=False):
            return Failure.exit_status
    return 0


def _complain(path: Path, name: str | None, error: BadRecord) -> int:
    print(_line(path, name, str(error)), file=sys.stderr)
    return BadUsage.exit_status


def _line(path: Path, name: str | None, text: str) -> str:
    place = str(path) if name is None else f"{path} [{name}]"
    return f"{clean(place, _LINE_CHARS)}: {clean(text, _LINE_CHARS)}"


def _fields(game_name: str, verdict: Verdict) -> dict[str, object]:
    match verdict:
        case Finished(result, matches, rake, net):
            fields: dict[str, object] = {"status": "finished"}
            fields["net" if net else "result"] = list(result)
            if matches is not None:
                fields["matches"] = matches
            return fields | {"rake": rake} if rake else fields
        case Unfinished(turn):
            return {"status": "unfinished", "turn": None if turn is None else turn + 1}
        case Illegal(action, refusal):
            from lanplay.client.words import refusal_text  # slow to import, and seldom needed

            reason = refusal_text(game_name, refusal)
            return {"status": "illegal", "action": action, "reason": reason}


def _sentence(game_name: str, verdict: Verdict) -> str:
    match verdict:
        case Finished(matches=None):
            sentence = _("finished with {result}.")
        case Finished(matches=True) if verdict.rake:
            sentence = _("finished with {result}, as recorded but for a rake of {rake}.")
        case Finished(matches=True):
            sentence = _("finished with {result}, as recorded.")
        case Finished():
            sentence = _("finished with {result}, which is not the recorded result.")
        case Unfinished(turn=None):
            sentence = _("unfinished; the dealer is to act.")
        case Unfinished():
            sentence = _("unfinished; seat {turn} is to act.")
        case Illegal():
            sentence = _("action {action} is illegal. {reason}")
    fields = _fields(game_name, verdict)
    if "net" in fields:
        fields["result"] = _("a net of {gains}").format(gains=fields["net"])
    return sentence.format_map(fields)
