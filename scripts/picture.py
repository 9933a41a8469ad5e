"""Turn a terminal screen into a PNG. Needs pillow, pyte and the DejaVu Sans Mono font.

tmux capture-pane -e -p | python scripts/picture.py screen.png [--light]

From Python, `picture(pyte_screen).save(path)`.
"""

import argparse
import re
import sys

import pyte
from PIL import Image, ImageDraw, ImageFont
from wcwidth import wcswidth

WIDTH, HEIGHT, FONT_SIZE = 10, 20, 16
DARK, LIGHT = ("#d8d8d8", "#16161a"), ("#202020", "#fbfbf8")
# Fonts leave gaps between rows, so lines and blocks are drawn by hand.
ARMS = {
    "─": "lr", "│": "ud", "┌": "rd", "┐": "ld", "└": "ru", "┘": "lu", "├": "udr", "┤": "udl",
    "┬": "lrd", "┴": "lru", "┼": "lrud", "╭": "rd", "╮": "ld", "╰": "ru", "╯": "lu",
}  # fmt: skip
BLOCKS = {"█": (0, HEIGHT), "▀": (0, HEIGHT // 2), "▄": (HEIGHT // 2, HEIGHT)}


def picture(screen: pyte.Screen, light: bool = False) -> Image.Image:
    ink, paper = LIGHT if light else DARK
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT), paper)
    draw = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", FONT_SIZE) for face in ("", "-Bold")]
    for row in range(screen.lines):
        # Right to left, so that a wide character is not painted over by its second cell.
        for column in reversed(range(screen.columns)):
            cell, x, y = screen.buffer[row][column], column * WIDTH, row * HEIGHT
            front, back = _colour(cell.fg, ink), _colour(cell.bg, paper)
            if cell.reverse:
                front, back = back, front
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), back)
            if not _draw_shape(draw, x, y, cell.data, front):
                draw.text((x, y), cell.data, front, fonts[cell.bold])
    return image


def _colour(name: str, default: str) -> str:
    if name == "default":
        return default
    return f"#{name}" if re.fullmatch("[0-9a-f]{6}", name) else name.removeprefix("bright")


def _draw_shape(draw: ImageDraw.ImageDraw, x: int, y: int, char: str, colour: str) -> bool:
    mid_x, mid_y, right, bottom = x + WIDTH // 2, y + HEIGHT // 2, x + WIDTH - 1, y + HEIGHT - 1
    ends = {"l": (x, mid_y), "r": (right, mid_y), "u": (mid_x, y), "d": (mid_x, bottom)}
    if char in ARMS:
        for arm in ARMS[char]:
            draw.line(((mid_x, mid_y), ends[arm]), colour)
    elif char in BLOCKS:
        draw.rectangle((x, y + BLOCKS[char][0], right, y + BLOCKS[char][1] - 1), colour)
    elif char == "═":
        for line_y in (mid_y - 2, mid_y + 2):
            draw.line((x, line_y, right, line_y), colour)
    else:
        return False
    return True


def read_capture(capture: str) -> pyte.Screen:
    lines = capture.removesuffix("\n").split("\n")
    columns = max(wcswidth(re.sub(r"\x1b\[[0-9;:]*m", "", line)) for line in lines)
    screen = pyte.Screen(max(columns, 80), len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    return screen


def main() -> None:
    parser = argparse.ArgumentParser(description="Turn a tmux capture into a PNG.")
    parser.add_argument("png")
    parser.add_argument("--light", action="store_true", help="as on a light terminal")
    arguments = parser.parse_args()
    screen = read_capture(sys.stdin.buffer.read().decode())
    picture(screen, arguments.light).save(arguments.png)


if __name__ == "__main__":
    main()
