"""From a key going into the terminal to its paint coming out, at 80×24.

The floor is a bare prompt_toolkit application that shows a full screen of plain text, in which a
key changes one line. Both take their keys in turns, a moment apart, as a person's come.
"""

import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from processes import LANPLAY, Terminal, in_a_terminal
from rows import Row, percentile, within

KEYS = 400
RIGHT, LEFT = "\x1b[C", "\x1b[D"
BARE = """
from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
lines, bindings = [f"line {row:2} " * 10 for row in range(24)], KeyBindings()
@bindings.add("<any>")
def turn_a_line(event):
    lines[18] = lines[18][::-1]
window = Window(FormattedTextControl(lambda: "\\n".join(lines)))
Application(
    Layout(window), key_bindings=bindings, full_screen=True, max_render_postpone_time=None
).run()
"""
# A long pause keeps the bots still, so that every paint is a key's.
TABLES = {
    "Pokeran": (("play", "pokeran", "--pace", "600"), "Clear", (RIGHT, LEFT)),
    "Hold'em": (("play", "holdem", "--pace", "600", "--seats", "9"), "Start a hand", "v"),
}


def measure(folder: Path, args) -> Iterator[Row]:
    for game, (command, ready, keys) in TABLES.items():
        with (
            in_a_terminal(*LANPLAY, *command, "--name", "Sari") as table,
            in_a_terminal(sys.executable, "-c", BARE) as bare,
        ):
            table.wait_for(ready)
            if game == "Hold'em":
                table.type("\r")
            bare.wait_for("line 23")
            table.settle(1)
            pairs = [(paint(table, key), paint(bare, key)) for key in islice(cycle(keys), KEYS)]
        ours, floor = (percentile(column, 95) for column in zip(*pairs, strict=True))
        yield within(f"A key to its paint in {game}, p95", ours, "a bare repaint", floor, 1.5)


def paint(terminal: Terminal, key: str) -> float:
    """prompt_toolkit writes a whole paint at once."""
    terminal.settle(0.01)
    began = time.perf_counter()
    terminal.type(key)
    if not terminal.read(5):
        raise TimeoutError(f"{key!r} changed nothing on the screen")
    return time.perf_counter() - began
