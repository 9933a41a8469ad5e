"""`lanplay replay`: step through past rounds, list them, or export them."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from datetime import datetime
from pathlib import Path

import trio

from engine.amounts import in_unit
from engine.catalog import GAMES
from engine.game import BadRecord
from lanplay.cli.names import identity_from
from lanplay.client.history.entry import Entry, Summary
from lanplay.client.history.shelf import ArchiveShelf, RecordShelf, Shelf
from lanplay.client.scenes import ReplayScene
from lanplay.client.words import game_title
from lanplay.errors import BadUsage, Failure
from lanplay.i18n import _, ngettext, use_language
from lanplay.session.export import export, export_ledgers, is_csv
from lanplay.store.archive import Archive
from lanplay.store.records import RecordFile
from protocol.text import clean

_LINE_CHARS = 1_000


def run(args: Namespace) -> int:
    shelf: Shelf | None = _file_shelf(args.file, args.last) if args.file else None
    # Scripts rely on the list, so a replay is told only to someone at a terminal.
    attended = sys.stdin.isatty() and sys.stdout.isatty() and not (args.export or args.json)
    if shelf and not attended:
        _report(shelf, args)
        return 0
    with closing(Archive(identity_from(args))) as archive:
        shelf = shelf or ArchiveShelf(archive, args.last)
        preferences = archive.preferences()
        use_language(preferences.language)
        if attended:
            trio.run(_show, ReplayScene(shelf, args.game, preferences=preferences), args.plain)
        else:
            _report(shelf, args)
    return 0


def _file_shelf(path: Path, last: int | None) -> Shelf:
    try:
        return RecordShelf(RecordFile(path), last)
    except BadRecord as error:
        sentence = _("Cannot open {file}: {cause}").format(file=path, cause=error)
        raise BadUsage(clean(sentence, _LINE_CHARS)) from None


async def _show(scene: ReplayScene, plain: bool) -> None:
    from lanplay.cli.window import open_face
    from lanplay.session.browse import browse

    async with open_face(scene, plain, passing=False) as screen:
        await browse(scene, screen)


def _report(shelf: Shelf, args: Namespace) -> None:
    if not shelf.count(args.game) and shelf.problem:
        raise Failure(shelf.problem)
    if args.export:
        _export(shelf, args.export, args.game, args.json)
    else:
        _list(shelf, args.game, args.json)
    if shelf.problem:
        raise Failure(shelf.problem)


def _export(shelf: Shelf, path: Path, game: str | None, as_json: bool) -> None:
    try:
        if is_csv(path):
            saved = export_ledgers(path, shelf.ledgers(shelf.as_played(game)))
        else:
            game = game or _game_for(shelf, path)
            saved = export(path, game, (entry.record for entry in shelf.as_played(game)))
    except FileExistsError:
        sentence = _("{file} already exists. Choose another name, or delete it first.")
        raise Failure(sentence.format(file=path)) from None
    print(json.dumps({"file": str(path.absolute()), "game": game}) if as_json else saved)


def _game_for(shelf: Shelf, path: Path) -> str:
    """The game whose format the file is named for, or else the only one listed."""
    named = [name for name, game in GAMES.items() if path.suffix.lower() in game.suffixes]
    possible = named or list(GAMES)
    games = [name for name in possible if shelf.count(name)] or possible[:1]
    if len(games) > 1:
        sentence = _("A file holds the rounds of one game. Choose it with --game: {games}.")
        raise BadUsage(sentence.format(games=", ".join(games)))
    return games[0]


def _list(shelf: Shelf, game: str | None, as_json: bool) -> None:
    faulty = 0
    for entry in shelf.listed(game):
        summary = entry.summary()
        faulty += bool(summary.problem)
        print(json.dumps(_fields(entry, summary)) if as_json else _line(entry, summary))
    if not as_json and not shelf.count(game):
        print(_("There are no rounds to list."))
    if faulty:
        sentence = ngettext("{count} record has a fault.", "{count} records have faults.", faulty)
        raise Failure(sentence.format(count=faulty))


def _line(entry: Entry, summary: Summary) -> str:
    pairs = zip(summary.names, summary.scores, strict=False)
    scores = ", ".join(
        f"{name} {summary.signed(score)}" for name, score in pairs if score is not None
    )
    game = f"{game_title(entry.game)} #{entry.number}" if entry.game else ""
    return "  ".join(filter(None, (entry.label, game, summary.sentence, scores and f"({scores})")))


def _fields(entry: Entry, summary: Summary) -> dict[str, object]:
    fields: dict[str, object] = {
        "game": entry.game,
        "round": entry.number,
        "players": summary.names,
        "seat": None if summary.seat is None else summary.seat + 1,
        "scores": [score and in_unit(score, summary.decimals) for score in summary.scores] or None,
        "winners": [seat + 1 for seat in summary.winners],
    }
    if entry.played is None:
        return {"id": entry.id, **fields, "problem": summary.problem or None}
    ended = datetime.fromtimestamp(entry.played.ended_at).astimezone()
    return {"ended": ended.isoformat(timespec="seconds"), **fields, "record": entry.record}
