"""`lanplay rules`: the in-game help, as plain text."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator

from lanplay.client.help import help_pages
from lanplay.client.words import game_title
from lanplay.ui.terminal.dialogs.blocks import WIDEST, block_lines
from lanplay.ui.terminal.kit.canvas import unstyled, width_of
from lanplay.ui.terminal.kit.theme import TO_ASCII, Look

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
    for title, blocks in help_pages(game):
        yield from ("", title, "─" * width_of(title))
        yield from map(unstyled, block_lines(blocks, width, game))
