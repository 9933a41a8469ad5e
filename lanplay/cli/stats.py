"""`lanplay stats`: the leaderboards and today's missions."""

import json
import os
import shutil
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from itertools import product

from lanplay.cli.names import identity_from
from lanplay.client.leaderboard import board_grid, company_text
from lanplay.client.ledger import kind_title
from lanplay.client.missions import mission_blocks, missions_summary
from lanplay.errors import Failure
from lanplay.i18n import _, use_language
from lanplay.store.archive import Archive
from lanplay.store.boards import BOARDS, Tally, board_name, places
from lanplay.store.missions import Missions
from lanplay.store.results import day_of
from lanplay.ui.terminal.dialogs.blocks import block_lines
from lanplay.ui.terminal.kit.canvas import Text, unstyled
from lanplay.ui.terminal.kit.theme import TO_ASCII, Look

FORMAT = 1
NARROWEST, WIDEST = 50, 79

Boards = dict[tuple[str, str, bool, bool], list[Tally]]  # by game, kind, practice and today


def run(args: Namespace) -> int:
    archive = Archive(identity_from(args))
    use_language(archive.preferences().language)
    boards = {
        (game, kind, practice, today): archive.board(
            board_name(game, kind), today=today, practice=practice
        )
        for (game, kind), practice, today in product(BOARDS, (False, True), (True, False))
    }
    missions = archive.missions()
    if archive.problem:
        raise Failure(archive.problem)
    if archive.identity.warning:
        print(archive.identity.warning, file=sys.stderr)
    if args.json:
        print(json.dumps(_as_json(archive, boards, missions)))
        return 0
    encoding = sys.stdout.encoding or "utf-8"
    text = "\n".join(unstyled(line).rstrip() for line in _as_lines(archive, boards, missions))
    if Look.detect(os.environ, encoding).ascii or archive.preferences().ascii:
        text = text.translate(TO_ASCII)
    print(text)
    return 0


def _as_lines(archive: Archive, boards: Boards, missions: Missions) -> Iterator[Text]:
    width = max(NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))
    for (game, kind, practice, today), board in boards.items():
        if board:
            period = _("Today") if today else _("All time")
            yield f"{kind_title(game, kind)} · {company_text(practice)} · {period}"
            yield from block_lines([board_grid(game, board, archive.identity.id)], width)
            yield ""
    if not any(boards.values()):
        yield from (_("No rounds yet. Run lanplay to play one."), "")
    yield f"{archive.identity.name} · {missions_summary(missions)}"
    yield from block_lines(list(mission_blocks(missions)), width)


def _as_json(archive: Archive, boards: Boards, missions: Missions) -> dict[str, object]:
    return {
        "version": FORMAT,
        "id": archive.identity.id,
        "name": archive.identity.name,
        "day": day_of(time.time()),
        "points": missions.points,
        "missions": [mission._asdict() | {"done": mission.done} for mission in missions.today],
        "leaderboards": _boards_of("", boards),
        "tournaments": _boards_of("tournament", boards),
        "cards_left": _boards_of("cards", boards),
    }


def _boards_of(wanted: str, boards: Boards) -> list[dict[str, object]]:
    return [
        {
            "game": game,
            "period": "today" if today else "all_time",
            "practice": practice,
            "players": list(map(_player, places(board), board)),
        }
        for (game, kind, practice, today), board in boards.items()
        if kind == wanted
    ]


def _player(place: int, tally: Tally) -> dict[str, object]:
    player = tally.player
    counts = {key: getattr(tally, key) for key in ("rounds", "wins", "score", "titles")}
    return {"place": place, "id": player.id, "name": player.name, "bot": player.bot} | counts
