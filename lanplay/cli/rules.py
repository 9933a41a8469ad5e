"""`lanplay rules`: the in-game help, as plain text."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator

from lanplay.cli.options import with_options
from lanplay.client.help import help_pages
from lanplay.client.words import game_title
from lanplay.ui.terminal.dialogs.blocks import WIDEST, block_lines
from lanplay.ui.terminal.kit.canvas import unstyled, width_of
from lanplay.ui.terminal.kit.theme import TO_ASCII, Look
from protocol.messages import Settings
from protocol.settings import game_options

_NARROWEST = 36  # the two-column lists need this much


def run(args: argparse.Namespace) -> int:
    width = max(_NARROWEST, min(shutil.get_terminal_size().columns - 1, WIDEST))
    settings = with_options(Settings(args.game), args)
    text = "\n".join(line.rstrip() for line in _lines(settings, width))
    if Look.detect(os.environ, sys.stdout.encoding).ascii:
        text = text.translate(TO_ASCII).encode("ascii", "replace").decode()
    print(text)
    return 0


def _lines(settings: Settings, width: int) -> Iterator[str]:
    game = settings.game
    yield game_title(game).upper()
    for title, blocks in help_pages(game, game_options(settings)):
        yield from ("", title, "─" * width_of(title))
        yield from map(unstyled, block_lines(blocks, width, game))
