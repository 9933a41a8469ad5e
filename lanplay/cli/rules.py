"""`lanplay rules`: the in-game help, as plain text."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator

from lanplay.ui.terminal.kit.canvas import unstyled, width_of
from lanplay.ui.sheets import help_sheets
from lanplay.ui.terminal.kit.theme import TO_ASCII, Look
from lanplay.ui.terminal.kit.pager import WIDEST
from lanplay.client.words import game_title

_NARROWEST = 36  # the two-column lists need this much


def run(args: argparse.Namespace) -> int:
    width = max(_NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))
    text = "\n".join(line.rstrip() for line in _lines(args.game, width))
    if Look.detect(os.environ, sys.stdout.encoding).ascii:
        text = text.translate(TO_ASCII).encode("ascii", "replace").decode()
    print(text)
    return 0


def _lines(game: str, width: int) -> Iterator[str]:
    yield game_title(game).upper()
    for sheet in help_sheets(game):
        yield from ("", sheet.title, "─" * width_of(sheet.title))
        yield from map(unstyled, sheet.lines(width))
