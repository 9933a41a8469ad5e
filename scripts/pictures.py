"""Make the README's pictures, by playing the real program until each table is worth a look.

python scripts/pictures.py
"""

import os
import re
import sys
import tempfile
import time
from pathlib import Path

from picture import picture

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.terminal import Terminal  # noqa: E402

TRIES = 400
# The flags, what makes a good picture, and the keys that move the game on.
TABLES = {
    "pokeran": ((), r"(?s)(┌───┐ ?){5}.*YOUR TURN.*You · (1\d|9) cards", "\t\rp"),
    "holdem": (("--seats", "6"), r"(?s)· (flop|turn) .*YOUR TURN.*\[c Call", "kc\r"),
}


def main() -> None:
    for game, (flags, worth_a_look, keys) in TABLES.items():
        command = [sys.executable, "-m", "lanplay", "play", game, "--name", "Sari", "--pace", "0"]
        with tempfile.TemporaryDirectory() as home:
            env = {"LANPLAY_HOME": home, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
            with Terminal([*command, *flags], env | {"PATH": os.environ["PATH"]}) as table:
                play_until(table, worth_a_look, keys)
                table.type("h")
                table.until("Hint:")
                picture(table.screen).save(ROOT / f"docs/{game}.png", optimize=True)


def play_until(table: Terminal, pattern: str, keys: str) -> None:
    for _try in range(TRIES):
        table.until("YOUR TURN|Enter")
        time.sleep(0.3)
        if re.search(pattern, table.text):
            return
        for key in keys:
            table.type(key)
            time.sleep(0.05)  # or they would pass for a paste
    sys.exit(f"No table was worth a picture. The last was:\n{table.text}")


if __name__ == "__main__":
    main()
