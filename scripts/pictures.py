"""Make the README's pictures, by playing the real program until each table is worth a look.

python scripts/pictures.py [terminals] [phones]

The phones need Chromium, and the right to make network namespaces, so that the link looks like one.
"""

import io
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from picture import picture
from PIL import Image, ImageDraw

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from tests.support.browser import CARD, PHONE, Tab, chromium, new_phone  # noqa: E402
from tests.support.lan import open_lan  # noqa: E402
from tests.support.terminal import Terminal  # noqa: E402

TRIES = 400
# The flags, what makes a good picture, and the keys that move the game on.
TABLES = {
    "pokeran": ((), r"(?s)(┌───┐ ?){5}.*YOUR TURN.*You · (1\d|9) cards", "\t\rp"),
    "holdem": (("--seats", "6"), r"(?s)· (flop|turn) .*YOUR TURN.*\[c Call", "kc\r"),
}
DISPLAY = 1100, PHONE[1]
BEZEL, GAP, CORNER = 10, 24, 28


def terminals() -> None:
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


def phones() -> None:
    with tempfile.TemporaryDirectory() as folder, open_lan(Path(folder)) as lan:
        laptop = lan.laptop("192.168.1.20")

        def host(name: str, *table: str) -> str:
            flags = "--phones", "--start-at", "2", "--pace", "0", "--bot", "docs/examples/eager.py"
            return laptop.lanplay("host", *table, "--name", name, *flags).expect("room")["web_url"]

        with chromium(laptop.prefix) as browser:
            pokeran = Tab(new_phone(browser), host("Rio", "pokeran")).sit("Sari")
            screens = [screen_when(pokeran, beats_several_cards)]
            link = host("Ana", "holdem", "--seats", "6", "--no-audit")
            display = Tab(new_phone(browser, DISPLAY), link.replace("/#", "/display#"))
            holdem = Tab(new_phone(browser), link).sit("Sari")
            screens += [screen_when(holdem, faces_a_bet_on_a_board), screenshot(display)]
    side_by_side(screens).quantize(method=Image.Quantize.FASTOCTREE).save(
        ROOT / "docs/phones.png", optimize=True
    )


def cards_on_the_table(tab: Tab) -> int:
    return len(CARD.findall(tab.page.locator("body").aria_snapshot())) - len(tab.cards())


def beats_several_cards(tab: Tab) -> bool:
    tab.tap("Hint")
    time.sleep(0.5)
    tab.page.get_by_text("is thinking").wait_for(state="hidden")
    return cards_on_the_table(tab) >= 2 and len(tab.cards()) >= 9 and tab.button("Play").count() > 0


def faces_a_bet_on_a_board(tab: Tab) -> bool:
    tab.button("Fold").wait_for()
    return cards_on_the_table(tab) >= 3 and tab.button("Call|Raise").count() > 0


def screen_when(tab: Tab, worth_a_look: Callable[[Tab], bool]) -> Image.Image:
    for _try in range(TRIES):
        tab.turn.wait_for(state="attached")
        if worth_a_look(tab):
            return screenshot(tab)
        tab.move()
        time.sleep(0.3)
    sys.exit("No table on a phone was worth a picture.")


def screenshot(tab: Tab) -> Image.Image:
    tab.come_to_rest()
    return Image.open(io.BytesIO(tab.page.screenshot()))


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    width = sum(screen.width + 2 * BEZEL + GAP for screen in screens) - GAP
    sheet, x = Image.new("RGBA", (width, PHONE[1] + 2 * BEZEL)), 0
    for screen in screens:
        right, glass = x + screen.width + 2 * BEZEL, Image.new("L", screen.size)
        ImageDraw.Draw(sheet).rounded_rectangle((x, 0, right - 1, sheet.height - 1), CORNER, "#333")
        ImageDraw.Draw(glass).rounded_rectangle((0, 0, *screen.size), CORNER - BEZEL, 255)
        sheet.paste(screen, (x + BEZEL, BEZEL), glass)
        x = right + GAP
    return sheet


if __name__ == "__main__":
    makers = {"terminals": terminals, "phones": phones}
    for name in sys.argv[1:] or makers:
        makers[name]()
